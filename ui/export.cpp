#include "ui/export.h"

#include "core/io/files.h"
#include "ui/theme.h"
#include "ui/views/decision_painter.h"
#include "ui/views/step_view.h"

#include <QBuffer>

namespace kernelscope {
namespace {

FrameRequest requestFor(const RunPointer& run, std::size_t step) {
    const bool midRun = step > 0 && step < run->steps.size();
    return {run, std::min(step, run->steps.size()), midRun ? std::optional(step - 1) : std::nullopt};
}

QImage blankImage(QSize size, double scale, const QColor& colour) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    image.setDevicePixelRatio(scale);
    return image;
}

// A larger picture is the same page drawn finer, so that the text stays readable on a slide.
QImage renderDecision(const RunPointer& run, std::size_t step, QSize size) {
    const double fitting = std::min(size.width() / 480.0, size.height() / 400.0);
    const double scale =
        fitting < 1 ? fitting : std::max(1.0, std::min(size.width() / 800.0, size.height() / 720.0));
    const CanvasLayout layout(size / scale, Camera::fitting(run->scene.data.positions()), scale);
    FrameRequest request = requestFor(run, step);
    request.viewport = layout.deviceViewport();
    request.pixelRatio = scale;
    QImage image = blankImage(size, scale, theme::paper);
    DecisionPainter().paint(image, layout, run->scene.data, makeFrame(request, nullptr, {}).get());
    return image;
}

QImage renderStep(const RunPointer& run, std::size_t step, QSize size) {
    constexpr double width = 420;
    constexpr double margin = 14;
    const StepSheet sheet(StepCards(*makeFrame(requestFor(run, step), nullptr, {})),
                          QSizeF(width, 1e6).toSize());
    const double scale =
        std::min(size.width() / (width + 2 * margin), size.height() / (sheet.height() + 2 * margin));
    QImage image = blankImage(size, 1, theme::panel);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate((size.width() / scale - width) / 2, margin);
    sheet.paint(painter);
    painter.end();
    return image;
}

} // namespace

const std::vector<ViewType>& viewCatalog() {
    static const std::vector<ViewType> catalog{
        {{"decision",
          "",
          "Decision",
          "The points, the shaded field, the boundary and the margins.",
          true,
          {}},
         renderDecision},
        {{"step", "", "Step", "The arithmetic of one step, and the model as a formula.", true, {}},
         renderStep}};
    return catalog;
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
