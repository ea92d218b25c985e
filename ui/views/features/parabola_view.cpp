#include "core/analysis/parabola.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// Points of a line on the parabola (x, x²), where a line can cut out an interval.
class ParabolaContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(ParabolaContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Run& run = request.frame->run();
        if (ContentPointer refusal = whyNoTwoClasses(run)) {
            return refusal;
        }
        if (run.scene.data.size() > mostLiftedPoints) {
            return tooManyPoints(mostLiftedPoints);
        }
        if (boundingBox(run.set->places).reach().x1 > greatestMagnitude) {
            return whyUnavailable(tr("These x are too large to square."), tr("Standardise the points."));
        }
        return std::make_shared<ParabolaContent>(request.frame, liftToParabola(run.scene.data, monitor),
                                                 request.settings.isOn("cut"));
    }

    ParabolaContent(FramePointer frame, ParabolaLift lift, bool cuts)
        : frame_(std::move(frame)), lift_(std::move(lift)), cuts_(cuts) {}

    void paint(ViewPainter& out) const override {
        using namespace math;
        Captions captions{tr("The points rise onto a parabola"),
                          {},
                          var("φ") + brackets(var("x")) + op("=") +
                              brackets(var("x") + text(", ") + var("x").sup(text("2"))),
                          tr("Each point keeps its x₁ as x, and gets x² as a second feature. A line up there "
                             "is a quadratic in x, which can change its sign twice.")};
        if (cuts_ && lift_.line) {
            captions.heading = lift_.cuts.size() == 2 ? tr("One line cuts the parabola twice")
                                                      : tr("One line cuts the parabola");
            Formula places = say(tr("cut at ")) + var("x") + op("=");
            for (std::size_t k = 0; k < lift_.cuts.size(); ++k) {
                places += (k > 0 ? say(tr(" and ")) : Formula()) + decimal(lift_.cuts[k]);
            }
            captions.key = {{KeyEntry::Mark::Line, out.theme().ink, say(tr("widest margin"))},
                            {KeyEntry::Mark::Dashed, out.theme().accent, places}};
        } else if (cuts_) {
            captions.heading = lift_.outcome == Outcome::NotSeparable
                                   ? tr("No line separates them, even on the parabola")
                                   : tr("A double cannot find the line on the parabola");
        }
        paintSolePicture(out, captions, [&](const QRectF& area) { paintChart(out, area); });
    }

private:
    void paintChart(ViewPainter& out, const QRectF& area) const {
        const Theme& theme = out.theme();
        const Box box = boundingBox(lift_.lifted);
        const double half = box.half.x1 > 0 ? 1.1 * box.half.x1 : 1;
        ChartDrawing chart{paintAxisTitles(out, area, {math::var("x"), math::var("x").sup(math::text("2"))}),
                           axisAround(box.centre.x1 - half, box.centre.x1 + half),
                           axisAround(0, 1.08 * box.reach().x2)};
        const Interval across = chart.x.range;
        chart.series = {seriesThrough(graphOver(across, [](double x) { return x * x; }), theme.ghost,
                                      Series::Style::Line, 2)};
        if (cuts_ && lift_.line) {
            addCut(chart, *lift_.line, theme);
        }
        out.chart(chart);
        std::vector<Vec2> feet;
        feet.reserve(lift_.lifted.size());
        out.painter().setPen(QPen(theme.ghost, 1.2, Qt::DotLine));
        for (const Vec2 top : lift_.lifted) {
            constexpr std::size_t mostRisers = 100;
            feet.push_back({top.x1, 0});
            if (lift_.lifted.size() <= mostRisers) {
                out.painter().drawLine(placeOnChart(chart, feet.back()), placeOnChart(chart, top));
            }
        }
        std::vector<Marker> below = chartMarkers(chart, frame_->run().scene.data.points(), feet);
        std::ranges::for_each(below, [](Marker& marker) { marker.fill = Fill::Hollow; });
        paintManyMarkers(out.page(), below, chartMarkerRadius(below.size()), below.size());
        paintLargeMarkers(out, chart, *frame_, lift_.lifted);
    }

    void addCut(ChartDrawing& chart, const LinearRule& line, const Theme& theme) const {
        const auto [left, right] = chart.x.range;
        const auto [bottom, top] = chart.y.range;
        // The axis takes the colour of the class that each of its pieces gets.
        std::vector<double> ends{left};
        for (const double cut : lift_.cuts) {
            if (cut > left && cut < right) {
                ends.push_back(cut);
                chart.series.push_back(seriesThrough(std::array{Vec2{cut, 0}, Vec2{cut, cut * cut}},
                                                     theme.accent, Series::Style::Dashed));
            }
        }
        ends.push_back(right);
        for (std::size_t k = 1; k < ends.size(); ++k) {
            const double middle = (ends[k - 1] + ends[k]) / 2;
            const QColor colour =
                theme.classColour(frame_->run().scene.data.classOfSign(line({middle, middle * middle})));
            chart.series.push_back(seriesThrough(std::array{Vec2{ends[k - 1], 0}, Vec2{ends[k], 0}},
                                                 theme::translucent(colour, 110), Series::Style::Line, 8));
        }
        const bool isSteep = std::abs(line.w.x1) * (right - left) > std::abs(line.w.x2) * (top - bottom);
        const auto through = [&](double along) {
            return isSteep ? Vec2{-line({0, along}) / line.w.x1, along}
                           : Vec2{along, -line({along, 0}) / line.w.x2};
        };
        chart.series.push_back(seriesThrough(
            std::array{through(isSteep ? bottom : left), through(isSteep ? top : right)}, theme.ink));
    }

    FramePointer frame_;
    ParabolaLift lift_;
    bool cuts_;
};

} // namespace

ViewType parabolaViewType() {
    ViewType type{{"parabola",
                   "",
                   translated("Onto a parabola"),
                   translated("The simplest lift: x becomes (x, x²), and a line cuts out an interval."),
                   false,
                   {{.key = "cut",
                     .title = translated("Line"),
                     .help = translated("Draw the hard-margin line, and drop its cuts back to the axis."),
                     .kind = Parameter::Kind::Word,
                     .initial = 1,
                     .options = {{"off", translated("Lift only"), "off"}, {"on", translated("Cut"), "on"}}}}},
                  ParabolaContent::make};
    type.isTheory = true;
    return type;
}

} // namespace kernelscope
