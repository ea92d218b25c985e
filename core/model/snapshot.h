#pragma once

#include "core/learners/run.h"
#include "core/model/kernel_expansion.h"

namespace kernelscope {

/// The model after one step of a run, and the numbers that describe it.
struct Snapshot {
    std::size_t step = 0;
    KernelExpansion model;
    std::vector<double> coef;
    Iterate iterate;        ///< the learner's own variables
    std::vector<double> f;  ///< at the points
    double squaredNorm = 0; ///< ‖w‖², without an absorbed bias
    /// Misclassified, or an outlier.
    std::vector<bool> wrong;
    std::size_t errors = 0;
    /// Points inside the margin, outliers, or points outside the tube.
    std::size_t violators = 0;
    double tolerance = 0; ///< a point is one of those only by more than this
    double tube = 0;      ///< ε
    std::size_t supportVectors = 0;
    std::optional<double> margin;
    std::optional<double> objective; ///< the dual one of a quadratic program
    std::optional<double> gap;       ///< (primal − dual) / primal

    double alpha(std::size_t point) const { return std::abs(coef[point]); }
};

inline double shownWeight(const Rules& rules, const Snapshot& snapshot, std::size_t point) {
    return rules.showsAlpha() ? snapshot.alpha(point) : snapshot.coef[point];
}

// These need a run that has a model. A step past the last means the last.
Snapshot snapshotAt(const Run& run, std::size_t step, const Monitor& monitor = {});

/// b in the coordinates of the training set, by the run's bias mode.
double offsetOf(const Run& run, const Iterate& iterate);
double dualObjective(const Run& run, const Iterate& iterate);
KernelExpansion modelOf(const Run& run, const Iterate& iterate);

/// The weights before the first step, with their scores.
Iterate startOf(const Run& run, const Monitor& monitor);
/// Sets the weights, and updates the scores from those that differ.
void moveWeights(const Run& run, std::vector<double> coef, Iterate& iterate, const Monitor& monitor);
/// Turns the weights and scores before a step into those after it.
void applyStep(const Run& run, const Step& step, Iterate& iterate);

/// w in the order of `RealFeatures`. Empty unless the feature map is real and short.
std::vector<double> weightVector(const KernelExpansion& model);

} // namespace kernelscope
