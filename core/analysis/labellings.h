#pragma once

#include "core/analysis/linear_rule.h"
#include "core/learners/scene.h"

#include <optional>
#include <vector>

namespace kernelscope {

/// One way to label the points, with the widest margin that the kernel has for it.
struct Labelling {
    /// 1/‖w‖. It is infinite where the bias alone does it, and absent where nothing separates the classes.
    std::optional<double> margin;
    std::optional<LinearRule> line; ///< for the linear kernel

    bool survives(double leastMargin) const;
};

/// In labelling number k, point i is positive if bit i of k is set.
constexpr bool isPositiveIn(std::size_t labelling, std::size_t point) {
    return ((labelling >> point) & 1U) != 0;
}

/// All 2ⁿ, by number, for 1 to `mostCountedPoints` points and a semidefinite kernel. The bias is free unless
/// the scene's learner has none. Throws InputError if one cannot be decided.
std::vector<Labelling> allLabellings(const Scene& scene, Monitor& monitor);

} // namespace kernelscope
