#include "core/solver/wide_features.h"

#include <algorithm>
#include <numeric>

namespace kernelscope {

WideVector wideMonomials(std::span<const Feature> features, Vec2 x) {
    WideVector powers1{1};
    WideVector powers2{1};
    for (int degree = 0; degree < features.front().monomial.degree(); ++degree) {
        powers1.push_back(powers1.back() * Wide(x.x1));
        powers2.push_back(powers2.back() * Wide(x.x2));
    }
    WideVector values;
    for (const Feature& feature : features) {
        values.push_back(powers1[static_cast<std::size_t>(feature.monomial.power1)] *
                         powers2[static_cast<std::size_t>(feature.monomial.power2)]);
    }
    return values;
}

std::vector<double> monomialReach(const FeatureProblem& problem) {
    std::vector<double> reach(problem.features.size());
    for (const Vec2 x : problem.points) {
        for (std::size_t k = 0; k < reach.size(); ++k) {
            reach[k] = std::max(reach[k], std::abs(problem.features[k].monomial(x)));
        }
    }
    return reach;
}

Iterate roundedIterate(const FeatureProblem& problem, std::vector<double> coef, const WideVector& moments) {
    const std::vector<Feature>& features = problem.features;
    const std::vector<double> reach = monomialReach(problem);
    ExactWeights exact;
    WideVector coefficients;
    for (std::size_t k = 0; k < features.size(); ++k) {
        coefficients.push_back(moments[k] * Wide(features[k].weight));
        exact.moments.push_back(static_cast<double>(moments[k]));
        exact.magnitude += std::abs(features[k].weight * exact.moments[k]) * reach[k];
    }
    std::vector<double> scores(coef.size());
    for (std::size_t i = 0; i < problem.points.size(); ++i) {
        const WideVector values = wideMonomials(features, problem.points[i]);
        scores[i] = static_cast<double>(
            std::inner_product(values.begin(), values.end(), coefficients.begin(), Wide()));
    }
    for (std::size_t i = problem.points.size(); i < scores.size(); ++i) {
        scores[i] = scores[i - problem.points.size()];
    }
    return {std::move(coef), std::move(scores), std::move(exact)};
}

} // namespace kernelscope
