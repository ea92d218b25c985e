#pragma once

#include "core/geometry/field.h"

#include <QImage>

namespace kernelscope {

/// White at f = 0, deepening with |f| / `unit` towards the first colour where f < 0, and else the second.
QImage shade(const Field& field, double unit, const std::array<QColor, 2>& colours);

} // namespace kernelscope
