#pragma once

#include "core/base/vec2.h"

#include <array>

namespace kernelscope {

/// A normal distribution in the plane.
struct Gaussian {
    /// From the two half axes of its ellipse of one standard deviation. The second stands at right angles to
    /// the first, and has this length.
    static Gaussian withAxes(Vec2 mean, Vec2 first, double secondLength);

    double determinant() const { return var1 * var2 - cov * cov; }
    /// The half axes of that ellipse, the longer first.
    std::array<Vec2, 2> axes() const;
    /// Throws InputError unless the numbers are those of a covariance matrix.
    void check() const;

    auto operator<=>(const Gaussian&) const = default;

    Vec2 mean;
    double var1 = 1;
    double var2 = 1;
    double cov = 0;
};

/// As a table's columns are called.
inline constexpr std::array gaussianColumns{"mean1", "mean2", "var1", "var2", "cov"};

} // namespace kernelscope
