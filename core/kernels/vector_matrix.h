#pragma once

#include "core/kernels/kernel_matrix.h"

#include <Eigen/Core>

namespace kernelscope {

Eigen::MatrixXd rowsOf(const Eigen::MatrixXd& matrix, std::span<const std::size_t> indices);

/// The dot products among the rows of a matrix.
std::shared_ptr<const KernelMatrix> vectorMatrix(Eigen::MatrixXd vectors);

} // namespace kernelscope
