#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <span>
#include <vector>

namespace kernelscope {

struct Vec2 {
    double x1 = 0;
    double x2 = 0;

    auto operator<=>(const Vec2&) const = default;
};

inline Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x1 + b.x1, a.x2 + b.x2};
}

inline Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x1 - b.x1, a.x2 - b.x2};
}

inline Vec2 operator*(double factor, Vec2 a) {
    return {factor * a.x1, factor * a.x2};
}

inline double dot(Vec2 a, Vec2 b) {
    return a.x1 * b.x1 + a.x2 * b.x2;
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

/// The smallest box around some points, as centre and half sides, so that it cannot overflow.
struct Box {
    Vec2 centre;
    Vec2 half;

    /// The largest |x₁| and |x₂| in it.
    Vec2 reach() const { return {std::abs(centre.x1) + half.x1, std::abs(centre.x2) + half.x2}; }
    /// One side is over 20 times the other, though neither is 0.
    bool isNarrow() const {
        const auto [shorter, longer] = std::minmax(half.x1, half.x2);
        return shorter > 0 && longer > 20 * shorter;
    }
    bool operator==(const Box&) const = default;
};

Box boundingBox(std::span<const Vec2> points);

/// For each point, the index of the first point at exactly the same place (its own, if it is that one).
std::vector<std::size_t> firstAtSamePlace(std::span<const Vec2> points);

} // namespace kernelscope
