#include "ui/paint/markers.h"

#include "core/base/numerics.h"
#include "core/base/random.h"
#include "core/geometry/viewport.h"
#include "ui/style/theme.h"

#include <numbers>

namespace kernelscope {

namespace {

QPolygonF star(int corners, double outer, double inner, double firstAngle) {
    QPolygonF outline;
    for (int k = 0; k < 2 * corners; k += inner > 0 ? 1 : 2) {
        const double angle = std::numbers::pi * (firstAngle / 180 + static_cast<double>(k) / corners);
        outline << (k % 2 == 0 ? outer : inner) * QPointF(std::cos(angle), -std::sin(angle));
    }
    return outline;
}

// With the current pen and brush. No shape reaches beyond `shapeReach` radii.
constexpr double shapeReach = 1.4;

// Its arms stand out from under the shape.
constexpr double crossReach = 1.6;

void paintCrossUnder(QPainter& painter, const Theme& theme, QPointF centre, double radius) {
    const double arm = crossReach * radius;
    painter.setPen(QPen(theme.ink, std::max(1.0, 0.3 * radius), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(-arm, -arm, arm, arm).translated(centre));
    painter.drawLine(QLineF(-arm, arm, arm, -arm).translated(centre));
}

void drawShape(QPainter& painter, QPointF centre, ClassIndex classIndex, double radius) {
    if (classIndex == 0) {
        const QPointF half(0.9 * radius, 0.9 * radius);
        painter.drawRect(QRectF(centre - half, centre + half));
        return;
    }
    if (classIndex == 1) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    constexpr double arm = 0.42;
    static const std::array<QPolygonF, limits::classes - 2> outlines{
        star(3, 1.32, 0, 90),
        star(4, 1.25, 0, 90),
        star(3, 1.32, 0, -90),
        QPolygonF{{-arm, -1.1},
                  {arm, -1.1},
                  {arm, -arm},
                  {1.1, -arm},
                  {1.1, arm},
                  {arm, arm},
                  {arm, 1.1},
                  {-arm, 1.1},
                  {-arm, arm},
                  {-1.1, arm},
                  {-1.1, -arm},
                  {-arm, -arm}},
        star(5, 1.32, 0.62, 90),
        star(5, 1.12, 0, 90),
        star(3, 1.32, 0, 0),
        QPolygonF{{-1, -1}, {1, -1}, {0.25, 0}, {1, 1}, {-1, 1}, {-0.25, 0}}};
    painter.drawPolygon(
        QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(outlines[classIndex - 2]));
}

} // namespace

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

void paintShape(QPainter& painter, const Theme& theme, QPointF centre, ClassIndex classIndex, double radius,
                Fill fill) {
    if (fill == Fill::Neutral || fill == Fill::NeutralHollow) {
        const bool hollow = fill == Fill::NeutralHollow;
        painter.setPen(hollow ? QPen(theme.muted, std::max(1.0, radius / 4)) : QPen(theme.paper, radius / 6));
        painter.setBrush(hollow ? theme.paper : theme.muted);
        painter.drawEllipse(centre, 0.8 * radius, 0.8 * radius);
        return;
    }
    const QColor colour = theme.classColour(classIndex);
    const bool pale = !theme.isDark() && qGray(colour.rgb()) > 150;
    if (fill == Fill::Hollow) {
        painter.setPen(QPen(pale ? colour.darker(150) : colour, std::max(1.0, radius / 4), Qt::SolidLine,
                            Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(theme.paper);
    } else {
        const QColor outline = pale && fill == Fill::Solid ? theme.ink : theme.paper;
        painter.setPen(radius < 2.5 && !pale ? QPen(Qt::NoPen)
                                             : QPen(outline, radius / 6, Qt::SolidLine, Qt::FlatCap,
                                                    classIndex == 0 ? Qt::MiterJoin : Qt::RoundJoin));
        painter.setBrush(fill == Fill::Faded ? theme.track : colour);
    }
    drawShape(painter, centre, classIndex, (fill == Fill::Solid ? 1 : 0.8) * radius);
}

void paintRing(QPainter& painter, const Theme& theme, QPointF centre, Support support, double ringRadius) {
    // Among many points the rings are lighter, or they would run together into a black band.
    const bool crowded = ringRadius < 8;
    const bool capped = support == Support::AtCost;
    painter.setPen(QPen(capped ? theme.muted : theme.ink, std::clamp(ringRadius / 9, 0.9, 1.6)));
    painter.setBrush(capped ? QBrush(theme::translucent(theme.muted, crowded ? 120 : 85)) : Qt::NoBrush);
    painter.drawEllipse(centre, ringRadius, ringRadius);
}

void paintCross(QPainter& painter, const Theme& theme, QPointF centre, double radius) {
    const double arm = 0.68 * radius;
    const std::array strokes{QLineF(-arm, -arm, arm, arm).translated(centre),
                             QLineF(-arm, arm, arm, -arm).translated(centre)};
    const double width = std::max(1.0, radius / 4);
    if (radius > 5) {
        painter.setPen(QPen(theme.paper, 1.7 * width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(strokes.data(), 2);
    }
    painter.setPen(QPen(theme.ink, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokes.data(), 2);
}

void paintMarkers(QPainter& painter, const Theme& theme, std::span<const Marker> markers, double radius) {
    forEachPart(markers,
                [&](MarkerPart part, QPointF centre) { paintPart(painter, theme, part, centre, radius); });
}

void paintManyMarkers(Page& page, std::span<const Marker> markers, double radius, std::size_t inPicture) {
    QPainter& painter = page.painter();
    if (inPicture <= mostVectorMarkers || page.isVector()) {
        paintMarkers(painter, page.theme(), markers, radius);
        return;
    }
    Sprites sprites(page.theme(), radius, page.pixelRatio());
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toDevice = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    painter.save();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.setRenderHint(QPainter::Antialiasing, false);
    forEachPart(markers, [&](MarkerPart part, QPointF centre) {
        const QImage& sprite = sprites[part];
        painter.drawImage(toDevice.map(centre).toPoint() - QPoint(sprite.width(), sprite.height()) / 2,
                          sprite);
    });
    painter.restore();
}

void paintHighlight(QPainter& painter, const Theme& theme, QPointF centre, double markerRadius) {
    const double radius = ringRadius(markerRadius) + 3.5;
    painter.setPen(QPen(theme.highlight, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

// The largest few hundred tell the story, and more would only blot it.
void paintSignedDiscs(QPainter& painter, const Theme& theme, std::span<const QPointF> centres,
                      std::span<const double> values, double largestRadius) {
    std::vector<double> sizes(values.size());
    std::ranges::transform(values, sizes.begin(), [](double value) { return std::abs(value); });
    std::ranges::sort(sizes, std::greater());
    const double least = sizes[std::min<std::size_t>(sizes.size(), 150) - 1];
    for (std::size_t i = 0; i < centres.size(); ++i) {
        if (std::abs(values[i]) < least) {
            continue;
        }
        const double radius = largestRadius * std::sqrt(std::abs(values[i]) / sizes.front());
        const QColor colour = values[i] < 0 ? theme.green : theme.accent;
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

void paintPart(QPainter& painter, const Theme& theme, MarkerPart part, QPointF centre, double radius) {
    switch (part.kind) {
    case MarkerPart::Kind::Cross:
        paintCrossUnder(painter, theme, centre, radius);
        break;
    case MarkerPart::Kind::FreeRing:
    case MarkerPart::Kind::CostRing:
        paintRing(painter, theme, centre,
                  part.kind == MarkerPart::Kind::FreeRing ? Support::Free : Support::AtCost,
                  ringRadius(radius));
        break;
    case MarkerPart::Kind::Shape:
        paintShape(painter, theme, centre, part.classIndex, radius, part.fill);
        break;
    }
}

const QImage& Sprites::operator[](MarkerPart part) {
    const bool isAround = part.kind != MarkerPart::Kind::Shape;
    QImage& sprite = images_[part.kind == MarkerPart::Kind::Shape
                                 ? fillCount * (part.classIndex + 1) + static_cast<std::size_t>(part.fill)
                                 : static_cast<std::size_t>(part.kind)];
    if (sprite.isNull()) {
        const double extent =
            isAround ? 1.15 * ringRadius(radius_) : (part.classIndex < 2 ? 1.09 : shapeReach) * radius_;
        const int side = 2 * static_cast<int>(std::ceil(extent * pixelRatio_));
        sprite = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(side / 2.0, side / 2.0);
        painter.scale(pixelRatio_, pixelRatio_);
        paintPart(painter, *theme_, part, {}, radius_);
    }
    return sprite;
}

void paintScatter(QPainter& painter, const Theme& theme, const QRect& area, const Dataset& data,
                  double radius, bool equalScales) {
    Box box = boundingBox(data.positions());
    box.half = {std::max(box.half.x1, leastMagnitude), std::max(box.half.x2, leastMagnitude)};
    const Viewport viewport = Camera{box, equalScales}.viewport(area.width(), area.height());
    constexpr std::size_t mostMarkers = 1500;
    const Fill fill = data.hasLabels() ? Fill::Solid : Fill::Neutral;
    for (const std::size_t i : fixedSample(data.size(), mostMarkers)) {
        const Pixel p = viewport.toPixel(data.points()[i].position);
        paintShape(painter, theme, area.topLeft() + QPointF(p.x, p.y), data.points()[i].classIndex, radius,
                   fill);
    }
}

} // namespace kernelscope
