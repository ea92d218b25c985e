#include "core/solver/canonical_pair.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace kernelscope {

namespace {

Eigen::LLT<Eigen::MatrixXd> regularisedCovariance(const Eigen::MatrixXd& coordinates, double lambda) {
    Eigen::MatrixXd covariance = lambda * Eigen::MatrixXd::Identity(coordinates.cols(), coordinates.cols());
    covariance.selfadjointView<Eigen::Lower>().rankUpdate(coordinates.transpose(),
                                                          1 / static_cast<double>(coordinates.rows()));
    return Eigen::LLT<Eigen::MatrixXd>(covariance);
}

} // namespace

// With C + λI = LLᵀ, the pairs are the singular vectors of M = L₁⁻¹C₁₂L₂⁻ᵀ.
std::optional<CanonicalPair> canonicalPair(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second,
                                           double lambda, Eigen::Index index) {
    const Eigen::LLT<Eigen::MatrixXd> one = regularisedCovariance(first, lambda);
    const Eigen::LLT<Eigen::MatrixXd> two = regularisedCovariance(second, lambda);
    if (one.info() != Eigen::Success || two.info() != Eigen::Success) {
        return std::nullopt;
    }
    const auto n = static_cast<double>(first.rows());
    Eigen::MatrixXd whitened = first.transpose() * second / n;
    one.matrixL().solveInPlace(whitened);
    two.matrixU().solveInPlace<Eigen::OnTheRight>(whitened);

    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(whitened.transpose() * whitened);
    const Eigen::VectorXd right = solver.eigenvectors().col(whitened.cols() - 1 - index);
    Eigen::VectorXd left = whitened * right;
    CanonicalPair pair{.rho = left.norm()};

    // Squaring M leaves its singular values seven digits of the most that they could be.
    constexpr double resolution = 1e-7;
    const auto most = [=](const Eigen::MatrixXd& coordinates) {
        return std::sqrt(1 / (1 + lambda * n / coordinates.squaredNorm()));
    };
    const double noise = resolution * most(first) * most(second);
    if (pair.rho <= noise) {
        pair.rho = 0;
        left = Eigen::VectorXd::Unit(left.size(), index);
    }
    const Eigen::ArrayXd all = solver.eigenvalues().array().max(0).sqrt();
    pair.isRepeated = ((all - pair.rho).abs() <= noise).count() > 1;
    pair.a = one.matrixU().solve(left.normalized());
    pair.b = two.matrixU().solve(right);
    return pair;
}

} // namespace kernelscope
