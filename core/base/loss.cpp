#include "core/base/loss.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {

double lossOf(Loss loss, double margin) {
    switch (loss) {
    case Loss::Perceptron:
        return std::max(0.0, -margin);
    case Loss::Hinge:
        return std::max(0.0, 1 - margin);
    case Loss::Logistic:
        // In this form the exponential cannot overflow.
        return std::max(0.0, -margin) + std::log1p(std::exp(-std::abs(margin)));
    case Loss::Squared:
        return (1 - margin) * (1 - margin);
    case Loss::ZeroOne:
        break;
    }
    return margin <= 0 ? 1 : 0;
}

double probabilityOf(double f) {
    const double odds = std::exp(-std::abs(f));
    return (f >= 0 ? 1 : odds) / (1 + odds);
}

} // namespace kernelscope
