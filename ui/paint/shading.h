#pragma once

#include "core/geometry/field.h"

#include <QImage>

namespace kernelscope {

/// Paper at f = 0, turning with |f| / `unit` towards the first colour where f < 0, and else the second.
QImage shade(const Field& field, double unit, const QColor& paper, const std::array<QColor, 2>& colours);

} // namespace kernelscope
