#include "ui/paint/axes.h"

#include "ui/paint/ticks.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

#include <qcustomplot.h>

namespace kernelscope {
namespace {

constexpr int labelSize = 12;

/// Leaves the end of the axis free for its name, and skips numbers that would run into each other.
class Ticker final : public QCPAxisTickerFixed {
public:
    void setLabelled(Interval range, double every = 1) {
        labelled_ = range;
        every_ = every;
    }

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        const bool skipped = tick < labelled_.low || tick > labelled_.high ||
                             std::fmod(std::round(tick / tickStep()), every_) != 0;
        return skipped ? QString() : tickText(tick, tickStep());
    }

private:
    Interval labelled_;
    double every_ = 1;
};

void paintAxisTitles(QPainter& painter, const Theme& theme, const Axes::Drawing& drawing) {
    const QRect& plot = drawing.plot;
    const auto name = [&drawing](const char* ofGraph, std::string_view index) {
        return Typeset(drawing.isGraph ? math::var(ofGraph) : math::var("x").sub(math::text(index)), 17);
    };
    if (drawing.titles[0].isEmpty()) {
        name("x", "1").paint(painter, plot.bottomRight() + QPointF(-14, -1), theme.muted);
    }
    if (drawing.titles[1].isEmpty() && !drawing.isOnLine) {
        name("y", "2").paint(painter, plot.topLeft() + QPointF(-20, -7), theme.muted);
    }
    painter.setFont(theme::textFont(13, QFont::Medium));
    painter.setPen(theme.ink);
    const auto title = [&painter, arrow = QString(drawing.titlesAreMenus ? "  ▾" : "")](const QString& text,
                                                                                        const QRect& line) {
        if (!text.isEmpty()) {
            painter.drawText(line, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(text + arrow, Qt::ElideMiddle, line.width()));
        }
    };
    title(drawing.titles[0], {plot.left(), plot.bottom() + 23, plot.width(), 18});
    painter.save();
    painter.rotate(-90);
    title(drawing.titles[1], {-plot.bottom(), 8, plot.height(), 18});
    painter.restore();
}

void paintLayer(QPainter& painter, const Axes::Layer& layer, const QRect& plot, const QRect& clip) {
    if (layer) {
        painter.save();
        painter.setClipRect(clip, Qt::IntersectClip);
        painter.translate(plot.topLeft());
        painter.setRenderHint(QPainter::Antialiasing);
        layer(painter);
        painter.restore();
    }
}

} // namespace

Vec2 gridStep(const Viewport& viewport) {
    const double pixels = std::clamp(std::min(viewport.width, viewport.height) / 7.0, 40.0, 130.0);
    return {roundStep(pixels * viewport.unitsPerPixel().x1), roundStep(pixels * viewport.unitsPerPixel().x2)};
}

// In coarse steps, so that the plot does not shift at every turn of the wheel.
int tickLabelWidth(const Viewport& viewport, double offset) {
    const double centre = viewport.box.centre.x2 - offset;
    const double step = gridStep(viewport).x2;
    qsizetype longest = 0;
    for (const double end : {centre - viewport.box.half.x2, centre + viewport.box.half.x2}) {
        longest = std::max({longest, tickText(end, step).size(), tickText(end - step, step).size()});
    }
    return static_cast<int>(30 * ((std::max<qsizetype>(longest, 1) + 3) / 4));
}

class Axes::Plot final : public QCustomPlot {
public:
    Plot() {
        setViewport({0, 0, 1, 1}); // or it keeps megabytes of buffers that are never shown
        setBackground(Qt::NoBrush);
        axisRect()->setAutoMargins(QCP::msNone);
        for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
            const bool labelled = axis == xAxis || axis == yAxis;
            axis->setVisible(true);
            axis->setTickPen(Qt::NoPen);
            axis->setSubTicks(false);
            axis->setTicks(labelled);
            axis->setTickLabelFont(theme::digitFont(labelSize));
            axis->setTickLabelPadding(5);
        }
        xAxis->setTicker(across_);
        yAxis->setTicker(up_);
    }

    void paint(QCPPainter& painter, const Theme& theme, const Drawing& drawing) {
        const QRect& plot = drawing.plot;
        const Box box{drawing.viewport.box.centre - drawing.offset, drawing.viewport.box.half};
        const Vec2 unit = drawing.viewport.unitsPerPixel();
        const Vec2 step = drawing.hasUnitGrid ? Vec2{1, 1} : gridStep(drawing.viewport);
        axisRect()->setMargins({plot.left(), plot.top(), drawing.page.width() - plot.right() - 1,
                                drawing.page.height() - plot.bottom() - 1});
        xAxis->setRange(box.centre.x1 - box.half.x1, box.centre.x1 + box.half.x1);
        // QCustomPlot counts from the last row of pixels, not from the edge below it.
        yAxis->setRange(box.centre.x2 - box.half.x2 + unit.x2, box.centre.x2 + box.half.x2 + unit.x2);
        across_->setTickStep(step.x1);
        up_->setTickStep(step.x2);
        yAxis->setTicks(!drawing.isOnLine);
        yAxis->grid()->setVisible(!drawing.isOnLine);
        labelTicks({box, drawing.viewport.width, drawing.viewport.height}, step.x1);

        for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
            axis->setBasePen(QPen(theme.rule));
            axis->setTickLabelColor(theme.muted);
            axis->grid()->setPen(QPen(theme::translucent(theme.ink, drawing.hasUnitGrid ? 28 : 16)));
            axis->grid()->setZeroLinePen(QPen(theme::translucent(theme.ink, drawing.hasUnitGrid ? 90 : 30)));
        }
        toPainter(&painter, drawing.page.width(), drawing.page.height());
    }

private:
    void labelTicks(const Viewport& viewport, double step) {
        constexpr double digitWidth = 8;
        const Vec2 unit = viewport.unitsPerPixel();
        const Vec2 low = viewport.box.centre - viewport.box.half;
        const Vec2 high = viewport.box.centre + viewport.box.half;
        qsizetype longest = 0;
        for (const double tick : {low.x1, low.x1 + step, high.x1 - step, high.x1}) {
            longest = std::max(longest, tickText(tick, step).size());
        }
        const double width = digitWidth * static_cast<double>(longest);
        across_->setLabelled(
            {low.x1 + std::max(0.0, width / 2 - 30) * unit.x1, high.x1 - (22 + width / 2) * unit.x1},
            std::ceil(width * unit.x1 / step));
        up_->setLabelled({low.x2 + 4 * unit.x2, high.x2 - 26 * unit.x2});
    }

    QSharedPointer<Ticker> across_ = QSharedPointer<Ticker>::create();
    QSharedPointer<Ticker> up_ = QSharedPointer<Ticker>::create();
};

Axes::Axes() = default;

Axes::~Axes() = default;

void Axes::paint(Page& page, const Drawing& drawing) {
    paintLayer(page.painter(), drawing.underGrid, drawing.plot, drawing.plot);
    page.drawPlot([&](QCPPainter& painter) {
        plot_ = plot_ ? std::move(plot_) : std::make_unique<Plot>();
        plot_->paint(painter, page.theme(), drawing);
    });
    // The frame takes the plot's first column and its last row.
    paintLayer(page.painter(), drawing.overGrid, drawing.plot, drawing.plot.adjusted(1, 0, 0, -1));
    paintAxisTitles(page.painter(), page.theme(), drawing);
}

} // namespace kernelscope
