#include "ui/export/figure.h"

#include "core/analysis/probe.h"
#include "ui/paint/strokes.h"

namespace kernelscope {

namespace {

// A larger picture is the same page drawn finer, so that the text stays readable on a slide.
CanvasLayout layoutOf(const Figure& figure, QSize size) {
    const double fitting = std::min(size.width() / 480.0, size.height() / 400.0);
    const double scale = figure.scale.value_or(
        fitting < 1 ? fitting : std::max(1.0, std::min(size.width() / 800.0, size.height() / 720.0)));
    return {size / scale, figure.camera.value_or(Camera::fitting(figure.run->scene.data.allPositions())),
            scale, figure.run->scene.data, figure.scale.has_value()};
}

void paintFootnote(QPainter& painter, const Theme& theme, const QRectF& page, const QString& text) {
    painter.setPen(theme.muted);
    painter.setFont(theme::textFont(10));
    painter.drawText(page.adjusted(0, 0, -18, -1), Qt::AlignBottom | Qt::AlignRight, text);
}

} // namespace

PreparedFigure::PreparedFigure(Figure given, QSize pageSize, Page::Medium medium,
                               const PreparedFigure* previous, Monitor& monitor)
    : figure(std::move(given)), size(pageSize) {
    const ViewType& type = figure.view.type();
    const std::size_t last = figure.run->stepCount();
    const bool midRun = figure.step > 0 && figure.step < last;
    FrameRequest request{figure.run, std::min(figure.step, last)};
    if (midRun) {
        request.ghostStep = figure.step - 1;
    }
    request.overlays.bare = figure.bare;
    request.theme = figure.theme;
    if (type.make == nullptr) {
        const CanvasLayout layout = layoutOf(figure, size);
        request.viewport = layout.deviceViewport();
        request.pixelRatio = layout.pixelRatio;
        request.overlays = Overlays::of(figure.view);
        request.overlays.trial = figure.trial.has_value();
        request.bumpPoint = request.overlays.bump ? figure.focus.selected : std::nullopt;
        request.pins = figure.pins;
        request.medium = medium;
    }
    frame = makeFrame(request, previous != nullptr ? previous->frame : nullptr, monitor);
    if (type.make != nullptr) {
        content =
            makeContent(type,
                        {frame, figure.view, figure.probe.value_or(defaultProbe(figure.run->scene.data)),
                         previous != nullptr ? previous->content : nullptr},
                        monitor);
    }
    if (type.needsSpectrum) {
        spectrum = previous != nullptr && previous->spectrum->describes(frame->run())
                       ? previous->spectrum
                       : makeSpectrum(frame->shown, monitor);
    }
}

void FigurePainter::paint(Page& page, const PreparedFigure& prepared) {
    QPainter& painter = page.painter();
    painter.save();
    painter.fillRect(QRect({}, prepared.size), page.theme().paper);
    if (prepared.content) {
        paintContent(page, prepared);
    } else {
        const Figure& figure = prepared.figure;
        const CanvasLayout layout = layoutOf(figure, prepared.size);
        painter.scale(layout.pixelRatio, layout.pixelRatio);
        canvas_.paint(
            page, layout,
            {figure.run->scene.data, prepared.frame.get(), figure.probe, figure.trial,
             prepared.spectrum && !prepared.spectrum->spectrum.witness.empty() ? prepared.spectrum : nullptr},
            [&figure, &layout](QPainter& plot) {
                const Dataset& data = figure.run->scene.data;
                if (const auto index = figure.focus.indexIn(data)) {
                    if (const QPointF centre =
                            toPoint(layout.viewport.toPixel(data.points()[*index].position));
                        QRectF({}, layout.plot.size()).contains(centre)) {
                        paintHighlight(plot, *figure.theme, centre, markerRadius(data.size()));
                    }
                }
            });
        paintFootnote(painter, page.theme(), QRect(0, 0, layout.page.width(), layout.plot.top() - 3),
                      figure.footnote);
    }
    painter.restore();
}

QImage FigurePainter::image(const PreparedFigure& prepared) {
    return paintedImage(prepared.size, *prepared.figure.theme, [&](Page& page) { paint(page, prepared); });
}

void FigurePainter::paintContent(Page& page, const PreparedFigure& prepared) {
    const PaintState state{prepared.figure.view, prepared.figure.focus, prepared.spectrum};
    const double most = prepared.figure.scale.value_or(
        std::min(prepared.size.width() / 400.0, prepared.size.height() / 500.0));
    const double margin = (prepared.figure.scale ? 12 : 16) * most;
    const QSizeF room = QSizeF(prepared.size) - QSizeF(2 * margin, 2 * margin);
    const double scale = fittingScale(*prepared.content, chart_, state, room, most);
    page.painter().scale(scale, scale);
    paintFootnote(page.painter(), page.theme(), QRectF({}, QSizeF(prepared.size) / scale),
                  prepared.figure.footnote);
    page.painter().translate(margin / scale, margin / scale);
    ViewPainter out(page, chart_, room / scale, state);
    prepared.content->paint(out);
}

} // namespace kernelscope
