#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace kernelscope {

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A floor for a divisor that may be 0; its reciprocal still fits a double.
inline constexpr double leastDivisor = 1e-300;
/// Bounds for a length or a parameter, chosen so that its square still fits a double.
inline constexpr double leastMagnitude = 1e-100;
inline constexpr double greatestMagnitude = 1e100;

struct Interval {
    double low = -infinity;
    double high = infinity;
};

/// How far round-off can move a sum whose terms' absolute values add up to `magnitude`.
constexpr double roundOff(double magnitude) {
    return 4 * epsilon * magnitude;
}

/// 0 where `sum` is only what round-off left of its terms, otherwise `sum`.
inline double snapToZero(double sum, double magnitude) {
    return std::abs(sum) <= roundOff(magnitude) && std::isfinite(sum) ? 0.0 : sum;
}

inline double largestAbsolute(std::span<const double> values) {
    double largest = 0;
    for (const double value : values) {
        largest = std::max(largest, std::abs(value));
    }
    return largest;
}

inline double wholePower(double base, int exponent) {
    double result = 1;
    for (int i = 0; i < exponent; ++i) {
        result *= base;
    }
    return result;
}

/// A sum of products as if in twice the precision (Ogita, Rump and Oishi 2005, "Dot2").
class AccurateSum {
public:
    void add(double a, double b = 1) {
        const double product = a * b;
        const double sum = sum_ + product;
        const double absorbed = sum - sum_;
        error_ += (sum_ - (sum - absorbed)) + (product - absorbed) + std::fma(a, b, -product);
        sum_ = sum;
        magnitude_ += std::abs(product);
    }
    double value() const { return sum_ + error_; }
    double magnitude() const { return magnitude_; }
    double snapped() const { return snapToZero(value(), magnitude_); }
    /// This allows for one rounding of each term and no more, since the sum itself is accurate.
    double snappedTightly() const { return snapToZero(value(), magnitude_ / 4); }

private:
    double sum_ = 0;
    double error_ = 0;
    double magnitude_ = 0;
};

} // namespace kernelscope
