#pragma once

#include "core/learners/run.h"

#include <vector>

namespace kernelscope {

inline constexpr std::size_t mostSummands = 5;

/// For k = k₁ + k₂ + …, each fₘ = Σ coefᵢ kₘ(xᵢ, ·). With b they add up to f. The run is as `runAt` gives it,
/// and its kernel is one of the plane.
std::vector<ModelPointer> summandsOf(const Run& run, const Weights& weights);

} // namespace kernelscope
