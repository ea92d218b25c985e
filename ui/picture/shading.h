#pragma once

#include "core/geometry/field.h"

#include <QImage>

namespace kernelscope {

/// White at f = 0, deepening towards each class's colour with |f| / `unit`.
QImage shade(const Field& field, double unit);

} // namespace kernelscope
