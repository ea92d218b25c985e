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

Sprites markerSprites(double radius, double pixelRatio) {
    Sprites sprites;
    for (std::size_t k = 0; k < sprites.size(); ++k) {
        const auto part = static_cast<MarkerPart>(k);
        const double extent = part == MarkerPart::FreeRing || part == MarkerPart::CostRing
                                  ? 1.15 * ringRadius(radius)
                                  : 1.09 * radius;
        const int side = 2 * static_cast<int>(std::ceil(extent * pixelRatio));
        sprites[k] = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        sprites[k].fill(Qt::transparent);
        QPainter painter(&sprites[k]);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(side / 2.0, side / 2.0);
        painter.scale(pixelRatio, pixelRatio);
        paintPart(painter, part, {}, radius);
    }
    return sprites;
}

void paintManyMarkers(Page& page, std::span<const Marker> markers, double radius, std::size_t inPicture) {
    QPainter& painter = page.painter();
    if (inPicture <= mostVectorMarkers || page.isVector()) {
        paintMarkers(painter, markers, radius);
        return;
    }
    const Sprites sprites = markerSprites(radius, page.pixelRatio());
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toDevice = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    painter.save();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.setRenderHint(QPainter::Antialiasing, false);
    forEachPart(markers, [&](MarkerPart part, QPointF centre) {
        const QImage& sprite = sprites[static_cast<std::size_t>(part)];
        painter.drawImage(toDevice.map(centre).toPoint() - QPoint(sprite.width(), sprite.height()) / 2,
                          sprite);
    });
    painter.restore();
}

void paintHighlight(QPainter& painter, QPointF centre, double markerRadius) {
    const double radius = ringRadius(markerRadius) + 3.5;
    painter.setPen(QPen(theme::highlight, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

// The largest few hundred tell the story, and more would only blot it.
void paintSignedDiscs(QPainter& painter, std::span<const QPointF> centres, std::span<const double> values,
                      double largestRadius) {
    std::vector<double> sizes(values.size());
    std::ranges::transform(values, sizes.begin(), [](double value) { return std::abs(value); });
    std::ranges::sort(sizes, std::greater());
    const double least = sizes[std::min<std::size_t>(sizes.size(), 150) - 1];
    for (std::size_t i = 0; i < centres.size(); ++i) {
        if (std::abs(values[i]) < least) {
            continue;
        }
        const double radius = largestRadius * std::sqrt(std::abs(values[i]) / sizes.front());
        const QColor colour = values[i] < 0 ? theme::green : theme::accent;
        painter.setPen(QPen(colour, 1));
        painter.setBrush(theme::translucent(colour, 60));
        painter.drawEllipse(centres[i], radius, radius);
        const QPointF sign =
            centres[i] + (largestRadius > 12 ? (radius + 4) * QPointF(-0.8, -0.8) : QPointF());
        const double arm = std::min(4.0, 0.6 * radius);
        painter.drawLine(sign - QPointF(arm, 0), sign + QPointF(arm, 0));
        if (values[i] > 0) {
            painter.drawLine(sign - QPointF(0, arm), sign + QPointF(0, arm));
        }
    }
}

} // namespace kernelscope
