#include "ui/paint/crowd_painter.h"

#include "ui/paint/field_picture.h"
#include "ui/paint/line_raster.h"
#include "ui/paint/pixels.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"

namespace kernelscope {
namespace {

constexpr int tileSize = 16;
// With fewer markers the boundary shows well enough between them.
constexpr std::size_t buriesBoundary = 300;

/// (a·weight + b·(256 − weight)) / 256 on all four channels.
QRgb mixPixels(QRgb a, QRgb b, unsigned weight) {
    constexpr unsigned evenBytes = 0x00FF00FFU;
    const unsigned even = ((a & evenBytes) * weight + (b & evenBytes) * (256 - weight)) >> 8U;
    const unsigned odd = ((a >> 8U) & evenBytes) * weight + ((b >> 8U) & evenBytes) * (256 - weight);
    return (even & evenBytes) | (odd & ~evenBytes);
}

int tilesIn(int pixels) {
    return (pixels + tileSize - 1) / tileSize;
}

void clearPart(QImage& image, const QRect& part) {
    for (int y = part.top(); y <= part.bottom(); ++y) {
        std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)) + part.left(), part.width(), 0);
    }
}

} // namespace

void CrowdPainter::paint(QPainter& painter, const Crowd& crowd) {
    const QSize size = crowd.area * crowd.pixelRatio;
    if (layer_.size() != size || spriteRadius_ != crowd.radius * crowd.pixelRatio ||
        ratio_ != crowd.pixelRatio || &sprites_.theme() != &crowd.theme) {
        ratio_ = crowd.pixelRatio;
        layer_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        layer_.fill(Qt::transparent);
        painted_.clear();
        usedTiles_.assign(static_cast<std::size_t>(tilesIn(size.width())) *
                              static_cast<std::size_t>(tilesIn(size.height())),
                          0);
        spriteRadius_ = crowd.radius * ratio_;
        sprites_ = Sprites(crowd.theme, crowd.radius, ratio_);
        reach_ = sprites_[{MarkerPart::Kind::CostRing}].width() / 2;
    }
    markChangedTiles(crowd.markers);
    painted_.assign(crowd.markers.begin(), crowd.markers.end());
    repaintTiles();

    drawPixels(painter, layer_, ratio_, runsOf(usedTiles_));
    if (crowd.markers.size() > buriesBoundary) {
        paintBoundary(painter, crowd);
    }
}

QRect CrowdPainter::extentOf(const Marker& marker) const {
    const int half = reach_;
    const QPoint centre = (ratio_ * marker.centre).toPoint();
    return {QPoint(std::max(centre.x() - half, 0), std::max(centre.y() - half, 0)),
            QPoint(std::min(centre.x() + half, layer_.width()) - 1,
                   std::min(centre.y() + half, layer_.height()) - 1)};
}

template <class Visitor>
void CrowdPainter::forEachTile(const QRect& rect, Visitor visit) const {
    const int columns = tilesIn(layer_.width());
    for (int row = rect.top() / tileSize; rect.isValid() && row <= rect.bottom() / tileSize; ++row) {
        for (int column = rect.left() / tileSize; column <= rect.right() / tileSize; ++column) {
            visit(static_cast<std::size_t>(row) * static_cast<std::size_t>(columns) +
                      static_cast<std::size_t>(column),
                  QRect(column * tileSize, row * tileSize, tileSize, tileSize));
        }
    }
}

void CrowdPainter::markChangedTiles(std::span<const Marker> markers) {
    staleTiles_.assign(usedTiles_.size(), 0);
    for (std::size_t k = 0; k < std::max(markers.size(), painted_.size()); ++k) {
        if (k < std::min(markers.size(), painted_.size()) && markers[k] == painted_[k]) {
            continue;
        }
        for (const std::span<const Marker> all : {markers, std::span<const Marker>(painted_)}) {
            forEachTile(k < all.size() ? extentOf(all[k]) : QRect(),
                        [this](std::size_t tile, const QRect&) { staleTiles_[tile] = 1; });
        }
    }
}

// Neighbours in a row are joined, since each rectangle costs a call.
QList<QRect> CrowdPainter::runsOf(const std::vector<std::uint8_t>& tiles) const {
    QList<QRect> runs;
    forEachTile(layer_.rect(), [&](std::size_t tile, const QRect& rect) {
        if (tiles[tile] == 0) {
            return;
        }
        if (!runs.isEmpty() && runs.back().top() == rect.top() && runs.back().right() + 1 == rect.left()) {
            runs.back() |= rect & layer_.rect();
        } else {
            runs << (rect & layer_.rect());
        }
    });
    return runs;
}

void CrowdPainter::paintBoundary(QPainter& painter, const Crowd& crowd) {
    if (boundary_.size() != layer_.size()) {
        boundary_ = QImage(layer_.size(), layer_.format());
        boundary_.fill(Qt::transparent);
    }
    const double width = ratio_ * (line_style::boundaryWidth - 0.6);
    std::vector<std::uint8_t> crossed(usedTiles_.size());
    for (const Polyline& line : crowd.boundary) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const QRectF box =
                QRectF(toPoint(line[i - 1]), toPoint(line[i])).normalized() + QMarginsF(1, 1, 1, 1) * width;
            forEachTile((box & QRectF(layer_.rect())).toAlignedRect(),
                        [&crossed](std::size_t tile, const QRect&) { crossed[tile] = 1; });
        }
    }
    drawLines(boundary_,
              std::array{LineGroup{{crowd.boundary.begin(), crowd.boundary.end()}, width, crowd.theme.ink}});
    const QList<QRect> runs = runsOf(crossed);
    drawPixels(painter, boundary_, ratio_, runs);
    for (const QRect& run : runs) {
        clearPart(boundary_, run);
    }
}

void CrowdPainter::repaintTiles() {
    const QRect whole = layer_.rect();
    // A marker reaches a stale tile only if its centre is in a tile near one.
    std::vector<std::uint8_t> nearStale(staleTiles_.size());
    forEachTile(whole, [&](std::size_t tile, const QRect& rect) {
        if (staleTiles_[tile] != 0) {
            clearPart(layer_, rect & whole);
            usedTiles_[tile] = 0;
            forEachTile(rect.adjusted(-reach_ - 1, -reach_ - 1, reach_ + 1, reach_ + 1) & whole,
                        [&nearStale](std::size_t around, const QRect&) { nearStale[around] = 1; });
        }
    });
    std::vector<Marker> touched;
    const std::ptrdiff_t columns = tilesIn(whole.width());
    for (const Marker& marker : painted_) {
        const int x = std::clamp(static_cast<int>(ratio_ * marker.centre.x()), 0, whole.right());
        const int y = std::clamp(static_cast<int>(ratio_ * marker.centre.y()), 0, whole.bottom());
        if (nearStale.begin()[y / tileSize * columns + x / tileSize] != 0) {
            touched.push_back(marker);
        }
    }
    forEachPart(touched, [&](MarkerPart part, QPointF centre) {
        forEachTile(extentOf({centre}), [&](std::size_t tile, const QRect& rect) {
            if (staleTiles_[tile] != 0) {
                stamp(sprites_[part], ratio_ * centre, rect & whole);
                usedTiles_[tile] = 1;
            }
        });
    });
}

void CrowdPainter::stamp(const QImage& sprite, QPointF centre, const QRect& clip) {
    const int side = sprite.width();
    const std::ptrdiff_t stride = layer_.width();
    const QRect whole(centre.toPoint() - QPoint(side / 2, side / 2), QSize(side, side));
    const QRect shown = whole & clip;
    const auto* source = reinterpret_cast<const QRgb*>(sprite.constBits());
    auto* target = reinterpret_cast<QRgb*>(layer_.bits());
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const QRgb* from = source + std::ptrdiff_t{y - whole.top()} * side + (shown.left() - whole.left());
        QRgb* to = target + y * stride + shown.left();
        for (int x = 0; x < shown.width(); ++x) {
            to[x] = from[x] + mixPixels(0, to[x], from[x] >> 24U);
        }
    }
}

} // namespace kernelscope
