#pragma once

#include "core/homework/answer_value.h"
#include "core/homework/marking.h"

#include <span>

namespace kernelscope::typing {

/// Right if both maps have the same dot products. Each monomial is judged on its own scale, so that large
/// terms hide no error in a small one.
Marking markFeatures(std::span<const Terms> given, std::span<const Feature> right);

} // namespace kernelscope::typing
