#include "core/learners/perceptron_curves.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/training/trace.h"
#include "ui/paint/strokes.h"
#include "ui/panes/view_catalog.h"

namespace kernelscope {

namespace {

using Scale = ChartAxis::Scale;

/// Charts against the step, with a cursor that seeks.
class CurvesContent : public ViewContent {
protected:
    explicit CurvesContent(FramePointer frame) : frame_(std::move(frame)) {}

    const Frame& frame() const { return *frame_; }
    const Run& run() const { return frame_->run(); }
    double lastStep() const { return static_cast<double>(run().steps.size()); }

    template <class Derived>
    static const Derived* reusable(const ContentRequest& request) {
        const auto* previous = dynamic_cast<const Derived*>(request.previous.get());
        return previous != nullptr && previous->frame_->request.run == request.frame->request.run ? previous
                                                                                                  : nullptr;
    }

    void paintAgainstStep(ViewPainter& out, ChartAxis y, std::vector<Series> series, double height) const {
        ChartDrawing chart{.x = {{0, 1.02 * lastStep()}, Scale::Whole},
                           .y = y,
                           .series = std::move(series),
                           .cursor = static_cast<double>(frame_->now->step)};
        out.chart(chart, std::max(height, 100.0));
        out.addHotspot(chart.frame, [chart, last = lastStep()](QPointF at) {
            return Pointed{{}, static_cast<std::size_t>(std::clamp(std::round(chart.xAt(at)), 0.0, last))};
        });
    }

private:
    FramePointer frame_;
};

class SolverContent final : public CurvesContent {
    Q_DECLARE_TR_FUNCTIONS(SolverContent)

public:
    SolverContent(const ContentRequest& request, const Monitor& monitor)
        : CurvesContent(request.frame), now_(solverSample(run(), *frame().now)) {
        const auto* previous = reusable<SolverContent>(request);
        samples_ = previous != nullptr ? previous->samples_ : solverCurve(run(), monitor);
    }

    void paint(ViewPainter& out) const override {
        using namespace math;
        Series primal{Series::Style::Dashed, theme::green};
        Series dual{Series::Style::Line, theme::ink};
        Series violation{Series::Style::Line, theme::ink};
        for (const SolverSample& sample : samples_) {
            const auto step = static_cast<double>(sample.step);
            if (sample.dual > 0 || !isSvm()) { // a logarithm has no place for the 0 at the start
                dual.points << QPointF(step, sample.dual);
            }
            violation.points << QPointF(step, sample.violation);
            if (sample.primal) {
                primal.points << QPointF(step, *sample.primal);
            }
        }
        out.splitIfWide();
        out.heading(tr("The objectives meet"), isSvm() ? tr("by step, log scale") : tr("by step"));
        const bool indefinite = run().set.definiteness() == Definiteness::Unknown;
        const Formula absent = say(indefinite ? tr(": none, as the kernel may be indefinite")
                                              : tr(": none until the classes are separated"));
        out.key({{primal, say(tr("primal")) +
                              (now_.primal ? text("  ") + (isSvm() ? primalRule() + op("=") : Formula()) +
                                                 number(*now_.primal)
                                           : absent)},
                 {dual, say(tr("dual")) + text("  ") +
                            (isSvm() ? text("Σ") + var("α") + op("−") + halfNorm() + op("=") : Formula()) +
                            number(now_.dual)}});
        const double height = out.isWide() ? out.room() : std::min(340.0, (out.room() - 120) / 2);
        paintAgainstStep(out, ChartAxis::fitting({primal, dual}, isSvm() ? Scale::Logarithmic : Scale::Real),
                         {primal, dual}, height);
        out.nextColumn();
        out.heading(tr("KKT violation"), tr("by step, log scale"));
        out.key({{violation, say(tr("after step %1:  ").arg(toQString(countText(now_.step)))) +
                                 number(now_.violation)}});
        const bool reachesZero = samples_.back().violation == 0;
        ChartAxis axis = ChartAxis::fitting({violation}, Scale::Logarithmic);
        axis.range.low /= reachesZero ? 10 : 1;
        paintAgainstStep(out, axis, {violation}, out.isWide() ? out.room() - 44 : height);
        out.prose((reachesZero ? tr("The bottom edge stands for 0. ") : QString()) +
                  (out.isWide() ? QString() : tr("Drag in a chart to seek.")));
    }

private:
    bool isSvm() const { return run().rules.method == Method::Svm && !run().rules.nu; }

    Formula halfNorm() const {
        using namespace math;
        const Formula norm = text("‖") + vec("w") + text("‖").sup(text("2"));
        return text("½") + (run().rules.bias == BiasMode::Absorbed
                                ? brackets(norm + text(" + ") + var("b").sup(text("2")))
                                : norm);
    }

    Formula primalRule() const {
        using namespace math;
        return run().rules.cost < infinity
                   ? halfNorm() + op("+") + var("C") + text("Σ") + var("ξ")
                   : halfNorm() + text("/(min ") + var("y") + var("f") + text(" )").sup(text("2"));
    }

    SolverSample now_;
    std::vector<SolverSample> samples_;
};

class PerceptronContent final : public CurvesContent {
    Q_DECLARE_TR_FUNCTIONS(PerceptronContent)

public:
    PerceptronContent(const ContentRequest& request, Monitor& monitor) : CurvesContent(request.frame) {
        const auto* previous = reusable<PerceptronContent>(request);
        curves_ = previous != nullptr ? previous->curves_ : perceptronCurves(run(), monitor);
    }

    void paint(ViewPainter& out) const override {
        const bool hasPath = !curves_.path.empty();
        out.splitIfWide();
        const double height =
            out.isWide() ? (hasPath ? (out.room() - 130) / 2 : out.room() - 100)
                         : std::min(300.0, (out.room() - 160 - (hasPath ? 90 + out.width() / 2 : 0)) / 2);
        paintUpdates(out, height);
        if (!hasPath) {
            out.nextColumn();
        }
        paintPasses(out, height);
        if (hasPath) {
            out.nextColumn();
            paintPath(out);
        }
    }

private:
    double updatesBy(std::size_t step) const { return static_cast<double>(run().steps.changesUpTo(step)); }

    static QString whyNoBound(NoBound reason) {
        switch (reason) {
        case NoBound::Indefinite:
            return tr("No bound: the theorem needs a kernel that is positive semidefinite.");
        case NoBound::TooThin:
            return tr("No bound: the margin γ is too thin for a double to measure.");
        case NoBound::NotSeparable:
            break;
        }
        return tr("No bound: the points are not separable, so the updates never end.");
    }

    void paintUpdates(ViewPainter& out, double height) const {
        using namespace math;
        const double total = updatesBy(run().steps.size());
        Series updates{total > static_cast<double>(curves_.updateSteps.size()) ? Series::Style::Line
                                                                               : Series::Style::Stairs,
                       theme::ink,
                       {{0, 0}}};
        for (const std::size_t step : curves_.updateSteps) {
            updates.points << QPointF(static_cast<double>(step), updatesBy(step));
        }
        updates.points << QPointF(lastStep(), total);
        const auto* bound = std::get_if<UpdateBound>(&curves_.bound);
        const double highest = bound != nullptr ? std::max(total, bound->updates()) : total;
        const bool far = highest > 12 * total;
        out.heading(tr("Updates"), far ? tr("by step, log scale") : tr("by step"));
        std::vector<Series> series;
        series.reserve(2);
        series.push_back(updates);
        if (bound != nullptr) {
            series.push_back({Series::Style::Dashed,
                              theme::green,
                              {{0, bound->updates()}, {1.02 * lastStep(), bound->updates()}}});
            out.key(
                {{series.back(),
                  say(tr("bound ")) + brackets(var("R") + text("/") + var("γ")).sup(text("2")) + op("=") +
                      brackets(factor(bound->radius) + text(" / ") + factor(bound->margin)).sup(text("2")) +
                      op("=") + number(bound->updates())}});
        } else {
            out.prose(whyNoBound(std::get<NoBound>(curves_.bound)));
        }
        out.key(
            {{updates, say(tr("%1 so far")
                               .arg(toQString(countText(run().steps.changesUpTo(frame().now->step),
                                                        translated("update"), translated("updates")))))}});
        paintAgainstStep(out,
                         far ? ChartAxis::spanning(1, highest, Scale::Logarithmic)
                             : ChartAxis::spanning(0, highest, Scale::Whole),
                         series, height);
    }

    void paintPasses(ViewPainter& out, double height) const {
        const std::size_t passes = passOf(run(), run().steps.size());
        out.heading(tr("Errors in each pass"), curves_.passes.size() < passes
                                                   ? tr("%1 of the passes").arg(curves_.passes.size())
                                                   : tr("by step"));
        Series bars{Series::Style::Bars,
                    theme::ghost,
                    {},
                    0.85 * static_cast<double>(run().set.size() * passes) /
                        static_cast<double>(curves_.passes.size())};
        double highest = 0;
        for (const PerceptronCurves::Pass& pass : curves_.passes) {
            bars.points << QPointF(static_cast<double>(pass.firstStep - 1 + pass.lastStep) / 2,
                                   static_cast<double>(pass.mistakes));
            highest = std::max(highest, static_cast<double>(pass.mistakes));
        }
        paintAgainstStep(out, ChartAxis::spanning(0, highest, Scale::Whole), {bars}, height);
    }

    // On XOR, w₁ and w₂ only go out and back; the loop opens in b.
    void paintPath(ViewPainter& out) const {
        const bool closed =
            curves_.path.size() > 1 && curves_.path.back().value == curves_.path.front().value;
        const bool cut = updatesBy(run().steps.size()) >= static_cast<double>(curves_.path.size());
        out.heading(tr("The path of w"),
                    cut ? tr("its first %1")
                              .arg(toQString(countText(curves_.path.size() - 1, translated("update"),
                                                       translated("updates"))))
                        : (closed ? tr("a closed loop") : QString()));
        const bool biased = run().rules.bias == BiasMode::Absorbed;
        const QRectF area = out.take(0);
        const double side = std::min(area.width() / (biased ? 2 : 1), std::max(out.room() - 24, 130.0));
        paintProjection(out, {area.topLeft(), QSizeF(side, side + 20)}, 0, 1);
        if (biased) {
            paintProjection(out, {area.topLeft() + QPointF(side, 0), QSizeF(side, side + 20)}, 1, 2);
        }
        out.take(side + 20);
    }

    void paintProjection(ViewPainter& out, const QRectF& area, std::size_t across, std::size_t up) const {
        using namespace math;
        const auto name = [](std::size_t axis) {
            return axis == 2 ? var("b") : var("w").sub(pointNumber(axis));
        };
        Series path{Series::Style::Line, theme::track};
        std::vector<Vec2> places;
        for (const PerceptronCurves::Weights& weights : curves_.path) {
            path.points << QPointF(weights.value[across], weights.value[up]);
            places.push_back({weights.value[across], weights.value[up]});
        }
        const Box box = boundingBox(places);
        const double reach = 1.15 * std::max({box.half.x1, box.half.x2, leastMagnitude});
        const ChartDrawing chart{area.adjusted(0, 20, 0, 0),
                                 {{box.centre.x1 - reach, box.centre.x1 + reach}},
                                 {{box.centre.x2 - reach, box.centre.x2 + reach}},
                                 {path}};
        out.chart(chart);
        out.label(name(up) + say(tr(" against ")) + name(across),
                  {chart.plot().center().x(), area.top() + 11}, 16, theme::muted);
        const auto done = static_cast<qsizetype>(updatesBy(frame().now->step));
        for (qsizetype k = std::max<qsizetype>(1, done - 11); k <= done && done < path.points.size(); ++k) {
            paintArrow(out.painter(), {chart.toPage(path.points[k - 1]), chart.toPage(path.points[k])},
                       k == done ? theme::accent : theme::ink, k == done ? 2 : 1);
        }
        if (done < path.points.size()) {
            out.painter().setPen(Qt::NoPen);
            out.painter().setBrush(theme::accent);
            out.painter().drawEllipse(chart.toPage(path.points[done]), 3.5, 3.5);
        }
    }

    PerceptronCurves curves_;
};

class WeightsContent final : public CurvesContent {
    Q_DECLARE_TR_FUNCTIONS(WeightsContent)

public:
    explicit WeightsContent(FramePointer shown) : CurvesContent(std::move(shown)) {}

    void paint(ViewPainter& out) const override {
        const Run& whole = *frame().request.run;
        const std::vector<Kernel> terms = whole.scene.kernel.terms();
        std::vector<Series> weights;
        Series optimum{Series::Style::Line, theme::ink};
        out.splitIfWide();
        out.heading(tr("Kernel weights"), tr("by step"));
        for (std::size_t m = 0; m < terms.size(); ++m) {
            Series& series = weights.emplace_back(Series{
                m % 2 == 0 ? Series::Style::Line : Series::Style::Dashed, pinPen(m % Pins::most).color()});
            for (const RunPointer& stage : whole.stages) {
                series.points << QPointF(static_cast<double>(series.points.size()), stage->kernelWeights[m]);
            }
            out.key({{series, math::number(run().kernelWeights[m]) + say(" " + tr("for") + " ") +
                                  terms[m].formula()}});
        }
        for (const RunPointer& stage : whole.stages) {
            optimum.points << QPointF(static_cast<double>(optimum.points.size()),
                                      dualObjective(*stage, stage->last));
        }
        const double height = out.isWide() ? out.room() : std::min(320.0, (out.room() - 44) / 2);
        paintAgainstStep(out, ChartAxis::spanning(0, 1), weights, height);
        out.nextColumn();
        out.heading(tr("The SVM's dual optimum falls"),
                    toQString(handText(frame().now->objective.value_or(0))));
        paintAgainstStep(out, ChartAxis::fitting({optimum}, Scale::Real), {optimum},
                         out.isWide() ? out.room() : height);
    }
};

ContentPointer makeCurves(const ContentRequest& request, Monitor& monitor) {
    const Run& run = request.frame->run();
    if (run.verdict.outcome == Outcome::Provisional || !request.frame->now) {
        return noModel(run);
    }
    if (!run.kernelWeights.empty() && run.steps.size() > 0) {
        return std::make_shared<WeightsContent>(request.frame);
    }
    if (run.steps.size() == 0) {
        return whyUnavailable(QCoreApplication::translate("Curves", "This run has no steps to plot."),
                              toQString(run.verdict.message()));
    }
    if (run.rules.method == Method::Perceptron) {
        return std::make_shared<PerceptronContent>(request, monitor);
    }
    return std::make_shared<SolverContent>(request, monitor);
}

} // namespace

ViewType curvesViewType() {
    ViewType type{{"curves",
                   "",
                   translated("Curves"),
                   translated("How the run got there: updates under their bound, or the objectives meeting."),
                   true,
                   {}},
                  makeCurves};
    type.needsSteps = true;
    return type;
}

} // namespace kernelscope
