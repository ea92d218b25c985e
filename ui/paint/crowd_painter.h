#pragma once

#include "core/geometry/polyline.h"
#include "ui/paint/markers.h"
#include "ui/style/theme.h"

#include <QImage>

#include <array>

namespace kernelscope {

/// Paints thousands of markers by copying sprites into one layer, with the boundary over them.
/// The layer is kept, and only the tiles in which a marker changed are painted again.
class CrowdPainter {
public:
    struct Crowd {
        std::span<const Marker> markers;
        double radius;
        std::span<const Polyline> boundary; ///< in device pixels
        QSize area;
        double pixelRatio;
        const Theme& theme;
    };

    void paint(QPainter& painter, const Crowd& crowd);

private:
    QRect extentOf(const Marker& marker) const;
    template <class Visitor>
    void forEachTile(const QRect& rect, Visitor visit) const;
    void markChangedTiles(std::span<const Marker> markers);
    void repaintTiles();
    void paintBoundary(QPainter& painter, const Crowd& crowd);
    QList<QRect> runsOf(const std::vector<std::uint8_t>& tiles) const;
    void stamp(const QImage& sprite, QPointF centre, const QRect& clip);

    Sprites sprites_{lightTheme(), 1, 1};
    int reach_ = 0; ///< of the largest sprite from its centre
    double spriteRadius_ = 0;
    double ratio_ = 1;
    std::vector<Marker> painted_;
    std::vector<std::uint8_t> staleTiles_;
    QImage layer_;
    std::vector<std::uint8_t> usedTiles_; ///< those of the layer that hold anything
    QImage boundary_;                     ///< transparent between paintings
};

} // namespace kernelscope
