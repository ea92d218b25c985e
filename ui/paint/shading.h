#pragma once

#include "core/geometry/field.h"

#include <QImage>

namespace kernelscope {

/// Paper at f = 0, turning with |f| / `unit` towards the first colour where f < 0, and else the second.
/// Wherever f has a clear sign, the shade is at least `least` of the deepest.
QImage shade(const Field& field, double unit, const QColor& paper, const std::array<QColor, 2>& colours,
             float least = 0);
/// For an f that is the log-odds: the colour grows evenly with the probability's distance from ½.
QImage shadeProbability(const Field& field, const QColor& paper, const std::array<QColor, 2>& colours);

/// The share of a class's colour that the deepest shade has. It leaves the markers and the ink their
/// contrast.
inline constexpr float deepestShade = 0.39F;
/// The share of that which still shows the sign of f on a projector.
inline constexpr float leastShade = 0.3F;

} // namespace kernelscope
