#include "ui/export/exporter.h"

#include "ui/export/formats.h"

namespace kernelscope {

Exporter::Exporter(PageOrder order)
    : order_(std::move(order)),
      sink_(makeSink(order_.path, order_.size, order_.centimetres, order_.numbers)) {}

bool Exporter::work(Monitor& monitor) {
    if (painted_ > 0) {
        sink_->store();
    }
    monitor.throwIfCancelled();
    if (painted_ == total()) {
        sink_->finish();
        return false;
    }
    const Format format = formatOf(order_.path);
    prepared_ = order_.prepare(painted_,
                               format == Format::Svg || format == Format::Pdf ? Page::Medium::Vectors
                                                                              : Page::Medium::Pixels,
                               monitor);
    return true;
}

void Exporter::paint(FigurePainter& painter) {
    sink_->paint(*order_.theme, [this, &painter](Page& page) { prepared_(page, painter); });
    if (++painted_ == total()) {
        sink_->endPainting();
    }
}

} // namespace kernelscope
