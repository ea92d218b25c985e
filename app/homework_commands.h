#pragma once

#include "app/command_line.h"

namespace kernelscope {

// Each returns what goes to standard output, and throws InputError or WriteError.

std::string runExercise(const Invocation& invocation);
/// It needs an application object.
std::string runHomework(const Invocation& invocation);
std::string runGrading(const Invocation& invocation);

} // namespace kernelscope
