#pragma once

#include <QPainterPath>
#include <string_view>

namespace kernelscope {

// The signs that grow with what they hold are drawn as lines. `em` is the size of the type.

/// A bracket, brace or bar that fills `box`. Any other sign gives an empty path.
QPainterPath fencePath(std::string_view sign, const QRectF& box);
/// From x = 0, for a radicand that fills `box`.
QPainterPath radicalPath(const QRectF& box, double em);
/// A combining tilde, circumflex, macron, overline, dot or arrow that fills `box`.
QPainterPath accentPath(std::string_view sign, const QRectF& box);

} // namespace kernelscope
