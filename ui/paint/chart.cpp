#include "ui/paint/chart.h"

#include "ui/paint/ticks.h"
#include "ui/style/theme.h"

#include <qcustomplot.h>

namespace kernelscope {

namespace {

constexpr double tickDigitWidth = 7.6;

std::vector<Tick> ticksOf(const ChartAxis& axis, double most) {
    if (axis.scale == ChartAxis::Scale::Logarithmic) {
        return decadeTicks(axis.range, most);
    }
    return evenTicks(axis.range, most, axis.scale == ChartAxis::Scale::Whole ? 1 : 0);
}

std::vector<Tick> sideTicks(const ChartDrawing& drawing) {
    return ticksOf(drawing.y, std::max(3.0, drawing.frame.height() / 34));
}

double longestTick(const std::vector<Tick>& ticks) {
    qsizetype longest = 0;
    for (const Tick& tick : ticks) {
        longest = std::max(longest, tick.text.size());
    }
    return tickDigitWidth * static_cast<double>(longest);
}

// Long numbers stand further apart.
std::vector<Tick> bottomTicks(const ChartDrawing& drawing) {
    constexpr double usualPitch = 42;
    const double width = drawing.frame.width() - 44;
    const std::vector<Tick> ticks = ticksOf(drawing.x, std::max(width / usualPitch, 2.5));
    const double pitch = longestTick(ticks) + 14;
    return pitch <= usualPitch ? ticks : ticksOf(drawing.x, std::max(width / pitch, 2.0));
}

void setUp(QCPAxis& axis, const ChartAxis& wanted, const std::vector<Tick>& ticks) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks) {
        ticker->addTick(tick.value, tick.text);
    }
    axis.setTicker(ticker);
    axis.setScaleType(wanted.scale == ChartAxis::Scale::Logarithmic ? QCPAxis::stLogarithmic
                                                                    : QCPAxis::stLinear);
    axis.setRange(wanted.range.low, wanted.range.high);
}

} // namespace

ChartAxis ChartAxis::spanning(double low, double high, Scale scale) {
    if (scale == Scale::Logarithmic) {
        // A power of ten starts its own decade, although its logarithm may fall just short.
        constexpr double decadeSlack = 1e-9;
        return {{std::pow(10, std::floor(std::log10(low) + decadeSlack)), std::max(1.3 * high, 10.5 * low)},
                scale};
    }
    const double spare = 0.06 * (high > low ? high - low : std::max(std::abs(high), 1.0));
    return {{low == 0 ? 0 : low - spare, high == low && low == 0 ? 1 : high + spare}, scale};
}

ChartAxis ChartAxis::fitting(const std::vector<Series>& all, Scale scale) {
    const bool logarithmic = scale == Scale::Logarithmic;
    Interval range{logarithmic ? infinity : 0, 0};
    for (const Series& series : all) {
        for (const QPointF point : series.points) {
            range = {point.y() > 0 || !logarithmic ? std::min(range.low, point.y()) : range.low,
                     std::max(range.high, point.y())};
        }
    }
    return range.low <= range.high ? spanning(range.low, range.high, scale) : spanning(0, 1);
}

ChartAxis ChartAxis::logSteps(double last) {
    return {{1, 1.05 * std::max(last, 10.0)}, Scale::Logarithmic};
}

double ChartAxis::share(double value) const {
    if (scale == Scale::Logarithmic) {
        return std::log(std::max(value, range.low) / range.low) / std::log(range.high / range.low);
    }
    return (value - range.low) / (range.high - range.low);
}

QRectF ChartDrawing::plot() const {
    const double left = std::max(longestTick(sideTicks(*this)), 28.0) + 6;
    // Half of the last tick's label may lie beyond the axis, and would be cut off.
    double right = 6;
    if (const std::vector<Tick> ticks = bottomTicks(*this); !ticks.empty()) {
        right = std::max(right, longestTick({ticks.back()}) / 2 + 1 -
                                    (1 - x.share(ticks.back().value)) * (frame.width() - left));
    }
    return frame.adjusted(std::round(left), 7, -std::round(right), -20).toRect();
}

QPointF ChartDrawing::toPage(QPointF value) const {
    const QRectF rect = plot();
    return {rect.left() + x.share(value.x()) * rect.width(),
            rect.bottom() - 1 - y.share(value.y()) * rect.height()};
}

double ChartDrawing::xAt(QPointF onPage) const {
    const QRectF rect = plot();
    const double share = (onPage.x() - rect.left()) / rect.width();
    if (x.scale == ChartAxis::Scale::Logarithmic) {
        return x.range.low * std::pow(x.range.high / x.range.low, share);
    }
    return x.range.low + share * (x.range.high - x.range.low);
}

class Chart::Plot final : public QCustomPlot {
public:
    Plot() {
        setViewport({0, 0, 1, 1}); // or it keeps megabytes of buffers that are never shown
        setBackground(Qt::NoBrush);
        axisRect()->setAutoMargins(QCP::msNone);
        for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
            axis->setVisible(true);
            axis->setTickPen(Qt::NoPen);
            axis->setSubTicks(false);
            axis->setTicks(axis == xAxis || axis == yAxis);
            axis->setTickLabelFont(theme::digitFont(12));
            axis->setTickLabelPadding(4);
        }
        xAxis->grid()->setVisible(false);
    }

    void paint(QCPPainter& painter, const Theme& theme, const ChartDrawing& drawing) {
        const QRect plot = drawing.plot().toRect();
        const QSize size(plot.right() + 41, plot.bottom() + 41);
        axisRect()->setMargins({plot.left(), plot.top(), 40, 40});
        applyColours(theme);
        setUp(*xAxis, drawing.x, bottomTicks(drawing));
        setUp(*yAxis, drawing.y, sideTicks(drawing));
        clearPlottables();
        for (const Series& series : drawing.series) {
            add(series, drawing);
        }
        painter.fillRect(plot, theme.paper);
        toPainter(&painter, size.width(), size.height());
    }

private:
    void applyColours(const Theme& theme) {
        for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
            axis->setBasePen(QPen(theme.rule));
            axis->setTickLabelColor(theme.muted);
        }
        yAxis->grid()->setPen(QPen(theme::translucent(theme.ink, 14)));
        yAxis->grid()->setZeroLinePen(QPen(theme::translucent(theme.ink, 60)));
    }

    void add(const Series& series, const ChartDrawing& drawing) {
        QVector<double> keys;
        QVector<double> values;
        for (const QPointF point : series.points) {
            if (series.style == Series::Style::Stairs && !keys.isEmpty()) {
                keys << point.x();
                values << values.back();
            }
            keys << point.x();
            values << (drawing.y.scale == ChartAxis::Scale::Logarithmic
                           ? std::max(point.y(), 1.001 * drawing.y.range.low)
                           : point.y());
        }
        if (series.style == Series::Style::Bars) {
            auto* bars = new QCPBars(xAxis, yAxis);
            bars->setData(keys, values);
            bars->setWidthType(QCPBars::wtAbsolute);
            const double unit = drawing.plot().width() / (drawing.x.range.high - drawing.x.range.low);
            bars->setWidth(std::clamp(series.barWidth * unit, 1.0, series.barWidth < 1 ? 44.0 : infinity));
            bars->setPen(Qt::NoPen);
            bars->setBrush(series.colour);
            bars->setAntialiased(false);
            return;
        }
        auto* curve = new QCPCurve(xAxis, yAxis);
        if (keys.size() == 1) { // a line through one point would not show
            curve->setScatterStyle({QCPScatterStyle::ssDisc, series.colour, 3 * series.lineWidth});
        }
        curve->setData(keys, values);
        curve->setPen(QPen(series.colour, series.lineWidth,
                           series.style == Series::Style::Dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                           Qt::BevelJoin));
    }
};

Chart::Chart() = default;
Chart::~Chart() = default;

void Chart::paint(Page& page, const ChartDrawing& drawing) {
    if (drawing.plot().width() < 10 || drawing.plot().height() < 10) {
        return;
    }
    page.drawPlot([&](QCPPainter& painter) {
        plot_ = plot_ ? std::move(plot_) : std::make_unique<Plot>();
        plot_->paint(painter, page.theme(), drawing);
    });
    if (drawing.cursor) {
        const double x = drawing.toPage({*drawing.cursor, 0}).x();
        page.painter().fillRect(QRectF(x - 1, drawing.plot().top(), 2, drawing.plot().height()),
                                page.theme().accent);
    }
}

} // namespace kernelscope
