#include "core/analysis/svm_dual.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/dual/dual_parts.h"

namespace kernelscope {

namespace {

/// The dual objective along the ray through its optimum, under the primal's least value.
class DualContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(DualContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        if (ContentPointer refusal = whyNoSvmDual(*request.frame)) {
            return refusal;
        }
        const Run& run = *request.frame->request.run;
        if (run.set->definiteness() == Definiteness::Unknown) {
            return noConvexDual();
        }
        const DualRay ray = dualRay(run, monitor);
        const Outcome outcome = run.verdict.outcome;
        const bool isSolved = outcome == Outcome::Converged || outcome == Outcome::NoBoundary ||
                              (outcome == Outcome::Provisional && run.verdict.followsDrag);
        if (!isSolved || !std::isfinite(ray.primal) || !(ray.alphaSum > 0)) {
            return whyUnavailable(tr("This view needs the optimum, which has not been reached."),
                                  toQString(run.verdict.message()));
        }
        return std::make_shared<DualContent>(ray, request.settings.number("at"));
    }

    DualContent(const DualRay& ray, double at)
        : ray_(ray), at_(std::min(at, ray.reach)), unit_(ray.isPair ? ray.pairAlpha() : 1) {}

    void paint(ViewPainter& out) const override {
        using namespace math;
        using Mark = KeyEntry::Mark;
        const Theme& theme = out.theme();
        Captions captions{tr("The dual never rises above the primal"),
                          {{Mark::Dashed, theme.green, say(tr("primal optimum ")) + decimal(ray_.primal)},
                           {Mark::Dot, theme.accent,
                            var("Q") + op("=") + decimal(snapToZero(ray_.at(at_), 4 * ray_.alphaSum))},
                           {Mark::Line, theme.alarm, say(tr("gap ")) + decimal(ray_.gapAt(at_))}},
                          formula(),
                          tr("Every α is t times its optimal value. Any feasible α gives a Q below every "
                             "value of the primal, and at the optimum the two meet.")};
        if (ray_.reach < lastShown()) {
            captions.key.push_back({Mark::Patch, outsideShade(theme), var("α") + op(">") + var("C")});
        }
        paintSolePicture(out, captions, [&](const QRectF& area) { paintChart(out, area); });
    }

private:
    double lastShown() const { return std::min(2.0, 1.25 * ray_.reach); }

    Formula formula() const {
        using namespace math;
        const Formula two = text("2");
        if (ray_.isPair) {
            return var("Q") + op("=") + two + var("α") + op("−") + text("½") + var("α").sup(two) +
                   var("d").sup(two) + text(",   ") + var("d") + op("=") + decimal(ray_.pairDistance());
        }
        const Formula rising = var("Q") + brackets(var("t") + vec("α").sup(text("∗"))) + op("=") +
                               decimal(ray_.alphaSum) + var("t");
        return ray_.squaredNorm > 0 ? rising + op("−") + decimal(ray_.squaredNorm / 2) + var("t").sup(two)
                                    : rising;
    }

    void paintChart(ViewPainter& out, const QRectF& area) const {
        const Theme& theme = out.theme();
        const Formula across = ray_.isPair ? math::var("α") : math::var("t");
        ChartDrawing chart{paintAxisTitles(out, area, {across, math::var("Q")}),
                           axisAround(0, unit_ * lastShown()), axisAround(0, 1.08 * ray_.primal)};
        chart.x.range.low /= 3;
        const Vec2 marker{unit_ * at_, ray_.at(at_)};
        chart.series = {seriesThrough(std::array{Vec2{chart.x.range.low, ray_.primal},
                                                 Vec2{chart.x.range.high, ray_.primal}},
                                      theme.green, Series::Style::Dashed),
                        seriesThrough(graphOver({0, unit_ * std::min(ray_.reach, lastShown())},
                                                [this](double x) { return ray_.at(x / unit_); }),
                                      theme.accent),
                        seriesThrough(std::array{marker, Vec2{marker.x1, ray_.primal}}, theme.alarm,
                                      Series::Style::Line, 3.2)};
        out.chart(chart);
        if (ray_.reach < lastShown()) {
            QRectF beyond = chart.plot();
            beyond.setLeft(chart.toPage({unit_ * ray_.reach, 0}).x());
            out.painter().fillRect(beyond, outsideShade(theme));
        }
        paintSpot(out, placeOnChart(chart, marker), KeyEntry::Mark::Dot, theme.accent, 7);
    }

    DualRay ray_;
    double at_;
    double unit_; ///< of the axis, at t = 1
};

} // namespace

ViewType dualViewType() {
    ViewType type{{"dual",
                   "",
                   translated("Dual and primal"),
                   translated("The dual objective rises to meet the primal optimum."),
                   false,
                   {{.key = "at",
                     .symbol = "t",
                     .title = translated("multiple of the optimal α"),
                     .help = translated("Where the marker stands. It stops where an α reaches C."),
                     .initial = 1,
                     .allowed = {0, 2},
                     .scale = Parameter::Scale::Linear,
                     .slider = {0, 2}}}},
                  DualContent::make};
    type.isTheory = true;
    return type;
}

} // namespace kernelscope
