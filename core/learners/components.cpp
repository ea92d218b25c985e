#include "core/learners/components.h"

#include "core/kernels/gram_matrix.h"
#include "core/linalg/lanczos.h"

#include <algorithm>

namespace kernelscope {

std::vector<Component> principalComponents(const TrainingSet& set, std::size_t count,
                                           const Monitor& monitor) {
    const std::size_t n = set.size();
    const GramMatrix gram(*set.matrix, monitor);
    std::vector<Component> components;
    // Components are reported in full, so they are refined until little but round-off is left.
    constexpr double componentAccuracy = 1e-13;
    for (const Eigenpair& pair : centredEigenpairs(
             gram.diagonal(), [&gram](const std::vector<double>& v) { return gram.times(v); }, count,
             componentAccuracy, monitor)) {
        Component component{pair.value, pair.vector, 0, gram.times(pair.vector), pair.converged};
        component.coef.resize(n);
        component.projections.resize(n);
        AccurateSum sum;
        for (const double projection : component.projections) {
            sum.add(projection);
        }
        const double mean = sum.snapped() / static_cast<double>(n);
        // Of projections that are equally large up to round-off, the first decides.
        constexpr double equallyLarge = 1e-9;
        double largest = 0;
        for (const double projection : component.projections) {
            largest = std::abs(projection - mean) > (1 + equallyLarge) * std::abs(largest) ? projection - mean
                                                                                           : largest;
        }
        const double scale = std::copysign(1 / std::sqrt(pair.value), largest);
        for (std::size_t i = 0; i < n; ++i) {
            component.coef[i] *= scale;
            component.projections[i] = scale * (component.projections[i] - mean);
        }
        component.offset = -scale * mean;
        components.push_back(std::move(component));
    }
    return components;
}

PreImageProblem::PreImageProblem(const TrainingSet& set, std::span<const double> weights)
    : kernel_(set.kernel), origin_(set.origin), inner_(set.kernel, set.points, weights, 0),
      stride_(
          std::min(inner_.detail().width, std::max(length(boundingBox(set.points).half), leastMagnitude)) /
          2) {
    for (std::size_t i = 0; i < set.size(); ++i) {
        squaredNorm_ += weights[i] * inner_(set.points[i]);
    }
}

PreImageProblem PreImageProblem::denoising(const TrainingSet& set, std::span<const Component> components,
                                           Vec2 x) {
    std::vector<double> weights(set.size(), 1 / static_cast<double>(set.size()));
    for (const Component& component : components) {
        const double projection =
            KernelExpansion(set.kernel, set.points, component.coef, component.offset, set.origin)(x);
        for (std::size_t i = 0; i < set.size(); ++i) {
            weights[i] += projection * component.coef[i];
        }
    }
    return {set, weights};
}

double PreImageProblem::squaredDistance(Vec2 x) const {
    return (*kernel_)(x - origin_, x - origin_) - 2 * inner_(x - origin_) + squaredNorm_;
}

std::vector<double> PreImageProblem::onGrid(const Grid& grid, const Monitor& monitor) const {
    Grid relative = grid;
    relative.first = grid.first - origin_;
    std::vector<double> values = inner_.onGrid(relative, monitor);
    for (std::size_t k = 0; k < values.size(); ++k) {
        const Vec2 x = relative.node(k % grid.stride(), k / grid.stride());
        values[k] = (*kernel_)(x, x) - 2 * values[k] + squaredNorm_;
    }
    return values;
}

// By golden sections. It goes no further than a stride, so that it cannot pass over a detail of the kernel.
Vec2 PreImageProblem::lowestAlong(Vec2 x, Vec2 direction) const {
    if (!(length(direction) > 0)) {
        return x;
    }
    const auto at = [&](double distance) { return x + (distance / length(direction)) * direction; };
    Interval bracket{0, stride_};
    for (int cut = 0; cut < 40; ++cut) {
        const double part = 0.382 * (bracket.high - bracket.low);
        if (squaredDistance(at(bracket.low + part)) <= squaredDistance(at(bracket.high - part))) {
            bracket.high -= part;
        } else {
            bracket.low += part;
        }
    }
    return squaredDistance(at(bracket.low)) < squaredDistance(x) ? at(bracket.low) : x;
}

// For the Gaussian, the fixed-point iteration of Mika et al. (1999) follows the gradient too, but crawls
// where the optimum is flat. Here every step is searched for, and one along the valley cuts the zigzags
// short.
std::vector<Vec2> PreImageProblem::descend(Vec2 start, const Monitor& monitor) const {
    // A central difference is most accurate over about the cube root of epsilon.
    constexpr double differenceStep = 1e-5;
    // Values alone place a minimum only to about the square root of epsilon.
    constexpr double leastMove = 1e-8;
    std::vector<Vec2> path{start};
    while (path.size() <= 200) {
        monitor.throwIfCancelled();
        const Vec2 x = path.back();
        const auto fall = [&](Vec2 way) {
            return squaredDistance(x - differenceStep * stride_ * way) -
                   squaredDistance(x + differenceStep * stride_ * way);
        };
        Vec2 next = lowestAlong(x, {fall({1, 0}), fall({0, 1})});
        if (path.size() > 1 && length(next - x) < stride_ / 2) {
            next = lowestAlong(next, next - path.end()[-2]);
        }
        if (length(next - x) <= leastMove * stride_) {
            break;
        }
        path.push_back(next);
    }
    return path;
}

} // namespace kernelscope
