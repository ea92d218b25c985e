#include "ui/views/canvas/decision_painter.h"

#include "ui/paint/pixels.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/item_marks.h"
#include "ui/views/canvas/legend.h"

#include <QPainterPath>

namespace kernelscope {
namespace {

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
        drawPixels(painter, frame->picture.image, layout.pixelRatio, {frame->picture.image.rect()});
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

void paintHeader(QPainter& painter, const Theme& theme, const CanvasLayout& layout, const CanvasPlan& plan,
                 double buttonWidth) {
    for (const QRect& margin :
         QRegion(QRect({}, layout.page + QSize(1, 1))) - layout.plot.adjusted(1, 1, -1, -1)) {
        painter.fillRect(margin, theme.paper);
    }
    if (!plan.hasHeader) {
        return;
    }
    const double side = layout.side();
    painter.setPen(theme.ink);
    if (layout.style.legendBelow) {
        const double room = layout.bands.header - 15;
        // In a drag the header cannot grow, so a second line of the headline takes the place of the counts.
        plan.headline.paint(painter, {side, 7}, room + 7);
        painter.setPen(theme.muted);
        if (plan.headline.height() + plan.detail.height() <= room) {
            plan.detail.paint(painter, {side, 7.0 + plan.headline.height()});
        }
    } else if (layout.bands.header >= layout.usualBands().header) {
        const double width = layout.page.width() - 2 * side;
        const int height = layout.headlineHeight();
        paintFitted(painter, QRectF(side, 12, width, height), plan.narration.headline, height > 27 ? 18 : 20,
                    QFont::DemiBold);
        painter.setPen(theme.muted);
        paintFitted(painter, QRectF(side, height + 14, width - buttonWidth, 36), plan.narration.detail, 14,
                    QFont::Normal);
    }
}

void paintPlates(QPainter& painter, const Theme& theme, const CanvasPlan& plan) {
    if (!plan.legendPlate.isNull()) {
        plan.legend.paint(painter, plan.legendPlate, true);
    }
    if (!plan.notesPlate.isNull()) {
        painter.setPen(theme.track);
        painter.setBrush(theme.paper);
        painter.drawRoundedRect(plan.notesPlate.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        painter.setPen(theme.ink);
        plan.notes.paint(painter, plan.notesPlate.topLeft() + QPointF(10, 6));
    }
}

} // namespace

void DecisionPainter::paint(Page& page, const CanvasLayout& layout, const CanvasContents& contents,
                            const Axes::Layer& overlay) {
    const Theme& theme = page.theme();
    const CanvasPlan plan(layout, contents, theme);
    narration_ = plan.narration;
    legendEntries_ = layout.style.hasLegend ? plan.legend.entries() : QStringList();
    paintHeader(page.painter(), theme, layout, plan, contents.headerButtonWidth);
    const bool showsBump = contents.frame != nullptr && contents.frame->showsOnlyBump();
    const auto underGrid = [&](QPainter& painter) {
        paintField(painter, theme, layout, showsBump ? contents.frame : plan.model);
    };
    const auto overGrid = [&](QPainter& painter) {
        paintContents(page, layout, contents, plan);
        if (overlay) {
            overlay(painter);
        }
    };
    axes_.paint(page,
                {layout.page, layout.plot, layout.viewport, underGrid, overGrid, layout.titles,
                 contents.hasAxisMenus, contents.data.isOnLine(), layout.isGraph, false, layout.tickOffsets});

    QPainter& painter = page.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    legendRect_ = plan.legendPlate.isNull() ? QRectF() : plan.legendPlate.translated(layout.plot.topLeft());
    if (!layout.legend.isEmpty() && layout.style.hasLegend) {
        legendRect_ = QRectF(std::round((layout.page.width() - plan.legendSize.width()) / 2),
                             layout.legend.top(), plan.legendSize.width(), layout.legend.height());
        plan.legend.paint(painter, legendRect_, false);
    }
    if (!layout.notes.isEmpty()) {
        painter.setPen(theme.muted);
        plan.notes.paint(
            painter, {std::round((layout.page.width() - plan.notes.width()) / 2), layout.notes.top() + 1.0},
            layout.notes.height());
    }
    painter.restore();
}

// No plate may hide one of a few points, no ring an overlay, and no crowd of points the boundary.
void DecisionPainter::paintPoints(Page& page, const CanvasLayout& layout, const CanvasPlan& plan,
                                  const Annotations& annotations) {
    const Theme& theme = page.theme();
    QPainter& painter = page.painter();
    const ShownPoints& points = plan.points;
    if (points.markers.size() <= mostVectorMarkers) {
        const auto paintParts = [&](bool shapes) {
            forEachPart(points.markers, [&](MarkerPart part, QPointF centre) {
                if ((part.kind == MarkerPart::Kind::Shape) == shapes) {
                    paintPart(painter, theme, part, centre, points.radius);
                }
            });
        };
        paintPlates(painter, theme, plan);
        annotations.paintUnderPoints(painter);
        paintParts(false);
        plan.overlays.paint(painter);
        paintParts(true);
        return;
    }
    const bool current = plan.model != nullptr && plan.model->request.viewport == layout.deviceViewport();
    const std::vector<Polyline> none;
    const std::vector<Polyline>& boundary = current ? plan.model->picture.boundary : none;
    if (page.isVector()) {
        paintMarkers(painter, theme, points.markers, points.radius);
        paintLineGroups(
            painter,
            std::array{LineGroup{boundary, layout.pixelRatio * line_style::boundaryWidth, theme.ink}},
            layout.pixelRatio);
    } else {
        crowd_.paint(painter,
                     {points.markers, points.radius, boundary, layout.plot.size(), layout.pixelRatio, theme});
    }
    plan.overlays.paint(painter);
    annotations.paintUnderPoints(painter);
    paintPlates(painter, theme, plan);
}

void DecisionPainter::paintContents(Page& page, const CanvasLayout& layout, const CanvasContents& contents,
                                    const CanvasPlan& plan) {
    const Theme& theme = page.theme();
    QPainter& painter = page.painter();
    const Dataset& data = plan.data;
    const ShownPoints& points = plan.points;
    const QSize area = layout.plot.size();
    if (const double line = layout.viewport.toPixel({}).y;
        data.isOnLine() && line >= 0 && line <= area.height()) {
        painter.setPen(QPen(theme.muted, 1.5));
        painter.drawLine(QLineF(0, line, area.width(), line));
    }
    const Annotations annotations(data, points, plan.model, layout.viewport,
                                  {plan.legendPlate, plan.notesPlate}, plan.overlays, theme);
    labels_ = annotations.labels();
    if (data.kind() == ItemKind::Gaussian) {
        paintEllipses(painter, theme, data, points, layout.viewport);
    }
    paintManyMarkers(page, points.testMarkers,
                     std::min(points.radius, markerRadius(points.testMarkers.size())),
                     points.testMarkers.size());
    paintPoints(page, layout, plan, annotations);
    if (data.form().imageWidth > 0) {
        paintImages(painter, theme, data, points);
        paintPlates(painter, theme, plan);
    }
    annotations.paintOverPoints(painter, layout.style.legendBelow);
    if (contents.data.size() == 0 && !layout.style.isPrinted) {
        painter.setPen(theme.muted);
        painter.setFont(theme::textFont(22));
        painter.drawText(QRect(0, 0, area.width(), area.height() - 40), Qt::AlignCenter,
                         contents.data.liesInPlane() ? tr("Click to add a point")
                                                     : tr("Add items in the Points tab"));
    }
}

} // namespace kernelscope
