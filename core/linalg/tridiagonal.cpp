#include "core/linalg/tridiagonal.h"

#include "core/base/numerics.h"
#include "core/base/random.h"

#include <Eigen/Eigenvalues>

#include <algorithm>

namespace kernelscope {

namespace {

Eigen::Map<const Eigen::VectorXd> mapped(const std::vector<double>& values) {
    return {values.data(), std::ssize(values)};
}

double largestEntry(const Tridiagonal& matrix) {
    const double beside = matrix.beside.empty() ? 0 : mapped(matrix.beside).cwiseAbs().maxCoeff();
    return std::max({mapped(matrix.diagonal).cwiseAbs().maxCoeff(), beside, leastDivisor});
}

} // namespace

// Eigen's test for a negligible entry expects a matrix of about unit size.
std::vector<double> eigenvalues(const Tridiagonal& matrix) {
    const double scale = std::ldexp(1.0, std::ilogb(largestEntry(matrix)));
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
    solver.computeFromTridiagonal(mapped(matrix.diagonal) / scale, mapped(matrix.beside) / scale,
                                  Eigen::EigenvaluesOnly);
    const Eigen::VectorXd values = scale * solver.eigenvalues().reverse();
    return {values.begin(), values.end()};
}

// Inverse iteration. Shifted just past the end of its spectrum the matrix is definite, so that LDLᵀ needs no
// pivoting.
std::vector<double> outerEigenvector(const Tridiagonal& matrix, double value, End end) {
    const std::size_t n = matrix.diagonal.size();
    const double scale = (end == End::Least ? 1 : -1) / largestEntry(matrix);
    // The shift clears the eigenvalue by more than its round-off, so that no pivot is 0.
    constexpr double nudge = 16 * epsilon;
    std::vector<double> pivots(n);
    std::vector<double> factors(n);
    for (std::size_t i = 0; i < n; ++i) {
        const double beside = i == 0 ? 0 : scale * matrix.beside[i - 1];
        factors[i] = i == 0 ? 0 : beside / pivots[i - 1];
        pivots[i] = std::max(scale * (matrix.diagonal[i] - value) + nudge - factors[i] * beside, nudge);
    }
    Random random(1);
    std::vector<double> vector(n);
    std::ranges::generate(vector, [&random] { return random.uniform(0.5, 1.5); });
    for (int round = 0; round < 4; ++round) {
        for (std::size_t i = 1; i < n; ++i) {
            vector[i] -= factors[i] * vector[i - 1];
        }
        for (std::size_t i = n; i-- > 0;) {
            vector[i] = vector[i] / pivots[i] - (i + 1 < n ? factors[i + 1] * vector[i + 1] : 0);
        }
        Eigen::Map<Eigen::VectorXd>(vector.data(), std::ssize(vector)).stableNormalize();
    }
    return vector;
}

} // namespace kernelscope
