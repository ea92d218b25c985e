#include "core/geometry/level_sampler.h"

#include <algorithm>
#include <bit>

namespace kernelscope {

LevelSampler::LevelSampler(const Field& field, double level)
    : field_(field), level_(level), shift_(std::countr_zero(static_cast<unsigned>(field.spacing()))),
      doubt_(static_cast<std::size_t>(field.cellColumns()) * static_cast<std::size_t>(field.cellRows()), -1) {
    const Box& box = field.viewport().box;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
        noise_ = std::max(noise_, field.model().noiseAt(
                                      box.centre + Vec2{corner.x1 * box.half.x1, corner.x2 * box.half.x2}));
    }
    if (field.model().kernel().traits().kinked) {
        distrustAroundCentres();
    }
}

// A corner between the nodes does not show in their differences.
void LevelSampler::distrustAroundCentres() {
    for (std::size_t i = 0; i < field_.model().centreCount(); ++i) {
        const Pixel centre = field_.viewport().toPixel(field_.model().centre(i));
        const auto column =
            static_cast<int>(std::floor(std::clamp((centre.x + 0.5) / field_.spacing(), -9.0, 1e6)));
        const auto row =
            static_cast<int>(std::floor(std::clamp((centre.y + 0.5) / field_.spacing(), -9.0, 1e6)));
        for (int r = std::max(row - 1, 0); r <= std::min(row + 1, field_.cellRows() - 1); ++r) {
            for (int c = std::max(column - 1, 0); c <= std::min(column + 1, field_.cellColumns() - 1); ++c) {
                doubtOf(c, r) = infinity;
            }
        }
    }
}

double& LevelSampler::doubtOf(int column, int row) {
    return doubt_[static_cast<std::size_t>(row) * static_cast<std::size_t>(field_.cellColumns()) +
                  static_cast<std::size_t>(column)];
}

// A cubic is off by about 3/128 of the fourth difference. Divided by the least slope in the cell, that is
// how far the level set moves.
double LevelSampler::judge(int column, int row) const {
    double fourth = 0;
    double second = 0;
    Vec2 slope;
    for (const int r : {row, row + 1}) {
        for (const int c : {column, column + 1}) {
            const auto differences = [&](int dc, int dr) {
                const double near = field_.node(c - dc, r - dr) + field_.node(c + dc, r + dr);
                const double far = field_.node(c - 2 * dc, r - 2 * dr) + field_.node(c + 2 * dc, r + 2 * dr);
                return Vec2{std::abs(near - 2 * field_.node(c, r)),
                            std::abs(far - 4 * near + 6 * field_.node(c, r))};
            };
            const Vec2 both = differences(1, 0) + differences(0, 1);
            second = std::max(second, both.x1);
            fourth = std::max(fourth, both.x2);
            slope = slope + 0.5 * field_.node(c, r) * Vec2{c == column ? -1.0 : 1.0, r == row ? -1.0 : 1.0};
        }
    }
    const double twist = std::abs(field_.node(column, row) - field_.node(column + 1, row) -
                                  field_.node(column, row + 1) + field_.node(column + 1, row + 1));
    const double leastSlope =
        (std::hypot(slope.x1, slope.x2) - 0.5 * second - 0.75 * twist) / field_.spacing();
    const double error = 3.0 / 128 * fourth + noise_;
    if (std::isnan(error)) {
        return infinity;
    }
    return error < 0.15 * leastSlope ? 0 : 4 * error;
}

double LevelSampler::operator()(int x, int y) {
    if (((x | y) & (field_.spacing() - 1)) == 0) {
        const double atNode = field_.node(x >> shift_, y >> shift_) - level_;
        if (std::abs(atNode) > noise_) {
            return atNode;
        }
    }
    double& doubt = doubtOf(x >> shift_, y >> shift_);
    if (doubt < 0) {
        doubt = judge(x >> shift_, y >> shift_);
    }
    const double value = field_.interpolated(x, y) - level_;
    return std::abs(value) > doubt ? value : exact(x, y);
}

double LevelSampler::exact(double x, double y) const {
    const double value = field_.exact(x, y) - level_;
    return level_ != 0 && std::abs(value) <= noise_ ? 0 : value;
}

} // namespace kernelscope
