#pragma once

#include "core/homework/worksheet.h"

namespace kernelscope {

/// Writes a polynomial kernel in powers of x·z.
WorkingStep multiplyingOut(const Kernel& kernel);

/// φ(x) = (…), for features whose weights are positive.
Formula featureMapLine(const std::vector<Feature>& features);

} // namespace kernelscope
