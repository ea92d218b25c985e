#include "core/linalg/lanczos.h"

#include "core/base/random.h"
#include "core/linalg/tridiagonal.h"
#include "core/simd/simd.h"

#include <algorithm>

#include <cmath>

namespace kernelscope {

namespace {

using Basis = std::vector<std::vector<double>>;

void addMultiple(std::vector<double>& to, double weight, const std::vector<double>& vector) {
    const double* row = vector.data();
    simd::addRows({&row, 1}, &weight, to);
}

// Returns the length that was left before scaling to 1. Twice is enough (Kahan and Parlett).
double orthonormalise(std::vector<double>& vector, const Basis& basis) {
    for (int pass = 0; pass < 2; ++pass) {
        for (const std::vector<double>& member : basis) {
            addMultiple(vector, -simd::dot(vector, member.data()).value, member);
        }
    }
    const double norm = std::sqrt(simd::dot(vector, vector.data()).value);
    std::ranges::transform(vector, vector.begin(),
                           [norm](double entry) { return norm > 0 ? entry / norm : 0; });
    return norm;
}

// Lanczos's method (1950) with full reorthogonalisation.
Eigenpair leadingPair(const MatrixProduct& times, std::size_t size, Basis basis, double negligible,
                      double accuracy, const Monitor& monitor) {
    constexpr std::size_t mostSteps = 300;
    const std::size_t excluded = basis.size();
    Random random(excluded);
    std::vector<double> next(simd::padded(size));
    std::generate_n(next.data(), size, [&random] { return random.uniform(-1, 1); });
    orthonormalise(next, basis);
    Tridiagonal reduced;
    while (true) {
        monitor.throwIfCancelled();
        basis.push_back(std::move(next));
        next = times(basis.back());
        reduced.diagonal.push_back(simd::dot(next, basis.back().data()).value);
        const double norm = orthonormalise(next, basis);
        const bool exhausted = basis.size() == size || norm <= negligible;
        const bool last = exhausted || reduced.diagonal.size() == mostSteps;
        if (last || reduced.diagonal.size() % 3 == 0) {
            Eigenpair pair{eigenvalues(reduced).front(), std::vector<double>(next.size())};
            const std::vector<double> weights = outerEigenvector(reduced, pair.value, End::Largest);
            const double residual = norm * std::abs(weights.back());
            if (last || residual <= accuracy * pair.value) {
                pair.converged = exhausted || residual <= std::max(accuracy * pair.value, negligible);
                for (std::size_t k = 0; k < weights.size(); ++k) {
                    addMultiple(pair.vector, weights[k], basis[excluded + k]);
                }
                return pair;
            }
        }
        reduced.beside.push_back(norm);
    }
}

} // namespace

std::vector<Eigenpair> centredEigenpairs(std::span<const double> diagonal, const MatrixProduct& times,
                                         std::size_t count, double accuracy, const Monitor& monitor) {
    const std::size_t size = diagonal.size();
    // The trace bounds every eigenvalue, and below this share of it a product is mostly round-off.
    constexpr double noiseShare = 1e-12;
    double negligible = 0;
    Basis excluded{std::vector<double>(simd::padded(size))};
    for (std::size_t i = 0; i < size; ++i) {
        negligible += noiseShare * std::abs(diagonal[i]);
        excluded.front()[i] = 1 / std::sqrt(size);
    }
    std::vector<Eigenpair> pairs;
    while (pairs.size() < count && excluded.size() < size) {
        Eigenpair pair = leadingPair(times, size, excluded, negligible, accuracy, monitor);
        if (!(pair.value > negligible)) {
            break;
        }
        excluded.push_back(pair.vector);
        pairs.push_back(std::move(pair));
    }
    return pairs;
}

} // namespace kernelscope
