#include "ui/paint/page.h"

#include <QPicture>
#include <qcustomplot.h>

namespace kernelscope {

Page::Page(QPaintDevice& device, const Theme& theme, Medium medium, UiCall onUiThread)
    : painter_(std::make_unique<QCPPainter>(&device)), theme_(theme), medium_(medium),
      onUiThread_(std::move(onUiThread)) {
    painter_->setMode(QCPPainter::pmVectorized, isVector());
}

Page::Page(const Theme& theme)
    : scrap_(1, 1, QImage::Format_RGB32), painter_(std::make_unique<QCPPainter>(&scrap_)), theme_(theme) {}

Page::~Page() = default;

QPainter& Page::painter() const {
    return *painter_;
}

void Page::drawPlot(const std::function<void(QCPPainter&)>& draw) {
    if (!scrap_.isNull()) {
        return;
    }
    if (!onUiThread_) {
        draw(*painter_);
        return;
    }
    QPicture recording;
    onUiThread_([&] {
        QCPPainter recorder(&recording);
        recorder.setMode(QCPPainter::pmVectorized, isVector());
        draw(recorder);
    });
    // A recording is played at its size in inches, and is wanted at its size in units.
    const QPaintDevice& device = *painter_->device();
    painter_->save();
    painter_->scale(static_cast<double>(recording.logicalDpiX()) / device.logicalDpiX(),
                    static_cast<double>(recording.logicalDpiY()) / device.logicalDpiY());
    painter_->drawPicture(0, 0, recording);
    painter_->restore();
}

double Page::pixelRatio() const {
    return painter_->worldTransform().m11() * painter_->device()->devicePixelRatio();
}

QImage paintedImage(QSize size, const Theme& theme, const std::function<void(Page&)>& painting,
                    const UiCall& onUiThread) {
    QImage image(size, QImage::Format_RGB32);
    Page page(image, theme, Page::Medium::Pixels, onUiThread);
    painting(page);
    return image;
}

} // namespace kernelscope
