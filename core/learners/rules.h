#pragma once

#include "core/numerics.h"

namespace kernelscope {

enum class Method { Perceptron, Svm };

enum class Task { Classification, Regression };

enum class BiasMode {
    Free,     ///< b is unpenalised, and Σ coef = 0
    Absorbed, ///< train with k + 1; b = Σ coef
    None,     ///< b = 0
};

/// What f = 0 counts as.
enum class TieRule { Mistake, Positive, Negative };

/// What it takes to read a learner's weights as a model.
struct Rules {
    Method method = Method::Svm;
    BiasMode bias = BiasMode::Free;
    TieRule tie = TieRule::Mistake;
    double cost = infinity;

    Task task() const { return Task::Classification; }
    bool classifies() const { return task() == Task::Classification; }
    bool predictsPositive(double f) const { return f > 0 || (f == 0 && tie == TieRule::Positive); }
    bool isMistake(double label, double f) const {
        return tie == TieRule::Mistake ? label * f <= 0 : predictsPositive(f) != (label > 0);
    }
};

} // namespace kernelscope
