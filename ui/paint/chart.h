#pragma once

#include "core/base/numerics.h"
#include "core/model/step_charts.h"
#include "ui/paint/page.h"

#include <QColor>
#include <QList>
#include <QRectF>

#include <optional>

namespace kernelscope {

struct Series {
    using Style = StepSeries::Style;

    Style style = Style::Line;
    QColor colour;
    QList<QPointF> points;
    double barWidth = 0.75; ///< along x
    double lineWidth = 2;
};

struct ChartAxis {
    using Scale = StepChart::Scale;

    Interval range;
    Scale scale = Scale::Real;

    /// From `low` to `high` and a little beyond, but not beyond 0.
    static ChartAxis spanning(double low, double high, Scale scale = Scale::Real);
    /// Spans the values of these series, and 0 too unless it is logarithmic.
    static ChartAxis fitting(const std::vector<Series>& all, Scale scale);
    /// The steps from 1 to `last`, on a logarithmic scale of at least a decade.
    static ChartAxis logSteps(double last);
    /// From 0 at the low end to 1 at the high one.
    double share(double value) const;
};

struct ChartDrawing {
    QRectF frame; ///< with the tick labels
    ChartAxis x;
    ChartAxis y;
    std::vector<Series> series;
    std::optional<double> cursor;

    QRectF plot() const;
    QPointF toPage(QPointF value) const;
    double xAt(QPointF onPage) const;
};

/// Lines and bars on QCustomPlot's axes. One of these paints any number of charts.
class Chart {
public:
    Chart();
    ~Chart();

    void paint(Page& page, const ChartDrawing& drawing);

private:
    class Plot;
    std::unique_ptr<Plot> plot_; ///< made on first use
};

} // namespace kernelscope
