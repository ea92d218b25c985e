#include "ui/export/exporter.h"

#include "ui/export/picture_sink.h"

namespace kernelscope {

double writePages(const PageOrder& order, FigurePainter& painter, Monitor& monitor,
                  const std::function<void(std::size_t done)>& onProgress, const UiCall& onUiThread) {
    const Format format = formatOf(order.path);
    const Page::Medium medium =
        format == Format::Svg || format == Format::Pdf ? Page::Medium::Vectors : Page::Medium::Pixels;
    const std::unique_ptr<PictureSink> sink =
        makeSink(order.path, order.size, order.centimetres, order.numbers);
    double share = 1;
    for (std::size_t index = 0; index < order.total(); ++index) {
        const Painting painting = order.prepare(index, medium, monitor);
        sink->add(*order.theme, [&](Page& page) { painting(page, painter); }, onUiThread);
        monitor.throwIfCancelled();
        share = std::min(share, painter.shareOfScale());
        onProgress(index + 1);
    }
    sink->finish();
    return share;
}

} // namespace kernelscope
