#pragma once

#include "core/model/training_set.h"
#include "core/solver/box_program.h"

#include <optional>

namespace kernelscope {

/// Where other weights give the same f as this optimum, the ones of least norm, in which symmetric points
/// weigh the same. Nothing if the weights are unique, or if there are over `reproducibleSize` points.
std::optional<Iterate> leastNormOptimum(const TrainingSet& set, const BoxProgram& program,
                                        const Iterate& optimum, const Monitor& monitor);

} // namespace kernelscope
