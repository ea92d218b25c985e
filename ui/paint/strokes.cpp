#include "ui/paint/strokes.h"

#include "core/base/numerics.h"
#include "core/geometry/clip.h"
#include "ui/style/theme.h"

namespace kernelscope {

namespace {

constexpr double beyond = 100;

} // namespace

QLineF drawable(const Viewport& viewport, Vec2 from, Vec2 to) {
    const QLineF line(toPoint(viewport.toPixel(from)), toPoint(viewport.toPixel(to)));
    Interval kept{0, 1};
    const auto clip = [&kept](double start, double change, double extent) {
        const double first = (-beyond - start) / change;
        const double second = (extent + beyond - start) / change;
        kept = {std::max(kept.low, std::min(first, second)), std::min(kept.high, std::max(first, second))};
    };
    clip(line.x1(), line.dx(), viewport.width);
    clip(line.y1(), line.dy(), viewport.height);
    return kept.low < kept.high ? QLineF(line.pointAt(kept.low), line.pointAt(kept.high)) : QLineF();
}

QPolygonF drawable(const Viewport& viewport, std::vector<Vec2> corners) {
    const Vec2 reach = viewport.box.half + beyond * viewport.unitsPerPixel();
    const Vec2 centre = viewport.box.centre;
    for (const double side : {-1, 1}) {
        corners = clipped(corners, [&](Vec2 x) { return reach.x1 - side * (x.x1 - centre.x1); });
        corners = clipped(corners, [&](Vec2 x) { return reach.x2 - side * (x.x2 - centre.x2); });
    }
    QPolygonF polygon;
    for (const Vec2 corner : corners) {
        polygon << toPoint(viewport.toPixel(corner));
    }
    return polygon;
}

void paintArrow(QPainter& painter, QLineF line, const QColor& colour, double width) {
    if (!(line.length() > 0.5)) {
        return;
    }
    const double head = std::min(8 + 2.4 * width, 0.7 * line.length());
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across = 0.38 * head * QPointF(-along.y(), along.x());
    const QPointF base = line.p2() - head * along;
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line.p1(), base);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{line.p2(), base + across, base - across});
}

// Two plain rectangles fill all but the corners, in a fraction of the time of a rounded one.
void paintPlate(QPainter& painter, const Theme& theme, const QRectF& rect, const QPen& outline,
                double cornerRadius) {
    painter.fillRect(rect.toRect().adjusted(2, 0, -2, 0), theme.paper);
    painter.fillRect(rect.toRect().adjusted(0, 2, 0, -2), theme.paper);
    painter.setPen(outline);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(outline.widthF() > 1 ? rect : rect.adjusted(-0.5, -0.5, 0.5, 0.5), cornerRadius,
                            cornerRadius);
}

} // namespace kernelscope
