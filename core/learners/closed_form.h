#pragma once

#include "core/learners/run.h"

namespace kernelscope {

/// Gives a run that has its verdict a model with no steps: f(x) = Σ coefᵢ k(xᵢ, x) + offset.
void adoptClosedForm(Run& run, Iterate solution, double offset = 0);

} // namespace kernelscope
