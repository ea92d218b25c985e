#pragma once

#include "core/monitor.h"

#include <cstdint>
#include <functional>

namespace kernelscope {

struct Eigenpair {
    double value = 0;
    std::vector<double> vector; ///< of unit length and the padded size
};

/// Multiplies a padded vector by a symmetric matrix that is positive semidefinite.
using MatrixProduct = std::function<std::vector<double>(const std::vector<double>&)>;

/// The leading eigenpairs among the vectors orthogonal to `excluded`, whose members are orthonormal. A
/// repeated eigenvalue is found as often as it occurs. Fewer come back where the rest are at most
/// `negligible`.
std::vector<Eigenpair> leadingEigenpairs(const MatrixProduct& times, std::size_t size, std::size_t count,
                                         std::vector<std::vector<double>> excluded, double negligible,
                                         const Monitor& monitor);

} // namespace kernelscope
