#pragma once

#include "core/learners/training_set.h"

namespace kernelscope {

enum class Separability {
    Separable,
    NotSeparable,
    Undecided, ///< a double cannot tell
    Untested,  ///< an indefinite kernel on too many points
};

/// Whether some f = Σ αᵢyᵢk(xᵢ, ·) + b, with α ≥ 0 and the set's bias mode, gets every point right.
Separability separability(const TrainingSet& set, Monitor& monitor);

} // namespace kernelscope
