#include "ui/views/common/chart_points.h"
#include "ui/views/common/shown_points.h"

namespace kernelscope {

ChartDrawing squareChart(const QRectF& frame, const Box& box) {
    ChartDrawing chart{frame, {{0, 1}}, {{0, 1}}};
    for (int round = 0; round < 2; ++round) { // the labels that the ranges bring change the plot's width
        const Box shown =
            Camera{box}
                .viewport(static_cast<int>(chart.plot().width()), static_cast<int>(chart.plot().height()))
                .box;
        chart.x.range = {shown.centre.x1 - shown.half.x1, shown.centre.x1 + shown.half.x1};
        chart.y.range = {shown.centre.x2 - shown.half.x2, shown.centre.x2 + shown.half.x2};
    }
    return chart;
}

std::vector<Marker> chartMarkers(const ChartDrawing& chart, std::span<const Point> points,
                                 std::span<const Vec2> values) {
    const QRectF plot = chart.plot();
    std::vector<Marker> markers;
    markers.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        markers.push_back({{plot.left() + chart.x.share(values[i].x1) * plot.width(),
                            plot.bottom() - chart.y.share(values[i].x2) * plot.height()},
                           points[i].classIndex});
    }
    return markers;
}

double chartMarkerRadius(std::size_t count) {
    return std::min(0.7 * markerRadius(count), 5.0);
}

void paintOnChart(ViewPainter& out, const ChartDrawing& chart, const Frame& frame,
                  std::span<const Vec2> values) {
    const std::vector<Point>& points = frame.run().scene.data.points();
    std::vector<Marker> markers = chartMarkers(chart, points, values);
    if (!showsClasses(frame.run().scene.data, &frame)) {
        for (Marker& marker : markers) {
            marker.fill = Fill::Neutral;
        }
    }
    const double radius = chartMarkerRadius(points.size());
    paintManyMarkers(out.page(), markers, radius, markers.size());
    out.linkMarkers(chart.plot(), frame.shown, std::move(markers), radius);
}

} // namespace kernelscope
