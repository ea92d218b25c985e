#pragma once

#include "core/learners/perceptron_history.h"
#include "core/model/story.h"

#include <array>

namespace kernelscope {

// With the linear kernel, books follow the perceptron in a table of w and b.

/// w and b, from one update to the next.
class LinearWeights {
public:
    /// As they are after this step.
    explicit LinearWeights(const PerceptronHistory& history, std::size_t step = 0);

    /// For a mistake at this point.
    void update(std::size_t point) { add(point, history_.rate * history_.set->labels[point]); }
    Vec2 w() const { return {sums_[0].snapped(), sums_[1].snapped()}; }
    double b() const { return sums_[2].snapped(); }

private:
    void add(std::size_t point, double coef);

    const PerceptronHistory& history_;
    std::array<AccurateSum, 3> sums_;
};

inline const char* signedOne(double label) {
    return label > 0 ? "+1" : "−1";
}

/// A place or a w as people write it: a pair, or one number for points on a line.
Formula coordinatesOf(const TrainingSet& set, Vec2 x);

/// Step, x, y, score, and the new w and b, for the latest steps up to this one.
StepTable perceptronTable(const PerceptronHistory& history, std::size_t lastStep);

} // namespace kernelscope
