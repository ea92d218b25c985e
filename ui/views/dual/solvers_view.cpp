#include "core/analysis/solver_race.h"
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

enum class SolversShow { Path, Cost };

/// The interior-point path beside SMO's zigzag.
class SolverPathContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SolverPathContent)

public:
    static ContentPointer make(const ContentRequest& request, const ProgramHistory& history,
                               Monitor& monitor) {
        if (history.set->size() > mostRacedPoints) {
            return tooManyPoints(mostRacedPoints);
        }
        auto content = std::make_shared<SolverPathContent>();
        content->run_ = request.frame->request.run;
        content->step_ = request.frame->request.step;
        const auto* previous = dynamic_cast<const SolverPathContent*>(request.previous.get());
        content->paths_ = previous != nullptr && previous->run_ == content->run_
                              ? previous->paths_
                              : solverPaths(history, monitor);
        return content;
    }

    void paint(ViewPainter& out) const override {
        using Mark = KeyEntry::Mark;
        const Theme& theme = out.theme();
        paintSolePicture(out,
                         {tr("Two ways to the optimum"),
                          {{Mark::Line, theme.accent, say(tr("SMO"))},
                           {Mark::Dot, theme.green, say(tr("interior point"))},
                           {Mark::Ring, theme.ink, say(tr("optimum"))}},
                          {},
                          tr("These are the two α that SMO moves most. It starts in a corner, and often runs "
                             "along the walls. The interior-point method stays off them by a barrier, which "
                             "it lowers from dot to dot.")},
                         [&](const QRectF& area) { paintChart(out, area); });
    }

private:
    void paintChart(ViewPainter& out, const QRectF& area) const {
        const Theme& theme = out.theme();
        const Vec2 reach = boundingBox(paths_.smo).reach();
        const double used = std::max({reach.x1, reach.x2, leastMagnitude});
        const auto axis = [used](double cap) { return axisAround(0, cap <= 4 * used ? cap : 1.6 * used); };
        const std::size_t n = run_->set->size();
        const ChartDrawing chart{
            paintAxisTitles(out, area, {alphaName(paths_.points[0], n), alphaName(paths_.points[1], n)}),
            axis(paths_.caps.x1),
            axis(paths_.caps.x2),
            {seriesThrough(paths_.barrier, theme.green, Series::Style::Line, 2),
             seriesThrough(paths_.smo, theme.accent, Series::Style::Line, 3.2)}};
        out.chart(chart);
        paintAlphaBox(out, chart, paths_.caps);
        for (const Vec2 centre : paths_.barrier) {
            if (const QPointF at = placeOnChart(chart, centre); chart.plot().contains(at)) {
                paintSpot(out, at, KeyEntry::Mark::Dot, theme.green, 4);
            }
        }
        const auto shown = std::ranges::upper_bound(paths_.smoSteps, step_) - paths_.smoSteps.begin() - 1;
        paintSpot(out, placeOnChart(chart, paths_.smo.begin()[shown]), KeyEntry::Mark::Dot, theme.accent);
        paintSpot(out, placeOnChart(chart, paths_.smo.back()), KeyEntry::Mark::Ring, theme.ink, 10);
    }

    RunPointer run_;
    std::size_t step_ = 0;
    SolverPaths paths_;
};

/// Both solvers' work against the number of points.
class SolverCostContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SolverCostContent)

public:
    static ContentPointer make(const ContentRequest& request, const ProgramHistory& history,
                               Monitor& monitor) {
        const auto* previous = dynamic_cast<const SolverCostContent*>(request.previous.get());
        if (previous != nullptr && previous->run_ == request.frame->request.run) {
            return request.previous;
        }
        if (history.set->size() < 2 * leastRacedPoints) {
            return whyUnavailable(tr("A trend in n takes %1 points or more.").arg(2 * leastRacedPoints),
                                  tr("Add some, or take a larger example."));
        }
        auto content = std::make_shared<SolverCostContent>();
        content->run_ = request.frame->request.run;
        content->costs_ = solverCosts(history, monitor);
        if (content->costs_.smo.size() < 2 || content->costs_.barrier.size() < 2) {
            return whyUnavailable(tr("The solvers do not both reach the optimum here."),
                                  tr("Lower C, or standardise the points."));
        }
        return content;
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        const auto growth = [](const std::vector<Vec2>& costs) {
            return var("n").sup(decimal(std::round(10 * growthExponent(costs)) / 10));
        };
        paintSolePicture(
            out,
            {tr("The work for n points"),
             {{KeyEntry::Mark::Line, out.theme().accent, say(tr("SMO, about ")) + growth(costs_.smo)},
              {KeyEntry::Mark::Line, out.theme().green,
               say(tr("interior point, about ")) + growth(costs_.barrier)}},
             {},
             tr("Both solve growing subsets of the points to the same duality gap. SMO takes many steps that "
                "cost 5n each, and the interior-point method a few that cost about n³/6.")},
            [&](const QRectF& area) { paintChart(out, area); });
    }

private:
    void paintChart(ViewPainter& out, const QRectF& area) const {
        ChartDrawing chart{.frame = paintAxisTitles(out, area, {math::var("n"), say(tr("multiplications"))}),
                           .series = {seriesThrough(costs_.smo, out.theme().accent),
                                      seriesThrough(costs_.barrier, out.theme().green)}};
        const double most = std::max(costs_.smo.back().x1, costs_.barrier.back().x1);
        chart.x = {{0.85 * leastRacedPoints, std::max(1.2 * most, 110.0)}, ChartAxis::Scale::Logarithmic};
        chart.y = ChartAxis::fitting(chart.series, ChartAxis::Scale::Logarithmic);
        chart.y.range.high *= 1.5;
        out.chart(chart);
        for (const Series& series : chart.series) {
            for (const QPointF cost : series.points) {
                paintSpot(out, chart.toPage(cost), KeyEntry::Mark::Dot, series.colour, 4.5);
            }
        }
    }

    RunPointer run_;
    SolverCosts costs_;
};

ContentPointer makeSolversContent(const ContentRequest& request, Monitor& monitor) {
    if (ContentPointer refusal = whyNoSvmDual(*request.frame)) {
        return refusal;
    }
    const Run& run = request.frame->run();
    const ProgramHistory* history = programHistoryOf(run);
    if (history == nullptr) {
        return whyUnavailable(SolverPathContent::tr("This learner shows no steps of SMO."),
                              SolverPathContent::tr("Choose the SVM."));
    }
    if (run.set->definiteness() == Definiteness::Unknown) {
        return noConvexDual();
    }
    if (request.settings.word<SolversShow>("show") == SolversShow::Cost) {
        return SolverCostContent::make(request, *history, monitor);
    }
    if (run.verdict.outcome != Outcome::Converged && run.verdict.outcome != Outcome::NoBoundary) {
        return whyUnavailable(
            SolverPathContent::tr("This view needs the optimum, which has not been reached."),
            toQString(run.verdict.message()));
    }
    return SolverPathContent::make(request, *history, monitor);
}

} // namespace

ViewType solversViewType() {
    ViewType type{
        {"solvers",
         "",
         translated("Two solvers"),
         translated("SMO beside an interior-point method: their paths, and their work against n."),
         false,
         {{.key = "show",
           .title = translated("Show"),
           .help = translated("The solvers' paths through the box, or their work against n."),
           .kind = Parameter::Kind::Word,
           .options = {{"path", translated("Path"), "path"}, {"cost", translated("Cost"), "cost"}}}}},
        makeSolversContent};
    type.isTheory = true;
    type.needsSteps = true;
    return type;
}

} // namespace kernelscope
