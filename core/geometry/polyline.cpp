#include "core/geometry/polyline.h"

#include <algorithm>

namespace kernelscope {
namespace {

Vec2 between(Pixel from, Pixel to) {
    return {to.x - from.x, to.y - from.y};
}

double squaredDistanceToSegment(Pixel p, Pixel from, Pixel to) {
    const Vec2 along = between(from, to);
    const Vec2 offset = between(from, p);
    // A segment of no length is treated as its first end, without a division by 0.
    constexpr double leastSquaredLength = 1e-30;
    const double t =
        std::clamp(dot(offset, along) / std::max(dot(along, along), leastSquaredLength), 0.0, 1.0);
    return dot(offset - t * along, offset - t * along);
}

// Appends what is kept after the first point.
void simplifyInto(std::span<const Pixel> part, double tolerance, Polyline& kept) {
    std::size_t furthest = 0;
    double most = tolerance * tolerance;
    for (std::size_t i = 1; i + 1 < part.size(); ++i) {
        if (const double squared = squaredDistanceToSegment(part[i], part.front(), part.back());
            squared > most) {
            most = squared;
            furthest = i;
        }
    }
    if (furthest == 0) {
        kept.push_back(part.back());
        return;
    }
    simplifyInto(part.first(furthest + 1), tolerance, kept);
    simplifyInto(part.subspan(furthest), tolerance, kept);
}

} // namespace

double distance(Pixel a, Pixel b) {
    return length(between(a, b));
}

double distanceToSegment(Pixel p, Pixel from, Pixel to) {
    return std::sqrt(squaredDistanceToSegment(p, from, to));
}

std::vector<Polyline> splitAtGaps(const Polyline& line, double gap) {
    std::vector<Polyline> pieces;
    for (auto begin = line.begin(); begin != line.end();) {
        auto end = std::adjacent_find(begin, line.end(), [gap](Pixel a, Pixel b) {
            return dot(between(a, b), between(a, b)) > gap * gap;
        });
        end += end == line.end() ? 0 : 1;
        if (end - begin > 1) {
            pieces.emplace_back(begin, end);
        }
        begin = end;
    }
    return pieces;
}

// Working in short stretches bounds both the recursion and the length of a segment.
Polyline simplified(const Polyline& line, double tolerance) {
    constexpr std::size_t stretch = 24;
    Polyline kept{line.front()};
    for (std::size_t start = 0; start + 1 < line.size(); start += stretch) {
        simplifyInto(std::span(line).subspan(start, std::min(stretch + 1, line.size() - start)), tolerance,
                     kept);
    }
    return kept;
}

std::vector<Polyline> dashed(const Polyline& line, double dash, double gap) {
    std::vector<Polyline> pieces{{line.front()}};
    bool drawing = true;
    double left = dash;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Pixel from = line[i - 1];
        const Vec2 along = between(from, line[i]);
        const double total = length(along);
        double done = 0;
        while (total - done > left) {
            done += left;
            const Pixel turn{from.x + along.x1 * done / total, from.y + along.x2 * done / total};
            (drawing ? pieces.back() : pieces.emplace_back()).push_back(turn);
            drawing = !drawing;
            left = drawing ? dash : gap;
        }
        left -= total - done;
        if (drawing) {
            pieces.back().push_back(line[i]);
        }
    }
    return pieces;
}

} // namespace kernelscope
