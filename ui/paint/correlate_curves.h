#pragma once

#include "core/geometry/polyline.h"
#include "core/model/correlates.h"

namespace kernelscope {

/// The graph of f along the top edge of a picture, or that of g along its right edge.
struct EdgeCurve {
    std::vector<Polyline> pieces; ///< it breaks off where it leaves its band
    std::vector<Polyline> rules;  ///< at −1, 0 and 1
};

/// Those of f and of g, in the viewport's pixels. Each band is scaled to the values on the points.
std::array<EdgeCurve, 2> edgeCurves(const Correlates& correlates, const Viewport& viewport,
                                    const Monitor& monitor);

} // namespace kernelscope
