#include "ui/paint/page.h"

#include <qcustomplot.h>

namespace kernelscope {

Page::Page(QPaintDevice& device, const Theme& theme, Medium medium)
    : painter_(std::make_unique<QCPPainter>(&device)), theme_(theme), medium_(medium) {
    painter_->setMode(QCPPainter::pmVectorized, isVector());
}

Page::~Page() = default;

QPainter& Page::painter() const {
    return *painter_;
}

double Page::pixelRatio() const {
    return painter_->worldTransform().m11() * painter_->device()->devicePixelRatio();
}

QImage paintedImage(QSize size, const Theme& theme, const std::function<void(Page&)>& painting) {
    QImage image(size, QImage::Format_RGB32);
    Page page(image, theme);
    painting(page);
    return image;
}

} // namespace kernelscope
