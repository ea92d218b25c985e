#include "core/geometry/level_sampler.h"

#include <algorithm>
#include <bit>

namespace kernelscope {
namespace {

/// Central differences, as absolute values.
struct Differences {
    double second = 0;
    double fourth = 0;
    double sixth = 0;
};

Differences differencesAt(const Field& field, int column, int row, int across, int down) {
    const auto ring = [&](int k) {
        return field.node(column - k * across, row - k * down) +
               field.node(column + k * across, row + k * down);
    };
    const double centre = field.node(column, row);
    return {std::abs(ring(1) - 2 * centre), std::abs(ring(2) - 4 * ring(1) + 6 * centre),
            std::abs(ring(3) - 6 * ring(2) + 15 * ring(1) - 20 * centre)};
}

} // namespace

LevelSampler::LevelSampler(const Field& field, double level)
    : field_(field), level_(level), shift_(std::countr_zero(static_cast<unsigned>(field.spacing()))),
      cells_(static_cast<std::size_t>(field.cellColumns()) * static_cast<std::size_t>(field.cellRows())) {
    const Box& box = field.viewport().box;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
        noise_ = std::max(noise_, field.model().noiseAt(
                                      box.centre + Vec2{corner.x1 * box.half.x1, corner.x2 * box.half.x2}));
    }
    distrustAroundCorners();
}

// A corner between the nodes does not show in their differences.
void LevelSampler::distrustAroundCorners() {
    for (const Vec2 corner : field_.detail().corners) {
        const Pixel centre = field_.viewport().toPixel(corner);
        const auto column =
            static_cast<int>(std::floor(std::clamp((centre.x + 0.5) / field_.spacing(), -9.0, 1e6)));
        const auto row =
            static_cast<int>(std::floor(std::clamp((centre.y + 0.5) / field_.spacing(), -9.0, 1e6)));
        for (int r = std::max(row - 1, 0); r <= std::min(row + 1, field_.cellRows() - 1); ++r) {
            for (int c = std::max(column - 1, 0); c <= std::min(column + 1, field_.cellColumns() - 1); ++c) {
                cellAt(c, r).doubt = infinity;
            }
        }
    }
}

LevelSampler::Cell& LevelSampler::cellAt(int column, int row) {
    return cells_[static_cast<std::size_t>(row) * static_cast<std::size_t>(field_.cellColumns()) +
                  static_cast<std::size_t>(column)];
}

// A cubic is off by about 3/128 of the fourth difference, and a quintic by 5/1024 of the sixth. Divided by
// the least slope in the cell, that is how far the level set moves.
LevelSampler::Cell LevelSampler::judge(int column, int row) const {
    Differences most;
    Vec2 slope;
    for (const int r : {row, row + 1}) {
        for (const int c : {column, column + 1}) {
            const Differences across = differencesAt(field_, c, r, 1, 0);
            const Differences down = differencesAt(field_, c, r, 0, 1);
            most = {std::max(most.second, across.second + down.second),
                    std::max(most.fourth, across.fourth + down.fourth),
                    std::max(most.sixth, across.sixth + down.sixth)};
            slope = slope + 0.5 * field_.node(c, r) * Vec2{c == column ? -1.0 : 1.0, r == row ? -1.0 : 1.0};
        }
    }
    const double twist = std::abs(field_.node(column, row) - field_.node(column + 1, row) -
                                  field_.node(column, row + 1) + field_.node(column + 1, row + 1));
    const double harmless = 0.15 * (length(slope) - 0.5 * most.second - 0.75 * twist) / field_.spacing();
    if (3.0 / 128 * most.fourth + noise_ < harmless) {
        return {0, false};
    }
    // Differences that do not fall with their order mean that f is not smooth at this scale.
    const double error = 5.0 / 1024 * most.sixth + noise_;
    if (!(most.sixth <= 2 * most.fourth)) {
        return {std::isnan(error) ? infinity : 32 * error, true};
    }
    return {error < harmless ? 0 : 4 * error, true};
}

double LevelSampler::operator()(int x, int y) {
    if (((x | y) & (field_.spacing() - 1)) == 0) {
        const double atNode = field_.node(x >> shift_, y >> shift_) - level_;
        if (std::abs(atNode) > noise_) {
            return atNode;
        }
    }
    if (field_.detail().jumps) {
        return exact(x, y);
    }
    Cell& cell = cellAt(x >> shift_, y >> shift_);
    if (cell.doubt < 0) {
        cell = judge(x >> shift_, y >> shift_);
    }
    const double value = (cell.needsQuintic ? field_.byQuintic(x, y) : field_.byCubic(x, y)) - level_;
    return std::abs(value) > cell.doubt ? value : exact(x, y);
}

double LevelSampler::exact(double x, double y) const {
    const double value = field_.exact(x, y) - level_;
    return level_ != 0 && std::abs(value) <= noise_ ? 0 : value;
}

} // namespace kernelscope
