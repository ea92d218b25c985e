#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_parts.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

enum class CurvesPart { All, First, Second };

/// The charts that a learner's story asks for, with a cursor that seeks.
class CurvesContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(CurvesContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Run& run = request.frame->run();
        if (run.verdict.outcome == Outcome::Provisional || !request.frame->now) {
            return noModel(run);
        }
        const auto content = std::make_shared<CurvesContent>();
        const auto* previous = dynamic_cast<const CurvesContent*>(request.previous.get());
        if (previous != nullptr && previous->frame_->request.run == request.frame->request.run) {
            content->curves_ = previous->curves_;
        } else if (run.stepCount() > 0) {
            content->curves_ = run.story->curves(monitor);
        }
        if (!content->curves_) {
            return whyUnavailable(tr("This run has no steps to plot."), toQString(run.verdict.message()));
        }
        content->frame_ = request.frame;
        content->shown_ = content->curves_(*request.frame->now);
        return content;
    }

    void paint(ViewPainter& out) const override {
        const auto part = out.state().settings.word<CurvesPart>("show");
        if (part == CurvesPart::All && !out.inHall()) {
            paintAll(out);
            return;
        }
        out.keepBrief();
        const bool hasPath = !shown_.path.points.empty();
        const auto first = [this](ViewPainter& on) { paintChart(on, shown_.charts.front(), {}); };
        const auto second = [this, hasPath](ViewPainter& on) {
            if (hasPath) {
                paintLargePath(on);
            } else {
                paintChart(on, shown_.charts.back(), {});
            }
        };
        if (part == CurvesPart::Second) {
            second(out);
        } else if (part == CurvesPart::First || (shown_.charts.size() == 1 && !hasPath)) {
            first(out);
        } else if (out.width() > (hasPath ? 1 : 1.7) * out.room()) {
            out.columns(0.5, out.room(), first, second);
        } else {
            out.rows(0.54, first, second);
        }
    }

private:
    // On a wide page the last part has the second column to itself.
    void paintAll(ViewPainter& out) const {
        constexpr double captionHeight = 65;
        const bool hasPath = !shown_.path.points.empty();
        const std::size_t count = shown_.charts.size();
        const std::size_t inFirstColumn = hasPath || count == 1 ? count : count - 1;
        out.splitIfWide();
        const auto stacked = static_cast<double>(out.isWide() ? inFirstColumn : count);
        const double pathHeight = hasPath ? 70 + out.width() / 2 : 0;
        const double reserved = out.isWide() ? 0 : 50 + pathHeight;
        const double height =
            std::min(out.isWide() ? infinity : 340, (out.room() - reserved) / stacked - captionHeight);
        for (std::size_t k = 0; k < count; ++k) {
            if (k == inFirstColumn) {
                out.nextColumn();
            }
            const bool fillsColumn = out.isWide() && (k == inFirstColumn || inFirstColumn == 1);
            paintChart(out, shown_.charts[k], fillsColumn ? std::nullopt : std::optional(height));
        }
        if (hasPath) {
            out.nextColumn();
            paintPath(out);
        }
        out.prose(out.isWide() ? QString() : tr("Drag in a chart to seek."));
    }

    static Series drawn(const Theme& theme, const StepSeries& given, std::size_t number) {
        const std::array colours{theme.ink, theme.green, theme.ghost,
                                 pinPen(theme, number % Pins::most).color()};
        Series series{given.style, colours[static_cast<std::size_t>(given.role)], {}, given.barWidth};
        for (const Vec2 point : given.points) {
            series.points << QPointF(point.x1, point.x2);
        }
        return series;
    }

    void paintChart(ViewPainter& out, const StepChart& given, std::optional<double> height) const {
        const QString axes =
            given.scale == ChartAxis::Scale::Logarithmic ? tr("by step, log scale") : tr("by step");
        const QString fact = given.aside.empty() ? axes : toQString(given.aside);
        out.caption(toQString(given.title),
                    given.showsZero && out.isBrief() ? tr("%1; the floor is 0").arg(fact) : fact);
        out.prose(toQString(given.remark), out.theme().muted);
        std::vector<std::pair<Series, Formula>> key;
        const auto last = static_cast<double>(frame_->run().stepCount());
        ChartDrawing chart{.x = {{0, 1.02 * last}, ChartAxis::Scale::Whole},
                           .cursor = static_cast<double>(frame_->now->step)};
        if (given.hasLogSteps) {
            chart.x = ChartAxis::logSteps(last);
        }
        for (const StepSeries& series : given.series) {
            chart.series.push_back(drawn(out.theme(), series, chart.series.size()));
            if (given.hasLogSteps) {
                chart.series.back().points.removeIf([](QPointF point) { return point.x() < 1; });
            }
            if (!series.key.empty()) {
                key.emplace_back(chart.series.back(), series.key);
            }
        }
        out.key(key);
        chart.y = given.range ? ChartAxis::spanning(given.range->low, given.range->high, given.scale)
                              : ChartAxis::fitting(chart.series, given.scale);
        chart.y.range.low /= given.showsZero ? 10 : 1;
        out.chart(chart, out.isBrief()
                             ? std::max(out.room(), 60.0)
                             : std::max(height.value_or(out.room() - (given.showsZero ? 44 : 0)), 100.0));
        out.addHotspot(chart.frame, [chart, last](QPointF at) {
            return Pointed{{}, static_cast<std::size_t>(std::clamp(std::round(chart.xAt(at)), 0.0, last))};
        });
        out.prose(given.showsZero ? tr("The bottom edge stands for 0.") : QString());
    }

    // On XOR, w₁ and w₂ only go out and back; the loop opens in b.
    void paintPath(ViewPainter& out) const {
        out.heading(tr("The path of w"), toQString(shown_.path.aside));
        const QRectF area = out.take(0);
        const double side = std::min(area.width() / (shown_.path.hasBias ? 2 : 1),
                                     std::max(out.room() - (out.isWide() ? 24 : 50), 130.0));
        paintProjection(out, {area.topLeft(), QSizeF(side, side + 20)}, 0, 1);
        if (shown_.path.hasBias) {
            paintProjection(out, {area.topLeft() + QPointF(side, 0), QSizeF(side, side + 20)}, 1, 2);
        }
        out.take(side + 20);
    }

    /// The plane of w₁ and w₂, unless the path only goes out and back there, and opens in b.
    std::array<std::size_t, 2> openAxes() const {
        const std::vector<Vec3>& points = shown_.path.points;
        for (const auto& [across, up] : {std::array<std::size_t, 2>{0, 1}, {1, 2}, {0, 2}}) {
            AccurateSum area;
            for (std::size_t k = 0; k < points.size(); ++k) {
                const Vec3& next = points[(k + 1) % points.size()];
                area.add(points[k][across], next[up]);
                area.add(-points[k][up], next[across]);
            }
            if (area.snapped() != 0) {
                return {across, up};
            }
        }
        return {0, 1};
    }

    void paintLargePath(ViewPainter& out) const {
        out.caption(tr("The path of w"), toQString(shown_.path.aside));
        const auto [across, up] = openAxes();
        paintProjection(out, out.take(out.room()), across, up);
    }

    void paintProjection(ViewPainter& out, const QRectF& area, std::size_t across, std::size_t up) const {
        using namespace math;
        const auto name = [](std::size_t axis) {
            return axis == 2 ? var("b") : var("w").sub(pointNumber(axis));
        };
        Series path{Series::Style::Line, out.theme().track};
        std::vector<Vec2> places;
        for (const Vec3& weights : shown_.path.points) {
            path.points << QPointF(weights[across], weights[up]);
            places.push_back({weights[across], weights[up]});
        }
        const Box box = boundingBox(places);
        const double reach = 1.15 * std::max({box.half.x1, box.half.x2, leastMagnitude});
        ChartDrawing chart{area.adjusted(0, 20, 0, 0),
                           {{box.centre.x1 - reach, box.centre.x1 + reach}},
                           {{box.centre.x2 - reach, box.centre.x2 + reach}}};
        if (out.isBrief()) {
            chart = squareChart(chart.frame, {box.centre, {reach, reach}});
        }
        chart.series = {path};
        const double weight = out.isBrief() ? 2 : 1;
        out.chart(chart);
        const Formula axes = name(up) + say(tr(" against ")) + name(across);
        out.note(axes);
        out.label(axes, {chart.plot().center().x(), area.top() + 11}, 16, out.theme().muted);
        const auto done = static_cast<qsizetype>(shown_.path.current);
        for (qsizetype k = std::max<qsizetype>(1, done - 11); k <= done && done < path.points.size(); ++k) {
            paintArrow(out.painter(), {chart.toPage(path.points[k - 1]), chart.toPage(path.points[k])},
                       k == done ? out.theme().accent : out.theme().ink, k == done ? weight + 1 : weight);
        }
        if (done < path.points.size()) {
            out.painter().setPen(Qt::NoPen);
            out.painter().setBrush(out.theme().accent);
            out.painter().drawEllipse(chart.toPage(path.points[done]), 2 + 1.5 * weight, 2 + 1.5 * weight);
        }
    }

    FramePointer frame_;
    Curves curves_;
    StepCharts shown_;
};

} // namespace

ViewType curvesViewType() {
    ViewType type{{"curves",
                   "",
                   translated("Curves"),
                   translated("How the run got there: updates under their bound, or the objectives meeting."),
                   true,
                   {partParameter({{"first", translated("The First Chart"), ""},
                                   {"second", translated("The Second Chart"), ""}})}},
                  CurvesContent::make};
    type.needsSteps = true;
    return type;
}

} // namespace kernelscope
