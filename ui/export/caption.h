#pragma once

#include "core/learners/scene.h"

#include <QString>

namespace kernelscope {

/// "SVM, C = 10; polynomial kernel, p = 2, c = 1."
QString captionOf(const Kernel& kernel, const Learner& learner);

} // namespace kernelscope
