#pragma once

#include "core/base/monitor.h"
#include "core/kernels/feature_map.h"
#include "core/solver/box_program.h"

#include <optional>

namespace kernelscope {

// On points in everyday units, the terms of Σ coefᵢ k(xᵢ, x) can cancel in more digits than a double has,
// though w itself is harmless. These solvers find w in a polynomial kernel's own features, in 512 bits.

/// The features of a semidefinite polynomial kernel, and the points. Variable i belongs to point i mod n.
struct FeatureProblem {
    std::vector<Feature> features;
    std::span<const Vec2> points;
};

/// The optimum, from a feasible `start`. Nothing if the program is unbounded, or if even 512 bits are too
/// few.
std::optional<Iterate> solveInFeatures(const BoxProgram& program, const FeatureProblem& problem,
                                       std::span<const double> start, const Monitor& monitor);

struct RidgeSolution {
    Iterate iterate;
    double bias = 0;
};

/// Minimises Σ (target − f)² + ridge·‖w‖². Nothing if even 512 bits are too few.
std::optional<RidgeSolution> ridgeInFeatures(const FeatureProblem& problem, std::span<const double> targets,
                                             double ridge, bool freeBias, const Monitor& monitor);

} // namespace kernelscope
