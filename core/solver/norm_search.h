#pragma once

#include "core/solver/solver.h"

namespace kernelscope {

/// The exact finish of a program that keeps Σ|β|, from an iterate near its optimum.
///
/// The active-set method knows one equality. So the second gets a multiplier λ, which adds λ·Σ|β| to the
/// objective. The Σ|β| of that program's optimum rises with λ, piecewise linearly, and a search finds where
/// it is right.
Solution finishWithFixedNorm(const BoxProgram& program, const Iterate& near, const SolverOptions& options,
                             Monitor& monitor);

} // namespace kernelscope
