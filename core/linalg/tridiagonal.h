#pragma once

#include <vector>

namespace kernelscope {

/// A symmetric tridiagonal matrix.
struct Tridiagonal {
    std::vector<double> diagonal;
    std::vector<double> beside; ///< one shorter
};

/// Largest first.
std::vector<double> eigenvalues(const Tridiagonal& matrix);

enum class End { Least, Largest };

/// The unit eigenvector of `value`, which is the eigenvalue at that end of the spectrum.
std::vector<double> outerEigenvector(const Tridiagonal& matrix, double value, End end);

} // namespace kernelscope
