#pragma once

#include "core/snapshot.h"

namespace kernelscope {

/// "f(x) = …": multiplied out where that is short, as f(x) = −x₁x₂, and otherwise as a sum of kernels.
Formula modelFormula(const Run& run, const Snapshot& snapshot);

} // namespace kernelscope
