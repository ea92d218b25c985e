#include "ui/export.h"

#include "core/analysis/probe.h"
#include "core/io/files.h"
#include "ui/theme.h"
#include "ui/views/decision_painter.h"

#include <QBuffer>

namespace kernelscope {
namespace {

FrameRequest requestFor(const Figure& figure) {
    const std::size_t last = figure.run->steps.size();
    const bool midRun = figure.step > 0 && figure.step < last;
    return {figure.run, std::min(figure.step, last), midRun ? std::optional(figure.step - 1) : std::nullopt};
}

// A larger picture is the same page drawn finer, so that the text stays readable on a slide.
void paintCanvas(QImage& image, const Figure& figure) {
    const QSize size = image.size();
    const double fitting = std::min(size.width() / 480.0, size.height() / 400.0);
    const double scale =
        fitting < 1 ? fitting : std::max(1.0, std::min(size.width() / 800.0, size.height() / 720.0));
    const CanvasLayout layout(size / scale, Camera::fitting(figure.run->scene.data.positions()), scale);
    FrameRequest request = requestFor(figure);
    request.viewport = layout.deviceViewport();
    request.pixelRatio = scale;
    request.overlays = Overlays::of(figure.view);
    request.bumpPoint = request.overlays.bump ? figure.selected : std::nullopt;
    request.pins = figure.pins;
    image.fill(theme::paper);
    image.setDevicePixelRatio(scale);
    Page page(image);
    DecisionPainter().paint(page, layout, {figure.run->scene.data, makeFrame(request, nullptr, {}).get()});
}

// A sheet that needs more height than the page has is painted smaller.
void paintSheet(QImage& image, const Figure& figure) {
    constexpr double margin = 16;
    Monitor monitor;
    const ViewType& type = figure.view.type();
    const SheetPointer sheet =
        makeSheet(type,
                  {makeFrame(requestFor(figure), nullptr, monitor), figure.view,
                   figure.probe.value_or(defaultProbe(figure.run->scene.data)), nullptr},
                  monitor);
    const Outlook outlook{
        figure.view, {figure.selected}, type.needsSpectrum ? makeSpectrum(figure.run, monitor) : nullptr};
    Chart chart;
    double scale = std::min(image.width() / 400.0, image.height() / 500.0);
    for (int attempt = 0; attempt < 4; ++attempt) {
        image.fill(theme::panel);
        Page page(image);
        page.painter().scale(scale, scale);
        page.painter().translate(margin, margin);
        const QSizeF room = QSizeF(image.size()) / scale - QSizeF(2 * margin, 2 * margin);
        Easel easel(page, chart, room, outlook);
        sheet->paint(easel);
        if (easel.record().height <= room.height() + 4) {
            break;
        }
        scale *= (room.height() + 2 * margin) / (easel.record().height + 2 * margin);
    }
}

} // namespace

QImage renderFigure(const Figure& figure, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    (figure.view.type().make == nullptr ? paintCanvas : paintSheet)(image, figure);
    return image;
}

void savePng(const QImage& image, const QString& path) {
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly) || !image.save(&buffer, "PNG")) {
        throw WriteError(path.toStdString() +
                         ": cannot be written: there is not enough memory for the picture.");
    }
    writeFile(path, buffer.data());
}

} // namespace kernelscope
