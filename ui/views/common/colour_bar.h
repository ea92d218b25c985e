#pragma once

#include "ui/paint/ticks.h"
#include "ui/views/common/view_painter.h"

namespace kernelscope {

/// The key to the shades of a map, standing to its right.
struct ColourBar {
    std::function<QColor(double)> colourAt; ///< of a share of its height, from the bottom
    std::vector<Tick> ticks;                ///< whose values are such shares

    /// With its numbers and the gap before it.
    double width() const;
    void paint(ViewPainter& out, const QRectF& map) const;
};

} // namespace kernelscope
