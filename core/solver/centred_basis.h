#pragma once

#include "core/kernels/kernel_matrix.h"

#include <Eigen/Core>

namespace kernelscope {

/// An orthonormal basis of the space in which the points' images spread, from Cholesky's factorisation with
/// pivoting. It stops where only round-off is left, which for a smooth kernel on one coordinate is after some
/// tens of directions, however many points there are.
class CentredBasis {
public:
    /// The matrix must be positive semidefinite. No more than `mostDirections` are sought.
    CentredBasis(const KernelMatrix& matrix, std::size_t mostDirections, const Monitor& monitor);

    std::size_t size() const { return pivots_.size(); }
    /// A row for each point, and a column with mean 0 for each direction.
    const Eigen::MatrixXd& coordinates() const { return coordinates_; }
    /// The weights that give the vector with these coordinates as Σ coefᵢ φ(xᵢ). They add up to 0.
    std::vector<double> coefOf(const Eigen::VectorXd& w) const;

    /// Directions in which no image lies further out than the root of this are taken for round-off.
    double noise() const { return noise_; }
    /// The same measure of the last direction that was taken.
    double leastPivot() const { return leastPivot_; }

private:
    std::vector<Eigen::Index> pivots_;
    Eigen::MatrixXd coordinates_;
    Eigen::MatrixXd triangle_; ///< the pivots' coordinates, counted from the first point
    double noise_ = 0;
    double leastPivot_ = 0;
};

} // namespace kernelscope
