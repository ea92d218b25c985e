#include "ui/picture/markers.h"

#include "ui/theme.h"

#include <array>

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
    return 1.5 * markerRadius + (markerRadius > 5 ? 2 : 0.5);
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
    // Among many points the rings are lighter, or they would run together into a black band.
    const bool crowded = ringRadius < 8;
    const double thin = crowded ? ringRadius / 8 : 1.6;
    painter.setPen(QPen(crowded && support == Support::AtCost ? theme::muted : theme::ink,
                        support == Support::AtCost ? 1.9 * thin : std::max(thin, 0.9)));
    painter.setBrush(support == Support::AtCost ? QBrush(theme::translucent(theme::ink, 50)) : Qt::NoBrush);
    painter.drawEllipse(centre, ringRadius, ringRadius);
}

void paintCross(QPainter& painter, QPointF centre, double radius) {
    const double arm = 0.68 * radius;
    const std::array strokes{QLineF(-arm, -arm, arm, arm).translated(centre),
                             QLineF(-arm, arm, arm, -arm).translated(centre)};
    const double width = std::max(1.0, radius / 4);
    if (radius > 5) {
        painter.setPen(QPen(theme::paper, 1.7 * width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(strokes.data(), 2);
    }
    painter.setPen(QPen(theme::ink, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokes.data(), 2);
}

void paintPart(QPainter& painter, MarkerPart part, QPointF centre, double radius) {
    if (part == MarkerPart::Cross) {
        paintCross(painter, centre, radius);
    } else if (part == MarkerPart::FreeRing || part == MarkerPart::CostRing) {
        paintRing(painter, centre, part == MarkerPart::FreeRing ? Support::Free : Support::AtCost,
                  ringRadius(radius));
    } else {
        paintShape(painter, centre, part == MarkerPart::Negative ? 0 : 1, radius);
    }
}

void paintMarkers(QPainter& painter, std::span<const Marker> markers, double radius) {
    forEachPart(markers, [&](MarkerPart part, QPointF centre) { paintPart(painter, part, centre, radius); });
}

} // namespace kernelscope
