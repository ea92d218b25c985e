#pragma once

#include <Eigen/Core>
#include <optional>

namespace kernelscope {

/// Directions a and b that maximise aᵀC₁₂b / √(aᵀ(C₁₁ + λI)a · bᵀ(C₂₂ + λI)b), where the C are covariances.
struct CanonicalPair {
    Eigen::VectorXd a;
    Eigen::VectorXd b;
    double rho = 0;          ///< exactly 0 where it is only round-off
    bool isRepeated = false; ///< another pair has the same ρ
};

/// The columns of both matrices have mean 0. `index` counts from 0, and is less than either's number of
/// columns. Nothing if λ is too small for a covariance to be factored.
std::optional<CanonicalPair> canonicalPair(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second,
                                           double lambda, Eigen::Index index);

} // namespace kernelscope
