#pragma once

#include <Eigen/Core>

namespace kernelscope {

/// H = RᵀR for a Gram matrix that gains and loses vectors. Column k of R is vector k in an orthonormal basis.
class GrowingCholesky {
public:
    Eigen::Index size() const { return size_; }

    /// R⁻ᵀh: the coordinates of a vector whose inner products with the present ones are h.
    Eigen::VectorXd coordinates(const Eigen::VectorXd& h) const;
    /// R⁻¹z: the combination of the present vectors that has these coordinates.
    Eigen::VectorXd combination(const Eigen::VectorXd& z) const;

    /// `pivot` is the squared distance of the new vector from the span of the others.
    void append(const Eigen::VectorXd& coordinates, double pivot);
    void remove(Eigen::Index column);
    /// Subtracts the first vector from all the others, and removes it.
    void rebaseOnFirst();

private:
    Eigen::MatrixXd r_;
    Eigen::Index size_ = 0;
};

} // namespace kernelscope
