#pragma once

#include "ui/session/frame.h"

namespace kernelscope {

// What the canvas says of the place under the mouse. The frame has a model.

Formula pointReadout(const Frame& frame, std::size_t point);
Formula placeReadout(const Frame& frame, Vec2 x);
/// For a model of items: of the item under the mouse, or else of that place of their picture.
Formula itemReadout(const Frame& frame, std::optional<std::size_t> item, Vec2 x);
/// "x₃ = (1, 2)"
Formula pointName(const Dataset& data, std::size_t point);

} // namespace kernelscope
