#include "core/analysis/pair_step.h"
#include "core/analysis/svm_dual.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/chart_points.h"
#include "ui/views/common/sole_picture.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/dual/dual_parts.h"

namespace kernelscope {

namespace {

/// The step on show, in the plane of the two multipliers that it moves.
class SmoContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SmoContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Run& run = request.frame->run();
        if (!request.frame->now) {
            return noModel(run);
        }
        const ProgramHistory* history = programHistoryOf(run);
        if (history == nullptr) {
            return whyUnavailable(tr("This learner shows no steps of SMO."), tr("Choose the SVM."));
        }
        const std::size_t step = std::min(request.frame->request.step, run.stepCount());
        if (step == 0) {
            return whyUnavailable(tr("At the start, no pair has moved yet."),
                                  tr("Step forward to see the first."));
        }
        const StepKind kind = history->steps.step(step).kind;
        if (kind == StepKind::Finish) {
            return whyUnavailable(tr("The finish moves all free α at once."), tr("Step back to see a pair."));
        }
        if (kind != StepKind::Pair) {
            return whyUnavailable(tr("With no equality to keep, SMO moves one α."),
                                  tr("Choose a free bias to see pairs."));
        }
        return std::make_shared<SmoContent>(pairStep(*history, step, monitor), step, run.set->size());
    }

    SmoContent(const PairStep& pair, std::size_t step, std::size_t points)
        : pair_(pair), step_(step),
          names_{alphaName(pair.variables[0], points), alphaName(pair.variables[1], points)} {}

    void paint(ViewPainter& out) const override {
        using namespace math;
        using Mark = KeyEntry::Mark;
        const Theme& theme = out.theme();
        const bool keepsSum = pair_.direction.x1 != pair_.direction.x2;
        const double kept =
            snapToZero(pair_.before.x1 + (keepsSum ? 1 : -1) * pair_.before.x2, pair_.before.x1);
        Captions captions{(pair_.isClipped ? tr("Step %1: the box clips the move")
                                           : tr("Step %1: the best place is in the box"))
                              .arg(toQString(countText(step_))),
                          {{Mark::Dashed, theme.muted,
                            names_[0] + op(keepsSum ? "+" : "−") + names_[1] + op("=") + decimal(kept)},
                           {Mark::Line, theme.accent, say(tr("the move"))}},
                          coordinates(pair_.before) + op("→") + coordinates(pair_.after),
                          tr("The equality constraint keeps the pair on a line. Along it the objective is a "
                             "parabola, and the step goes to its top or to a wall of the box.")};
        if (isCloseUp()) {
            captions.formula += say(tr(",  in close-up"));
        }
        if (pair_.unclipped) {
            captions.key.push_back(
                {Mark::Ring, theme.green,
                 say(showsUnclipped() ? tr("unclipped optimum") : tr("unclipped optimum, far outside"))});
        }
        paintSolePicture(out, captions, [&](const QRectF& area) { paintChart(out, area); });
    }

private:
    // The whole box, unless that would leave the move a speck in its corner.
    Vec2 farCorner() const {
        const double used =
            std::max({pair_.before.x1, pair_.before.x2, pair_.after.x1, pair_.after.x2, leastMagnitude});
        const auto side = [used](double cap) { return cap <= 5 * used ? cap : 1.5 * used; };
        return {side(pair_.caps.x1), side(pair_.caps.x2)};
    }

    // SMO's late moves are too short to be seen in the whole box.
    bool isCloseUp() const {
        const double move = length(pair_.after - pair_.before);
        return move < length(farCorner()) / 12 && move > 1e-9 * length(farCorner());
    }

    Box subject() const {
        if (isCloseUp()) {
            const double half = 2 * length(pair_.after - pair_.before);
            return {0.5 * (pair_.before + pair_.after), {half, half}};
        }
        return {0.5 * farCorner(), 0.5 * farCorner()};
    }

    bool showsUnclipped() const {
        return pair_.unclipped && length(*pair_.unclipped - pair_.after) <= 4 * length(subject().half);
    }

    void paintChart(ViewPainter& out, const QRectF& area) const {
        const Theme& theme = out.theme();
        const Vec2 best = showsUnclipped() ? pair_.unclipped.value_or(pair_.after) : pair_.after;
        const auto [centre, half] = subject();
        Box box = boundingBox(std::array{centre - half, centre + half, best});
        box.half = 1.2 * box.half;
        ChartDrawing chart = squareChart(paintAxisTitles(out, area, {names_[0], names_[1]}), box);
        const double reach = chart.x.range.high - chart.x.range.low + chart.y.range.high - chart.y.range.low;
        chart.series = {seriesThrough(
            std::array{pair_.before - reach * pair_.direction, pair_.before + reach * pair_.direction},
            theme.muted, Series::Style::Dashed, 1.8)};
        out.chart(chart);
        paintAlphaBox(out, chart, pair_.caps);
        if (showsUnclipped()) {
            paintSpot(out, placeOnChart(chart, best), KeyEntry::Mark::Ring, theme.green, 9);
        }
        const QLineF move(placeOnChart(chart, pair_.before), placeOnChart(chart, pair_.after));
        paintSpot(out, move.p1(), KeyEntry::Mark::Dot, theme.accent, 5.5);
        if (move.length() > 1) {
            paintArrow(out.painter(), move, theme.accent, 3.2);
        }
    }

    PairStep pair_;
    std::size_t step_;
    std::array<Formula, 2> names_;
};

} // namespace

ViewType smoViewType() {
    ViewType type{
        {"smo",
         "",
         translated("A step of SMO"),
         translated("The step's two α in their box, on the line that the equality constraint leaves them."),
         false,
         {}},
        SmoContent::make};
    type.isTheory = true;
    type.needsSteps = true;
    return type;
}

} // namespace kernelscope
