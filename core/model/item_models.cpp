#include "core/model/item_models.h"

#include "core/base/error.h"
#include "core/text/translation.h"

namespace kernelscope {

double ItemFunction::operator()(Vec2 /*x*/) const {
    throw InputError(translated("this model takes items, so it has no value at a place of the plane."));
}

ItemExpansion::ItemExpansion(const ItemMatrix& matrix, std::span<const double> coef, double bias)
    : bias_(bias) {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < coef.size(); ++i) {
        if (coef[i] != 0) {
            indices.push_back(i);
            coef_.push_back(coef[i]);
        }
    }
    supportVectors_ = matrix.among(indices);
}

double ItemExpansion::at(const Point& point) const {
    const std::vector<double> values = supportVectors_->against(point.item);
    AccurateSum sum;
    sum.add(bias_);
    for (std::size_t i = 0; i < coef_.size(); ++i) {
        sum.add(coef_[i], values[i]);
    }
    return sum.snapped();
}

// k(x, x) is the same for all, so Kᵢᵢ − 2k(x, xᵢ) orders them.
std::vector<std::size_t> NearestItems::neighboursOf(const ItemPointer& x) const {
    std::vector<double> remoteness = matrix_->against(x);
    std::ranges::transform(remoteness, matrix_->diagonal(), remoteness.begin(),
                           [](double k, double own) { return std::isnan(k) ? infinity : own - 2 * k; });
    std::vector<double> least(k_);
    std::ranges::partial_sort_copy(remoteness, least);
    const double limit = least.back();
    const double own =
        matrix_
            ->diagonal()[static_cast<std::size_t>(std::ranges::find(remoteness, limit) - remoteness.begin())];
    const double slack = std::isfinite(limit) ? 2 * roundOff(std::abs(limit) + 2 * own) : 0;
    auto freePlaces = std::ranges::count_if(least, [=](double value) { return !(value < limit - slack); });
    std::vector<std::size_t> neighbours;
    for (std::size_t i = 0; i < remoteness.size(); ++i) {
        if (remoteness[i] < limit - slack || (remoteness[i] <= limit + slack && freePlaces-- > 0)) {
            neighbours.push_back(i);
        }
    }
    return neighbours;
}

double NearestItems::at(const Point& point) const {
    double sum = 0;
    for (const std::size_t i : neighboursOf(point.item)) {
        sum += labels_[i];
    }
    return sum / static_cast<double>(k_);
}

} // namespace kernelscope
