#pragma once

#include "core/geometry/field.h"
#include "core/geometry/polyline.h"

namespace kernelscope {

/// Where f − level changes sign, to within half a pixel. Lines that cross are drawn through the crossing.
/// Where f only touches the level, or equals it up to round-off over a region, there is no line.
std::vector<Polyline> traceContours(const Field& field, double level, const Monitor& monitor);

/// The lines f = 0, or both edges of the regions in which a vote is tied.
std::vector<Polyline> traceBoundary(const Field& field, const Monitor& monitor);

/// Points, a few pixels apart, at which a polynomial model touches 0 without changing sign.
std::vector<Pixel> touchingPoints(const Field& field);

} // namespace kernelscope
