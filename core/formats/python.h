#pragma once

#include "core/learners/run.h"

namespace kernelscope {

/// A script for scikit-learn that trains the same model, defines `f(points)`, and prints f at the training
/// points. Throws InputError, saying why, where scikit-learn has no equivalent.
std::string scikitScript(const Run& run);

} // namespace kernelscope
