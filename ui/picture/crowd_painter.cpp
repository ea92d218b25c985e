#include "ui/picture/crowd_painter.h"

#include "ui/picture/field_picture.h"
#include "ui/picture/line_raster.h"
#include "ui/theme.h"

namespace kernelscope {

void CrowdPainter::paint(QPainter& painter, const Crowd& crowd) {
    const double ratio = crowd.pixelRatio;
    if (layer_.size() != crowd.area * ratio) {
        layer_ = QImage(crowd.area * ratio, QImage::Format_ARGB32_Premultiplied);
    }
    if (spriteRadius_ != crowd.radius * ratio) {
        makeSprites(crowd.radius, ratio);
    }
    layer_.setDevicePixelRatio(ratio);
    layer_.fill(Qt::transparent);
    forEachPart(crowd.markers, [&](MarkerPart part, QPointF centre) {
        stamp(sprites_[static_cast<std::size_t>(part)], ratio * centre);
    });
    LineRaster(layer_).draw(crowd.boundary, ratio * (line_style::boundaryWidth - 0.6), theme::ink);
    painter.drawImage(QPointF(), layer_);
}

void CrowdPainter::makeSprites(double radius, double pixelRatio) {
    spriteRadius_ = radius * pixelRatio;
    for (std::size_t k = 0; k < sprites_.size(); ++k) {
        const auto part = static_cast<MarkerPart>(k);
        const double extent = part == MarkerPart::FreeRing || part == MarkerPart::CostRing
                                  ? 1.15 * ringRadius(radius)
                                  : 1.09 * radius;
        const int side = 2 * static_cast<int>(std::ceil(extent * pixelRatio));
        sprites_[k] = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        sprites_[k].fill(Qt::transparent);
        QPainter painter(&sprites_[k]);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(side / 2.0, side / 2.0);
        painter.scale(pixelRatio, pixelRatio);
        paintPart(painter, part, {}, radius);
    }
}

void CrowdPainter::stamp(const QImage& sprite, QPointF centre) {
    const int side = sprite.width();
    const std::ptrdiff_t stride = layer_.width();
    const QRect whole(centre.toPoint() - QPoint(side / 2, side / 2), QSize(side, side));
    const QRect shown = whole & QRect(0, 0, layer_.width(), layer_.height());
    const auto* source = reinterpret_cast<const QRgb*>(sprite.constBits());
    auto* target = reinterpret_cast<QRgb*>(layer_.bits());
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const QRgb* from = source + std::ptrdiff_t{y - whole.top()} * side + (shown.left() - whole.left());
        QRgb* to = target + y * stride + shown.left();
        for (int x = 0; x < shown.width(); ++x) {
            to[x] = from[x] + mixPixels(0, to[x], from[x] >> 24U);
        }
    }
}

} // namespace kernelscope
