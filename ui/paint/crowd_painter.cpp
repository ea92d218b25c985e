#include "ui/paint/crowd_painter.h"

#include "ui/paint/field_picture.h"
#include "ui/paint/line_raster.h"
#include "ui/style/theme.h"

namespace kernelscope {
namespace {

constexpr int tileSize = 16;
// With fewer markers the boundary shows well enough between them.
constexpr std::size_t buriesBoundary = 300;

int tilesIn(int pixels) {
    return (pixels + tileSize - 1) / tileSize;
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
        used_ = {};
        spriteRadius_ = crowd.radius * ratio_;
        sprites_ = Sprites(crowd.theme, crowd.radius, ratio_);
        reach_ = sprites_[{MarkerPart::Kind::CostRing}].width() / 2;
    }
    markChangedTiles(crowd.markers);
    painted_.assign(crowd.markers.begin(), crowd.markers.end());
    repaintTiles();

    const QRectF target(QPointF(used_.topLeft()) / ratio_, QSizeF(used_.size()) / ratio_);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (crowd.markers.size() <= buriesBoundary) {
        painter.drawImage(target, layer_, used_);
    } else {
        QImage composed = layer_.copy(used_);
        LineRaster(composed, used_.topLeft())
            .draw(crowd.boundary, ratio_ * (line_style::boundaryWidth - 0.6), crowd.theme.ink);
        painter.drawImage(target, composed);
    }
    painter.setRenderHint(QPainter::Antialiasing);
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
    staleTiles_.assign(static_cast<std::size_t>(tilesIn(layer_.width())) *
                           static_cast<std::size_t>(tilesIn(layer_.height())),
                       0);
    const auto mark = [this](std::span<const Marker> these, std::span<const Marker> others) {
        for (std::size_t k = 0; k < these.size(); ++k) {
            if (k >= others.size() || these[k] != others[k]) {
                const QRect extent = extentOf(these[k]);
                forEachTile(extent, [this](std::size_t tile, const QRect&) { staleTiles_[tile] = 1; });
                used_ |= extent.isValid() ? extent : QRect();
            }
        }
    };
    mark(painted_, markers);
    mark(markers, painted_);
}

void CrowdPainter::repaintTiles() {
    const QRect whole = layer_.rect();
    forEachTile(used_, [&](std::size_t tile, const QRect& rect) {
        const QRect inside = staleTiles_[tile] != 0 ? rect & whole : QRect();
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            std::fill_n(reinterpret_cast<QRgb*>(layer_.scanLine(y)) + inside.left(), inside.width(), 0);
        }
    });
    std::vector<Marker> touched;
    for (const Marker& marker : painted_) {
        bool stale = false;
        forEachTile(extentOf(marker),
                    [&](std::size_t tile, const QRect&) { stale = stale || staleTiles_[tile] != 0; });
        if (stale) {
            touched.push_back(marker);
        }
    }
    forEachPart(touched, [&](MarkerPart part, QPointF centre) {
        forEachTile(extentOf({centre}), [&](std::size_t tile, const QRect& rect) {
            if (staleTiles_[tile] != 0) {
                stamp(sprites_[part], ratio_ * centre, rect & whole);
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
