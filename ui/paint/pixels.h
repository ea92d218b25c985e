#pragma once

#include <QImage>

class QPainter;

namespace kernelscope {

/// An opaque image with any contents. It takes the memory of one that has just gone, since a drag makes one
/// for every frame, and fresh memory of that size costs more than painting it. Any thread may ask.
QImage recycledImage(QSize size);

/// Draws these parts of an image that has `pixelRatio` pixels to a unit of the painter. Each lands on a pixel
/// of the device, which is much faster than scaling.
void drawPixels(QPainter& painter, const QImage& image, double pixelRatio, const QList<QRect>& parts);

} // namespace kernelscope
