#include "ui/views/canvas/decision_painter.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/item_marks.h"
#include "ui/views/canvas/legend.h"

#include <QPainterPath>

namespace kernelscope {
namespace {

constexpr int side = 18;

constexpr int footerHeight = 30;
constexpr int noteSize = 14;

// The largest size at which the text fits the box.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, int size, QFont::Weight weight) {
    while (size > 9 &&
           laidOutText(text, theme::textFont(size, weight), box.width()).size().height() > box.height()) {
        --size;
    }
    painter.setFont(theme::textFont(size, weight));
    painter.drawStaticText(box.topLeft(), laidOutText(text, painter.font(), box.width()));
}

void paintLineGroups(QPainter& painter, std::span<const LineGroup> groups, double pixelRatio) {
    for (const LineGroup& group : groups) {
        QPainterPath path;
        for (const Polyline& line : group.lines) {
            path.moveTo(toPoint(line.front()) / pixelRatio -
                        QPointF(0.01, 0)); // so that a dot has some length
            for (const Pixel p : std::span(line).subspan(1)) {
                path.lineTo(toPoint(p) / pixelRatio);
            }
        }
        painter.strokePath(
            path, QPen(group.colour, group.width / pixelRatio, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

// While a pan or zoom waits for its frame, the last one is moved to where it belongs. One in
// another theme is left out.
void paintField(QPainter& painter, const Theme& theme, const CanvasLayout& layout, const Frame* frame) {
    const QRectF plot({}, layout.plot.size());
    const bool hasImage =
        frame != nullptr && !frame->picture.image.isNull() && frame->request.theme == &theme;
    if (hasImage && frame->request.viewport == layout.deviceViewport()) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(QRectF({}, QSizeF(frame->picture.image.size()) / layout.pixelRatio),
                          frame->picture.image);
        painter.setRenderHint(QPainter::Antialiasing);
        paintLineGroups(painter, frame->picture.vectorLines, layout.pixelRatio);
        return;
    }
    painter.fillRect(plot, theme.paper);
    if (hasImage) {
        const Box& box = frame->request.viewport.box;
        const Pixel low = layout.viewport.toPixel(box.centre - box.half);
        const Pixel high = layout.viewport.toPixel(box.centre + box.half);
        const QRectF target(QPointF(low.x, high.y), QPointF(high.x, low.y));
        if (target.width() < 8 * plot.width() && target.height() < 8 * plot.height() &&
            target.intersects(plot)) {
            painter.drawImage(target, frame->picture.image);
        }
    }
}

QRectF notesRect(const QStaticText& notes) {
    return notes.text().isEmpty()
               ? QRectF()
               : QRectF(7, 7, std::ceil(notes.size().width()) + 20, std::ceil(notes.size().height()) + 12);
}

void paintNotes(QPainter& painter, const Theme& theme, const QStaticText& notes) {
    const QRectF rect = notesRect(notes);
    painter.setPen(theme.track);
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(theme.ink);
    painter.setFont(theme::textFont(noteSize));
    painter.drawStaticText(rect.topLeft() + QPointF(10, 6), notes);
}

} // namespace

CanvasLayout::CanvasLayout(QSize pageSize, const Camera& camera, double ratio, const Dataset& data,
                           CanvasStyle style, const Frame* frame)
    : page(pageSize), pixelRatio(ratio), equalScales(camera.equalScales), isOneOfTwo(style.isNarrow),
      headlineHeight(style.isNarrow && page.width() < 560 ? 46 : 27) {
    const int headerHeight = headlineHeight + 53;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const QString name = toQString(data.axisNames()[axis].substr(0, 300)).simplified();
        titles[axis] = name;
        if (data.scaling() && !(axis == 1 && data.isOnLine())) {
            titles[axis] = DecisionPainter::tr("%1, standardised")
                               .arg(name.isEmpty() ? std::array{"x₁", "x₂"}[axis] : name);
        }
    }
    // Items move from frame to frame, and the plot keeps its size whatever their axes show.
    constexpr int itemLabelWidth = 44;
    const Placement* placement = placementShown(data, frame);
    if (!data.liesInPlane()) {
        titles = placement != nullptr ? placementTitles(*placement, frame->pictureChoice)
                                      : std::array<QString, 2>{" ", " "};
    }
    if (style.legendBelow) {
        const int rows = style.isNarrow && page.height() > 1.3 * page.width() ? 4 : 2;
        legend = {0, page.height() - 22 * rows - 3, page.width(), 22 * rows};
    }
    const int height = std::max(
        page.height() - legend.height() - headerHeight - footerHeight - (titles[0].isEmpty() ? 0 : 16), 16);
    const int labelWidth =
        data.liesInPlane() ? tickLabelWidth(camera.viewport(std::max(page.width() - 3 * side, 16), height))
                           : itemLabelWidth;
    const int left = (titles[1].isEmpty() ? side - 4 : side + 10) + labelWidth;
    plot = {left, headerHeight, std::max(page.width() - left - side, 16), height};
    cameraViewport = camera.viewport(plot.width(), plot.height());
    viewport = placement != nullptr ? placement->viewportFor(cameraViewport) : cameraViewport;
}

Viewport CanvasLayout::requestedViewport() const {
    return {cameraViewport.box, deviceViewport().width, deviceViewport().height};
}

const Dataset& shownData(const Dataset& data, const Frame* frame) {
    static const Dataset none;
    if (const Placement* placement = placementShown(data, frame)) {
        return placement->data;
    }
    return data.liesInPlane() ? data : none;
}

Viewport CanvasLayout::deviceViewport() const {
    return {viewport.box, qRound(viewport.width * pixelRatio), qRound(viewport.height * pixelRatio)};
}

std::optional<std::size_t> CanvasLayout::axisAt(QPointF position) const {
    if (QRectF(plot.left(), plot.bottom() + 2, plot.width(), footerHeight + 14).contains(position)) {
        return 0;
    }
    return QRectF(0, plot.top(), plot.left() - 2, plot.height()).contains(position)
               ? std::optional<std::size_t>(1)
               : std::nullopt;
}

void DecisionPainter::paint(Page& page, const CanvasLayout& layout, const CanvasContents& contents,
                            const Axes::Layer& overlay) {
    narration_ = contents.frame != nullptr ? Narration(*contents.frame) : Narration();
    OverlayPainter overlays(layout.viewport, page.theme());
    CanvasContents shown = contents;
    const bool ofItems = contents.frame != nullptr && contents.frame->run().set->hasItems();
    if (contents.trial && contents.data.liesInPlane() && !ofItems) {
        overlays.addTrial(*contents.trial,
                          contents.frame != nullptr ? contents.frame->run().scene.data : contents.data,
                          contents.frame, narration_);
        shown.frame = nullptr;
    } else if (contents.frame != nullptr && contents.frame->request.overlays.bare) {
        narration_ = {};
        narration_.headline =
            toQString(countText(contents.data.size(), translated("point"), translated("points")));
        narration_.detail = tr("The model is hidden. H shows it.");
        shown.frame = nullptr;
    } else if (ofItems) {
        overlays.addItemOverlays(*contents.frame);
    } else if (contents.frame != nullptr) {
        overlays.addOverlays(*contents.frame, layout.isOneOfTwo);
    }
    if (contents.probe && contents.data.liesInPlane() && !ofItems) {
        overlays.addProbe(*contents.probe, shown.frame);
    }
    if (contents.spectrum && !contents.spectrum->run->set->hasItems()) {
        overlays.addWitness(*contents.spectrum);
    }
    narration_.notes << overlays.notes;
    paintHeader(page.painter(), page.theme(), layout, contents.headerButtonWidth);
    const auto overGrid = [&](QPainter& painter) {
        paintContents(page, layout, shown, shownData(contents.data, contents.frame), overlays);
        if (overlay) {
            overlay(painter);
        }
    };
    axes_.paint(page, {layout.page, layout.plot, layout.viewport,
                       [&](QPainter& painter) { paintField(painter, page.theme(), layout, shown.frame); },
                       overGrid, layout.titles, contents.hasAxisMenus, contents.data.isOnLine()});
    paintLegendBelow(page.painter(), layout.legend);
}

// More rows than there is room for are made smaller.
void DecisionPainter::paintLegendBelow(QPainter& painter, const QRect& area) const {
    if (!area.isEmpty() && legend_) {
        const QRectF own = legend_->rect();
        const double scale = std::min(1.0, (area.height() + 4) / own.height());
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(area).center());
        painter.scale(scale, scale);
        painter.translate(-own.center());
        legend_->paint(painter, false);
        painter.restore();
    }
}

void DecisionPainter::paintHeader(QPainter& painter, const Theme& theme, const CanvasLayout& layout,
                                  double buttonWidth) const {
    for (const QRect& margin :
         QRegion(QRect({}, layout.page + QSize(1, 1))) - layout.plot.adjusted(1, 1, -1, -1)) {
        painter.fillRect(margin, theme.paper);
    }
    const double width = layout.page.width() - 2 * side;
    painter.setPen(theme.ink);
    paintFitted(painter, QRectF(side, 12, width, layout.headlineHeight), narration_.headline,
                layout.headlineHeight > 27 ? 18 : 20, QFont::DemiBold);
    painter.setPen(theme.muted);
    paintFitted(painter, QRectF(side, layout.headlineHeight + 14, width - buttonWidth, 36), narration_.detail,
                14, QFont::Normal);
}

void DecisionPainter::paintContents(Page& page, const CanvasLayout& layout, const CanvasContents& contents,
                                    const Dataset& data, const OverlayPainter& overlays) {
    const Theme& theme = page.theme();
    QPainter& painter = page.painter();

    const Frame* frame = contents.frame;
    const QSize area = layout.plot.size();
    const ShownPoints points(data, frame, layout.viewport);
    if (const double line = layout.viewport.toPixel({}).y;
        data.isOnLine() && line >= 0 && line <= area.height()) {
        painter.setPen(QPen(theme.muted, 1.5));
        painter.drawLine(QLineF(0, line, area.width(), line));
    }
    if (!layout.equalScales && !data.isOnLine()) {
        narration_.notes << tr("The axes have unequal scales.");
    }
    if (points.outOfView > 0) {
        narration_.notes << tr("%1 out of view. Press F to fit.")
                                .arg(toQString(
                                    countText(points.outOfView, translated("point"), translated("points"))));
    }
    QStaticText notes = laidOutText(narration_.notes.join("   "), theme::textFont(noteSize));
    if (notes.size().width() > area.width() - 34) {
        notes = laidOutText(notes.text(), theme::textFont(noteSize), area.width() - 34);
    }
    const bool below = !layout.legend.isEmpty();
    const Legend& legend = legend_.emplace(contents.data, frame, !points.stacks.empty(), overlays.keys,
                                           below ? layout.page : area, theme);
    const Annotations annotations(data, points, frame, layout.viewport,
                                  {below ? QRectF() : legend.rect(), notesRect(notes)}, overlays, theme);
    labels_ = annotations.labels();

    const auto paintPlates = [&] {
        if (!below) {
            legend.paint(painter, true);
        }
        if (!narration_.notes.isEmpty()) {
            paintNotes(painter, theme, notes);
        }
    };
    if (data.kind() == ItemKind::Gaussian) {
        paintEllipses(painter, theme, data, points, layout.viewport);
    }
    paintManyMarkers(page, points.testMarkers,
                     std::min(points.radius, markerRadius(points.testMarkers.size())),
                     points.testMarkers.size());
    // No plate may hide one of a few points, and no crowd of points the boundary.
    if (points.markers.size() <= mostVectorMarkers) {
        overlays.paint(painter);
        paintPlates();
        annotations.paintUnderPoints(painter);
        paintMarkers(painter, theme, points.markers, points.radius);
    } else {
        const bool current = frame != nullptr && frame->request.viewport == layout.deviceViewport();
        const std::vector<Polyline> none;
        const std::vector<Polyline>& boundary = current ? frame->picture.boundary : none;
        if (page.isVector()) {
            paintMarkers(painter, theme, points.markers, points.radius);
            paintLineGroups(
                painter,
                std::array{LineGroup{boundary, layout.pixelRatio * line_style::boundaryWidth, theme.ink}},
                layout.pixelRatio);
        } else {
            crowd_.paint(painter, {points.markers, points.radius, boundary, area, layout.pixelRatio, theme});
        }
        overlays.paint(painter);
        annotations.paintUnderPoints(painter);
        paintPlates();
    }
    if (data.form().imageWidth > 0) {
        paintImages(painter, theme, data, points);
        paintPlates();
    }
    annotations.paintOverPoints(painter);
    if (contents.data.size() == 0) {
        painter.setPen(theme.muted);
        painter.setFont(theme::textFont(22));
        painter.drawText(QRect(0, 0, area.width(), area.height() - 40), Qt::AlignCenter,
                         contents.data.liesInPlane() ? tr("Click to add a point")
                                                     : tr("Add items in the Points tab"));
    }
}

} // namespace kernelscope
