#pragma once

#include "core/kernels/kernel_function.h"
#include "core/text/formula.h"

namespace kernelscope {

double binomial(int n, int k);

/// x₁^power1 · x₂^power2
struct Monomial {
    int power1 = 0;
    int power2 = 0;

    int degree() const { return power1 + power2; }
    double operator()(Vec2 x) const { return wholePower(x.x1, power1) * wholePower(x.x2, power2); }
    /// Empty for the constant.
    Formula formula() const;
    bool operator==(const Monomial&) const = default;
};

/// One coordinate of φ: √weight times a monomial. An indefinite kernel has negative weights.
struct Feature {
    Monomial monomial;
    double weight = 1;

    double operator()(Vec2 x) const { return std::sqrt(weight) * monomial(x); }
    Formula formula() const;
};

/// The features of a polynomial kernel, by falling degree and with pure powers first:
/// x₁², x₂², √2x₁x₂, √2x₁, √2x₂, 1. Empty for other kernels.
std::vector<Feature> featureMap(const KernelFunction& kernel);

/// Σ coefᵢ·monomial(xᵢ) for each feature.
std::vector<AccurateSum> moments(std::span<const Feature> features, const PointColumns& points,
                                 std::span<const double> coef);

/// A polynomial in x₁ and x₂.
class Polynomial2 {
public:
    explicit Polynomial2(int degree)
        : side_(static_cast<std::size_t>(degree) + 1), coefficients_(side_ * side_) {}

    double& operator[](Monomial term) { return coefficients_[indexOf(term)]; }
    double operator[](Monomial term) const { return coefficients_[indexOf(term)]; }
    double operator()(Vec2 x) const;

private:
    std::size_t indexOf(Monomial term) const {
        return static_cast<std::size_t>(term.power2) * side_ + static_cast<std::size_t>(term.power1);
    }

    std::size_t side_;
    std::vector<double> coefficients_;
};

} // namespace kernelscope
