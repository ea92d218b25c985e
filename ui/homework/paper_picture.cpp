#include "ui/homework/paper_picture.h"

#include "core/geometry/contours.h"

#include "ui/paint/label_placer.h"
#include "ui/paint/markers.h"
#include "ui/paint/strokes.h"
#include "ui/paint/ticks.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <array>
#include <cmath>

namespace kernelscope {

namespace {

constexpr double paperMarkerRadius = 7;
constexpr int paperTickSize = 18;
constexpr int paperKeySize = 21;

const Theme& blackOnWhite() {
    static const Theme black = [] {
        Theme colours = lightTheme();
        colours.ink = colours.muted = Qt::black;
        colours.classes.fill(0);
        return colours;
    }();
    return black;
}

void paintPaperMarker(QPainter& painter, QPointF centre, ClassIndex index) {
    const bool isHollow = index == 0;
    paintShape(painter, blackOnWhite(), centre, index, (isHollow ? 1.2 : 1) * paperMarkerRadius,
               isHollow ? Fill::Hollow : Fill::Solid);
}

void paintPaperRing(QPainter& painter, QPointF centre) {
    paintRing(painter, blackOnWhite(), centre, Support::Free, ringRadius(paperMarkerRadius));
}

void paintPaperProbe(QPainter& painter, QPointF centre) {
    paintCross(painter, blackOnWhite(), centre, 1.5 * paperMarkerRadius);
}

void paintPlusSigns(QPainter& painter, const QList<QPointF>& centres) {
    QPainterPath signs;
    for (const QPointF centre : centres) {
        for (const QPointF arm : {QPointF(3, 0), QPointF(0, 3)}) {
            signs.moveTo(centre - arm);
            signs.lineTo(centre + arm);
        }
    }
    painter.strokePath(signs, QPen(Qt::darkGray, 1));
}

QPen boundaryOnPaper() {
    return {Qt::black, 2.4, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
}
QPen marginOnPaper() {
    return {Qt::black, 1.4, Qt::DashLine, Qt::FlatCap, Qt::RoundJoin};
}

QList<QPolygonF> polygonsOnPaper(const std::vector<Polyline>& lines) {
    QList<QPolygonF> polygons;
    for (const Polyline& line : lines) {
        QPolygonF& polygon = polygons.emplace_back();
        for (const Pixel pixel : simplified(line, 0.3)) {
            polygon << toPoint(pixel);
        }
    }
    return polygons;
}

PaperBlock keyEntry(const std::function<void(QPainter&, QPointF)>& symbol, const Formula& meaning) {
    constexpr double symbolWidth = 32;
    const PaperBlock text = formulaBlock(meaning, 1000, paperKeySize);
    return {text.size + QSizeF(symbolWidth, 0), [symbol, text](QPainter& painter, double) {
                symbol(painter, {13, 0.72 * paperKeySize});
                text.paintAt(painter, {symbolWidth, 0});
            }};
}

PaperBlock keyEntry(const QPen& pen, const Formula& meaning) {
    return keyEntry(
        [pen](QPainter& painter, QPointF centre) {
            painter.setPen(pen);
            painter.drawLine(centre - QPointF(13, 0), centre + QPointF(13, 0));
        },
        meaning);
}

/// Equal axes, with the origin and a whole step to spare around the points.
Viewport wholeViewport(const Worksheet& sheet, int side) {
    std::vector<Vec2> places = sheet.scene.data.positions();
    places.push_back({});
    places.push_back(sheet.probe.value_or(Vec2{}));
    const Box tight = boundingBox(places);
    const Vec2 least = tight.centre - tight.half;
    const Vec2 most = tight.centre + tight.half;
    const Box box = boundingBox(std::array{Vec2{std::floor(least.x1) - 1, std::floor(least.x2) - 1},
                                           Vec2{std::ceil(most.x1) + 1, std::ceil(most.x2) + 1}});
    const double step = std::clamp(std::floor(side / (2 * std::max(box.half.x1, box.half.x2))), 1.0, 60.0);
    return {box, qRound(2 * box.half.x1 * step), qRound(2 * box.half.x2 * step)};
}

} // namespace

PaperPicture::PaperPicture(const Worksheet& sheet, int side)
    : data_(sheet.scene.data), usesClasses_(sheet.usesClasses), probe_(sheet.probe),
      viewport_(wholeViewport(sheet, side)) {}

QPointF PaperPicture::placeOf(Vec2 x) const {
    return toPoint(viewport_.toPixel(x));
}

void PaperPicture::addModel(const Snapshot& snapshot, bool withMargins, const Monitor& monitor) {
    const Field field(*snapshot.model, viewport_, monitor);
    boundary_ = polygonsOnPaper(traceBoundary(field, monitor));
    if (withMargins) {
        margins_ = polygonsOnPaper(traceContours(field, -1, monitor)) +
                   polygonsOnPaper(traceContours(field, 1, monitor));
    }
    const Box& box = viewport_.box;
    for (int column = 0; column < qRound(2 * box.half.x1); ++column) {
        for (int row = 0; row < qRound(2 * box.half.x2); ++row) {
            if (const Vec2 middle = box.centre - box.half + Vec2{column + 0.5, row + 0.5};
                snapshot.at(middle) > 0) {
                positive_ << placeOf(middle);
            }
        }
    }
    for (std::size_t i = 0; snapshot.dual && snapshot.weights && i < data_.size(); ++i) {
        if (snapshot.weights->alpha(i) > 0) {
            supports_ << placeOf(data_.points()[i].position);
        }
    }
}

bool PaperPicture::showsSameModelAs(const PaperPicture& other) const {
    return boundary_ == other.boundary_ && margins_ == other.margins_ && positive_ == other.positive_ &&
           supports_ == other.supports_;
}

void PaperPicture::paintGrid(QPainter& painter) const {
    const Vec2 least = viewport_.box.centre - viewport_.box.half;
    const Vec2 most = viewport_.box.centre + viewport_.box.half;
    const int numberEvery = qRound(std::ceil(26 * viewport_.unitsPerPixel().x1));
    const auto paintTick = [&](int tick, QPointF anchor, QPointF share) {
        if (tick % numberEvery == 0) {
            const Typeset text(math::text(tickText(tick, 1).toStdString()), paperTickSize);
            text.paint(painter,
                       anchor - QPointF(share.x() * text.size().width(), share.y() * text.size().height()),
                       Qt::black);
        }
    };
    QPainterPath grid;
    for (int x1 = qRound(least.x1); x1 <= qRound(most.x1); ++x1) {
        grid.moveTo(placeOf({static_cast<double>(x1), most.x2}));
        grid.lineTo(placeOf({static_cast<double>(x1), least.x2}));
        paintTick(x1, grid.currentPosition() + QPointF(0, 2), {0.5, 0});
    }
    for (int x2 = qRound(least.x2); x2 <= qRound(most.x2); ++x2) {
        grid.moveTo(placeOf({most.x1, static_cast<double>(x2)}));
        grid.lineTo(placeOf({least.x1, static_cast<double>(x2)}));
        paintTick(x2, grid.currentPosition() - QPointF(8, 0), {1, 0.55});
    }
    painter.strokePath(grid, QPen(QColor(0xA8A8A8), 0.7));
    const QPointF right = placeOf({most.x1, 0});
    const QPointF top = placeOf({0, most.x2});
    painter.setPen(QPen(Qt::black, 1));
    painter.drawLine(placeOf({least.x1, 0}), right);
    painter.drawLine(placeOf({0, least.x2}), top);
    Typeset(math::var("x").sub(math::text("1")), paperKeySize)
        .paint(painter, right + QPointF(6, -17), Qt::black);
    Typeset(math::var("x").sub(math::text("2")), paperKeySize)
        .paint(painter, top + QPointF(-8, -31), Qt::black);
}

void PaperPicture::paintModel(QPainter& painter) const {
    painter.save();
    painter.setClipRect(QRectF(0, 0, viewport_.width, viewport_.height).adjusted(-1, -1, 1, 1));
    painter.setPen(marginOnPaper());
    for (const QPolygonF& line : margins_) {
        painter.drawPolyline(line);
    }
    painter.setPen(boundaryOnPaper());
    for (const QPolygonF& line : boundary_) {
        painter.drawPolyline(line);
    }
    painter.restore();
    for (const QPointF centre : supports_) {
        paintPaperRing(painter, centre);
    }
}

void PaperPicture::paintPoints(QPainter& painter) const {
    const auto reachAt = [this](QPointF centre) {
        return supports_.contains(centre) ? ringRadius(paperMarkerRadius) : paperMarkerRadius;
    };
    LabelPlacer placer({viewport_.width, viewport_.height});
    for (const QPolygonF& line : boundary_ + margins_) {
        for (qsizetype k = 1; k < line.size(); ++k) {
            placer.avoidLine({line[k - 1], line[k]});
        }
    }
    if (probe_) {
        const QPointF centre = placeOf(*probe_);
        paintPaperProbe(painter, centre);
        placer.avoidPoint(centre, paperMarkerRadius, paperMarkerRadius);
    }
    for (const Point& point : data_.points()) {
        const QPointF centre = placeOf(point.position);
        paintPaperMarker(painter, centre, usesClasses_ ? point.classIndex : 1);
        placer.avoidPoint(centre, paperMarkerRadius, reachAt(centre));
    }
    QList<QPointF> signs = positive_;
    for (std::size_t i = 0; i < data_.size(); ++i) {
        const QPointF centre = placeOf(data_.points()[i].position);
        const Typeset number(math::vec(std::to_string(i + 1)), paperKeySize);
        const QSizeF ink(number.size().width(), 0.75 * paperKeySize);
        const LabelPlacer::Place place = placer.place(centre, reachAt(centre) + 5, ink)
                                             .value_or(LabelPlacer::Place{{centre + QPointF(9, -24), ink}});
        painter.fillRect(place.rect, Qt::white);
        number.paint(painter, place.rect.topLeft() - QPointF(0, 0.28 * paperKeySize), Qt::black);
        if (place.leader) {
            painter.drawLine(*place.leader);
        }
        signs.removeIf(
            [around = place.rect.adjusted(-6, -6, 6, 6)](QPointF sign) { return around.contains(sign); });
    }
    paintPlusSigns(painter, signs);
}

PaperBlocks PaperPicture::keyEntries() const {
    const auto relation = [](const char* name, const char* sign, const std::string& value) {
        return math::var(name) + math::op(sign) + math::text(value);
    };
    PaperBlocks entries;
    if (usesClasses_) {
        for (const ClassIndex index : {data_.sides().positive, data_.sides().negative}) {
            entries.push_back(keyEntry(
                [index](QPainter& painter, QPointF centre) { paintPaperMarker(painter, centre, index); },
                relation("y", "=", theme::classTitle(data_, index).toStdString())));
        }
    }
    if (probe_) {
        entries.push_back(keyEntry(paintPaperProbe, math::coordinates(*probe_)));
    }
    if (!boundary_.empty()) {
        entries.push_back(keyEntry(boundaryOnPaper(), relation("f", "=", "0")));
    }
    if (!margins_.empty()) {
        entries.push_back(keyEntry(marginOnPaper(), relation("f", "=", "±1")));
    }
    if (!positive_.empty()) {
        entries.push_back(
            keyEntry([](QPainter& painter, QPointF centre) { paintPlusSigns(painter, {centre}); },
                     relation("f", ">", "0")));
    }
    if (!supports_.empty()) {
        entries.push_back(
            keyEntry([](QPainter& painter,
                        QPointF centre) { paintRing(painter, blackOnWhite(), centre, Support::Free, 9); },
                     relation("α", ">", "0")));
    }
    return entries;
}

PaperBlock PaperPicture::block() const {
    constexpr QPointF corner(32, 30);
    constexpr double keyLineHeight = 28;
    const double width = corner.x() + std::max(viewport_.width + 28, 236);
    std::vector<std::pair<QPointF, PaperBlock>> key;
    QPointF next(width, corner.y() + viewport_.height + 2);
    for (const PaperBlock& entry : keyEntries()) {
        if (next.x() + entry.size.width() > width) {
            next = {corner.x() - 6, next.y() + keyLineHeight};
        }
        key.emplace_back(next, entry);
        next.rx() += entry.size.width() + 16;
    }
    return {{width, next.y() + keyLineHeight}, [picture = *this, key, corner](QPainter& painter, double) {
                for (const auto& [place, entry] : key) {
                    entry.paintAt(painter, place);
                }
                painter.translate(corner);
                picture.paintGrid(painter);
                picture.paintModel(painter);
                picture.paintPoints(painter);
            }};
}

} // namespace kernelscope
