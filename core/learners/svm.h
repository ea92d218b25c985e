#pragma once

#include "core/learners/catalog.h"

namespace kernelscope {

LearnerType svmType();

} // namespace kernelscope
