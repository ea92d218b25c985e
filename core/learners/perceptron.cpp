#include "core/learners/perceptron.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/kernels/row_cache.h"
#include "core/learners/perceptron_story.h"
#include "core/learners/run.h"
#include "core/learners/separability.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <numeric>

// The kernel perceptron (Aizerman, Braverman and Rozonoer 1964): present each point in turn, and on a
// mistake add the rate to its α. The work is done in whole counts of mistakes, in which ties are exact.
namespace kernelscope {
namespace {

enum class Order { Cyclic, Shuffled };

constexpr std::size_t passesBeforeTest = 100;
// A million updates leave less than this share of round-off in a running score.
constexpr double runningSumNoise = 1e-12;

// An update adds a row to the scores, which takes as long as a step for every so many points.
std::size_t workInSteps(const Recording& steps) {
    constexpr std::size_t pointsPerStep = 24;
    return steps.size() + steps.changesUpTo(steps.size()) * steps.lastCoef().size() / pointsPerStep;
}

class Perceptron {
public:
    Perceptron(const Run& run, PerceptronHistory& history, Monitor& monitor)
        : run_(run), history_(history), steps_(history.steps), monitor_(monitor), matrix_(*run.set->matrix),
          order_(run.scene.learner.word<Order>("order")), maxSteps_(run.scene.learner.whole("max_steps")),
          random_(run.scene.learner.whole("seed")), sequence_(matrix_.size()), counts_(matrix_.size()),
          scores_(matrix_.paddedSize()) {
        std::iota(sequence_.begin(), sequence_.end(), 0);
        for (const Vec2 x : run.set->points) {
            AccurateSum start;
            start.add(history.startWeights.x1, x.x1);
            start.add(history.startWeights.x2, x.x2);
            start.add(history.givenOffset);
            starts_.push_back({start.value(), start.magnitude()});
        }
        rows_.reset(matrix_, Precision::Double, std::size_t{1} << 22U);
    }

    /// Past `mostWork`, in steps, it pauses with the outcome `Provisional`.
    Verdict train(std::size_t mostWork = SIZE_MAX) {
        const std::size_t testStep = std::min(passesBeforeTest * matrix_.size(), limits::defaultSteps);
        for (std::size_t pass = 1;; ++pass) {
            if (order_ == Order::Shuffled) {
                random_.shuffle(sequence_);
            } else if (const auto earlier = pass <= passesBeforeTest ? repeatedPass() : std::nullopt) {
                return cycling(pass - *earlier);
            }
            const std::size_t updatesBefore = updates_;
            for (const std::size_t point : sequence_) {
                if (steps_.size() == testStep) {
                    separability_ = separability(*run_.set, monitor_);
                    if (separability_ == Separability::NotSeparable) {
                        return notSeparable();
                    }
                    if (separability_ == Separability::Undecided) {
                        return undecided();
                    }
                }
                if (steps_.size() == maxSteps_) {
                    return stepLimit();
                }
                present(point);
            }
            if (updates_ == updatesBefore) {
                return converged(pass);
            }
            if (workInSteps(steps_) > mostWork) {
                return paused();
            }
        }
    }

    /// K·coef, as the running sums have it.
    std::vector<double> scores() const {
        std::vector<double> all(matrix_.size());
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = history_.rate * scores_[i];
        }
        return all;
    }

private:
    void present(std::size_t point) {
        const double label = run_.set->labels[point];
        const double f = score(point);
        if (!run_.rules.isMistake(label, f)) {
            steps_.addPresentation(point, f, {});
            return;
        }
        counts_[point] += label;
        const Change change{point, history_.rate * counts_[point]};
        steps_.addPresentation(point, f, {&change, 1});
        const double* row = rows_.row(point);
        simd::addRows({&row, 1}, &label, scores_);
        scoreBound_ += matrix_.sizes()[point];
        if (++updates_ % 64 == 0) {
            monitor_.throwIfCancelled();
            if (monitor_.wantsProgress()) {
                monitor_.report({steps_.size(), std::nullopt, steps_.lastCoef()});
            }
        }
    }

    // The running sum gathers round-off. Near 0, where that could decide, sum afresh.
    double score(std::size_t point) const {
        const double rate = history_.rate;
        const simd::Sum& start = starts_[point];
        const double running = rate * scores_[point] + start.value;
        if (std::abs(running) >
            runningSumNoise * (rate * scoreBound_ * matrix_.sizes()[point] + start.magnitude)) {
            return running;
        }
        const AccurateSum fresh = freshScore(counts_, point);
        return snapToZero(rate * fresh.value() + start.value, rate * fresh.magnitude() + start.magnitude);
    }

    AccurateSum freshScore(const std::vector<double>& coef, std::size_t point) const {
        AccurateSum sum;
        for (std::size_t j = 0; j < coef.size(); ++j) {
            if (coef[j] != 0) {
                sum.add(coef[j], matrix_.at(j, point));
            }
        }
        return sum;
    }

    // The earlier pass that began with the same f on the points. α grows for ever, so it cannot be compared.
    std::optional<std::size_t> repeatedPass() {
        const std::size_t sampled = std::min<std::size_t>(matrix_.size(), 8);
        passStarts_.emplace_back(scores_.begin(), scores_.begin() + static_cast<std::ptrdiff_t>(sampled));
        for (std::size_t earlier = passStarts_.size() - 1; earlier > 0; --earlier) {
            bool alike = true;
            for (std::size_t i = 0; i < sampled; ++i) {
                alike = alike && std::abs(passStarts_[earlier - 1][i] - scores_[i]) <=
                                     runningSumNoise * scoreBound_ * matrix_.sizes()[i];
            }
            if (alike && updatesCancelSince((earlier - 1) * matrix_.size())) {
                return earlier;
            }
        }
        return std::nullopt;
    }

    bool updatesCancelSince(std::size_t step) const {
        std::vector<double> added = steps_.coefAfter(step);
        std::ranges::transform(counts_, added, added.begin(), [this](double count, double coef) {
            return count - std::round(coef / history_.rate);
        });
        return std::ranges::all_of(sequence_,
                                   [&](std::size_t i) { return freshScore(added, i).snapped() == 0; });
    }

    Verdict converged(std::size_t pass) const {
        return {Outcome::Converged, translated("Converged: a whole pass without a mistake."),
                translated("It took %1, and pass %2 was clean.",
                           countText(updates_, translated("update"), translated("updates")),
                           countText(pass))};
    }

    // A true cycle proves that the points cannot be separated. If they can, the updates were lost in
    // round-off.
    Verdict cycling(std::size_t passes) {
        if (run_.set->definiteness() != Definiteness::Unknown &&
            separability(*run_.set, monitor_) == Separability::Separable) {
            return {Outcome::PrecisionLimit,
                    translated("A double cannot tell the perceptron's updates apart."),
                    translated("The kernel separates these points in theory, but its values differ only in "
                               "round-off. Rescale the points or the kernel.")};
        }
        return {Outcome::Cycling, translated("The perceptron cycles and will never converge."),
                translated("The same f comes back every %1 steps: %2 cannot separate the points. %3",
                           countText(passes * matrix_.size()), kernelDescription(run_.rules), remedy())};
    }

    Verdict paused() const {
        return {Outcome::Provisional,
                translated("Following the point, with the first %1 only.",
                           countText(steps_.size(), translated("step"), translated("steps"))),
                translated("The whole run comes when you let go.")};
    }

    Verdict notSeparable() const {
        return {Outcome::NotSeparable,
                translated("The points are not separable by %1.", kernelDescription(run_.rules)),
                translated("The perceptron would go on for ever, so it was stopped after %1. %2",
                           countText(steps_.size(), translated("step"), translated("steps")), remedy())};
    }

    Verdict undecided() const {
        return {
            Outcome::PrecisionLimit,
            translated("A double cannot tell whether this kernel separates the points."),
            translated("If it does, the margin is too thin for the perceptron ever to find. %1", remedy())};
    }

    std::string remedy() const {
        return translated("%1, or use a soft-margin SVM.", separationRemedy(*run_.set));
    }

    Verdict stepLimit() const {
        return {Outcome::StepLimit,
                translated("Stopped at the limit of %1.",
                           countText(maxSteps_, translated("step"), translated("steps"))),
                separability_ == Separability::Separable
                    ? translated("That proves nothing: the points are separable, but by a margin so thin "
                                 "that the perceptron needs more steps. Raise max_steps, or try the SVM.")
                    : translated("That proves nothing: the points may or may not be separable. Raise "
                                 "max_steps, or try the SVM.")};
    }

    const Run& run_;
    const PerceptronHistory& history_;
    Recording& steps_;
    Monitor& monitor_;
    const KernelMatrix& matrix_;
    Order order_;
    std::size_t maxSteps_;
    Random random_;
    std::vector<std::size_t> sequence_;
    std::vector<double> counts_;    ///< each point's mistakes, times its label
    std::vector<double> scores_;    ///< K·counts
    std::vector<simd::Sum> starts_; ///< what the starting weights add to each score
    RowCache<double> rows_;
    double scoreBound_ = 0;
    std::size_t updates_ = 0;
    std::vector<std::vector<double>> passStarts_; ///< f at the first few points
    Separability separability_ = Separability::Untested;
};

Rules perceptronRules(const Settings& settings) {
    enum class Bias { Absorbed, None };
    return {.weights = WeightKind::AlphaTimesY,
            .bias = settings.word<Bias>("bias") == Bias::Absorbed ? BiasMode::Absorbed : BiasMode::None,
            .tie = settings.word<TieRule>("tie"),
            .loss = Loss::Perceptron};
}

std::shared_ptr<PerceptronHistory> adoptNewHistory(Run& run) {
    auto history = std::make_shared<PerceptronHistory>(run.set);
    const Learner& learner = run.scene.learner;
    history->rate = learner.number("rate");
    history->startWeights = {learner.number("w1"), learner.number("w2")};
    history->givenOffset = learner.number("b");
    run.history = history;
    run.story = perceptronStory(history);
    return history;
}

std::optional<Verdict> impossibleStart(const Run& run) {
    const Learner& learner = run.scene.learner;
    if ((learner.ifGiven("w1") || learner.ifGiven("w2") || learner.ifGiven("b")) &&
        !run.set->isPlainLinear()) {
        return Verdict{Outcome::Infeasible,
                       run.set->hasItems() ? translated("Starting weights are for points of the plane.")
                                           : translated("Starting weights need the linear kernel."),
                       run.set->hasItems() ? translated("Set w1, w2 and b to 0.")
                                           : translated("Choose that kernel, or set w1, w2 and b to 0.")};
    }
    if (learner.ifGiven("b") && run.rules.bias == BiasMode::None) {
        return Verdict{Outcome::Infeasible, translated("Without a bias, b stays 0."),
                       translated("Set b to 0, or choose bias=absorbed.")};
    }
    if (learner.ifGiven("w2") && run.set->hasOneFeature) {
        return Verdict{Outcome::Infeasible, translated("Points on a line have no second weight."),
                       translated("Set w2 to 0.")};
    }
    return std::nullopt;
}

Parameter startParameter(std::string_view key, std::string_view title) {
    return {.key = key,
            .title = title,
            .help = translated("Its value before the first step. Other than 0, it needs the linear kernel."),
            .allowed = {-greatestMagnitude, greatestMagnitude},
            .optional = true,
            .advanced = true};
}

void trainPerceptron(Run& run, Monitor& monitor) {
    if (const std::optional<Verdict> impossible = impossibleStart(run)) {
        run.verdict = *impossible;
        return;
    }
    const auto history = adoptNewHistory(run);
    run.verdict = Perceptron(run, *history, monitor).train();
    history->last.coef = history->steps.lastCoef();
    history->converged = run.verdict.outcome == Outcome::Converged;
}

// The perceptron cannot go on from its last answer, since it would end elsewhere. So a run that is too long
// for a frame starts from the beginning all the same, and gets as far as a frame allows.
bool followPerceptron(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
    constexpr std::size_t workInAFrame = 25'000;
    const Recording& earlier = dynamic_cast<const PerceptronHistory&>(*before.history).steps;
    if (!moved ||
        (before.verdict.outcome != Outcome::Provisional && workInSteps(earlier) <= 6 * workInAFrame)) {
        return false;
    }
    const auto history = adoptNewHistory(run);
    Perceptron perceptron(run, *history, monitor);
    run.verdict = perceptron.train(workInAFrame);
    history->last.coef = history->steps.lastCoef();
    history->converged = run.verdict.outcome == Outcome::Converged;
    if (run.verdict.outcome == Outcome::Provisional) {
        adoptNewHistory(run)->last = {history->last.coef, perceptron.scores()};
    }
    return true;
}

} // namespace

LearnerType perceptronType() {
    using Kind = Parameter::Kind;
    LearnerType type{
        {"perceptron",
         "",
         translated("Perceptron"),
         translated("Looks at one point at a time, and adds 1 to its α when it gets it wrong."),
         true,
         {{.key = "bias",
           .title = translated("Bias"),
           .help = translated("Absorbed trains with k + 1, so that b = Σ αᵢyᵢ. None keeps b = 0."),
           .kind = Kind::Word,
           .advanced = true,
           .options = {{"absorbed", translated("Absorbed"), translated("Absorbed bias")},
                       {"none", translated("None"), translated("No bias")}}},
          {.key = "tie",
           .title = translated("f = 0 is"),
           .help = translated("What a score of exactly 0 counts as. Textbooks differ."),
           .kind = Kind::Word,
           .advanced = true,
           .options = {{"mistake", translated("Wrong"), translated("a tie is a mistake")},
                       {"positive", "+1", translated("a tie is +1")},
                       {"negative", "−1", translated("a tie is −1")}}},
          {.key = "order",
           .title = translated("Order"),
           .help = translated("Present the points in their own order, or shuffle them before each pass."),
           .kind = Kind::Word,
           .options = {{"cyclic", translated("In turn"), translated("in turn")},
                       {"shuffled", translated("Shuffled"), "shuffled"}}},
          {.key = "rate",
           .title = translated("rate"),
           .help = translated("A mistake adds rate·y·x to w and rate·y to b."),
           .initial = 1,
           .allowed = {1e-9, 1e9},
           .optional = true,
           .advanced = true},
          startParameter("w1", translated("starting w₁")),
          startParameter("w2", translated("starting w₂")),
          startParameter("b", translated("starting b")),
          seedParameter(translated("The same seed gives the same shuffles.")),
          maxStepsParameter()}},
        perceptronRules,
        trainPerceptron,
        [](const Run&) -> Estimator {
            throw InputError(
                translated("scikit-learn has no kernel perceptron. Choose the SVM for a script."));
        }};
    type.follow = followPerceptron;
    type.showProgress = [](Run& run, const Progress& progress) {
        adoptNewHistory(run)->last.coef = progress.coef;
    };
    type.passesInSearch = 200;
    type.lessonValues = {{"updates", translated("the perceptron's updates so far")},
                         {"radius", translated("R of the perceptron's convergence theorem")},
                         {"widest", translated("its γ")},
                         {"bound", translated("its (R/γ)²")}};
    return type;
}

} // namespace kernelscope
