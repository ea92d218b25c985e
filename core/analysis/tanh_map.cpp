#include "core/analysis/tanh_map.h"

#include "core/base/numerics.h"
#include "core/base/parallel.h"

#include <Eigen/Eigenvalues>

namespace kernelscope {

double leastTanhEigenvalue(std::span<const Vec2> points, double beta1, double beta2) {
    const Eigen::Index n = std::ssize(points);
    Eigen::MatrixXd gram = Eigen::MatrixXd::Zero(n, n);
    for (std::size_t j = 0; j < points.size(); ++j) {
        for (std::size_t i = j; i < points.size(); ++i) {
            gram(static_cast<Eigen::Index>(i), static_cast<Eigen::Index>(j)) =
                std::tanh(beta1 * dot(points[i], points[j]) + beta2);
        }
    }
    const Eigen::VectorXd values =
        Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(gram, Eigen::EigenvaluesOnly).eigenvalues();
    return snapToZero(values(0), static_cast<double>(n) * values.cwiseAbs().maxCoeff());
}

std::vector<double> tanhMap(std::span<const Vec2> points, std::span<const double> slopes,
                            std::span<const double> offsets, const Monitor& monitor) {
    std::vector<double> least(slopes.size() * offsets.size());
    onAllCores(least.size(), [&](std::size_t k) {
        monitor.throwIfCancelled();
        least[k] = leastTanhEigenvalue(points, slopes[k % slopes.size()], offsets[k / slopes.size()]);
    });
    return least;
}

} // namespace kernelscope
