#pragma once

#include "core/base/limits.h"
#include "core/data/dataset.h"
#include "ui/paint/page.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace kernelscope {

enum class Support : std::uint8_t { None, Free, AtCost };

enum class Fill : std::uint8_t {
    Solid,
    Hollow,        ///< a test point
    Faded,         ///< of a class outside the pair on show
    Neutral,       ///< without a class: a regression's target, or an unlabelled point
    NeutralHollow, ///< a test point of that kind
};

inline constexpr std::size_t fillCount = 5;

struct Marker {
    QPointF centre;
    ClassIndex classIndex = 0;
    Support support = Support::None;
    bool wrong = false;
    Fill fill = Fill::Solid;

    bool operator==(const Marker&) const = default;
};

/// Smaller as the points grow many.
double markerRadius(std::size_t count);
double ringRadius(double markerRadius);

/// A square for the first class, which is −1, a disc for the second, and a shape of its own for each further
/// one.
void paintShape(QPainter& painter, const Theme& theme, QPointF centre, ClassIndex classIndex, double radius,
                Fill fill = Fill::Solid);
void paintRing(QPainter& painter, const Theme& theme, QPointF centre, Support support, double ringRadius);
void paintCross(QPainter& painter, const Theme& theme, QPointF centre, double radius);

/// What a marker is made of.
struct MarkerPart {
    enum class Kind : std::uint8_t { FreeRing, CostRing, Cross, Shape };

    Kind kind;
    Fill fill = Fill::Solid;
    ClassIndex classIndex = 0;
};

void paintPart(QPainter& painter, const Theme& theme, MarkerPart part, QPointF centre, double radius);

/// Visits the parts in painting order. Rings and crosses go underneath, so that they hide no class.
template <class Visitor>
void forEachPart(std::span<const Marker> markers, Visitor visit) {
    for (const Marker& marker : markers) {
        if (marker.support != Support::None) {
            visit(MarkerPart{marker.support == Support::Free ? MarkerPart::Kind::FreeRing
                                                             : MarkerPart::Kind::CostRing},
                  marker.centre);
        }
    }
    for (const Marker& marker : markers) {
        if (marker.wrong) {
            visit(MarkerPart{MarkerPart::Kind::Cross}, marker.centre);
        }
    }
    for (const Marker& marker : markers) {
        visit(MarkerPart{MarkerPart::Kind::Shape, marker.fill, marker.classIndex}, marker.centre);
    }
}

/// As vectors, which is too slow for more than `mostVectorMarkers`.
void paintMarkers(QPainter& painter, const Theme& theme, std::span<const Marker> markers, double radius);
inline constexpr std::size_t mostVectorMarkers = 120;

/// Each part as a small image, centred, and made when it is first needed.
class Sprites {
public:
    Sprites(const Theme& theme, double radius, double pixelRatio)
        : theme_(&theme), radius_(radius), pixelRatio_(pixelRatio) {}

    const Theme& theme() const { return *theme_; }
    const QImage& operator[](MarkerPart part);

private:
    const Theme* theme_;
    double radius_;
    double pixelRatio_;
    std::array<QImage, fillCount*(limits::classes + 1)> images_;
};

/// A thumbnail of the points, or of a sample of them.
void paintScatter(QPainter& painter, const Theme& theme, const QRect& area, const Dataset& data,
                  double radius, bool equalScales);

/// As vectors where there are few of them in the whole picture, or it goes to a vector file; otherwise as
/// sprites.
void paintManyMarkers(Page& page, std::span<const Marker> markers, double radius, std::size_t inPicture);

/// Around a marker that the mouse points at, in whichever view.
void paintHighlight(QPainter& painter, const Theme& theme, QPointF centre, double markerRadius);

/// A vector with one entry a point: a disc of that area, marked + or −.
void paintSignedDiscs(QPainter& painter, const Theme& theme, std::span<const QPointF> centres,
                      std::span<const double> values, double largestRadius);

} // namespace kernelscope
