#include "core/geometry/field.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace kernelscope {
namespace {

// With three nodes to the kernel's finest detail, their differences tell where interpolation can be trusted.
// The coarsest grid needs five, or it would cost more exact values than it saves nodes.
int chooseSpacing(const Detail& detail, const Viewport& viewport) {
    const Vec2 unit = viewport.unitsPerPixel();
    const double width = detail.width / std::max(unit.x1, unit.x2);
    const double work = detail.nodeCost * viewport.width * viewport.height;
    if (detail.jumps) {
        // Only the shading depends on this grid, since the lines are traced on f itself.
        constexpr double affordableInADrag = 3e7;
        int spacing = 2;
        while (spacing < 8 && work > affordableInADrag * spacing * spacing) {
            spacing *= 2;
        }
        return spacing;
    }
    constexpr double affordable = 1e9; // kernel values, about a second
    // A large screen shows the same detail on more pixels.
    const int coarsest = work == 0 && std::min(viewport.width, viewport.height) > 1400 ? 32 : 16;
    int spacing = !detail.corners.empty() || detail.isPolynomial ? 8 : coarsest;
    while (spacing > 1 && (work == 0 && spacing > 8 ? 5 : 3) * spacing > width &&
           4 * work <= affordable * spacing * spacing) {
        spacing /= 2;
    }
    return spacing;
}

// Narrow bumps leave f smooth nearly everywhere, but short waves do not. A sample of pixels and their
// neighbours tells which.
bool swingsWithinPixels(const DecisionFunction& model, const Detail& detail, const Viewport& viewport,
                        const Monitor& monitor) {
    const Vec2 unit = viewport.unitsPerPixel();
    if (detail.jumps || model.isConstant() || !(detail.width < std::max(unit.x1, unit.x2))) {
        return false;
    }
    constexpr std::size_t side = simd::padded(1);
    Grid grid{viewport.box.centre - viewport.box.half, (2.0 / side) * viewport.box.half, side, side};
    const std::vector<double> here = model.onGrid(grid, monitor);
    grid.first = grid.first + unit;
    const std::vector<double> beside = model.onGrid(grid, monitor);
    const auto count = static_cast<double>(here.size());
    const double mean = std::reduce(here.begin(), here.end()) / count;
    double spread = 0;
    for (const double value : here) {
        spread += std::abs(value - mean) / count;
    }
    std::size_t swings = 0;
    for (std::size_t k = 0; k < here.size(); ++k) {
        swings += snapToZero(beside[k] - here[k], std::abs(here[k])) != 0 &&
                          std::abs(beside[k] - here[k]) > spread / 2
                      ? 1
                      : 0;
    }
    return 3 * swings > here.size();
}

// Lagrange's weights at t in [0, 1), for nodes on either side of that interval.
template <std::size_t Taps>
std::array<double, Taps> lagrangeWeights(double t) {
    std::array<double, Taps> weights{};
    const auto place = [](std::size_t k) { return static_cast<double>(k) + 1 - Taps / 2.0; };
    for (std::size_t k = 0; k < Taps; ++k) {
        weights[k] = 1;
        for (std::size_t other = 0; other < Taps; ++other) {
            weights[k] *= other == k ? 1 : (t - place(other)) / (place(k) - place(other));
        }
    }
    return weights;
}

} // namespace

Field::Field(const DecisionFunction& model, const Viewport& viewport, const Monitor& monitor)
    : model_(model), detail_(model.detail()), viewport_(viewport),
      isTooFine_(swingsWithinPixels(model, detail_, viewport, monitor)),
      spacing_(isTooFine_ ? 16 : chooseSpacing(detail_, viewport)),
      cellColumns_((viewport.width + 1) / spacing_ + 1), cellRows_((viewport.height + 1) / spacing_ + 1) {
    const Vec2 unit = viewport.unitsPerPixel();
    const Grid grid{viewport.toPlane(toPixel(-apron * spacing_, -apron * spacing_)),
                    {unit.x1 * spacing_, -unit.x2 * spacing_},
                    static_cast<std::size_t>(cellColumns_ + 1 + 2 * apron),
                    static_cast<std::size_t>(cellRows_ + 1 + 2 * apron)};
    stride_ = grid.stride();
    values_ = isTooFine_ ? std::vector<double>(grid.rows * stride_) : model.onGrid(grid, monitor);
    for (int phase = 0; phase < spacing_; ++phase) {
        const double t = static_cast<double>(phase) / spacing_;
        // A cubic through a jump would overshoot, and might change sign where f does not.
        cubic_.push_back(detail_.jumps ? std::array{0.0, 1 - t, t, 0.0} : lagrangeWeights<4>(t));
        quintic_.push_back(lagrangeWeights<6>(t));
    }
}

template <std::size_t Taps>
double Field::interpolated(const std::vector<std::array<double, Taps>>& weights, int x, int y) const {
    constexpr int before = Taps / 2 - 1;
    const int shift = std::countr_zero(static_cast<unsigned>(spacing_));
    const double* row = nodeAddress((x >> shift) - before, (y >> shift) - before);
    const std::array<double, Taps>& across = weights[static_cast<std::size_t>(x & (spacing_ - 1))];
    std::array<double, Taps> columns{};
    for (const double down : weights[static_cast<std::size_t>(y & (spacing_ - 1))]) {
        for (std::size_t k = 0; k < Taps; ++k) {
            columns[k] += down * row[k];
        }
        row += stride_;
    }
    return std::inner_product(across.begin(), across.end(), columns.begin(), 0.0);
}

double Field::byCubic(int x, int y) const {
    return interpolated(cubic_, x, y);
}

double Field::byQuintic(int x, int y) const {
    return interpolated(quintic_, x, y);
}

} // namespace kernelscope
