#include "core/model/correlates.h"

#include <algorithm>

namespace kernelscope {

std::optional<double> plainCorrelation(std::span<const Vec2> pairs) {
    const Box box = boundingBox(pairs);
    if (pairs.empty() || !(box.half.x1 > 0 && box.half.x2 > 0)) {
        return std::nullopt;
    }
    const Scaling spread = spreadOf(pairs);
    AccurateSum sum;
    for (const Vec2 pair : pairs) {
        sum.add(spread.apply(pair).x1, spread.apply(pair).x2);
    }
    const double mean = sum.snapped() / static_cast<double>(pairs.size());
    return std::isfinite(mean) ? std::optional(std::clamp(mean, -1.0, 1.0)) : std::nullopt;
}

double Correlates::operator()(Vec2 x) const {
    const Vec2 values = both(x);
    return snapToZero(values.x1 - values.x2, std::abs(values.x1) + std::abs(values.x2));
}

Detail Correlates::detail() const {
    return {.width = std::min(f.detail().width, g.detail().width),
            .nodeCost = 0,
            .isPolynomial = f.detail().isPolynomial};
}

std::vector<double> Correlates::onGrid(const Grid& grid, const Monitor& monitor) const {
    const std::vector<double> across =
        f.onGrid({{grid.first.x1, 0}, {grid.step.x1, 0}, grid.columns, 1}, monitor);
    const std::vector<double> up = g.onGrid({{grid.first.x2, 0}, {grid.step.x2, 0}, grid.rows, 1}, monitor);
    std::vector<double> values;
    values.reserve(grid.rows * grid.stride());
    for (std::size_t row = 0; row < grid.rows; ++row) {
        for (const double value : across) {
            values.push_back(value - up[row]);
        }
    }
    return values;
}

std::vector<Vec2> Correlates::both(std::span<const Point> points, const Monitor& monitor) const {
    std::vector<Vec2> values;
    for (const Point& point : points) {
        monitor.throwIfCancelled();
        values.push_back(both(point.position));
    }
    return values;
}

} // namespace kernelscope
