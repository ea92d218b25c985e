#pragma once

#include "core/base/loss.h"
#include "core/base/vec2.h"

namespace kernelscope {

enum class Task {
    Classification,
    Novelty,     ///< f < 0 outside the region of the points; labels are ignored
    Regression,  ///< x₁ is the input and x₂ the target
    Components,  ///< f is a projection
    Correlation, ///< f(x₁) is to agree with some g(x₂), and every snapshot has `Correlates`
};

enum class BiasMode {
    Free,     ///< b is unpenalised, and Σ coef is fixed
    Absorbed, ///< train with k + 1; b = Σ coef
    None,     ///< b = 0
};

/// What f = 0 counts as.
enum class TieRule { Mistake, Positive, Negative };

/// What people call the weight of a point.
enum class WeightKind {
    None,        ///< the points have no weights. With any other kind, every snapshot has `Weights`
    Coef,        ///< a number of either sign
    Alpha,       ///< a multiplier α ≥ 0
    AlphaTimesY, ///< a multiplier α ≥ 0, times the label
    AlphaPair,   ///< the difference α − α* of two multipliers
};

/// How to read a learner's f and its weights. It follows from the learner's settings alone.
struct Rules {
    Task task = Task::Classification;
    WeightKind weights = WeightKind::None;
    BiasMode bias = BiasMode::Free;
    TieRule tie = TieRule::Mistake;
    bool hasMargins = false; ///< the lines f = ±1 mean something, and a point between them has slack
    Loss loss = Loss::ZeroOne;
    std::size_t hiddenUnits = 0; ///< with any, every snapshot has a `Network`

    bool classifies() const { return task == Task::Classification; }
    /// It has errors that can be counted, on test points too.
    bool predicts() const { return task != Task::Components && task != Task::Correlation; }
    /// f is the log-odds of the class +1.
    bool givesProbability() const { return loss == Loss::Logistic; }
    bool hasAlpha() const { return showsAlpha() || weights == WeightKind::AlphaPair; }
    /// A point has one α, which is what people are shown. Otherwise they see the signed coef.
    bool showsAlpha() const { return weights == WeightKind::Alpha || weights == WeightKind::AlphaTimesY; }
    /// The kernel is applied to x₁ alone.
    bool seesOnlyX1() const { return task == Task::Regression || task == Task::Correlation; }
    /// What the kernel sees of a point.
    Vec2 input(Vec2 x) const { return seesOnlyX1() ? Vec2{x.x1, 0} : x; }
    bool predictsPositive(double f) const { return f > 0 || (f == 0 && tie == TieRule::Positive); }
    bool isMistake(double label, double f) const {
        return tie == TieRule::Mistake ? label * f <= 0 : predictsPositive(f) != (label > 0);
    }
};

} // namespace kernelscope
