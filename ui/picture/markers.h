#pragma once

#include "core/data/dataset.h"
#include "ui/picture/page.h"

#include <QPainter>

namespace kernelscope {

enum class Support : std::uint8_t { None, Free, AtCost };

struct Marker {
    QPointF centre;
    ClassIndex classIndex = 0;
    Support support = Support::None;
    bool wrong = false;

    bool operator==(const Marker&) const = default;
};

/// Smaller as the points grow many.
double markerRadius(std::size_t count);
double ringRadius(double markerRadius);

/// A disc for class +1, a square for −1.
void paintShape(QPainter& painter, QPointF centre, ClassIndex classIndex, double radius);
void paintRing(QPainter& painter, QPointF centre, Support support, double ringRadius);
void paintCross(QPainter& painter, QPointF centre, double radius);

/// What a marker is made of.
enum class MarkerPart : std::uint8_t { Negative, Positive, FreeRing, CostRing, Cross };

void paintPart(QPainter& painter, MarkerPart part, QPointF centre, double radius);

/// Visits the parts in painting order. Rings go underneath, so that they hide no neighbour's class.
template <class Visitor>
void forEachPart(std::span<const Marker> markers, Visitor visit) {
    for (const Marker& marker : markers) {
        if (marker.support != Support::None) {
            visit(marker.support == Support::Free ? MarkerPart::FreeRing : MarkerPart::CostRing,
                  marker.centre);
        }
    }
    for (const Marker& marker : markers) {
        visit(marker.classIndex == 0 ? MarkerPart::Negative : MarkerPart::Positive, marker.centre);
        if (marker.wrong) {
            visit(MarkerPart::Cross, marker.centre);
        }
    }
}

/// As vectors, which is too slow for more than `mostVectorMarkers`.
void paintMarkers(QPainter& painter, std::span<const Marker> markers, double radius);
inline constexpr std::size_t mostVectorMarkers = 120;

/// Each part as a small image, centred.
using Sprites = std::array<QImage, 5>;
Sprites markerSprites(double radius, double pixelRatio);

/// As vectors where there are few of them in the whole picture, or it goes to a vector file; otherwise as
/// sprites.
void paintManyMarkers(Page& page, std::span<const Marker> markers, double radius, std::size_t inPicture);

/// Around a marker that the mouse points at, in whichever view.
void paintHighlight(QPainter& painter, QPointF centre, double markerRadius);

/// A vector with one entry a point: a disc of that area, marked + or −.
void paintSignedDiscs(QPainter& painter, std::span<const QPointF> centres, std::span<const double> values,
                      double largestRadius);

} // namespace kernelscope
