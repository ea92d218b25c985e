#pragma once

#include "core/learners/run.h"
#include "ui/session/view_type.h"

namespace kernelscope {

ViewType solutionViewType();
bool isSolution(const ViewType& type);

/// The answer, and then each part of the working under its number. Throws InputError as `handSolution` does.
std::vector<Card> solutionCards(const Run& run);

} // namespace kernelscope
