#pragma once

#include "core/base/limits.h"
#include "core/solver/recording.h"
#include "core/solver/working_set.h"

namespace kernelscope {

struct SolverOptions {
    /// Stop at this KKT violation. Without it, go on until only round-off is left.
    std::optional<double> tolerance;
    std::size_t maxSteps = limits::defaultSteps;
    /// Recompute the scores from scratch, in double, before calling a point optimal. Off only in a drag.
    bool recheck = true;
};

struct Solution {
    Iterate iterate;
    /// Never `Paused`. `Optimal` means that no more can be gained: judge by `violation` whether that is
    /// enough.
    Ending ending = Ending::Optimal;
    double violation = 0;
    std::vector<std::size_t> ray; ///< if unbounded: the variables that grow for ever, where they are known
};

/// Solves a BoxProgram from a feasible start, or from β = 0 if `start` is empty.
/// SMO does the bulk. The active-set method takes over where SMO would crawl, and for the exact finish;
/// all of its work is recorded as one step. `recording` may be null.
Solution solve(const BoxProgram& program, Iterate start, const SolverOptions& options, Recording* recording,
               Monitor& monitor);

} // namespace kernelscope
