#pragma once

namespace kernelscope {

/// What a classifier pays for a point, as a function of m = y·f.
enum class Loss {
    ZeroOne,    ///< 1 for a mistake. It stands for a learner that minimises none of the others
    Perceptron, ///< max(0, −m)
    Hinge,      ///< max(0, 1 − m)
    Logistic,   ///< log(1 + e^−m)
    Squared,    ///< (1 − m)², which is (y − f)²
};

double lossOf(Loss loss, double margin);
/// 1 / (1 + e^−f)
double probabilityOf(double f);

} // namespace kernelscope
