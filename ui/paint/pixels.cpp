#include "ui/paint/pixels.h"

#include <QPaintEngine>
#include <QPainter>
#include <memory>
#include <mutex>
#include <utility>

namespace kernelscope {
namespace {

/// The image that went last.
struct SpareImage {
    std::mutex turn;
    std::unique_ptr<QImage> image;
};

// Never destroyed, since images may go late.
SpareImage& spareImage() {
    static auto* const spare = new SpareImage;
    return *spare;
}

std::unique_ptr<QImage> swapSpareImage(std::unique_ptr<QImage> image) {
    const std::scoped_lock lock(spareImage().turn);
    return std::exchange(spareImage().image, std::move(image));
}

} // namespace

QImage recycledImage(QSize size) {
    std::unique_ptr<QImage> memory = swapSpareImage(nullptr);
    if (!memory || memory->size() != size) {
        memory = std::make_unique<QImage>(size, QImage::Format_RGB32);
    }
    if (memory->isNull()) {
        return {};
    }
    uchar* bits = memory->bits();
    const auto giveBack = [](void* image) {
        swapSpareImage(std::unique_ptr<QImage>(static_cast<QImage*>(image)));
    };
    return {bits, size.width(), size.height(), QImage::Format_RGB32, giveBack, memory.release()};
}

void drawPixels(QPainter& painter, const QImage& image, double pixelRatio, const QList<QRect>& parts) {
    const double density = painter.device()->devicePixelRatio();
    const QTransform toDevice = painter.worldTransform() * QTransform::fromScale(density, density);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (painter.paintEngine()->type() == QPaintEngine::Raster && qFuzzyCompare(toDevice.m11(), pixelRatio)) {
        painter.setWorldTransform(QTransform::fromScale(1 / density, 1 / density)
                                      .translate(qRound(toDevice.dx()), qRound(toDevice.dy())));
    } else {
        painter.scale(1 / pixelRatio, 1 / pixelRatio);
    }
    for (const QRect& part : parts) {
        painter.drawImage(part.topLeft(), image, part);
    }
    painter.restore();
}

} // namespace kernelscope
