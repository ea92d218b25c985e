#pragma once

#include "core/base/monitor.h"
#include "core/learners/scene.h"

namespace kernelscope {

// Cover's function-counting theorem (1965), and the experiment that goes with it.

/// Of the 2ⁿ labellings of n points in general position, how many a hyperplane through the origin of D
/// dimensions separates: 2 Σ_{k<D} C(n − 1, k).
double coverCount(std::size_t points, std::size_t dimension);

/// The number of a polynomial kernel's features, and one more for a bias where none is constant.
std::optional<std::size_t> featureDimension(const Scene& scene);

inline constexpr std::size_t mostCountedPoints = 12;

/// How many labellings of the scene's points its kernel and bias separate. Throws InputError past
/// `mostCountedPoints`.
std::size_t separableLabellings(const Scene& scene, Monitor& monitor);

/// For n = 1, 2, …: the share of `trials` seeded labellings of the first n points that the kernel separates.
std::vector<double> separableShares(std::span<const Vec2> points, const Kernel& kernel, std::size_t trials,
                                    Monitor& monitor);

} // namespace kernelscope
