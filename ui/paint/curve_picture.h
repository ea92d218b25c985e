#pragma once

#include "ui/paint/field_picture.h"
#include "ui/style/theme.h"

namespace kernelscope {

/// A regression's f over x₁, in the pixels of a viewport, one sample a column. Values far outside are cut
/// short.
struct CurveLines {
    Polyline curve;
    std::array<Polyline, 2> tube;                 ///< below and above; empty if there is none
    std::vector<std::pair<Polyline, bool>> bumps; ///< each term by itself, and whether its weight is positive
};

CurveLines curveLines(const FieldRequest& request, const Monitor& monitor);
/// Paper, with the tube shaded.
QImage shadeTube(const CurveLines& lines, const Viewport& viewport, const Theme& theme);

} // namespace kernelscope
