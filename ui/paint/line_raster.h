#pragma once

#include "core/geometry/polyline.h"

#include <QColor>
#include <QImage>

namespace kernelscope {

/// Draws wide, smooth lines into an opaque or premultiplied image. QPainter is far slower at stroking long
/// paths.
class LineRaster {
public:
    /// `origin` is where the image lies among the lines.
    explicit LineRaster(QImage& image, QPoint origin = {});

    /// With round ends, so that a line of no length is a dot.
    void draw(std::span<const Polyline> lines, double width, const QColor& colour);

private:
    struct Stretch {
        int begin;
        int end;
    };

    void cover(Pixel from, Pixel to, float reach);

    QImage& image_;
    QPoint origin_;
    std::vector<std::uint8_t> coverage_; ///< the most that any segment covers, so that joints are not darker
    std::vector<Stretch> touched_;
};

/// (a·weight + b·(256 − weight)) / 256 on all four channels.
inline QRgb mixPixels(QRgb a, QRgb b, unsigned weight) {
    constexpr unsigned evenBytes = 0x00FF00FFU;
    const unsigned even = ((a & evenBytes) * weight + (b & evenBytes) * (256 - weight)) >> 8U;
    const unsigned odd = ((a >> 8U) & evenBytes) * weight + ((b >> 8U) & evenBytes) * (256 - weight);
    return (even & evenBytes) | (odd & ~evenBytes);
}

} // namespace kernelscope
