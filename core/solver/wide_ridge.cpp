#include "core/solver/wide_features.h"

#include <numeric>

namespace kernelscope {

namespace {

// A pivot below this share of its diagonal entry has lost too many of the 154 digits.
constexpr double leastRidgePivot = 1e-120;

/// The lower triangle of VᵀV, whose last row is for the targets.
std::vector<WideVector> normalEquations(std::span<const Feature> unknowns, std::span<const Vec2> points,
                                        std::span<const double> targets, const Monitor& monitor) {
    std::vector<WideVector> products;
    for (std::size_t k = 0; k <= unknowns.size(); ++k) {
        products.emplace_back(k + 1);
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        monitor.throwIfCancelled();
        WideVector values = wideMonomials(unknowns, points[i]);
        values.emplace_back(targets[i]);
        for (std::size_t k = 0; k < values.size(); ++k) {
            for (std::size_t j = 0; j <= k; ++j) {
                products[k][j] += values[k] * values[j];
            }
        }
    }
    return products;
}

} // namespace

std::optional<RidgeSolution> ridgeInFeatures(const FeatureProblem& problem, std::span<const double> targets,
                                             double ridge, bool freeBias, const Monitor& monitor) {
    const std::size_t count = problem.features.size();
    // A free bias is one more constant feature, which pays no penalty.
    std::vector<Feature> unknowns = problem.features;
    unknowns.resize(count + (freeBias ? 1 : 0));
    const std::vector<WideVector> products = normalEquations(unknowns, problem.points, targets, monitor);

    WideFactor factor;
    for (std::size_t k = 0; k < unknowns.size(); ++k) {
        const Wide diagonal = products[k][k] + (k < count ? Wide(ridge) / Wide(unknowns[k].weight) : Wide());
        WideFactor::Border border = factor.borderOf(products[k], diagonal);
        if (border.pivot <= diagonal * Wide(leastRidgePivot)) {
            return std::nullopt;
        }
        factor.append(std::move(border));
    }
    const WideVector w = factor.solutionFor(factor.borderOf(products.back(), 0));

    std::vector<double> coef;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const WideVector values = wideMonomials(unknowns, problem.points[i]);
        const Wide f = std::inner_product(values.begin(), values.end(), w.begin(), Wide());
        coef.push_back(static_cast<double>((Wide(targets[i]) - f) / Wide(ridge)));
    }

    WideVector moments(count);
    for (std::size_t k = 0; k < count; ++k) {
        // Beside a free bias, a constant feature gets no weight.
        if (!freeBias || unknowns[k].monomial.degree() > 0) {
            moments[k] = w[k] / Wide(unknowns[k].weight);
        }
    }
    return RidgeSolution{roundedIterate(problem, std::move(coef), moments),
                         freeBias ? static_cast<double>(w.back()) : 0};
}

} // namespace kernelscope
