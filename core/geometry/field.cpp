#include "core/geometry/field.h"

#include <algorithm>
#include <bit>

namespace kernelscope {
namespace {

// Three nodes to the kernel's finest detail let the differences between nodes tell where a cubic can be
// trusted.
int chooseSpacing(const Model& model, const Viewport& viewport) {
    const Vec2 unit = viewport.unitsPerPixel();
    const double detail = model.detail() / std::max(unit.x1, unit.x2);
    const KernelTraits& traits = model.kernel().traits();
    const double work =
        traits.separable ? 0 : static_cast<double>(model.centreCount()) * viewport.width * viewport.height;
    constexpr double affordable = 1e9; // kernel values, about a second
    int spacing = traits.kinked || !model.features().empty() ? 8 : 16;
    while (spacing > 1 && (traits.separable && spacing > 4 ? 5 : 3) * spacing > detail && 4 * work <= affordable * spacing * spacing) {
        spacing /= 2;
    }
    return spacing;
}

} // namespace

Field::Field(const Model& model, const Viewport& viewport, const Monitor& monitor)
    : model_(model), viewport_(viewport), spacing_(chooseSpacing(model, viewport)),
      cellColumns_((viewport.width + 1) / spacing_ + 1), cellRows_((viewport.height + 1) / spacing_ + 1) {
    const Vec2 unit = viewport.unitsPerPixel();
    const Grid grid{viewport.toPlane(toPixel(-apron * spacing_, -apron * spacing_)),
                    {unit.x1 * spacing_, -unit.x2 * spacing_},
                    static_cast<std::size_t>(cellColumns_ + 1 + 2 * apron),
                    static_cast<std::size_t>(cellRows_ + 1 + 2 * apron)};
    stride_ = grid.stride();
    values_ = model.onGrid(grid, monitor);
    for (int phase = 0; phase < spacing_; ++phase) {
        const double t = static_cast<double>(phase) / spacing_; // Lagrange, on nodes at −1, 0, 1, 2
        weights_.push_back({-t * (t - 1) * (t - 2) / 6, (t + 1) * (t - 1) * (t - 2) / 2,
                            -(t + 1) * t * (t - 2) / 2, (t + 1) * t * (t - 1) / 6});
    }
}

double Field::interpolated(int x, int y) const {
    const int shift = std::countr_zero(static_cast<unsigned>(spacing_));
    const std::array<double, 4>& across = cubicWeights(x & (spacing_ - 1));
    const double* row = nodeAddress((x >> shift) - 1, (y >> shift) - 1);
    double sum = 0;
    for (const double down : cubicWeights(y & (spacing_ - 1))) {
        sum += down * ((across[0] * row[0] + across[1] * row[1]) + (across[2] * row[2] + across[3] * row[3]));
        row += stride_;
    }
    return sum;
}

} // namespace kernelscope
