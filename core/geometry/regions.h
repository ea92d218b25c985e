#pragma once

#include "core/geometry/polyline.h"
#include "core/training/vote.h"

namespace kernelscope {

/// Which class the vote gives each pixel, and the lines between the classes.
struct Regions {
    std::vector<std::uint8_t> classes; ///< row by row
    std::vector<Polyline> boundary;
};

Regions regionsOf(const Vote& vote, const Viewport& viewport, const Monitor& monitor);

} // namespace kernelscope
