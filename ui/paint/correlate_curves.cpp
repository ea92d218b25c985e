#include "ui/paint/correlate_curves.h"

#include <algorithm>

namespace kernelscope {

std::array<EdgeCurve, 2> edgeCurves(const Correlates& correlates, const Viewport& viewport,
                                    const Monitor& monitor) {
    constexpr double bandShare = 0.2;
    const double halfBand = bandShare / 2 * std::min(viewport.width, viewport.height);
    const Vec2 largest = boundingBox(correlates.atPoints).reach();
    const Vec2 corner = viewport.toPlane({});
    const Vec2 unit = viewport.unitsPerPixel();

    std::array<EdgeCurve, 2> curves;
    for (const bool isF : {true, false}) {
        EdgeCurve& curve = curves[isF ? 0 : 1];
        const auto count = static_cast<std::size_t>(isF ? viewport.width : viewport.height) + 1;
        const Grid line{{isF ? corner.x1 : corner.x2, 0}, {isF ? unit.x1 : -unit.x2, 0}, count, 1};
        const std::vector<double> values = (isF ? correlates.f : correlates.g).onGrid(line, monitor);
        const double most = 1.1 * (isF ? largest.x1 : largest.x2);
        const auto place = [&](std::size_t along, double value) {
            const double fromEdge = halfBand * (1.05 - std::clamp(value / most, -1.0, 1.0));
            return isF ? Pixel{static_cast<double>(along), fromEdge}
                       : Pixel{viewport.width - fromEdge, static_cast<double>(along)};
        };
        for (const double level : {-1, 0, 1}) {
            curve.rules.push_back({place(0, level), place(count - 1, level)});
        }
        for (std::size_t k = 1; k < count; ++k) {
            const auto [low, high] = std::minmax(values[k - 1], values[k]);
            if (!std::isfinite(high - low) || low > most || high < -most) {
                continue;
            }
            if (curve.pieces.empty() || !(std::abs(values[k - 1]) <= most)) {
                curve.pieces.push_back({place(k - 1, values[k - 1])});
            }
            curve.pieces.back().push_back(place(k, values[k]));
        }
    }
    return curves;
}

} // namespace kernelscope
