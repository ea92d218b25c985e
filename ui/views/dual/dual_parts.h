#pragma once

#include "ui/views/common/sole_picture.h"

namespace kernelscope {

/// Why a view of the SVM's dual does not apply to this frame, or null if it does.
ContentPointer whyNoSvmDual(const Frame& frame);

/// The content of a view that needs a convex program, for an indefinite kernel.
ContentPointer noConvexDual();

/// α with its point's number. A regression's second variable for a point is α*.
Formula alphaName(std::size_t variable, std::size_t points);

/// Shades what lies outside the box from 0 to `caps`, and draws its walls.
void paintAlphaBox(ViewPainter& out, const ChartDrawing& chart, Vec2 caps);

QColor outsideShade(const Theme& theme);

} // namespace kernelscope
