#pragma once

#include "core/learners/program_history.h"
#include "core/model/story.h"

namespace kernelscope {

/// The arithmetic of one step of SMO, or of the exact finish.
std::vector<Card> solverCards(const ProgramHistory& history, const StepOnShow& shown);
/// The dual objective, and how the step changed it.
Card objectiveCard(const StepOnShow& shown);

} // namespace kernelscope
