#pragma once

#include "core/model/training_set.h"

namespace kernelscope {

enum class Separability {
    Separable,
    NotSeparable,
    Undecided, ///< a double cannot tell
    Untested,  ///< an indefinite kernel on too many points
};

/// Whether some f = Σ αᵢyᵢk(xᵢ, ·) + b, with α ≥ 0 and the set's bias mode, gets every point right.
Separability separability(const TrainingSet& set, Monitor& monitor);

/// "this kernel", or "this kernel without a bias": what it is that cannot separate the points.
std::string kernelDescription(const Rules& rules);
/// What to change so that the points become separable, as the start of a sentence.
std::string separationRemedy(const TrainingSet& set);

} // namespace kernelscope
