#pragma once

#include "core/learners/catalog.h"

namespace kernelscope {

LearnerType perceptronType();

} // namespace kernelscope
