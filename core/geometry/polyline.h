#pragma once

#include "core/geometry/viewport.h"

namespace kernelscope {

/// A closed one repeats its first point at the end.
using Polyline = std::vector<Pixel>;

double distance(Pixel a, Pixel b);
double distanceToSegment(Pixel p, Pixel from, Pixel to);

/// The runs of two or more points whose neighbours are at most `gap` apart.
std::vector<Polyline> splitAtGaps(const Polyline& line, double gap);

/// Fewer points, none of the old ones further than `tolerance` from the new line (Douglas and Peucker 1973).
Polyline simplified(const Polyline& line, double tolerance);

/// The drawn pieces of a dashed line.
std::vector<Polyline> dashed(const Polyline& line, double dash, double gap);

} // namespace kernelscope
