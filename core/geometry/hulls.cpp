#include "core/geometry/hulls.h"

#include "core/numerics.h"

#include <algorithm>

namespace kernelscope {

namespace {

double cross(Vec2 a, Vec2 b) {
    return snapToZero(a.x1 * b.x2 - a.x2 * b.x1, std::abs(a.x1 * b.x2) + std::abs(a.x2 * b.x1));
}

Vec2 nearestOn(Segment edge, Vec2 x) {
    const Vec2 along = edge.to - edge.from;
    const double squared = dot(along, along);
    return edge.from + (squared > 0 ? std::clamp(dot(x - edge.from, along) / squared, 0.0, 1.0) : 0) * along;
}

// Between disjoint polygons the shortest way starts or ends at a corner.
Segment shortestFromCorner(const std::vector<Vec2>& corners, const std::vector<Vec2>& other,
                           const Monitor& monitor) {
    Segment best{corners.front(), other.front()};
    for (const Vec2 corner : corners) {
        monitor.throwIfCancelled();
        for (std::size_t k = 0; k < other.size(); ++k) {
            const Vec2 way = nearestOn({other[k], other[(k + 1) % other.size()]}, corner) - corner;
            if (dot(way, way) < dot(best.to - best.from, best.to - best.from)) {
                best = {corner, corner + way};
            }
        }
    }
    return best;
}

} // namespace

// Andrew's monotone chain (1979).
std::vector<Vec2> convexHull(std::vector<Vec2> points) {
    std::ranges::sort(points, std::less());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 3) {
        return points;
    }
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 x : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], x - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(x);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

ClassHulls classHulls(const Dataset& data, const Monitor& monitor) {
    ClassHulls hulls;
    auto& [negative, positive] = hulls.corners;
    for (std::size_t i = 0; i < data.size(); ++i) {
        (data.label(i) < 0 ? negative : positive).push_back(data.points()[i].position);
    }
    negative = convexHull(std::move(negative));
    positive = convexHull(std::move(positive));
    if (negative.empty() || positive.empty()) {
        return hulls;
    }
    const Segment there = shortestFromCorner(negative, positive, monitor);
    const Segment back = shortestFromCorner(positive, negative, monitor);
    const Segment bridge = there.length() <= back.length() ? there : Segment{back.to, back.from};
    // The hulls are disjoint exactly if the bisector of that way separates them.
    const Vec2 across = bridge.to - bridge.from;
    const bool apart =
        bridge.length() > roundOff(length(bridge.from)) &&
        scoreLine(data, {bridge.middle(), bridge.middle() + Vec2{across.x2, -across.x1}}).errors == 0;
    hulls.bridge = apart ? std::optional(bridge) : std::nullopt;
    return hulls;
}

double signedDistance(Segment line, Vec2 x) {
    return cross(line.to - line.from, x - line.from) / line.length();
}

LineScore scoreLine(const Dataset& data, Segment line) {
    LineScore score{.distance = infinity};
    std::size_t errorsIfFlipped = 0;
    for (std::size_t i = 0; i < data.size(); ++i) {
        const double margin = data.label(i) * signedDistance(line, data.points()[i].position);
        score.errors += margin > 0 ? 0 : 1;
        errorsIfFlipped += margin < 0 ? 0 : 1;
        if (std::abs(margin) < score.distance) {
            score.distance = std::abs(margin);
            score.nearest = i;
        }
    }
    if (errorsIfFlipped < score.errors) {
        score.errors = errorsIfFlipped;
        score.side = -1;
    }
    return score;
}

} // namespace kernelscope
