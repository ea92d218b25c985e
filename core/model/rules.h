#pragma once

#include "core/base/numerics.h"
#include "core/base/vec2.h"

#include <optional>

namespace kernelscope {

enum class Method { Perceptron, Svm, OneClass, Svr, Ridge, KernelPca };

enum class Task {
    Classification,
    Novelty,    ///< f < 0 outside the region of the points; labels are ignored
    Regression, ///< x₁ is the input and x₂ the target
    Components, ///< f is a projection
};

enum class BiasMode {
    Free,     ///< b is unpenalised, and Σ coef is fixed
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
    double cost = infinity; ///< the cap on α; a ν-SVM learns it
    Task task = Task::Classification;
    double tube = 0; ///< ε; a ν-SVR learns it
    std::optional<double> nu;

    bool classifies() const { return task == Task::Classification; }
    /// It is a quadratic program, solved by SMO, and has support vectors.
    bool solvesProgram() const {
        return method == Method::Svm || method == Method::OneClass || method == Method::Svr;
    }
    /// The weights are multipliers α ≥ 0, times a sign.
    bool hasAlpha() const { return method != Method::Ridge && method != Method::KernelPca; }
    /// A point has one α, which is what people are shown; otherwise they see the signed coef.
    bool showsAlpha() const { return hasAlpha() && task != Task::Regression; }
    /// What the kernel sees of a point.
    Vec2 input(Vec2 x) const { return task == Task::Regression ? Vec2{x.x1, 0} : x; }
    bool predictsPositive(double f) const { return f > 0 || (f == 0 && tie == TieRule::Positive); }
    bool isMistake(double label, double f) const {
        return tie == TieRule::Mistake ? label * f <= 0 : predictsPositive(f) != (label > 0);
    }
};

} // namespace kernelscope
