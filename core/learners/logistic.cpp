#include "core/learners/family.h"
#include "core/learners/kernel_story.h"
#include "core/learners/program_learner.h"
#include "core/learners/round_off.h"
#include "core/solver/logistic_newton.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

// Kernel logistic regression: minimise ½‖w‖² + C Σ log(1 + e^(−y·f)), with b free. The probability of the
// class +1 is 1/(1 + e^(−f)).

namespace {

/// Newton's steps are few, so each is kept whole.
class NewtonRun final : public History, public KernelStory {
public:
    NewtonRun(SetPointer set, std::vector<LogisticNewton::State> states)
        : set_(std::move(set)), states_(std::move(states)) {}

    std::size_t size() const override { return states_.size() - 1; }

    Snapshot after(std::size_t step, const Monitor& monitor) const override {
        KernelHistory fixed(set_);
        fixed.last = {states_[step].coef, states_[step].scores};
        fixed.givenOffset = states_[step].bias;
        Snapshot snapshot = fixed.after(0, monitor);
        snapshot.step = step;
        snapshot.loss = states_[step].loss;
        return snapshot;
    }

    CanvasStory onCanvas(const StepOnShow& shown) const override {
        CanvasStory story{translated("The start: f = 0, so every probability is 1/2."),
                          {translated("loss %1", decimalText(states_[shown.step].loss))}};
        if (shown.step > 0) {
            const double fall = states_[shown.step - 1].loss - states_[shown.step].loss;
            story.headline = fall > roundOff(states_[shown.step].loss)
                                 ? translated("Newton's step: the loss fell by %1.", decimalText(fall))
                                 : translated("Newton's step settles the last digits.");
        }
        return story;
    }

    std::vector<Card> cards(const StepOnShow& shown) const override {
        using namespace math;
        const Formula i = var("i");
        if (shown.step == 0) {
            return {
                {translated("Start"), {vec("w") + op("=") + text("0,  ") + var("b") + op("=") + text("0")}}};
        }
        const LogisticNewton::State& before = states_[shown.step - 1];
        const LogisticNewton::State& now = states_[shown.step];
        Card step{translated("Newton's step"),
                  {words(translated("Go to the minimum of the loss's quadratic approximation."))},
                  true};
        if (now.share < 1) {
            step.lines.push_back(
                words(translated("That would overshoot, so take %1 of the way.", handText(now.share))));
        }
        constexpr std::size_t mostListed = 6;
        for (std::size_t k = 0; k < set_->size() && set_->size() <= mostListed; ++k) {
            step.lines.push_back(ofPoint(text("coef"), k) + text(":  ") +
                                 changeOf(before.coef[k], now.coef[k]));
        }
        if (shown.before != nullptr) {
            step.lines.push_back(
                var("b") + text(":  ") +
                changeOf(shown.before->weights->expansion.bias(), shown.now.weights->expansion.bias()));
        }
        return {step,
                {translated("Loss"), {changeOf(before.loss, now.loss)}},
                {translated("At the minimum"),
                 {text("coef").sub(i) + op("=") + var("C") + var("y").sub(i) + text("/") +
                      brackets(text("1") + op("+") + var("e").sup(var("y") + var("f"))),
                  words(translated("largest misfit:  ")) + decimal(before.misfit) + op("→") +
                      decimal(now.misfit)}}};
    }

    std::vector<Formula> aboutModel(const StepOnShow& shown) const override {
        using namespace math;
        const auto onePlusExp = [](const Formula& power) {
            return brackets(text("1") + op("+") + var("e").sup(text("−") + power));
        };
        return {var("P") + text("(+1)") + op("=") + text("1/") + onePlusExp(var("f")),
                words(translated("loss")) + op("=") + text("½‖") + vec("w") + text("‖").sup(text("2")) +
                    op("+") + var("C") + text("Σ ") + text("log") + onePlusExp(var("y") + var("f")) +
                    op("=") + decimal(states_[shown.step].loss)};
    }

    Curves curves(Monitor& /*monitor*/) const override {
        return [this](const Snapshot& now) {
            const auto series = [&](const char* name, double LogisticNewton::State::* value) {
                StepSeries line{.key = math::words(name) + math::op("=") +
                                       math::decimal(states_[now.step].*value)};
                for (const LogisticNewton::State& state : states_) {
                    line.points.push_back({static_cast<double>(line.points.size()), state.*value});
                }
                return std::vector{line};
            };
            return StepCharts{
                {{translated("Loss"), "", series(translated("loss"), &LogisticNewton::State::loss),
                  StepChart::Scale::Logarithmic},
                 {.title = translated("Largest misfit of a coef"),
                  .series = series(translated("misfit"), &LogisticNewton::State::misfit),
                  .scale = StepChart::Scale::Logarithmic,
                  .showsZero = states_.back().misfit == 0,
                  .remark = translated("Near the minimum, each step doubles the correct digits.")}}};
        };
    }

    std::vector<ReportField> reportFields(const Snapshot& snapshot) const override {
        std::vector<double> probabilities(snapshot.f.size());
        std::ranges::transform(snapshot.f, probabilities.begin(), probabilityOf);
        return {{{"probability", math::words("probability of +1")}, probabilities}};
    }

    std::vector<FieldName> traceColumns() const override {
        return {{"loss", math::words("loss")},
                {"share", math::words("share of the step")},
                {"misfit", math::words("largest misfit")}};
    }

    void trace(std::size_t lastStep, const TraceVisitor& visit) const override {
        for (const LogisticNewton::State& state : std::span(states_).subspan(1, lastStep)) {
            visit({state.loss, state.share, state.misfit});
        }
    }

private:
    SetPointer set_;
    std::vector<LogisticNewton::State> states_;
};

Verdict logisticVerdict(Run& run, const LogisticNewton::State& last, const Monitor& monitor) {
    const Snapshot snapshot = lastSnapshot(run, monitor);
    const double noise = ScoreBound::of(last.coef, *run.set->matrix).scoreNoise();
    const double misfit = last.misfit / largestAbsolute(last.coef);
    if (!(std::max(noise, misfit) < noiseLimit)) {
        return {Outcome::PrecisionLimit, translated("Not solved: a double is not precise enough here."),
                precisionRemedy(run)};
    }
    if (std::max(noise, misfit) > sixDigits) {
        warnOfRoundOff(run, std::max(noise, misfit));
    }
    if (snapshot.model->isConstant()) {
        return {Outcome::NoBoundary, translated("There is no boundary: the best w is 0."),
                translated("Every place gets the probability %1. Choose a richer kernel.",
                           handText(probabilityOf(snapshot.f.front())))};
    }
    return {Outcome::Converged, translated("Converged: the one minimum of a convex loss."), ""};
}

void trainLogistic(Run& run, Monitor& monitor) {
    // Below this share of the largest coef, a further step would change no digit that is reported.
    constexpr double settled = 1e-12;
    // Far from the minimum a step adds about 1 to y·f, and e^−f underflows at 745.
    constexpr std::size_t mostSteps = 1000;
    const LogisticNewton solver(*run.set->matrix, run.set->labels, run.scene.learner.number("C"), monitor);
    std::vector<LogisticNewton::State> states{solver.start()};
    while (states.back().misfit > settled * largestAbsolute(states.back().coef) &&
           states.size() <= mostSteps) {
        std::optional<LogisticNewton::State> next = solver.next(states.back());
        if (!next) {
            break;
        }
        states.push_back(std::move(*next));
        if (monitor.wantsProgress()) {
            monitor.report({.steps = states.size() - 1});
        }
    }
    const auto newton = std::make_shared<const NewtonRun>(run.set, states);
    run.history = newton;
    run.story = newton;
    run.verdict = logisticVerdict(run, states.back(), monitor);
}

Estimator logisticEstimator(const Run& run) {
    return {"linear_model",
            "LogisticRegression",
            "C=" + roundTripText(run.scene.learner.number("C")) +
                ", solver=\"newton-cg\", tol=1e-8, max_iter=1000",
            ", " + signsInPython(run),
            "model.decision_function(inputs(at))",
            Estimator::Inputs::Features};
}

} // namespace

LearnerType logisticType() {
    Parameter cost = costParameter(false);
    cost.title = translated("weight of the data");
    cost.help = translated("How much the points' logistic losses count against ½‖w‖².");
    cost.lowHint = translated("smooth");
    cost.highHint = translated("confident");
    LearnerType type{
        {"logistic",
         "logistic-regression",
         translated("Logistic regression"),
         translated(
             "Gives each place a probability. Its loss has no flat part, so every point has a weight."),
         false,
         {cost}},
        [](const Settings&) { return Rules{.weights = WeightKind::Coef, .loss = Loss::Logistic}; },
        trainLogistic,
        logisticEstimator};
    type.needsGram = true;
    type.needsFeatureSpace = true;
    type.ownView = "loss";
    return type;
}

} // namespace kernelscope
