#pragma once

#include "core/base/monitor.h"
#include "core/solver/box_program.h"

#include <vector>

namespace kernelscope {

// The log-barrier method (Boyd and Vandenberghe 2004, section 11.3) on an SVM's dual. For a falling μ,
// Newton's method maximises Q + μ Σ log αᵢ + μ Σ log(C − αᵢ). Each such centre is within μ times the number
// of logarithms of the optimum.

struct BarrierOptions {
    double shrink = 10; ///< μ is divided by this from one centre to the next
    double gap = 1e-3;  ///< stop at this duality gap, as a share of Q
};

struct BarrierPath {
    std::vector<std::vector<double>> centres; ///< α, for each μ
    std::size_t newtonSteps = 0;
    bool hasArrived = false; ///< false where round-off stopped it short of the gap
};

/// The program is a `marginProgram` of a semidefinite kernel with both labels, and has an optimum.
BarrierPath barrierPath(const BoxProgram& program, BarrierOptions options, const Monitor& monitor);

} // namespace kernelscope
