#pragma once

#include "core/analysis/linear_rule.h"
#include "core/learners/scene.h"

#include <span>
#include <vector>

namespace kernelscope {

inline constexpr std::size_t resampleCount = 20;
inline constexpr std::size_t mostResampledPoints = 500;

/// Resample number k: as many seeded draws as there are points, with replacement, and with both classes. The
/// data must have both.
Dataset resampleOf(const Dataset& data, std::size_t k);

/// One learner's lines on the resamples.
struct LineBundle {
    std::vector<LinearRule> lines; ///< a model without a boundary has none
    std::size_t unfinished = 0;    ///< the runs that did not converge
};

struct Resampled {
    LineBundle perceptron;
    LineBundle svm;
    double cost = infinity; ///< the SVM's C
};

/// With the linear kernel. C is the scene's if it has an SVM; otherwise the margin is hard where a line
/// separates the points, and C is 1 where none does.
Resampled resampledLines(const Scene& scene, Monitor& monitor);

/// The root mean square of the angles between each w and their mean direction, in degrees.
double angleSpread(std::span<const LinearRule> lines);

} // namespace kernelscope
