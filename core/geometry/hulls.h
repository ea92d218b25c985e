#pragma once

#include "core/base/monitor.h"
#include "core/data/dataset.h"

#include <array>

namespace kernelscope {

struct Segment {
    Vec2 from;
    Vec2 to;

    double length() const { return kernelscope::length(to - from); }
    Vec2 middle() const { return 0.5 * (from + to); }
    bool operator==(const Segment&) const = default;
};

/// The corners, anticlockwise: one for points at one place, two for points on a line.
std::vector<Vec2> convexHull(std::vector<Vec2> points);

struct ClassHulls {
    std::array<std::vector<Vec2>, 2> corners; ///< of y = −1 and y = +1
    /// The shortest way from the first to the second. It is twice as long as the widest margin that any line
    /// has, and that line bisects it. Absent where the hulls meet, or a class has no points.
    std::optional<Segment> bridge;
};

/// With a `cap` below 1, the reduced hulls: the averages in which no point has more weight than that.
ClassHulls classHulls(const Dataset& data, const Monitor& monitor, double cap = 1);

/// How a line does as a classifier, with its sides given to the classes in the better way.
struct LineScore {
    std::size_t errors = 0; ///< a point on the line is one
    std::size_t nearest = 0;
    double distance = 0; ///< to the nearest point: the margin, if there are no errors
    double side = 1;     ///< y on the left of the line
};

/// The line runs through both ends, which differ. There is at least one point.
LineScore scoreLine(const Dataset& data, Segment line);
/// Positive on the left.
double signedDistance(Segment line, Vec2 x);

} // namespace kernelscope
