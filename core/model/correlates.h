#pragma once

#include "core/data/dataset.h"
#include "core/model/kernel_expansion.h"

namespace kernelscope {

/// Pearson's correlation of x₁ with x₂. Nothing if either is constant.
std::optional<double> plainCorrelation(std::span<const Vec2> pairs);

/// A function f of x₁ and a function g of x₂ that agree on the points. As a model it is f(x₁) − g(x₂), whose
/// zeros are the relation that was found.
class Correlates final : public DecisionFunction {
public:
    /// Each of the two reads its argument from the first coordinate.
    Correlates(KernelExpansion ofX1, KernelExpansion ofX2) : f(std::move(ofX1)), g(std::move(ofX2)) {}

    double operator()(Vec2 x) const override;
    Detail detail() const override;
    std::vector<double> onGrid(const Grid& grid, const Monitor& monitor) const override;
    double noiseAt(Vec2 x) const override { return f.noiseAt({x.x1, 0}) + g.noiseAt({x.x2, 0}); }

    /// (f(x₁), g(x₂))
    Vec2 both(Vec2 x) const { return {f({x.x1, 0}), g({x.x2, 0})}; }
    std::vector<Vec2> both(std::span<const Point> points, const Monitor& monitor = {}) const;

    KernelExpansion f;
    KernelExpansion g;
    std::vector<Vec2> coef;                ///< each point's weight in f and in g
    std::vector<Vec2> atPoints;            ///< (f, g), each with mean 0 and variance 1
    double rho = 0;                        ///< the regularised correlation, which was maximised
    double correlation = 0;                ///< the plain one of f and g on the points
    std::optional<double> testCorrelation; ///< the same on the test points
};

} // namespace kernelscope
