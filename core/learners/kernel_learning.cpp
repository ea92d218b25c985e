#include "core/learners/family.h"
#include "core/learners/kernel_mix.h"
#include "core/learners/program_learner.h"
#include "core/learners/svm.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <numeric>

namespace kernelscope {

// Multiple kernel learning (Rakotomamonjy, Bach, Canu and Grandvalet 2008). For k = Σ dₘkₘ with d ≥ 0 and Σd
// = 1, the SVM's dual optimum J(d) is convex, and ∂J/∂dₘ = −½ coefᵀKₘcoef. Each step moves weight from the
// kernel with the least of those sums to the one with the most, for as long as J falls.

namespace {

constexpr double longestMove = 0.1; // so that the weights can be watched
constexpr std::size_t mostMoves = 150;

// Each of these is a share of the dual optimum J. The weights are final once J is known to six digits.
constexpr double levelGain = 1e-6;
// A move ends where it could gain no more than a fifth of that.
constexpr double enoughGain = levelGain / 5;
// A move that gains less than this has gained only round-off.
constexpr double leastGain = 1e-12;

struct Trial {
    KernelMix mix;
    Verdict verdict;
    std::vector<Warning> warnings;
    std::vector<double> sums; ///< coefᵀKₘcoef
};

class KernelLearner {
public:
    KernelLearner(Run& run, Monitor& monitor)
        : run_(run), monitor_(monitor), terms_(run.scene.kernel.terms()) {
        for (const Kernel& term : terms_) {
            matrices_.push_back(run.set->hasItems()
                                    ? itemMatrix(term, run.scene.data, monitor)
                                    : kernelMatrix(term.function(), run.scene.data.positions()));
            const std::vector<double>& diagonal = matrices_.back()->diagonal();
            const double mean =
                std::reduce(diagonal.begin(), diagonal.end()) / static_cast<double>(run.set->size());
            scales_.push_back(mean > 0 ? 1 / mean : 0);
        }
    }

    void train() {
        if (run_.set->definiteness() == Definiteness::Unknown) {
            run_.verdict = {
                Outcome::Infeasible, translated("Kernel learning needs valid kernels."),
                translated(
                    "Every term of the sum must be guaranteed positive semidefinite. Take the others out.")};
            return;
        }
        std::vector<Trial> trials;
        trials.push_back(trialAt(std::vector(terms_.size(), 1 / static_cast<double>(terms_.size()))));
        std::optional<Verdict> ending;
        while (!(ending = endingAt(trials))) {
            trials.push_back(moved(trials.back()));
        }
        run_.verdict = *ending;
        std::ranges::copy(trials.back().warnings, std::back_inserter(run_.warnings));
        std::vector<KernelMix> mixes(trials.size());
        std::ranges::transform(trials, mixes.begin(), &Trial::mix);
        adoptMixes(run_, std::move(mixes));
    }

private:
    Trial trialAt(std::vector<double> weights) const {
        Scene scene{run_.scene.data, {Kernel::Kind::Sum}, parseLearner("svm")};
        scene.learner.set("C", run_.scene.learner.number("C"));
        for (std::size_t m = 0; m < terms_.size(); ++m) {
            scene.kernel.operands.push_back(
                {Kernel::Kind::Product,
                 std::nullopt,
                 0,
                 {{Kernel::Kind::Constant, std::nullopt, weights[m] * scales_[m], {}}, terms_[m]}});
        }
        Unreported quiet(monitor_);
        Run inner(scene);
        if (inner.set->hasItems()) {
            inner.set = trainingSetOf(scene, quiet);
        }
        // With a finite C there is always a model.
        const ProgramPointer svm = solveSvm(inner, quiet);
        svm->steps = Recording();
        Trial trial{{std::move(weights), scene.kernel, svm}, inner.verdict, inner.warnings};
        const std::vector<double>& coef = svm->last.coef;
        for (std::size_t m = 0; m < terms_.size(); ++m) {
            trial.sums.push_back(
                scales_[m] *
                std::inner_product(coef.begin(), coef.end(),
                                   matrices_[m]->times(coef, Precision::Double, monitor_).begin(), 0.0));
        }
        return trial;
    }

    // From the kernel that has weight and is worth least, to the one that is worth most.
    static std::pair<std::size_t, std::size_t> exchangeAt(const Trial& trial) {
        const auto to = static_cast<std::size_t>(std::ranges::max_element(trial.sums) - trial.sums.begin());
        std::size_t from = to;
        for (std::size_t m = 0; m < trial.sums.size(); ++m) {
            from = trial.mix.weights[m] > 0 && trial.sums[m] < trial.sums[from] ? m : from;
        }
        return {from, to};
    }

    std::optional<Verdict> endingAt(const std::vector<Trial>& trials) const {
        const Trial& last = trials.back();
        if (last.verdict.outcome != Outcome::Converged) {
            return last.verdict;
        }
        const auto [from, to] = exchangeAt(last);
        const double objective = last.mix.objective();
        // J − min J is at most half this difference. Where J has a corner, its optimum shows only as a step
        // that gains nothing.
        const bool level = last.sums[to] - last.sums[from] <= levelGain * objective;
        const bool stalled =
            trials.size() > 1 && trials.end()[-2].mix.objective() - objective <= leastGain * objective;
        if (level || stalled) {
            return Verdict{Outcome::Converged,
                           terms_.size() > 1
                               ? translated("Converged: the mix of kernels with the least dual optimum.")
                               : translated("Converged, with only one kernel to weigh. Combine several."),
                           ""};
        }
        if (trials.size() > mostMoves) {
            return Verdict{Outcome::StepLimit,
                           translated("Stopped after %1 moves of the weights.", countText(mostMoves)),
                           translated("They were still changing. Take out kernels that are much alike.")};
        }
        return std::nullopt;
    }

    // Regula falsi on the slope of J along the move, in the Illinois form, which cannot stick to one end.
    Trial moved(const Trial& start) const {
        const auto [from, to] = exchangeAt(start);
        const auto at = [&, giver = from, taker = to](double distance) {
            std::vector<double> weights = start.mix.weights;
            weights[giver] -= distance;
            weights[taker] += distance;
            return trialAt(std::move(weights));
        };
        const auto gainOf = [giver = from, taker = to](const Trial& trial) {
            return trial.sums[taker] - trial.sums[giver];
        };
        const double room = start.mix.weights[from];
        Interval distance{0, room < 1.001 * longestMove ? room : longestMove};
        Trial trial = at(distance.high);
        Interval gain{gainOf(start), gainOf(trial)};
        const double enough = enoughGain * start.mix.objective();
        for (int round = 0; round < 40 && gain.high < 0 && std::abs(gainOf(trial)) > enough; ++round) {
            const double next = std::lerp(distance.low, distance.high, gain.low / (gain.low - gain.high));
            const bool wasShort = gainOf(trial) > 0;
            trial = at(next);
            const bool isShort = gainOf(trial) > 0;
            (isShort ? distance.low : distance.high) = next;
            (isShort ? gain.low : gain.high) = gainOf(trial);
            (isShort ? gain.high : gain.low) /= isShort == wasShort ? 2 : 1;
        }
        return trial;
    }

    Run& run_;
    Monitor& monitor_;
    std::vector<Kernel> terms_;
    std::vector<std::shared_ptr<const KernelMatrix>> matrices_;
    std::vector<double> scales_; ///< to a mean diagonal of 1
};

} // namespace

LearnerType kernelLearningType() {
    LearnerType type{
        {"mkl",
         "kernel-learning",
         translated("Kernel learning"),
         translated("An SVM that also learns how much of each kernel of a sum to use."),
         false,
         {costParameter(false)}},
        [](const Settings&) { return svmRules; },
        [](Run& run, Monitor& monitor) { KernelLearner(run, monitor).train(); },
        [](const Run&) -> Estimator {
            throw InputError(translated(
                "scikit-learn does not learn the weights of kernels. Choose the SVM for a script."));
        }};
    type.lessonValues = {{"weights", translated("the weights of kernel learning")}};
    return type;
}

} // namespace kernelscope
