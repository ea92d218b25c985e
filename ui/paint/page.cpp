#include "ui/paint/page.h"

#include <qcustomplot.h>

namespace kernelscope {

Page::Page(QPaintDevice& device, Medium medium)
    : painter_(std::make_unique<QCPPainter>(&device)), medium_(medium) {
    painter_->setMode(QCPPainter::pmVectorized, isVector());
}

Page::~Page() = default;

QPainter& Page::painter() const {
    return *painter_;
}

double Page::pixelRatio() const {
    return painter_->worldTransform().m11() * painter_->device()->devicePixelRatio();
}

QImage paintedImage(QSize size, const std::function<void(Page&)>& painting) {
    QImage image(size, QImage::Format_RGB32);
    Page page(image);
    painting(page);
    return image;
}

} // namespace kernelscope
