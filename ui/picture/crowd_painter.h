#pragma once

#include "core/geometry/polyline.h"
#include "ui/picture/markers.h"

#include <QImage>

#include <array>

namespace kernelscope {

/// Paints thousands of markers by copying sprites into one layer, with the boundary over them.
class CrowdPainter {
public:
    struct Crowd {
        std::span<const Marker> markers;
        double radius;
        std::span<const Polyline> boundary; ///< in device pixels
        QSize area;
        double pixelRatio;
    };

    void paint(QPainter& painter, const Crowd& crowd);

private:
    void makeSprites(double radius, double pixelRatio);
    void stamp(const QImage& sprite, QPointF centre);

    std::array<QImage, 5> sprites_;
    double spriteRadius_ = 0;
    QImage layer_;
};

} // namespace kernelscope
