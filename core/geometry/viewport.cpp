#include "core/geometry/viewport.h"

#include <algorithm>

namespace kernelscope {
namespace {

constexpr double largest = 1e200;

double leastHalf(double centre) {
    // A narrower view, relative to its centre, would have too few doubles across each pixel.
    constexpr double leastShare = 1e-9;
    // At the origin, the pixels to a unit must still fit a double.
    constexpr double leastAtOrigin = 1e-200;
    return std::max(leastShare * std::abs(centre), leastAtOrigin);
}

// Equal scales keep right angles true, which matters most in an exercise of a few points. A canvas is wider
// than it is tall.
bool isSliver(const Box& box, std::size_t points) {
    const auto [across, up] = box.half;
    return box.isNarrow() || (points >= 12 && across > 0 && up > 0 && (across > 5 * up || up > 3 * across));
}

} // namespace

Camera Camera::fitting(std::span<const Vec2> points) {
    Box box = boundingBox(points);
    const double longer = std::max(box.half.x1, box.half.x2);
    // A few points get room for their labels, and for more clicks around them.
    const double padding =
        std::clamp(1.1 + 4.0 / static_cast<double>(std::max<std::size_t>(points.size(), 1)), 1.25, 2.1);
    const bool equal = !isSliver(box, points.size());
    const auto fit = [&](double& centre, double& half) {
        centre = std::clamp(centre, -largest, largest);
        half = longer > 0 ? padding * half : Camera().wanted.half.x1;
        half = std::clamp(half, leastHalf(centre), largest);
    };
    fit(box.centre.x1, box.half.x1);
    fit(box.centre.x2, box.half.x2);
    return {box, equal};
}

Viewport Camera::viewport(int width, int height) const {
    Viewport result{wanted, width, height};
    if (equalScales && !result.isEmpty()) {
        const double halfUnit = std::max(wanted.half.x1 / width, wanted.half.x2 / height);
        result.box.half = {halfUnit * width, halfUnit * height};
    }
    return result;
}

Camera Camera::zoomed(double factor, Vec2 anchor) const {
    const Box box{anchor + (1 / factor) * (wanted.centre - anchor), (1 / factor) * wanted.half};
    const double longer = std::max(box.half.x1, box.half.x2);
    const Vec2 shown = equalScales ? Vec2{longer, longer} : box.half;
    const bool tooClose =
        factor > 1 && (shown.x1 < leastHalf(box.centre.x1) || shown.x2 < leastHalf(box.centre.x2));
    return tooClose || longer > largest ? *this : Camera{box, equalScales};
}

Camera Camera::shifted(Vec2 by) const {
    return {{wanted.centre + by, wanted.half}, equalScales};
}

Camera Camera::withinLimits() const {
    const Vec2 centre{std::clamp(wanted.centre.x1, -largest, largest),
                      std::clamp(wanted.centre.x2, -largest, largest)};
    return {{centre,
             {std::clamp(wanted.half.x1, leastHalf(centre.x1), largest),
              std::clamp(wanted.half.x2, leastHalf(centre.x2), largest)}},
            equalScales};
}

} // namespace kernelscope
