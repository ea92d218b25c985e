#pragma once

#include "core/base/monitor.h"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace kernelscope {

struct Eigenpair {
    double value = 0;
    std::vector<double> vector; ///< of unit length and the padded size
    /// False where the steps ran out with a residual above both the accuracy asked for and round-off.
    bool converged = true;
};

/// Multiplies a padded vector by a symmetric matrix that is positive semidefinite.
using MatrixProduct = std::function<std::vector<double>(const std::vector<double>&)>;

/// The leading eigenpairs of the matrix that `times` multiplies by, on the vectors that add up to 0. The
/// matrix's `diagonal` sets the scale of round-off. A repeated eigenvalue is found as often as it occurs, and
/// fewer come back where the rest are round-off. `accuracy` bounds each residual, relative to its eigenvalue.
std::vector<Eigenpair> centredEigenpairs(std::span<const double> diagonal, const MatrixProduct& times,
                                         std::size_t count, double accuracy, const Monitor& monitor);

} // namespace kernelscope
