#pragma once

#include "core/analysis/item_features.h"
#include "ui/paint/item_glyphs.h"
#include "ui/views/common/view_painter.h"

namespace kernelscope {

/// How strongly each letter or node of an item is lit, and in which colours.
struct Lighting {
    std::vector<double> shares; ///< empty for no light
    QColor positive;
    QColor negative;
};

/// In the hall the nodes grow until their letters can be read, or else they go without.
void paintGraph(ViewPainter& out, GraphDrawing drawing, const QColor& ink);

/// A string letter by letter, in as many lines as it needs up to a few. Any other item is drawn or described.
/// `name` stands before it, and `height` is that of a drawing.
void paintItem(ViewPainter& out, const Formula& name, const Point& point, const ItemForm& form,
               const Lighting& lighting = {}, std::optional<double> height = {});
/// Two items, one under the other if they are text, and otherwise side by side in this height.
void paintItemPair(ViewPainter& out, const Dataset& data, std::array<std::size_t, 2> indices,
                   const std::array<Lighting, 2>& lightings = {}, std::optional<double> height = {});

/// The two points of the Gram cell in focus, or else the selected one with another, or the first two.
std::array<std::size_t, 2> pairInFocus(const Dataset& data, const Focus& focus);

/// A feature's name, with its spaces made visible.
Formula featureName(const std::string& name, ItemKind kind);

} // namespace kernelscope
