#include "core/geometry/hulls.h"

#include "core/base/numerics.h"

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

// The furthest average along a direction puts the cap on each of the furthest points.
Vec2 furthestAverage(std::vector<Vec2>& points, Vec2 direction, double cap) {
    const std::size_t full = std::min(static_cast<std::size_t>(1 / cap), points.size() - 1);
    std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(full), std::greater(),
                             [direction](Vec2 x) { return dot(x, direction); });
    Vec2 offset;
    for (const Vec2 x : std::span(points).first(full)) {
        offset = offset + cap * (x - points[full]);
    }
    return points[full] + offset;
}

// Each edge is pushed out to the furthest average beyond it, until none is left that would show.
std::vector<Vec2> reducedHull(std::vector<Vec2> points, double cap, const Monitor& monitor) {
    if (cap >= 1 || points.empty()) {
        return convexHull(std::move(points));
    }
    // A small hull is exact up to round-off, and a large one leaves out corners that no pixel shows.
    constexpr double exactBulge = 1e-12;
    constexpr double visibleBulge = 1e-5;
    const double negligible =
        (points.size() <= 200 ? exactBulge : visibleBulge) * length(boundingBox(points).half);
    std::vector<Vec2> corners;
    for (const Vec2 direction : {Vec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        corners.push_back(furthestAverage(points, direction, cap));
    }
    for (std::size_t k = 0; k < corners.size() && corners.size() < 4000;) {
        monitor.throwIfCancelled();
        const Vec2 edge = corners[(k + 1) % corners.size()] - corners[k];
        const Vec2 outward{edge.x2, -edge.x1};
        const Vec2 beyond = furthestAverage(points, outward, cap);
        if (length(edge) > negligible && dot(beyond - corners[k], outward) > negligible * length(edge)) {
            corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(k) + 1, beyond);
        } else {
            ++k;
        }
    }
    return convexHull(std::move(corners));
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

ClassHulls classHulls(const Dataset& data, const Monitor& monitor, double cap) {
    ClassHulls hulls;
    auto& [negative, positive] = hulls.corners;
    for (std::size_t i = 0; i < data.size(); ++i) {
        (data.label(i) < 0 ? negative : positive).push_back(data.points()[i].position);
    }
    negative = reducedHull(std::move(negative), cap, monitor);
    positive = reducedHull(std::move(positive), cap, monitor);
    if (negative.empty() || positive.empty()) {
        return hulls;
    }
    const Segment there = shortestFromCorner(negative, positive, monitor);
    const Segment back = shortestFromCorner(positive, negative, monitor);
    const Segment bridge = there.length() <= back.length() ? there : Segment{back.to, back.from};
    // The hulls are disjoint exactly if the bisector of that way separates them.
    const Vec2 across = bridge.to - bridge.from;
    const auto ahead = [&](Vec2 x) { return dot(x - bridge.middle(), across) > 0; };
    const bool apart = bridge.length() > roundOff(length(bridge.from)) &&
                       std::ranges::none_of(hulls.corners[0], ahead) &&
                       std::ranges::all_of(hulls.corners[1], ahead);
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
