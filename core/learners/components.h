#pragma once

#include "core/model/kernel_expansion.h"
#include "core/model/training_set.h"

namespace kernelscope {

/// A unit axis of the centred features, Σ coefᵢ φ(xᵢ), and the projections on it.
struct Component {
    double eigenvalue = 0;
    std::vector<double> coef; ///< they add up to 0
    double offset = 0;        ///< the centring: the projection of x is Σ coefᵢ k(xᵢ, x) + offset
    std::vector<double> projections;
    bool converged = true; ///< as its `Eigenpair` says
};

/// The first `count` principal components, or as many as there are. The largest projection on each is
/// positive. Throws InputError as `GramMatrix` does.
std::vector<Component> principalComponents(const TrainingSet& set, std::size_t count, const Monitor& monitor);

/// A place of feature space, Σ weightᵢ φ(xᵢ), and the search for the x whose image is nearest to it.
class PreImageProblem {
public:
    PreImageProblem(const TrainingSet& set, std::span<const double> weights);
    /// The image of `x`, projected on the mean plus the span of these components.
    static PreImageProblem denoising(const TrainingSet& set, std::span<const Component> components, Vec2 x);

    /// ‖φ(x) − the place‖²
    double squaredDistance(Vec2 x) const;
    /// The same at every node, row by row with the grid's stride.
    std::vector<double> onGrid(const Grid& grid, const Monitor& monitor) const;
    /// Descent from `start` to a local optimum; every iterate, the start first.
    std::vector<Vec2> descend(Vec2 start, const Monitor& monitor) const;

private:
    Vec2 lowestAlong(Vec2 x, Vec2 direction) const;

    KernelPointer kernel_;
    Vec2 origin_;
    KernelExpansion inner_; ///< φ(x)·the place
    double squaredNorm_ = 0;
    double stride_;
};

} // namespace kernelscope
