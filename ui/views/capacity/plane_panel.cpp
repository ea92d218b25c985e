#include "ui/views/capacity/plane_panel.h"

#include "core/geometry/clip.h"
#include "ui/paint/strokes.h"

#include <QPainter>

namespace kernelscope {

PlanePanel::PlanePanel(const QRectF& area, const Box& box)
    : area_(area.toRect()), viewport_(Camera{box, !box.isNarrow()}.viewport(
                                std::max(1, qRound(area_.width())), std::max(1, qRound(area_.height())))) {}

QPointF PlanePanel::place(Vec2 x) const {
    return area_.topLeft() + toPoint(viewport_.toPixel(x));
}

std::vector<Vec2> PlanePanel::corners() const {
    const auto [centre, half] = viewport_.box;
    return {centre - half, centre + Vec2{half.x1, -half.x2}, centre + half, centre + Vec2{-half.x1, half.x2}};
}

void PlanePanel::paintGround(ViewPainter& out, const QColor& fill, const QPen& outline) const {
    out.painter().setPen(outline);
    out.painter().setBrush(fill);
    out.painter().drawRect(area_);
}

void PlanePanel::paintLine(ViewPainter& out, const LinearRule& line, const QPen& pen) const {
    const std::vector<Vec2> around = corners();
    QPolygonF ends;
    for (std::size_t k = 0; k < around.size(); ++k) {
        const Vec2 from = around[k];
        const Vec2 to = around[(k + 1) % around.size()];
        if ((line(from) > 0) != (line(to) > 0)) {
            ends << place(from + (line(from) / (line(from) - line(to))) * (to - from));
        }
    }
    out.painter().setPen(pen);
    out.painter().drawPolyline(ends);
}

void PlanePanel::paintStreet(ViewPainter& out, const LinearRule& line, double halfWidth,
                             const QColor& fill) const {
    const double level = halfWidth * length(line.w);
    const std::vector<Vec2> below = clipped(corners(), [&](Vec2 x) { return level - line(x); });
    QPolygonF street;
    for (const Vec2 corner : clipped(below, [&](Vec2 x) { return level + line(x); })) {
        street << place(corner);
    }
    out.painter().setPen(Qt::NoPen);
    out.painter().setBrush(fill);
    out.painter().drawPolygon(street);
}

Box paddedBox(std::span<const Vec2> points, double factor) {
    const Box box = boundingBox(points);
    return {box.centre, box.half == Vec2{} ? Vec2{1, 1} : factor * box.half};
}

} // namespace kernelscope
