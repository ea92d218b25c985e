#include "core/model/nearest_neighbours.h"
#include "core/text/number_text.h"

#include <algorithm>
#include <numeric>

namespace kernelscope {

NearestNeighbours::NearestNeighbours(SetPointer set, std::size_t k)
    : set_(std::move(set)), k_(k),
      keepsOrder_(set_->kernel->traits().radial || set_->kernel->traits().dotPolynomial.size() == 2),
      places_(set_->places), everyone_(set_->size()) {
    std::iota(everyone_.begin(), everyone_.end(), 0);
}

// Only a kernel that keeps the order has fewer candidates than points.
std::span<const double> NearestNeighbours::remoteness(Vec2 x, Candidates candidates) const {
    thread_local std::vector<double> values;
    values.resize(places_.paddedSize());
    if (keepsOrder_) {
        std::ranges::transform(candidates, values.begin(),
                               [&](std::size_t i) { return dot(places_[i] - x, places_[i] - x); });
    } else {
        set_->kernel->row(x, places_, Precision::Double, values);
        std::ranges::transform(values, set_->matrix->diagonal(), values.begin(),
                               [](double k, double own) { return std::isnan(k) ? infinity : own - 2 * k; });
    }
    return std::span(values).first(candidates.size());
}

double NearestNeighbours::kthLeast(std::span<const double> values) const {
    thread_local std::vector<double> least;
    least.resize(k_);
    std::ranges::partial_sort_copy(values, least);
    return least.back();
}

template <class Visitor>
void NearestNeighbours::forEachNeighbour(Vec2 x, Candidates candidates, Visitor visit) const {
    const std::span<const double> values = remoteness(x, candidates);
    const double limit = kthLeast(values);
    // Distances that are equal by hand differ by this much, since 0.1 and its like are rounded.
    const double own = keepsOrder_ ? 2 * std::sqrt(limit) * (std::abs(x.x1) + std::abs(x.x2))
                                   : 4 * wholePower(set_->kernel->size(x), 2);
    const double slack = std::isfinite(limit + own) ? 2 * roundOff(std::abs(limit) + own) : 0;
    auto freePlaces = static_cast<std::ptrdiff_t>(k_) -
                      std::ranges::count_if(values, [=](double value) { return value < limit - slack; });
    for (std::size_t c = 0; c < values.size(); ++c) {
        if (values[c] < limit - slack || (values[c] <= limit + slack && freePlaces-- > 0)) {
            visit(candidates[c]);
        }
    }
}

double NearestNeighbours::meanLabel(Vec2 x, Candidates candidates) const {
    double sum = 0;
    forEachNeighbour(x, candidates, [&](std::size_t i) { sum += set_->labels[i]; });
    return sum / static_cast<double>(k_);
}

std::vector<std::size_t> NearestNeighbours::neighboursOf(Vec2 x) const {
    std::vector<std::size_t> neighbours;
    forEachNeighbour(set_->input(x), everyone_, [&neighbours](std::size_t i) { neighbours.push_back(i); });
    const std::span<const double> values = remoteness(set_->input(x), everyone_);
    // Without the last digits, equal distances stay in the order of the points.
    constexpr int digits = 12;
    std::ranges::stable_sort(neighbours, {},
                             [values](std::size_t i) { return roundedToDigits(values[i], digits); });
    return neighbours;
}

double NearestNeighbours::squaredDistance(Vec2 x, std::size_t point) const {
    const KernelFunction& k = *set_->kernel;
    const Vec2 relative = set_->input(x) - set_->origin;
    const Vec2 z = set_->points[point];
    const double own = k(relative, relative) + k(z, z);
    return std::max(0.0, snapToZero(own - 2 * k(relative, z), own));
}

Detail NearestNeighbours::detail() const {
    const auto waves = static_cast<double>(set_->kernel->traits().waves.size());
    return {.nodeCost = keepsOrder_ ? 0 : static_cast<double>(set_->size()) * (4 + waves),
            .jumps = true,
            .tieLevel = k_ % 2 == 0 ? 1 / static_cast<double>(k_) : 0};
}

std::vector<double> NearestNeighbours::onGrid(const Grid& grid, const Monitor& monitor) const {
    if (!keepsOrder_) {
        return DecisionFunction::onGrid(grid, monitor);
    }
    constexpr std::size_t side = 64;
    std::vector<double> values(grid.rows * grid.stride());
    for (std::size_t top = 0; top < grid.rows; top += side) {
        for (std::size_t left = 0; left < grid.columns; left += side) {
            monitor.throwIfCancelled();
            fill(grid, {left, top, std::min(left + side, grid.columns), std::min(top + side, grid.rows)},
                 everyone_, values);
        }
    }
    return values;
}

// By the triangle inequality, a neighbour of any node lies within the block's diameter of the centre's k-th
// distance. The block is halved until those points agree, so the work grows with the length of the
// boundaries.
void NearestNeighbours::fill(const Grid& grid, Block block, Candidates candidates,
                             std::span<double> values) const {
    const Vec2 first = set_->input(grid.node(block.left, block.top));
    const Vec2 last = set_->input(grid.node(block.right - 1, block.bottom - 1));
    const std::span<const double> squares = remoteness(0.5 * (first + last), candidates);
    // This keeps the points that round-off might make a tie.
    constexpr double spare = 1 + 1e-9;
    const double reach = spare * wholePower(std::sqrt(kthLeast(squares)) + length(last - first), 2);
    std::vector<std::size_t> near;
    double labels = 0;
    for (std::size_t c = 0; c < candidates.size(); ++c) {
        if (!(squares[c] > reach)) {
            near.push_back(candidates[c]);
            labels += set_->labels[candidates[c]];
        }
    }

    const auto count = static_cast<double>(near.size());
    const bool isUniform = near.size() == k_ || std::abs(labels) == count;
    const std::size_t width = block.right - block.left;
    const std::size_t height = block.bottom - block.top;
    if (isUniform || width * height <= 4) {
        for (std::size_t row = block.top; row < block.bottom; ++row) {
            for (std::size_t column = block.left; column < block.right; ++column) {
                values[row * grid.stride() + column] =
                    isUniform ? labels / count : meanLabel(set_->input(grid.node(column, row)), near);
            }
        }
        return;
    }
    Block other = block;
    if (width > height) {
        block.right = other.left = block.left + width / 2;
    } else {
        block.bottom = other.top = block.top + height / 2;
    }
    fill(grid, block, near, values);
    fill(grid, other, near, values);
}

} // namespace kernelscope
