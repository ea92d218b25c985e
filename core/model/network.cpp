#include "core/model/network.h"

#include <algorithm>

namespace kernelscope {

double Network::operator()(Vec2 x) const {
    double f = bias();
    for (std::size_t j = 0; j < size(); ++j) {
        f += unit(j).v * unit(j)(x);
    }
    return std::abs(f) <= noiseAt(x) ? 0 : f;
}

// A unit turns from −1 to 1 over a few times 1/‖u‖.
Detail Network::detail() const {
    double steepest = leastDivisor;
    for (std::size_t j = 0; j < size(); ++j) {
        steepest = std::max(steepest, length(unit(j).u));
    }
    return {.width = 1 / steepest, .nodeCost = static_cast<double>(size())};
}

std::vector<double> Network::onGrid(const Grid& grid, const Monitor& monitor) const {
    std::vector<double> values(grid.rows * grid.stride(), bias());
    std::vector<double> responses(grid.stride());
    for (std::size_t row = 0; row < grid.rows; ++row) {
        monitor.throwIfCancelled();
        for (std::size_t j = 0; j < size(); ++j) {
            const HiddenUnit own = unit(j);
            for (std::size_t column = 0; column < grid.columns; ++column) {
                // Beyond this a unit is at ±1, and the vector loop would overflow.
                constexpr double saturated = 40;
                responses[column] =
                    std::clamp(dot(own.u, grid.node(column, row)) + own.c, -saturated, saturated);
            }
            simd::tanhInPlace(responses);
            simd::addRows(std::array<const double*, 1>{responses.data()}, &own.v,
                          std::span(values).subspan(row * grid.stride(), grid.stride()));
        }
    }
    return values;
}

double Network::noiseAt(Vec2 /*x*/) const {
    double magnitude = std::abs(bias());
    for (std::size_t j = 0; j < size(); ++j) {
        magnitude += std::abs(unit(j).v);
    }
    return roundOff(magnitude);
}

bool Network::isConstant() const {
    for (std::size_t j = 0; j < size(); ++j) {
        if (unit(j).v != 0 && unit(j).u != Vec2{}) {
            return false;
        }
    }
    return true;
}

NetworkLoss::NetworkLoss(const TrainingSet& set, double decay)
    : x1_(simd::padded(set.size())), x2_(x1_), y_(x1_), present_(x1_),
      count_(static_cast<double>(set.size())), decay_(decay) {
    for (std::size_t i = 0; i < set.size(); ++i) {
        x1_[i] = set.places[i].x1;
        x2_[i] = set.places[i].x2;
        y_[i] = set.labels[i];
        present_[i] = 1;
    }
}

double NetworkLoss::operator()(std::span<const double> theta, std::span<double> gradient) const {
    const double fit = simd::networkGradient({x1_, x2_.data(), y_.data(), present_.data()}, theta, gradient);
    double squares = 0;
    for (std::size_t k = 0; k < theta.size(); ++k) {
        gradient[k] = gradient[k] / count_ + decay_ * theta[k];
        squares += theta[k] * theta[k];
    }
    return fit / count_ + decay_ / 2 * squares;
}

double NetworkLoss::operator()(std::span<const double> theta) const {
    std::vector<double> gradient(theta.size());
    return (*this)(theta, gradient);
}

} // namespace kernelscope
