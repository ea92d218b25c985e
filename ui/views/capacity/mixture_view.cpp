#include "core/analysis/mixture.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

/// The margin of a sum of two kernels against their weights.
class MixtureContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(MixtureContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const RunPointer& run = request.frame->request.run;
        if (!run->hasModel()) {
            return noModel(*run);
        }
        if (!mixesTwoKernels(*run)) {
            return whyUnavailable(tr("This view is for kernel learning with two kernels."),
                                  tr("Choose that learner, and combine two kernels into a sum."));
        }
        if (run->scene.data.size() > mostMixedPoints) {
            return tooManyPoints(mostMixedPoints);
        }
        auto content = std::make_shared<MixtureContent>();
        content->run_ = run;
        const auto* previous = dynamic_cast<const MixtureContent*>(request.previous.get());
        content->margins_ =
            previous != nullptr && previous->run_ == run ? previous->margins_ : mixtureMargins(*run, monitor);
        content->learned_ = mixtureAt(*run, run->stepCount(), monitor);
        if (!request.frame->isLast()) {
            content->now_ = mixtureAt(*run, request.frame->request.step, monitor);
        }

        if (!std::isfinite(content->learned_.margin)) {
            return noModel(*run);
        }
        return content;
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        using Mark = KeyEntry::Mark;
        const Theme& theme = out.theme();
        const std::vector<Kernel> terms = run_->scene.kernel.terms();
        Captions captions{
            tr("The margin against the kernels' weights"), curveKey(theme),
            var("k") + op("=") + brackets(text("1") + op("−") + var("t")) + termName(terms[0], 0) + op("+") +
                var("t") + termName(terms[1], 1),
            tr("Each kernel is first scaled to a mean diagonal of 1. Where points have slack, the curve "
               "counts its price as part of ‖w‖². Kernel learning climbs to the top.")};
        captions.key.push_back(
            {Mark::Dot, theme.green,
             say(tr("learned ")) + var("t") + op("=") + decimal(std::round(1000 * learned_.t) / 1000)});
        if (now_) {
            captions.key.push_back({Mark::Ring, theme.ink, say(tr("this step"))});
        }
        paintSolePicture(out, captions, [&](const QRectF& area) { paintChart(out, area); });
    }

private:
    bool isAllSoft() const { return std::ranges::all_of(margins_, &MixedMargin::hasSlack); }

    std::vector<KeyEntry> curveKey(const Theme& theme) const {
        using namespace math;
        const Formula norm = text("‖") + vec("w") + text("‖");
        std::vector<KeyEntry> key;
        if (!isAllSoft()) {
            key.push_back({KeyEntry::Mark::Line, theme.accent, text("1/") + norm});
        }
        if (std::ranges::any_of(margins_, &MixedMargin::hasSlack)) {
            key.push_back(
                {isAllSoft() ? KeyEntry::Mark::Line : KeyEntry::Mark::Dashed, theme.accent,
                 say(tr("with slack, ")) + text("1/") +
                     root(norm.sup(text("2")) + op("+") + text("2") + var("C") + text("Σ") + var("ξ"))});
        }
        return key;
    }

    static Formula termName(const Kernel& term, std::size_t index) {
        return math::text("·") + (term.base ? math::words(term.base->briefText())
                                            : math::var("k").sub(math::pointNumber(index)));
    }

    void paintChart(ViewPainter& out, const QRectF& area) const {
        ChartDrawing chart{paintAxisTitles(out, area, {math::var("t"), say(tr("margin"))}),
                           {{-0.03, 1.03}},
                           {{0, 1.12 * learned_.margin}}};
        chart.series = {seriesThrough(std::array{Vec2{learned_.t, 0}, learned_.place()}, out.theme().green,
                                      Series::Style::Line, 1.2)};
        for (std::size_t k = 1; k < margins_.size(); ++k) {
            const bool isSoft = !isAllSoft() && (margins_[k - 1].hasSlack || margins_[k].hasSlack);
            const Series::Style style = isSoft ? Series::Style::Dashed : Series::Style::Line;
            if (k == 1 || chart.series.back().style != style) {
                chart.series.push_back(
                    seriesThrough(std::array{margins_[k - 1].place()}, out.theme().accent, style));
            }
            chart.series.back().points << QPointF(margins_[k].t, margins_[k].margin);
            chart.y.range.high = std::max(chart.y.range.high, 1.12 * margins_[k].margin);
        }
        out.chart(chart);
        paintSpot(out, placeOnChart(chart, learned_.place()), KeyEntry::Mark::Dot, out.theme().green, 7);
        if (now_) {
            paintSpot(out, placeOnChart(chart, now_->place()), KeyEntry::Mark::Ring, out.theme().ink, 8);
        }
    }

    RunPointer run_;
    std::vector<MixedMargin> margins_;
    MixedMargin learned_;
    std::optional<MixedMargin> now_;
};

} // namespace

ViewType mixtureViewType() {
    ViewType type{{"mixture",
                   "",
                   translated("Mixing two kernels"),
                   translated("The margin against the weight that kernel learning chooses."),
                   false,
                   {}},
                  MixtureContent::make};
    type.isTheory = true;
    return type;
}

} // namespace kernelscope
