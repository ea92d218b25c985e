#pragma once

#include "core/model/snapshot.h"

namespace kernelscope {

/// "f(x) = …": multiplied out where that is short, as f(x) = −x₁x₂, and otherwise as a sum of kernels.
Formula modelFormula(const Run& run, const Snapshot& snapshot);

/// A model of this run as a polynomial. Empty unless it is a short one.
Formula multipliedOut(const Run& run, const KernelExpansion& model, double tolerance);

/// What multiplies k(xᵢ, x): αᵢyᵢ for a classifier with an α, and otherwise αᵢ or coefᵢ.
Formula weightSymbol(const Rules& rules, const Formula& index);

} // namespace kernelscope
