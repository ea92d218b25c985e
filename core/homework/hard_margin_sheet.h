#pragma once

#include "core/homework/worksheet.h"

#include <optional>
#include <span>

namespace kernelscope {

/// The worksheet of a linear SVM with a hard margin, whose first question is about α. It is empty unless
/// exactly `supportVectors` points lie on the margins, each has an α above 0, and the numbers are fit for a
/// pencil.
std::optional<Worksheet> hardMarginSheet(std::span<const Vec2> points, std::span<const double> labels,
                                         std::size_t supportVectors);

} // namespace kernelscope
