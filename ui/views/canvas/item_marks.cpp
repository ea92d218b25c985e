#include "ui/views/canvas/item_marks.h"

#include "core/base/random.h"
#include "core/text/utf8.h"
#include "ui/paint/item_glyphs.h"
#include "ui/paint/strokes.h"

#include <QCoreApplication>
#include <QPainter>
#include <numeric>

namespace kernelscope {

namespace {

struct ItemMarks {
    Q_DECLARE_TR_FUNCTIONS(ItemMarks)
};

QString pictureNote(const Frame& frame, bool withHints) {
    using enum Placement::Kind;
    const Dataset& data = frame.run().scene.data;
    const Placement& placement = *frame.placement;
    if (placement.kind == Slice) {
        return ItemMarks::tr("A slice, with the other features fixed. The items lie off it, so only the "
                             "crosses show their true side.");
    }
    if (placement.kind == Means && (placement.model || placement.vote)) {
        const auto shape =
            std::ranges::find(data.points(), frame.pictureChoice.rest, &Point::item) - data.points().begin();
        return ItemMarks::tr("A slice: the shading is f for the shape of item %1, at each mean.")
                   .arg(shape + 1) +
               (withHints ? ItemMarks::tr(" Select another to see its own.") : QString());
    }
    if (placement.kind == Principal && frame.vote) {
        return ItemMarks::tr("No boundary is drawn for a vote.") +
               (withHints ? ItemMarks::tr(" Pick a pair under the canvas for its exact picture.")
                          : QString());
    }
    return placement.kind == Fit ? ItemMarks::tr("An item that is fitted exactly lies on the line.")
                                 : QString();
}

} // namespace

std::array<QString, 2> placementTitles(const Placement& placement, const PictureChoice& choice) {
    switch (placement.kind) {
    case Placement::Kind::AlongW:
        return {ItemMarks::tr("most spread at right angles to w"), ItemMarks::tr("along w:  f / ‖w‖")};
    case Placement::Kind::AlongF:
        return {ItemMarks::tr("most spread in feature space"), "f"};
    case Placement::Kind::Fit:
        return {"f", ItemMarks::tr("target")};
    case Placement::Kind::Principal:
        return {ItemMarks::tr("most spread in feature space"), ItemMarks::tr("next most spread")};
    case Placement::Kind::Listed:
        return {ItemMarks::tr("item"), ItemMarks::tr("class")};
    case Placement::Kind::Means:
        return {};
    case Placement::Kind::Slice:
        break;
    }
    const auto title = [&](std::size_t axis) {
        const std::size_t feature = choice.slice.value_or(std::array<std::size_t, 2>{})[axis];
        const QString name = toQString(abridged(placement.data.form().features[feature], 100));
        return placement.data.isStandardised() ? ItemMarks::tr("%1, standardised").arg(name) : name;
    };
    return {title(0), title(1)};
}

QStringList placementNotes(const Frame& frame, bool withHints) {
    const Overlays& wanted = frame.request.overlays;
    QStringList notes{pictureNote(frame, withHints)};
    if (wanted.slack || wanted.width || wanted.hulls || wanted.bump || !frame.request.pins.empty()) {
        notes << ItemMarks::tr("Overlays and pins are drawn for points of the plane.");
    }
    notes.removeAll(QString());
    return notes;
}

void paintEllipses(QPainter& painter, const Theme& theme, const Dataset& data, const ShownPoints& points,
                   const Viewport& viewport) {
    // More outlines than this would only hide each other.
    constexpr std::size_t mostEllipses = 200;
    const bool few = points.shown.size() <= 40;
    for (const std::size_t k : fixedSample(points.shown.size(), mostEllipses)) {
        const QColor colour = theme.classColour(points.markers[k].classIndex);
        painter.setPen(few ? QPen(colour, 1.6) : QPen(colour, 0));
        painter.setBrush(points.shown.size() <= 6 ? QBrush(theme::translucent(colour, 28)) : QBrush());
        painter.drawPolygon(outlineOf(data.points()[points.shown[k].index].item->gaussian(), viewport));
    }
}

void paintImages(QPainter& painter, const Theme& theme, const Dataset& data, const ShownPoints& points) {

    std::vector<std::size_t> order(points.markers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&points](std::size_t k) {
        return std::pair(!points.markers[k].wrong, points.markers[k].support == Support::None);
    });
    std::vector<QRectF> taken;
    for (const std::size_t k : order) {
        const Marker& marker = points.markers[k];
        const QRectF tile(marker.centre - QPointF(imageSide, imageSide) / 2, QSizeF(imageSide, imageSide));
        if (std::ranges::any_of(taken, [&tile](const QRectF& other) { return other.intersects(tile); })) {
            continue;
        }
        taken.push_back(tile.adjusted(-2, -2, 2, 2));
        const QColor colour = theme.classText(marker.classIndex);
        painter.setPen(
            marker.support == Support::None
                ? QPen(theme.track, 1)
                : QPen(theme.ink, 2, marker.support == Support::Free ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(theme.paper);
        painter.drawRect(tile);
        paintImageOf(painter, tile.adjusted(1, 1, -1, -1), *data.points()[points.shown[k].index].item,
                     data.form(), colour);
        if (marker.wrong) {
            paintCross(painter, theme, tile.topRight(), 6);
        }
    }
}

std::array<QPointF, 2> handlesOf(const Gaussian& gaussian, const Viewport& viewport) {
    const auto [first, second] = gaussian.axes();
    return {toPoint(viewport.toPixel(gaussian.mean + first)),
            toPoint(viewport.toPixel(gaussian.mean + second))};
}

void paintHandles(QPainter& painter, const Theme& theme, const Gaussian& gaussian, const Viewport& viewport) {
    painter.setPen(QPen(theme.accent, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(outlineOf(gaussian, viewport));
    painter.setBrush(theme.paper);
    for (const QPointF handle : handlesOf(gaussian, viewport)) {
        if (isInView(viewport, handle)) {
            painter.drawEllipse(handle, 5.5, 5.5);
        }
    }
}

} // namespace kernelscope
