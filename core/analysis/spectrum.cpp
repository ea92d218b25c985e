#include "core/analysis/spectrum.h"

#include "core/linalg/block_lanczos.h"
#include "core/linalg/tridiagonal.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace kernelscope {

namespace {

/// Householder's reduction QᵀKQ = T (Golub and Van Loan, section 8.3.1). Eigen's cannot be cancelled, and
/// takes over a minute at the limit.
///
/// Rows are removed from the last one up, and only the lower triangle is kept current. Row k then holds its
/// own reflection I − uuᵀ.
class Reduction {
public:
    Reduction(GramMatrix gram, const Monitor& monitor) : matrix_(std::move(gram)) {
        const std::size_t n = matrix_.size();
        reduced_ = {std::vector<double>(n), std::vector<double>(n - 1)};
        double largest = 0;
        for (std::size_t i = 0; i < n; ++i) {
            largest = std::max(largest, simd::dot(matrix_.row(i), matrix_.row(i).data()).value);
            std::ranges::fill(matrix_.row(i).subspan(i + 1), 0);
        }
        // Each row adds about this share of the largest squared row to the squared round-off.
        constexpr double squaredNoise = 16 * epsilon * epsilon;
        for (std::size_t k = n - 1; k > 0; --k) {
            monitor.throwIfCancelled();
            const double left = reflect(k);
            // A kernel of low rank leaves only round-off long before the last row.
            if (left <= squaredNoise * static_cast<double>(n) * largest) {
                first_ = k;
                return;
            }
        }
        reduced_.diagonal[0] = matrix_.row(0)[0];
    }

    const Tridiagonal& reduced() const { return reduced_; }

    /// Q·vector
    std::vector<double> restored(std::vector<double> vector) const {
        vector.resize(simd::padded(matrix_.size()));
        for (std::size_t k = first_; k < matrix_.size(); ++k) {
            const double* u = matrix_.row(k).data();
            const double weight = -simd::dot(vector, u).value;
            simd::addRows({&u, 1}, &weight, vector);
        }
        vector.resize(matrix_.size());
        return vector;
    }

private:
    std::span<double> lower(std::size_t i) { return matrix_.row(i).first(simd::padded(i + 1)); }

    // Turns row k into the u that clears all but its last two entries.
    void makeReflection(std::size_t k) {
        const std::span<double> u = lower(k);
        reduced_.diagonal[k] = std::exchange(u[k], 0);
        const double norm = std::copysign(std::sqrt(simd::dot(u, u.data()).value), u[k - 1]);
        reduced_.beside[k - 1] = -norm;
        u[k - 1] += norm;
        const double scale = norm * u[k - 1] > 0 ? 1 / std::sqrt(norm * u[k - 1]) : 0;
        std::ranges::transform(u, u.begin(), [scale](double entry) { return scale * entry; });
    }

    // K ← K − uqᵀ − quᵀ, with p = Ku and q = p − ½(uᵀp)u. Returns the sum of squares of what is left.
    double reflect(std::size_t k) {
        makeReflection(k);
        const double* u = matrix_.row(k).data();
        std::vector<double> q(simd::padded(k + 1));
        for (std::size_t i = 0; i < k; ++i) {
            const double* row = lower(i).data();
            simd::addRows({&row, 1}, &u[i], std::span(q).first(lower(i).size()));
            q[i] += simd::dot(lower(i), u).value - row[i] * u[i];
        }
        const double half = -simd::dot(q, u).value / 2;
        simd::addRows({&u, 1}, &half, q);
        const bool measured = k % 16 == 0;
        double left = measured ? 0 : infinity;
        for (std::size_t i = 0; i < k; ++i) {
            simd::addRows(std::array<const double*, 2>{u, q.data()}, std::array{-q[i], -u[i]}.data(),
                          lower(i));
            std::ranges::fill(lower(i).subspan(i + 1), 0);
            left += measured ? simd::dot(lower(i), lower(i).data()).value : 0;
        }
        return left;
    }

    GramMatrix matrix_;
    Tridiagonal reduced_;
    std::size_t first_ = 1; ///< the lowest row that holds a reflection
};

void snapEigenvalues(std::vector<double>& values, std::size_t size, double noiseScale) {
    const double magnitude =
        std::max({values.front(), -values.back(), noiseScale}) * (8 + static_cast<double>(size));
    for (double& value : values) {
        value = snapToZero(value, magnitude);
    }
}

// Returns the size of what was subtracted, times n.
double centreGram(GramMatrix& gram) {
    const auto n = static_cast<double>(gram.size());
    const std::vector<double> means = gram.times(std::vector(simd::padded(gram.size()), 1 / n));
    const double total = std::reduce(means.begin(), means.end());
    for (std::size_t i = 0; i < gram.size(); ++i) {
        for (std::size_t j = 0; j < gram.size(); ++j) {
            gram.row(i)[j] += total / n - (means[i] + means[j]);
        }
    }
    return std::abs(total);
}

} // namespace

std::size_t Spectrum::rank() const {
    return values.size() - static_cast<std::size_t>(std::ranges::count(values, 0));
}

std::size_t Spectrum::negatives() const {
    return static_cast<std::size_t>(std::ranges::count_if(values, [](double value) { return value < 0; }));
}

Spectrum spectrumOf(GramMatrix gram, const Monitor& monitor, double noiseScale) {
    if (gram.size() == 0) {
        return {};
    }
    const Reduction reduction(std::move(gram), monitor);
    Spectrum spectrum{eigenvalues(reduction.reduced()), {}};
    snapEigenvalues(spectrum.values, spectrum.values.size(), noiseScale);
    if (spectrum.values.back() < 0) {
        std::vector<double>& v = spectrum.witness;
        v = reduction.restored(outerEigenvector(reduction.reduced(), spectrum.values.back(), End::Least));
        const double sign =
            std::copysign(1.0, std::ranges::max(v, {}, [](double entry) { return std::abs(entry); }));
        std::ranges::transform(v, v.begin(), [sign](double entry) { return sign * entry; });
    }
    return spectrum;
}

Spectrum spectrumOf(const Scene& scene, const Monitor& monitor) {
    GramMatrix gram(*sceneMatrix(scene), monitor);
    const double noiseScale = scene.rules().task == Task::Components ? centreGram(gram) : 0;
    return spectrumOf(std::move(gram), monitor, noiseScale);
}

Spectrum spectrumToDraw(const Scene& scene, const Monitor& monitor) {
    // Up to here all of them take a fraction of a second.
    constexpr std::size_t few = 1200;
    Unreported quiet(monitor);
    if (scene.data.size() <= few || trainingSetOf(scene, quiet)->definiteness() == Definiteness::Unknown) {
        return spectrumOf(scene, monitor);
    }
    GramMatrix gram(*sceneMatrix(scene), monitor);
    const double noiseScale = scene.rules().task == Task::Components ? centreGram(gram) : 0;
    std::vector<const double*> rows(gram.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i] = gram.row(i).data();
    }
    std::optional<std::vector<double>> leading =
        leadingEigenvalues(rows, drawnEigenvalues + 1, epsilon * static_cast<double>(rows.size()), monitor);
    if (!leading) {
        return spectrumOf(std::move(gram), monitor, noiseScale);
    }
    Spectrum spectrum{std::move(*leading), {}};
    snapEigenvalues(spectrum.values, rows.size(), noiseScale);
    // After a 0, all are 0.
    spectrum.values.resize(spectrum.values.back() == 0 ? rows.size() : spectrum.values.size());
    spectrum.omitted = rows.size() - spectrum.values.size();
    return spectrum;
}

} // namespace kernelscope
