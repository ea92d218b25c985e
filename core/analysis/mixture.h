#pragma once

#include "core/learners/run.h"

#include <vector>

namespace kernelscope {

// Kernel learning with two kernels: k = (1 − t)k₁ + t·k₂, where each is scaled to a mean diagonal of 1.

inline constexpr std::size_t mostMixedPoints = 500;

/// The run learns the weights of a sum of two kernels of the plane.
bool mixesTwoKernels(const Run& run);

struct MixedMargin {
    double t = 0;
    /// 1/√(2J), where J = ½‖w‖² + CΣξ is the SVM's optimum, which kernel learning minimises. Without slack
    /// that is 1/‖w‖.
    double margin = 0;
    bool hasSlack = false;

    Vec2 place() const { return {t, margin}; }
};

/// From t = 0 to 1. A t at which the SVM is not solved is left out.
std::vector<MixedMargin> mixtureMargins(const Run& run, Monitor& monitor);

/// After this step of the run.
MixedMargin mixtureAt(const Run& run, std::size_t step, const Monitor& monitor);

} // namespace kernelscope
