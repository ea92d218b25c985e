#pragma once

#include "core/learners/program_history.h"
#include "core/learners/run.h"
#include "core/solver/solver.h"

namespace kernelscope {

// What the learners that solve a quadratic program have in common.

Parameter costParameter(bool allowsHardMargin);
Parameter nuParameter(double initial, std::string_view help);
Parameter toleranceParameter();

using ProgramPointer = std::shared_ptr<ProgramHistory>;

/// Gives the run this history, and the solver's story of it.
void adopt(Run& run, const ProgramPointer& history);

/// Solves the program from these weights, or from 0 if there are none, and records the steps. Without a
/// tolerance the answer is exact, and of several optima the one of least norm.
Solution solveProgram(Run& run, ProgramHistory& history, std::vector<double> start, Monitor& monitor);
/// Why a solution is not the exact optimum, or nothing if it is. Warns of large round-off.
std::optional<Verdict> shortOfOptimum(Run& run, const BoxProgram& program, const Solution& solution,
                                      std::optional<double> gap = std::nullopt);
/// At the largest ν that is feasible, LIBSVM ends with an infinite b. Throws InputError there.
void checkNuForScript(double nu, double largest);

/// As `LearnerType::follow`. The run adopts the history, which is left at the solver's scale.
bool followProgram(Run& run, const ProgramPointer& history, const Run& before,
                   std::optional<std::size_t> moved, Monitor& monitor);
/// As `LearnerType::showProgress`.
void showWeights(Run& run, const ProgramPointer& history, const Progress& progress);

/// The first variables of one sign at their cap and the next part way, so that their |β| add up to `total`.
void fillFromStart(const BoxProgram& program, bool positive, double total, std::vector<double>& coef);

} // namespace kernelscope
