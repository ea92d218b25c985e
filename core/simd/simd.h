#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <span>
#include <vector>

// The inner loops, compiled for several instruction sets and chosen at run time.
// Every array here has a length that `padded` returned, so that no loop has a tail.
namespace kernelscope::simd {

constexpr std::size_t padded(std::size_t count) {
    return (count + 15) / 16 * 16;
}

/// Starts arrays on a cache line, so that no vector load straddles two.
template <class T>
struct LineAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming)
    static constexpr std::align_val_t line{64};

    LineAllocator() = default;
    template <class Other>
    explicit LineAllocator(const LineAllocator<Other>& /*other*/) {}
    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), line)); }
    void deallocate(T* values, std::size_t /*count*/) { ::operator delete(values, line); }
    bool operator==(const LineAllocator&) const = default;
};

template <class T>
using Array = std::vector<T, LineAllocator<T>>;
using Row = std::span<double>;

template <class Real>
struct Coordinates {
    const Real* x1;
    const Real* x2;
    Real from1; ///< the point that the row belongs to
    Real from2;
};

// Rows of kernel values. These may differ in the last bit between processors.

/// exp(−gamma·‖x − z‖²)
void gaussianRow(const Coordinates<double>& points, double gamma, Row out);
void roughGaussianRow(const Coordinates<float>& points, float gamma, Row out);
void roughGaussianRow(const Coordinates<float>& points, float gamma, std::span<float> out);
/// exp(−rate·‖x − z‖)
void laplacianRow(const Coordinates<double>& points, double rate, Row out);
/// (scale·x·z + offset)^degree
void polynomialRow(const Coordinates<double>& points, double scale, double offset, int degree, Row out);
void tanhInPlace(Row values);

struct Wave {
    double frequency1;
    double frequency2;
    double amplitude;
    double phase;
};
/// out += amplitude·cos(frequency·(z − x) + phase)
void addWave(const Coordinates<double>& points, const Wave& wave, Row out);

template <class Real>
struct GaussianTerm {
    Real x1;
    Real x2;
    Real coef;
};

/// out += Σ coefₖ·exp(−gamma·‖centreₖ − z‖²). Only the arrays of `points` count. In single precision the sum
/// is taken in that too, so give it a few dozen terms at a time.
void addGaussians(const Coordinates<double>& points, std::span<const GaussianTerm<double>> terms,
                  double gamma, Row out);
void addRoughGaussians(const Coordinates<float>& points, std::span<const GaussianTerm<float>> terms,
                       float gamma, Row out);

struct Sum {
    double value = 0;
    double magnitude = 0; ///< of the terms' absolute values
};

/// Σ aᵢbᵢ. May differ in the last bit between processors.
Sum dot(std::span<const double> a, const double* b);

/// A row, and its weight in each of four results.
struct SharedRow {
    const double* values;
    std::array<double, 4> weights;
};

/// outᵣ += Σ weightᵣ·row, for four results at once: a matrix product. May differ in the last bit.
void addToFourRows(std::span<const SharedRow> rows, std::array<double*, 4> out, std::size_t length);

// The rest rounds after every operation, in a fixed order, so every processor gives the same bits.

/// out += Σ weightₖ·rowₖ
void addRows(std::span<const double* const> rows, const double* weights, Row out);

/// Vectors in blocks of `vectorsInABlock`. A block holds the first entry of each, then the second, and so on.
struct VectorBlocks {
    const double* entries;
    std::span<const double> from; ///< the vector that the row belongs to
};
inline constexpr std::size_t vectorsInABlock = padded(1);
/// x·z for every z.
void dotProducts(const VectorBlocks& vectors, Row out);
/// ‖x − z‖² for every z.
void squaredDistances(const VectorBlocks& vectors, Row out);

/// The points that a network trains on. `present` is 1 for each of them, and 0 in the padding.
struct Batch {
    std::span<const double> x1;
    const double* x2;
    const double* y;
    const double* present;
};

inline constexpr std::size_t mostUnits = 32;
inline constexpr std::size_t weightsPerUnit = 4; ///< u₁, u₂, c and v

/// For f = b + Σ v·tanh(u·x + c), returns ½Σ(f − y)² and writes its gradient. `theta` and `gradient` list u₁,
/// u₂, c and v for each unit, and then b.
double networkGradient(const Batch& batch, std::span<const double> theta, std::span<double> gradient);

} // namespace kernelscope::simd
