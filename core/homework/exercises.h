#pragma once

#include "core/base/random.h"
#include "core/homework/worksheet.h"

#include <optional>

namespace kernelscope {

// Each exercise is in a file of its own, and is a row of `exerciseCatalog`.

std::optional<Worksheet> drawPerceptronExercise(Random& random);
std::optional<Worksheet> drawKernelPerceptronExercise(Random& random);
std::optional<Worksheet> drawGramExercise(Random& random);
std::optional<Worksheet> drawFeatureMapExercise(Random& random);
std::optional<Worksheet> drawDistanceExercise(Random& random);
std::optional<Worksheet> drawIsKernelExercise(Random& random);
std::optional<Worksheet> drawSvmExercise(Random& random);
std::optional<Worksheet> drawSvmTiesExercise(Random& random);
std::optional<Worksheet> drawSoftMarginExercise(Random& random);
std::optional<Worksheet> drawScoreExercise(Random& random);
std::optional<Worksheet> drawSmoStepExercise(Random& random);
std::optional<Worksheet> drawStringsExercise(Random& random);

} // namespace kernelscope
