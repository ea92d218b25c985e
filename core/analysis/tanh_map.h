#pragma once

#include "core/base/monitor.h"
#include "core/base/vec2.h"

#include <span>
#include <vector>

namespace kernelscope {

inline constexpr std::size_t mostTanhPoints = 200;

/// Of the matrix tanh(β₁ xᵢ·xⱼ + β₂), for one point or more. It is 0 where it is within round-off of that.
double leastTanhEigenvalue(std::span<const Vec2> points, double beta1, double beta2);

/// For each β₂ in turn, a row with a value for each β₁.
std::vector<double> tanhMap(std::span<const Vec2> points, std::span<const double> slopes,
                            std::span<const double> offsets, const Monitor& monitor);

} // namespace kernelscope
