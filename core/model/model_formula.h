#pragma once

#include "core/model/snapshot.h"
#include "core/text/formula.h"

namespace kernelscope {

/// "f(x) = …": multiplied out where that is short, as f(x) = −x₁x₂, and otherwise as a sum of kernels.
Formula modelFormula(const Weights& weights, double tolerance);
/// A model on these points as a polynomial. Empty unless it is a short one.
Formula multipliedOut(const TrainingSet& set, const KernelExpansion& model, double tolerance);
/// What multiplies k(xᵢ, x): αᵢyᵢ, αᵢ or coefᵢ.
Formula weightSymbol(const Rules& rules, const Formula& index);

} // namespace kernelscope
