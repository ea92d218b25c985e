#pragma once

#include "core/learners/program_history.h"
#include "core/model/step_charts.h"

namespace kernelscope {

struct SolverSample {
    std::size_t step = 0;
    double dual = 0;
    /// Absent for an indefinite kernel, and under a hard margin until the classes are separated.
    std::optional<double> primal;
    double violation = 0; ///< after the step
};

/// Every step of a short run. Of a long one the first few dozen, and then evenly to the last. Each is exact.
std::vector<SolverSample> solverCurve(const ProgramHistory& history, const Monitor& monitor);

/// The objectives and the KKT violation, with their values at `now` in the keys.
StepCharts solverCharts(const ProgramHistory& history, const std::vector<SolverSample>& samples,
                        const Snapshot& now);

} // namespace kernelscope
