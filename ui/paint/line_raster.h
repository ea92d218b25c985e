#pragma once

#include "core/geometry/polyline.h"

#include <QColor>
#include <QImage>

namespace kernelscope {

struct LineGroup {
    std::vector<Polyline> lines;
    double width;
    QColor colour;
};

/// Draws wide, smooth lines into an opaque or premultiplied image, one group over the other. They have round
/// ends, so a line of no length is a dot. QPainter is far slower at stroking long paths.
void drawLines(QImage& image, std::span<const LineGroup> groups);

} // namespace kernelscope
