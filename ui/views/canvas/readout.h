#pragma once

#include "ui/session/frame.h"

namespace kernelscope {

// What the canvas says of the place under the mouse. The frame has a model.

Formula pointReadout(const Frame& frame, std::size_t point);
Formula placeReadout(const Frame& frame, Vec2 x);

} // namespace kernelscope
