#pragma once

#include "core/data/dataset.h"

#include <QImage>
#include <QPainter>

#include <array>

namespace kernelscope {

enum class Support : std::uint8_t { None, Free, AtCost };

struct Marker {
    QPointF centre;
    ClassIndex classIndex = 0;
    Support support = Support::None;
    bool wrong = false;
};

/// Smaller as the points grow many.
double markerRadius(std::size_t count);
double ringRadius(double markerRadius);

/// A disc for class +1, a square for −1.
void paintShape(QPainter& painter, QPointF centre, ClassIndex classIndex, double radius);
void paintRing(QPainter& painter, QPointF centre, Support support, double ringRadius);
void paintCross(QPainter& painter, QPointF centre, double radius);

/// Paints markers: a few as vectors, many as sprites copied into one layer, which is far faster.
class MarkerPainter {
public:
    void paint(QPainter& painter, std::span<const Marker> markers, double radius, QSize area,
               double pixelRatio);

private:
    enum class Part : std::uint8_t { Negative, Positive, FreeRing, CostRing, Cross };

    static void paintPart(QPainter& painter, Part part, QPointF centre, double radius);
    void makeSprites(double radius, double pixelRatio);
    void stamp(const QImage& sprite, QPointF centre);

    std::array<QImage, 5> sprites_;
    double spriteRadius_ = 0;
    QImage layer_;
};

} // namespace kernelscope
