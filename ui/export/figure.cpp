#include "ui/export/figure.h"

#include "core/analysis/probe.h"
#include "core/learners/model_name.h"
#include "core/training/train.h"
#include "core/training/vote.h"
#include "ui/export/caption.h"
#include "ui/paint/strokes.h"

namespace kernelscope {

namespace {

// A larger picture is the same page drawn finer, so that the text stays readable on a slide.
CanvasLayout layoutOf(const Figure& figure, QSize size, const Frame* frame = nullptr,
                      std::optional<CanvasBands> bands = std::nullopt) {
    const double fitting = std::min(size.width() / 480.0, size.height() / 400.0);
    const double scale = figure.scale.value_or(
        fitting < 1 ? fitting : std::max(1.0, std::min(size.width() / 800.0, size.height() / 720.0)));
    return {size / scale,
            figure.camera.value_or(Camera::fitting(figure.run->scene.data.allPositions())),
            scale,
            figure.run->scene.data,
            {.legendBelow = figure.scale.has_value(),
             .isNarrow = !figure.title.isEmpty(),
             .hasHeadline = figure.parts.hasHeadline,
             .hasLegend = figure.parts.hasLegend,
             .hasShading = figure.parts.hasShading,
             .isPrinted = true},
            frame,
            bands};
}

constexpr int captionSize = 12;
constexpr double captionMargin = 6;
constexpr int captionFlags = Qt::AlignHCenter | Qt::TextWordWrap;

double zoomOfTitles(const Figure& figure, QSize page) {
    return figure.scale.value_or(std::min(page.width(), page.height()) / 640.0);
}

double zoomOfCaption(const Figure& figure, QSize page) {
    return figure.scale.value_or(1.25 * zoomOfTitles(figure, page));
}

// Takes the same strip from the bottom of each pane, so that the plots stay alike.
std::vector<std::pair<QRect, QString>> placeCaptions(const Figures& figures, std::vector<PanePlace>& places,
                                                     double zoom) {
    std::vector<std::pair<QRect, QString>> captions(figures.size());
    const QFontMetricsF metrics(theme::textFont(captionSize));
    double height = 0;
    for (std::size_t k = 0; k < figures.size(); ++k) {
        const Scene& scene = figures[k].run->scene;
        captions[k].second = captionOf(scene.kernel, scene.learner);
        const QRectF room(0, 0, places[k].view.width() / zoom - 2 * captionMargin, 1e6);
        height = std::max(height, metrics.boundingRect(room, captionFlags, captions[k].second).height() +
                                      captionMargin);
    }
    for (std::size_t k = 0; k < figures.size(); ++k) {
        QRect& view = places[k].view;
        const int strip = std::min(qCeil(height * zoom), view.height() / 2);
        view.setHeight(view.height() - strip);
        captions[k].first = {view.left(), view.bottom() + 1, view.width(), strip};
    }
    return captions;
}

void paintCaption(QPainter& painter, const Theme& theme, const QRect& strip, const QString& text,
                  double zoom) {
    painter.save();
    painter.fillRect(strip, theme.paper);
    painter.translate(strip.topLeft());
    painter.scale(zoom, zoom);
    painter.setPen(theme.ink);
    painter.setFont(theme::textFont(captionSize));
    painter.drawText(QRectF({}, QSizeF(strip.size()) / zoom).adjusted(captionMargin, 1, -captionMargin, 0),
                     captionFlags, text);
    painter.restore();
}

void paintFootnote(QPainter& painter, const Theme& theme, const QRectF& page, const QString& text) {
    painter.setPen(theme.muted);
    painter.setFont(theme::textFont(10));
    painter.drawText(page.adjusted(0, 0, -18, -1), Qt::AlignBottom | Qt::AlignRight, text);
}

} // namespace

std::vector<Pin> trainedPins(const ViewSpec& spec, const Dataset& data, Monitor& monitor) {
    std::vector<Pin> pins;
    pins.reserve(spec.pins.size());
    for (const ModelChoice& pin : spec.pins) {
        pins.push_back({pin, pins.size(), std::make_shared<const Run>(train(pin.on(data), monitor))});
    }
    return pins;
}

Figures figuresOf(const Setup& setup, const std::vector<RunPointer>& runs, const std::vector<Pin>& pins,
                  const Theme& theme) {
    const bool probing = setup.probeTool || setup.hasProbeView();
    Figures figures;
    for (std::size_t pane = 0; pane < runs.size(); ++pane) {
        const RunPointer pair = setup.pair ? pairRun(*runs[pane], *setup.pair) : nullptr;
        const RunPointer run = pair ? pair : runs[pane];
        figures.push_back(
            {.view = setup.panes[pane].value_or(setup.canvas),
             .run = run,
             .step = setup.step.value_or(run->stepCount()),
             .probe =
                 probing ? std::optional(setup.probe.value_or(defaultProbe(run->scene.data))) : std::nullopt,
             .focus = setup.focusIn(setup.scene.data),
             .pins = pins,
             .camera = setup.camera,
             .trial = setup.trial,
             .bare = setup.canvas.isOn("bare"),
             .theme = &theme,
             .title =
                 runs.size() > 1 ? toQString(modelName({run->scene.kernel, run->scene.learner})) : QString(),
             .fillsPane = true,
             .probeItem = setup.probeItem});
    }
    return figures;
}

PreparedPanes::PreparedPanes(const Figures& figures, QSize pageSize, Page::Medium medium,
                             const PreparedPanes* previous, Monitor& monitor)
    : size(pageSize),
      places(placePanes(size, figures.size(), figures.size() > 1 && !figures.front().parts.hasCaption,
                        zoomOfTitles(figures.front(), size))) {
    if (figures.front().parts.hasCaption) {
        captions = placeCaptions(figures, places, zoomOfCaption(figures.front(), size));
    }
    for (std::size_t k = 0; k < figures.size(); ++k) {
        Figure figure = figures[k];
        if (figure.scale && !figure.keepsScale && figure.view.type().isCanvas()) {
            figure.scale = places[k].zoom;
        }
        panes.emplace_back(std::move(figure), places[k].view.size().expandedTo({1, 1}), medium,
                           previous != nullptr ? &previous->panes[k] : nullptr, monitor);
    }
    alignCanvases(monitor);
}

void FigurePainter::paint(Page& page, const PreparedPanes& prepared) {
    shareOfScale_ = 1;
    QPainter& painter = page.painter();
    if (prepared.panes.size() > 1) {
        painter.fillRect(QRect({}, prepared.size), page.theme().paper);
    }
    for (std::size_t k = 0; k < prepared.panes.size(); ++k) {
        const PanePlace& place = prepared.places[k];
        if (!place.title.isEmpty()) {
            paintPaneTitle(painter, page.theme(), place.title, prepared.panes[k].figure.title, false);
        }
        painter.translate(place.view.topLeft());
        paintFigure(page, prepared.panes[k]);
        painter.translate(-place.view.topLeft());
    }
    for (const auto& [strip, text] : prepared.captions) {
        paintCaption(painter, page.theme(), strip, text,
                     zoomOfCaption(prepared.panes.front().figure, prepared.size));
    }
    if (prepared.panes.size() > 1) {
        const QRect second = prepared.places[1].title | prepared.places[1].view;
        painter.fillRect(second.left() > 0 ? QRect(second.left() - 1, 0, 1, second.height())
                                           : QRect(0, second.top() - 1, second.width(), 1),
                         page.theme().track);
    }
}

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
    if (type.isCanvas()) {
        if (figure.keepsScale && figure.scale) {
            // Below this size, in units of the layout, the words would leave the plot no room.
            const double leastHeight =
                130 + (figure.parts.hasLegend ? 60 : 0) + (figure.parts.hasHeadline ? 50 : 0);
            shareOfScale = std::min(
                {1.0, size.width() / 220.0 / *figure.scale, size.height() / leastHeight / *figure.scale});
            *figure.scale *= shareOfScale;
        }
        if (previous != nullptr && previous->size == size && previous->figure.scale == figure.scale &&
            previous->figure.parts == figure.parts && previous->figure.view == figure.view) {
            bands = previous->bands;
        }
        const CanvasLayout layout = layoutOf(figure, size, nullptr, bands);
        request.viewport = layout.requestedViewport();
        request.shapePoint = figure.focus.selected;
        request.pixelRatio = layout.pixelRatio;
        request.overlays = Overlays::of(figure.view, figure.probeItem);
        request.overlays.trial = figure.trial.has_value();
        request.bumpPoint = request.overlays.bump ? figure.focus.selected : std::nullopt;
        request.pins = figure.pins;
        request.medium = medium;
        request.hasShading = layout.style.hasShading;
    }
    frame = makeFrame(request, previous != nullptr ? previous->frame : nullptr, monitor);
    if (!type.isCanvas()) {
        content =
            makeContent(type,
                        {frame, figure.view, figure.probe.value_or(defaultProbe(figure.run->scene.data)),
                         previous != nullptr ? previous->content : nullptr,
                         probedItem(figure.run->scene.data, figure.probeItem, figure.focus.selected)},
                        monitor);
    }
    if (type.needsSpectrum && figure.run->scene.learner.type().usesKernel) {
        spectrum = previous != nullptr && previous->spectrum->describes(frame->run())
                       ? previous->spectrum
                       : makeSpectrum(frame->shown, monitor);
    }
    fitCanvas(monitor);
}

void PreparedFigure::fitCanvas(Monitor& monitor) {
    if (!figure.view.type().isCanvas()) {
        return;
    }
    bands = fittedBands(layoutOf(figure, size), canvasContents(), *figure.theme, bands);
    if (const CanvasLayout layout = layoutOf(figure, size, frame.get(), bands);
        frame->request.viewport != layout.deviceViewport()) {
        FrameRequest request = frame->request;
        request.viewport = layout.requestedViewport();
        frame = makeFrame(request, frame, monitor);
    }
}

void PreparedPanes::alignCanvases(Monitor& monitor) {
    CanvasBands most;
    for (const PreparedFigure& pane : panes) {
        most = most.atLeast(pane.bands.value_or(CanvasBands()));
    }
    for (PreparedFigure& pane : panes) {
        if (pane.bands && pane.bands != most) {
            pane.bands = most;
            pane.fitCanvas(monitor);
        }
    }
}

CanvasContents PreparedFigure::canvasContents() const {
    return {figure.run->scene.data, frame.get(), figure.probe, figure.trial,
            spectrum && !spectrum->spectrum.witness.empty() ? spectrum : nullptr};
}

void FigurePainter::paintFigure(Page& page, const PreparedFigure& prepared) {
    QPainter& painter = page.painter();
    painter.save();
    painter.fillRect(QRect({}, prepared.size), page.theme().paper);
    if (prepared.content) {
        paintContent(page, prepared);
    } else {
        shareOfScale_ = std::min(shareOfScale_, prepared.shareOfScale);
        const Figure& figure = prepared.figure;
        const CanvasLayout layout = layoutOf(figure, prepared.size, prepared.frame.get(), prepared.bands);
        painter.scale(layout.pixelRatio, layout.pixelRatio);
        canvas_.paint(page, layout, prepared.canvasContents(), [&figure, &layout, &prepared](QPainter& plot) {
            const Dataset& data = shownData(figure.run->scene.data, prepared.frame.get());
            if (const auto index = figure.focus.indexIn(data)) {
                if (const QPointF centre = toPoint(layout.viewport.toPixel(data.points()[*index].position));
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

QImage FigurePainter::image(const PreparedPanes& prepared, const UiCall& onUiThread) {
    return paintedImage(
        prepared.size, *prepared.panes.front().figure.theme, [&](Page& page) { paint(page, prepared); },
        onUiThread);
}

void FigurePainter::paintContent(Page& page, const PreparedFigure& prepared) {
    const PaintState state{prepared.figure.view,
                           prepared.figure.focus,
                           prepared.spectrum,
                           prepared.figure.fillsPane,
                           prepared.figure.scale.has_value(),
                           prepared.figure.parts.hasHeadline};
    const double most = prepared.figure.scale.value_or(
        std::min(prepared.size.width() / 400.0, prepared.size.height() / 500.0));
    const double margin = (prepared.figure.scale ? 12 : 16) * most;
    const QSizeF room = QSizeF(prepared.size) - QSizeF(2 * margin, 2 * margin);
    const double scale = fittingScale(*prepared.content, chart_, state, room, most);
    shareOfScale_ = std::min(shareOfScale_, scale / most);
    page.painter().scale(scale, scale);
    paintFootnote(page.painter(), page.theme(), QRectF({}, QSizeF(prepared.size) / scale),
                  prepared.figure.footnote);
    page.painter().translate(margin / scale, margin / scale);
    ViewPainter out(page, chart_, room / scale, state);
    prepared.content->paint(out);
}

} // namespace kernelscope
