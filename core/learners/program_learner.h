#pragma once

#include "core/model/snapshot.h"
#include "core/solver/solver.h"

namespace kernelscope {

// What the learners that solve a quadratic program have in common.

Parameter costParameter(bool allowsHardMargin);
Parameter nuParameter(double initial, std::string_view help);
Parameter toleranceParameter();

SolverOptions solverOptions(const Run& run);

/// Solves `run.set.dual` from these weights, or from 0 if there are none. Fills in the steps and `run.last`.
Solution solveProgram(Run& run, std::vector<double> start, Monitor& monitor);
/// Why a solution is not the exact optimum, or nothing if it is. Warns of large round-off.
std::optional<Verdict> shortOfOptimum(Run& run, const Solution& solution, std::optional<double> gap);

/// Multiplies every weight, and their caps, by `factor`: for a learner that is solved at another scale than
/// it is shown.
void rescale(Run& run, double factor);

/// As `LearnerType::follow`. It leaves the run at the solver's scale.
bool followProgram(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor);

/// The first variables of one sign at their cap and the next part way, so that their |β| add up to `total`.
void fillFromStart(const BoxProgram& program, bool positive, double total, std::vector<double>& coef);

} // namespace kernelscope
