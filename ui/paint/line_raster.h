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

/// (a·weight + b·(256 − weight)) / 256 on all four channels.
inline QRgb mixPixels(QRgb a, QRgb b, unsigned weight) {
    constexpr unsigned evenBytes = 0x00FF00FFU;
    const unsigned even = ((a & evenBytes) * weight + (b & evenBytes) * (256 - weight)) >> 8U;
    const unsigned odd = ((a >> 8U) & evenBytes) * weight + ((b >> 8U) & evenBytes) * (256 - weight);
    return (even & evenBytes) | (odd & ~evenBytes);
}

} // namespace kernelscope
