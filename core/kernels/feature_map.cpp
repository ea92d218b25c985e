#include "core/kernels/feature_map.h"

namespace kernelscope {

double binomial(int n, int k) {
    double result = 1;
    for (int i = 1; i <= k; ++i) {
        result = result * (n - k + i) / i;
    }
    return result;
}

Formula Monomial::formula() const {
    const auto axis = [](std::string_view number, int power) {
        if (power == 0) {
            return Formula();
        }
        const Formula name = math::var("x").sub(math::text(number));
        return power == 1 ? name : name.sup(math::number(power));
    };
    return axis("1", power1) + axis("2", power2);
}

Formula Feature::formula() const {
    Formula result;
    math::appendTerm(result, std::sqrt(weight), monomial.formula());
    return result;
}

// (x·z)^d = Σ C(d, j) (x₁z₁)^(d−j) (x₂z₂)^j
std::vector<Feature> featureMap(const KernelFunction& kernel) {
    const std::vector<double>& coefficients = kernel.traits().dotPolynomial;
    std::vector<Feature> features;
    for (int d = static_cast<int>(coefficients.size()) - 1; d >= 0; --d) {
        const double coefficient = coefficients[static_cast<std::size_t>(d)];
        if (coefficient == 0) {
            continue;
        }
        features.push_back({{d, 0}, coefficient});
        if (d > 0) {
            features.push_back({{0, d}, coefficient});
        }
        for (int j = 1; j < d; ++j) {
            features.push_back({{d - j, j}, coefficient * binomial(d, j)});
        }
    }
    return features;
}

std::vector<AccurateSum> moments(std::span<const Feature> features, const PointColumns& points,
                                 std::span<const double> coef) {
    std::vector<AccurateSum> sums(features.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t k = 0; coef[i] != 0 && k < features.size(); ++k) {
            sums[k].add(coef[i], features[k].monomial(points[i]));
        }
    }
    return sums;
}

double Polynomial2::operator()(Vec2 x) const {
    double result = 0;
    for (std::size_t j = side_; j-- > 0;) {
        double inner = 0;
        for (std::size_t i = side_ - j; i-- > 0;) {
            inner = inner * x.x1 + coefficients_[j * side_ + i];
        }
        result = result * x.x2 + inner;
    }
    return result;
}

} // namespace kernelscope
