#pragma once

#include "core/data/dataset.h"
#include "core/geometry/viewport.h"
#include "ui/style/theme.h"

#include <QPolygonF>
#include <QRectF>

class QPainter;

namespace kernelscope {

// Small pictures of items.

/// A vector whose form is an image, in this ink on what is already there.
void paintImageOf(QPainter& painter, const QRectF& area, const Item& item, const ItemForm& form,
                  const QColor& ink);

/// Where a graph's nodes go in an area, and how they look.
struct GraphDrawing {
    GraphDrawing(const Graph& given, const QRectF& area);

    /// The edges are in `ink`, and so are the nodes that have no label or fill of their own.
    void paint(QPainter& painter, const Theme& theme, const QColor& ink) const;
    /// The place of `Graph::places` that would be drawn here.
    Vec2 placeAt(QPointF position) const;

    const Graph& graph;
    double radius;
    QRectF inner; ///< holds the centres
    std::vector<QPointF> centres;
    std::vector<QColor> fills;   ///< empty for those of the labels
    std::vector<QString> titles; ///< empty for the labels
};

/// A colour for each number, pale enough for text on it. Numbers that are close differ most.
QColor numberedColour(const Theme& theme, std::size_t number);

/// The ellipse of one standard deviation.
QPolygonF outlineOf(const Gaussian& gaussian, const Viewport& viewport);

/// An image, a graph or an ellipse, filling the area. Any other item is written as text.
void paintItemTile(QPainter& painter, const Theme& theme, const QRectF& area, const Item& item,
                   const ItemForm& form, const QColor& ink);
inline bool isDrawn(const ItemForm& form) {
    return form.imageWidth > 0 || form.kind == ItemKind::Graph || form.kind == ItemKind::Gaussian;
}

} // namespace kernelscope
