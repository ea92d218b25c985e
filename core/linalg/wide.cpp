#include "core/linalg/wide.h"

namespace kernelscope {

WideFactor::Border WideFactor::borderOf(WideVector products, Wide diagonal) const {
    Border border{{}, std::move(diagonal)};
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            products[i] -= rows_[i].lower[j] * products[j];
        }
        border.lower.push_back(products[i] / rows_[i].pivot);
        border.pivot -= border.lower[i] * products[i];
    }
    return border;
}

// The rows below take up the removed column by an update of rank one (Gill, Golub, Murray and Saunders 1974).
void WideFactor::remove(std::size_t index) {
    const auto offset = static_cast<std::ptrdiff_t>(index);
    Wide weight = rows_[index].pivot;
    rows_.erase(rows_.begin() + offset);
    WideVector column(rows_.size());
    for (std::size_t i = index; i < rows_.size(); ++i) {
        column[i] = rows_[i].lower[index];
        rows_[i].lower.erase(rows_[i].lower.begin() + offset);
    }
    for (std::size_t j = index; j < rows_.size(); ++j) {
        const Wide pivot = rows_[j].pivot + weight * column[j] * column[j];
        const Wide share = weight * column[j] / pivot;
        weight *= rows_[j].pivot / pivot;
        rows_[j].pivot = pivot;
        for (std::size_t i = j + 1; i < rows_.size(); ++i) {
            column[i] -= column[j] * rows_[i].lower[j];
            rows_[i].lower[j] += share * column[i];
        }
    }
}

WideVector WideFactor::solutionFor(const Border& border) const {
    WideVector x = border.lower;
    for (std::size_t i = x.size(); i-- > 0;) {
        for (std::size_t j = 0; j < i; ++j) {
            x[j] -= rows_[i].lower[j] * x[i];
        }
    }
    return x;
}

} // namespace kernelscope
