#include "core/analysis/ridge_basis.h"

#include <Eigen/Core>
#include <Eigen/LU>
#include <algorithm>

namespace kernelscope {

std::optional<BasisFits> basisFits(const TrainingSet& set, double lambda, const Monitor& monitor) {
    const Eigen::Index n = std::ssize(set.labels);
    std::vector<Vec2> inputs(set.size());
    std::ranges::transform(set.places, inputs.begin(), [&set](Vec2 x) { return set.input(x); });
    const Box box = boundingBox(inputs);
    Eigen::MatrixXd system(n, n);
    Eigen::MatrixXd sides(n, 3); // y, and the two functions with x scaled to [−1, 1]
    for (std::size_t i = 0; i < set.size(); ++i) {
        monitor.throwIfCancelled();
        const auto row = static_cast<Eigen::Index>(i);
        for (std::size_t j = 0; j < set.size(); ++j) {
            system(static_cast<Eigen::Index>(j), row) = set.kernelAt(i, j);
        }
        system(row, row) += static_cast<double>(n) * lambda;
        sides.row(row) << set.labels[i], 1, (inputs[i].x1 - box.centre.x1) / box.half.x1;
    }
    const Eigen::MatrixXd solved = system.partialPivLu().solve(sides);
    monitor.throwIfCancelled();
    constexpr double mostResidual = 1e-6;
    if (!((system * solved - sides).colwise().norm().array() <= mostResidual * sides.colwise().norm().array())
             .all()) {
        return std::nullopt;
    }
    // The constraints on c leave two equations for d.
    const Eigen::MatrixXd moments = sides.rightCols(2).transpose() * solved;
    const Eigen::Vector2d d =
        Eigen::Matrix2d(moments.rightCols(2)).inverse() * Eigen::Vector2d(moments.col(0));
    if (!d.allFinite()) {
        return std::nullopt;
    }
    const auto expansionOf = [&](const Eigen::VectorXd& coef) {
        return KernelExpansion(set.kernel, inputs, {coef.data(), set.size()}, 0);
    };
    const double slope = d(1) / box.half.x1;
    return BasisFits{expansionOf(solved.col(0)),
                     expansionOf(solved.col(0) - solved.rightCols(2) * d),
                     {{slope, 0}, d(0) - slope * box.centre.x1}};
}

} // namespace kernelscope
