#pragma once

#include "core/kernels/feature_map.h"
#include "core/model/decision_function.h"

#include <optional>

namespace kernelscope {

/// f(x) = Σ coefᵢ k(xᵢ, x) + b, as every kernel learner yields it.
class KernelExpansion final : public DecisionFunction {
public:
    /// f(x) = 0.
    KernelExpansion();
    /// `points` are given relative to `origin`, and `offset` is the bias in those coordinates.
    /// The origin may be other than 0 only where that leaves w alone: a linear kernel with Σcoef = 0.
    KernelExpansion(KernelPointer kernel, std::span<const Vec2> points, std::span<const double> coef,
                    double offset, Vec2 origin = {});

    double operator()(Vec2 x) const override;
    Detail detail() const override;
    std::vector<double> onGrid(const Grid& grid, const Monitor& monitor) const override;
    double noiseAt(Vec2 x) const override;
    bool isConstant() const override { return constant_; }

    /// Drops what round-off left of a w that should be 0, so that f = `level` everywhere.
    void flatten(double level);

    /// Takes w from these, in the order of `features()`, since the rounded coef give it less exactly.
    void setMoments(std::span<const double> exact);
    /// Adds w·x to f. The kernel must be plain linear.
    void addWeights(Vec2 w);
    /// Makes f a function of x₁ alone, as in a regression or on a line.
    void ignoreSecondAxis() { secondAxis_ = 0; }

    double bias() const;
    /// The kernel is x·z, so that w lies in the plane of the points.
    bool isPlainLinear() const { return kernel_->isPlainLinear(); }
    const KernelFunction& kernel() const { return *kernel_; }
    const KernelPointer& sharedKernel() const { return kernel_; }
    std::vector<Term> terms() const;
    std::size_t centreCount() const { return terms_.centres.size(); }
    Vec2 centre(std::size_t index) const { return terms_.centres[index] + origin_; }
    /// Empty unless the kernel is a polynomial.
    const std::vector<Feature>& features() const { return features_; }
    /// Σ coefᵢ·monomial(xᵢ) for each feature, so that w = √weight times it.
    const std::vector<double>& featureMoments() const { return moments_; }
    /// w in the order of `RealFeatures`.
    std::vector<double> weights() const;

private:
    simd::Sum kernelSum(Vec2 relative) const;
    bool vanishesEverywhere() const;
    void multiplyOut();

    KernelPointer kernel_;
    Expansion terms_;
    double offset_ = 0;
    Vec2 origin_;
    double secondAxis_ = 1;
    double scoreBound_ = 0;
    double reach_ = 0;
    std::vector<Feature> features_;
    std::vector<double> moments_;
    std::optional<Polynomial2> polynomial_;
    bool hasOwnMoments_ = false; ///< they, and not the sum of kernels, define f
    bool constant_ = true;
    double level_ = 0; ///< f, where it is constant
};

} // namespace kernelscope
