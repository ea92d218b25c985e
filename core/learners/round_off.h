#pragma once

#include "core/learners/run.h"
#include "core/solver/box_program.h"

namespace kernelscope {

// What a run says when a double has too few digits for it.

/// A violation or round-off below this changes none of the six digits that are promised.
inline constexpr double sixDigits = 1e-6;
/// With more round-off than this share of f, a kernel with explicit features is solved again in those.
inline constexpr double sevenDigits = 1e-7;

/// What this learner's user can do to get more digits, as a sentence.
const char* precisionRemedy(const Run& run);

void warnOfRoundOff(Run& run, double noise);

/// Why doubles cannot hold a solution that has exact weights, or nothing if they can. `unit` is the size of
/// f.
std::optional<Verdict> judgeExactWeights(Run& run, const Iterate& iterate, double unit);

} // namespace kernelscope
