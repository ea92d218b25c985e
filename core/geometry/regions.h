#pragma once

#include "core/geometry/polyline.h"
#include "core/training/vote.h"

namespace kernelscope {

/// Which class the vote gives each pixel, and the lines between the classes.
struct Regions {
    std::vector<std::uint8_t> classes; ///< row by row
    std::vector<Polyline> boundary;
    bool isTooFine = false; ///< as a `Field` of some pair is, and then there are no classes
};

Regions regionsOf(const Vote& vote, const Viewport& viewport, const Monitor& monitor);

} // namespace kernelscope
