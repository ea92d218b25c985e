#include "core/data/gaussian.h"

#include "core/base/error.h"
#include "core/base/numerics.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

Gaussian Gaussian::withAxes(Vec2 mean, Vec2 first, double secondLength) {
    const Vec2 second = (secondLength / length(first)) * Vec2{-first.x2, first.x1};
    return {mean, first.x1 * first.x1 + second.x1 * second.x1, first.x2 * first.x2 + second.x2 * second.x2,
            first.x1 * first.x2 + second.x1 * second.x2};
}

std::array<Vec2, 2> Gaussian::axes() const {
    const double middle = (var1 + var2) / 2;
    const double gap = std::hypot((var1 - var2) / 2, cov);
    const double angle = std::atan2(2 * cov, var1 - var2) / 2;
    return {std::sqrt(middle + gap) * Vec2{std::cos(angle), std::sin(angle)},
            std::sqrt(std::max(0.0, middle - gap)) * Vec2{-std::sin(angle), std::cos(angle)}};
}

void Gaussian::check() const {
    if (var1 < 0 || var2 < 0) {
        throw InputError(translated("a variance cannot be negative, and this one is %1.",
                                    decimalText(std::min(var1, var2))));
    }
    if (std::max({var1, var2, std::abs(mean.x1), std::abs(mean.x2)}) > greatestMagnitude) {
        throw InputError(
            translated("a mean or a variance is past the limit of %1.", decimalText(greatestMagnitude)));
    }
    if (determinant() < -roundOff(var1 * var2)) {
        throw InputError(
            translated("the covariance %1 is too large: with these variances it lies within ±%2.",
                       decimalText(cov), decimalText(std::sqrt(var1 * var2))));
    }
}

} // namespace kernelscope
