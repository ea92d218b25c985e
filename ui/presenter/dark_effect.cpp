#include "ui/presenter/dark_effect.h"

#include "core/simd/pixels.h"

#include <QPainter>

namespace kernelscope {

QRgb inTheDark(QRgb colour) {
    simd::invertBrightness({&colour, 1});
    return colour;
}

void DarkEffect::draw(QPainter* painter) {
    QPoint offset;
    QImage image = sourcePixmap(Qt::LogicalCoordinates, &offset, NoPad).toImage();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    simd::invertBrightness({reinterpret_cast<QRgb*>(image.bits()),
                            static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)});
    painter->drawImage(offset, image);
}

} // namespace kernelscope
