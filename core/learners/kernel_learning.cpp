#include "core/learners/family.h"
#include "core/learners/program_learner.h"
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

struct Stage {
    Run run;
    std::vector<double> sums; ///< coefᵀKₘcoef
};

class KernelLearner {
public:
    KernelLearner(Run& run, Monitor& monitor)
        : run_(run), monitor_(monitor), terms_(run.scene.kernel.terms()) {
        for (const Kernel& term : terms_) {
            matrices_.push_back(kernelMatrix(term.function(), run.scene.data.positions()));
            const std::vector<double>& diagonal = matrices_.back()->diagonal();
            const double mean =
                std::reduce(diagonal.begin(), diagonal.end()) / static_cast<double>(run.set.size());
            scales_.push_back(mean > 0 ? 1 / mean : 0);
        }
    }

    void train() {
        if (run_.set.definiteness() == Definiteness::Unknown) {
            run_.verdict = {
                Outcome::Infeasible, translated("Kernel learning needs valid kernels."),
                translated(
                    "Every term of the sum must be guaranteed positive semidefinite. Take the others out.")};
            return;
        }
        std::vector<Stage> stages;
        stages.push_back(stageAt(std::vector(terms_.size(), 1 / static_cast<double>(terms_.size()))));
        std::optional<Verdict> ending;
        while (!(ending = endingAt(stages))) {
            stages.push_back(moved(stages.back()));
        }
        record(stages, *ending);
    }

private:
    Stage stageAt(std::vector<double> weights) const {
        Scene scene{run_.scene.data, {Kernel::Kind::Sum}, parseLearner("svm")};
        scene.learner.set("C", run_.rules.cost);
        for (std::size_t m = 0; m < terms_.size(); ++m) {
            scene.kernel.operands.push_back(
                {Kernel::Kind::Product,
                 std::nullopt,
                 0,
                 {{Kernel::Kind::Constant, std::nullopt, weights[m] * scales_[m], {}}, terms_[m]}});
        }
        Unreported quiet(monitor_);
        Stage stage{kernelscope::train(scene, quiet), {}};
        stage.run.kernelWeights = std::move(weights);
        stage.run.steps = Recording();
        const std::vector<double>& coef = stage.run.last.coef;
        for (std::size_t m = 0; m < terms_.size() && !coef.empty(); ++m) {
            stage.sums.push_back(
                scales_[m] *
                std::inner_product(coef.begin(), coef.end(),
                                   matrices_[m]->times(coef, Precision::Double, monitor_).begin(), 0.0));
        }
        return stage;
    }

    // From the kernel that has weight and is worth least, to the one that is worth most.
    static std::pair<std::size_t, std::size_t> exchangeAt(const Stage& stage) {
        const auto to = static_cast<std::size_t>(std::ranges::max_element(stage.sums) - stage.sums.begin());
        std::size_t from = to;
        for (std::size_t m = 0; m < stage.sums.size(); ++m) {
            from = stage.run.kernelWeights[m] > 0 && stage.sums[m] < stage.sums[from] ? m : from;
        }
        return {from, to};
    }

    std::optional<Verdict> endingAt(const std::vector<Stage>& stages) const {
        const Stage& last = stages.back();
        if (last.run.verdict.outcome != Outcome::Converged) {
            return last.run.verdict;
        }
        const auto [from, to] = exchangeAt(last);
        const double objective = dualObjective(last.run, last.run.last);
        // J − min J is at most half this difference. Where J has a corner, its optimum shows only as a step
        // that gains nothing.
        const bool level = last.sums[to] - last.sums[from] <= 1e-6 * objective;
        const bool stalled =
            stages.size() > 1 &&
            dualObjective(stages.end()[-2].run, stages.end()[-2].run.last) - objective <= 1e-12 * objective;
        if (level || stalled) {
            return Verdict{Outcome::Converged,
                           terms_.size() > 1
                               ? translated("Converged: the mix of kernels with the least dual optimum.")
                               : translated("Converged, with only one kernel to weigh. Combine several."),
                           ""};
        }
        if (stages.size() > mostMoves) {
            return Verdict{Outcome::StepLimit,
                           translated("Stopped after %1 moves of the weights.", countText(mostMoves)),
                           translated("They were still changing. Take out kernels that are much alike.")};
        }
        return std::nullopt;
    }

    // Regula falsi on the slope of J along the move, in the Illinois form, which cannot stick to one end.
    Stage moved(const Stage& start) const {
        const auto [from, to] = exchangeAt(start);
        const auto at = [&, giver = from, taker = to](double distance) {
            std::vector<double> weights = start.run.kernelWeights;
            weights[giver] -= distance;
            weights[taker] += distance;
            return stageAt(std::move(weights));
        };
        const auto gainOf = [giver = from, taker = to](const Stage& stage) {
            return stage.sums.empty() ? 0 : stage.sums[taker] - stage.sums[giver];
        };
        const double room = start.run.kernelWeights[from];
        Interval distance{0, room < 1.001 * longestMove ? room : longestMove};
        Stage stage = at(distance.high);
        Interval gain{gainOf(start), gainOf(stage)};
        const double enough = 2e-7 * dualObjective(start.run, start.run.last);
        for (int round = 0; round < 40 && gain.high < 0 && std::abs(gainOf(stage)) > enough; ++round) {
            const double next = std::lerp(distance.low, distance.high, gain.low / (gain.low - gain.high));
            const bool wasShort = gainOf(stage) > 0;
            stage = at(next);
            const bool isShort = gainOf(stage) > 0;
            (isShort ? distance.low : distance.high) = next;
            (isShort ? gain.low : gain.high) = gainOf(stage);
            (isShort ? gain.high : gain.low) /= isShort == wasShort ? 2 : 1;
        }
        return stage;
    }

    // Each step has a kernel of its own, and so a run of its own to be read with.
    void record(std::vector<Stage>& stages, const Verdict& ending) {
        run_.verdict = ending;
        if (!stages.back().run.hasModel()) {
            return;
        }
        run_.steps = Recording(stages.front().run.last.coef);
        for (const Stage& stage : std::span(stages).subspan(1)) {
            run_.steps.addFinish(0, stage.run.last.coef);
        }
        for (Stage& stage : stages) {
            stage.run.steps = run_.steps;
            stage.run.verdict = ending;
            stage.run.scene.learner = run_.scene.learner;
            run_.stages.push_back(std::make_shared<const Run>(std::move(stage.run)));
        }
        run_.last = run_.stages.back()->last;
    }

    Run& run_;
    Monitor& monitor_;
    std::vector<Kernel> terms_;
    std::vector<std::shared_ptr<const KernelMatrix>> matrices_;
    std::vector<double> scales_; ///< to a mean diagonal of 1
};

} // namespace

LearnerType kernelLearningType() {
    return {{"mkl",
             "kernel-learning",
             translated("Kernel learning"),
             translated("An SVM that also learns how much of each kernel of a sum to use."),
             false,
             {costParameter(false)}},
            [](const Settings& s) { return Rules{.method = Method::Svm, .cost = s.number("C")}; },
            [](Run& run, Monitor& monitor) { KernelLearner(run, monitor).train(); },
            [](const Run&) -> Estimator {
                throw InputError(translated(
                    "scikit-learn does not learn the weights of kernels. Choose the SVM for a script."));
            }};
}

} // namespace kernelscope
