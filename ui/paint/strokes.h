#pragma once

#include "core/geometry/viewport.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace kernelscope {

inline QPointF toPoint(Pixel p) {
    return {p.x, p.y};
}

inline bool isInView(const Viewport& viewport, QPointF position) {
    return QRectF(0, 0, viewport.width, viewport.height).contains(position);
}

inline bool isInView(const Viewport& viewport, Vec2 x) {
    return isInView(viewport, toPoint(viewport.toPixel(x)));
}

/// A line of the plane in pixels, cut short just beyond the picture, since a painter cannot take coordinates
/// of any size. Null if it misses the picture.
QLineF drawable(const Viewport& viewport, Vec2 from, Vec2 to);
/// A convex polygon, likewise.
QPolygonF drawable(const Viewport& viewport, std::vector<Vec2> corners);

void paintArrow(QPainter& painter, QLineF line, const QColor& colour, double width);

/// A card of paper with round corners.
void paintPlate(QPainter& painter, const Theme& theme, const QRectF& rect, const QPen& outline,
                double cornerRadius = 7);

} // namespace kernelscope
