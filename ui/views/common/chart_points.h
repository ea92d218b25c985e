#pragma once

#include "ui/session/frame.h"
#include "ui/views/common/view_painter.h"

namespace kernelscope {

/// A chart that shows this box with equal scales.
ChartDrawing squareChart(const QRectF& frame, const Box& box);

/// A marker for each point, at its pair of values.
std::vector<Marker> chartMarkers(const ChartDrawing& chart, std::span<const Point> points,
                                 std::span<const Vec2> values);
/// The radius of the markers on a chart.
double chartMarkerRadius(std::size_t count);

/// Paints each of the frame's points at its pair of values, and links it to the other views.
void paintOnChart(ViewPainter& out, const ChartDrawing& chart, const Frame& frame,
                  std::span<const Vec2> values);

} // namespace kernelscope
