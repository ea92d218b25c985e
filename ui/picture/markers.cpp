#include "ui/picture/markers.h"

#include "ui/picture/line_raster.h"
#include "ui/theme.h"

namespace kernelscope {

double markerRadius(std::size_t count) {
    for (const auto& [most, radius] : {std::pair(16U, 9.5), {120U, 6.0}, {600U, 4.5}, {4000U, 3.0}}) {
        if (count <= most) {
            return radius;
        }
    }
    return 1.8;
}

double ringRadius(double markerRadius) {
    return 1.5 * markerRadius + std::min(2.0, markerRadius / 3);
}

void paintShape(QPainter& painter, QPointF centre, ClassIndex classIndex, double radius) {
    painter.setPen(radius < 2.5 ? QPen(Qt::NoPen)
                                : QPen(theme::paper, radius / 6, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(theme::classColour(classIndex));
    if (classIndex == 0) {
        const QPointF half(0.9 * radius, 0.9 * radius);
        painter.drawRect(QRectF(centre - half, centre + half));
    } else {
        painter.drawEllipse(centre, radius, radius);
    }
}

void paintRing(QPainter& painter, QPointF centre, Support support, double ringRadius) {
    const double thin = std::clamp(ringRadius / 7, 0.6, 1.6);
    painter.setPen(QPen(theme::ink, support == Support::AtCost ? 2 * thin : thin));
    painter.setBrush(support == Support::AtCost ? QBrush(theme::translucent(theme::ink, 55)) : Qt::NoBrush);
    painter.drawEllipse(centre, ringRadius, ringRadius);
}

void paintCross(QPainter& painter, QPointF centre, double radius) {
    const double arm = 0.68 * radius;
    painter.setPen(QPen(theme::ink, std::max(1.0, radius / 3.6), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

void MarkerPainter::paintPart(QPainter& painter, Part part, QPointF centre, double radius) {
    if (part == Part::Cross) {
        paintCross(painter, centre, radius);
    } else if (part == Part::FreeRing || part == Part::CostRing) {
        paintRing(painter, centre, part == Part::FreeRing ? Support::Free : Support::AtCost,
                  ringRadius(radius));
    } else {
        paintShape(painter, centre, part == Part::Negative ? 0 : 1, radius);
    }
}

void MarkerPainter::paint(QPainter& painter, std::span<const Marker> markers, double radius, QSize area,
                          double pixelRatio) {
    // Rings go underneath, so that they hide no neighbour's class.
    const auto eachPart = [markers](const auto& put) {
        for (const Marker& marker : markers) {
            if (marker.support != Support::None) {
                put(marker.support == Support::Free ? Part::FreeRing : Part::CostRing, marker.centre);
            }
        }
        for (const Marker& marker : markers) {
            put(marker.classIndex == 0 ? Part::Negative : Part::Positive, marker.centre);
            if (marker.wrong) {
                put(Part::Cross, marker.centre);
            }
        }
    };
    if (markers.size() <= 120) {
        eachPart([&](Part part, QPointF centre) { paintPart(painter, part, centre, radius); });
        return;
    }
    if (layer_.size() != area * pixelRatio) {
        layer_ = QImage(area * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    }
    if (spriteRadius_ != radius * pixelRatio) {
        makeSprites(radius, pixelRatio);
    }
    layer_.setDevicePixelRatio(pixelRatio);
    layer_.fill(Qt::transparent);
    eachPart([&](Part part, QPointF centre) {
        stamp(sprites_[static_cast<std::size_t>(part)], pixelRatio * centre);
    });
    painter.drawImage(QPointF(), layer_);
}

void MarkerPainter::makeSprites(double radius, double pixelRatio) {
    spriteRadius_ = radius * pixelRatio;
    for (std::size_t k = 0; k < sprites_.size(); ++k) {
        const auto part = static_cast<Part>(k);
        const double extent =
            part == Part::FreeRing || part == Part::CostRing ? 1.15 * ringRadius(radius) : 1.09 * radius;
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

void MarkerPainter::stamp(const QImage& sprite, QPointF centre) {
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
