#include "core/kernels/real_features.h"

#include <algorithm>

namespace kernelscope {

RealFeatures::RealFeatures(const KernelFunction& kernel)
    : monomials_(featureMap(kernel)), waves_(kernel.traits().waves) {
    if (std::ranges::any_of(monomials_, [](const Feature& feature) { return !(feature.weight > 0); })) {
        monomials_.clear();
    }
}

// cos(a − b) = cos a·cos b + sin a·sin b
double RealFeatures::operator()(std::size_t index, Vec2 x) const {
    if (waves_.empty()) {
        return monomials_[index](x);
    }
    const double phase = dot(waves_[index / 2], x);
    return (index % 2 == 0 ? std::cos(phase) : std::sin(phase)) / std::sqrt(waves_.size());
}

std::vector<double> RealFeatures::at(Vec2 x) const {
    std::vector<double> values(size());
    for (std::size_t k = 0; k < size(); ++k) {
        values[k] = (*this)(k, x);
    }
    return values;
}

Formula RealFeatures::name(std::size_t index) const {
    using namespace math;
    if (waves_.empty()) {
        return monomials_[index].formula();
    }
    const Formula wave = text(index % 2 == 0 ? "cos" : "sin") +
                         brackets(vec("ω").sub(pointNumber(index / 2)) + text("·") + vec("x"));
    return waves_.size() == 1 ? wave : wave + text("/") + number(std::sqrt(waves_.size()));
}

std::vector<Formula> RealFeatures::names() const {
    std::vector<Formula> all(size());
    for (std::size_t k = 0; k < size(); ++k) {
        all[k] = name(k);
    }
    return all;
}

std::optional<std::size_t> RealFeatures::find(Monomial monomial) const {
    const auto found = std::ranges::find(monomials_, monomial, &Feature::monomial);
    return found == monomials_.end() ? std::nullopt : std::optional<std::size_t>(found - monomials_.begin());
}

} // namespace kernelscope
