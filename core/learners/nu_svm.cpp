#include "core/kernels/vector_matrix.h"
#include "core/learners/family.h"
#include "core/learners/feature_basis.h"
#include "core/learners/program_learner.h"
#include "core/learners/separability.h"
#include "core/learners/svm.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

// The ν-SVM (Schölkopf, Smola, Williamson and Bartlett 2000), solved at LIBSVM's scale:
//
//     minimise ½ Σ αᵢαⱼyᵢyⱼkᵢⱼ  subject to  0 ≤ α ≤ 1, and Σα = νn/2 within each class.
//
// Divided by its margin ρ, the answer is the SVM's for C = 1/ρ, and that is how it is shown.

namespace {

ProgramPointer nuHistory(const Run& run) {
    auto history =
        std::make_shared<ProgramHistory>(run.set, marginProgram(run.set->matrix, run.set->labels, 1, true));
    std::ranges::fill(history->program.target, 0);
    history->program.fixesL1Norm = true;
    history->nu = run.scene.learner.number("nu");
    return history;
}

void setRange(Run& run, Interval range) {
    run.feasible = {"nu", "ν", range};
    if (const double nu = run.scene.learner.number("nu"); nu <= range.high) {
        run.hullCap = 2 / (nu * static_cast<double>(run.set->size()));
    }
}

// The reduced hulls meet as long as νn is at most the least total slack that any hyperplane has. An SVM
// reaches that slack at some finite C. Only finite features are tried: other kernels show it by ending with w
// = 0.
double leastNu(const TrainingSet& set, Monitor& monitor) {
    if (set.matrix->rankBound() > 50 || set.definiteness() != Definiteness::Semidefinite) {
        return 0;
    }
    // At this C an SVM has as good as the least slack, and a solve this accurate can be believed.
    constexpr double hugeCost = 1e7;
    constexpr double trustedViolation = 1e-4;
    // The least slack is the same in any basis of the features, and an orthonormal one is free of their
    // units.
    const auto matrix =
        set.explicitFeatures().empty() ? set.matrix : vectorMatrix(columnBasis(scaledFeatures(set)));
    const double size = std::max(std::ranges::max(matrix->diagonal()), leastMagnitude);
    const BoxProgram hinge = marginProgram(matrix, set.labels, hugeCost / size, true);
    const Solution solution = solve(hinge, {}, {}, nullptr, monitor);
    const double bias = equalityMultiplier(hinge, solution.iterate);
    double slack = 0;
    double squaredNorm = 0;
    for (std::size_t i = 0; i < set.size(); ++i) {
        const bool capped = solution.iterate.coef[i] == (set.labels[i] > 0 ? hinge.upper : hinge.lower)[i];
        slack += capped ? 1 - set.labels[i] * (solution.iterate.scores[i] + bias) : 0;
        squaredNorm += solution.iterate.coef[i] * solution.iterate.scores[i];
    }
    const bool reached = solution.violation < trustedViolation && squaredNorm * size < 1e3 * slack;
    return reached ? slack / static_cast<double>(set.size()) : 0;
}

bool showAsSvm(ProgramHistory& history, double violation) {
    const double margin = normMultiplier(history.program, history.last);
    const ScoreBound scoreBound = ScoreBound::of(history.last, *history.matrix);
    // Dividing by the margin magnifies the round-off, and four digits should be left.
    constexpr double fourDigits = 1e4;
    const double least = history.last.exact ? residualSafety * scoreBound.scoreNoise()
                                            : fourDigits * scoreBound.residualNoise();
    if (!(margin > std::max(violation, least))) {
        return false;
    }
    history.rescale(1 / margin);
    history.program.target = history.set->labels;
    return true;
}

// The low end of the range comes from a solve, and has about this many digits.
constexpr double lowEndAccuracy = 1e-7;

std::string rangeAdvice(Interval range) {
    if (range.low >= range.high * (1 - lowEndAccuracy)) {
        return translated("No ν gives a boundary with this kernel.");
    }
    if (range.low > 0) {
        return translated("Choose ν above %1 and up to %2.", handText(range.low), handText(range.high));
    }
    return translated("Choose ν up to %1.", handText(range.high));
}

// No margin was found. That shows w = 0 only if the solve could have seen a margin, and the classes overlap.
bool hullsMeet(const TrainingSet& set, const Solution& solution, Monitor& monitor) {
    if (const auto& exact = solution.iterate.exact) {
        return exact->magnitude == 0 && separability(set, monitor) != Separability::Separable;
    }
    return solution.ending == Ending::Optimal && separability(set, monitor) == Separability::NotSeparable;
}

void trainNuSvm(Run& run, Monitor& monitor) {
    const auto n = static_cast<double>(run.set->size());
    const auto positives = static_cast<double>(std::ranges::count(run.set->labels, 1));
    const double nu = run.scene.learner.number("nu");
    const Interval range{leastNu(*run.set, monitor), 2 * std::min(positives, n - positives) / n};
    setRange(run, range);
    if (nu > range.high + roundOff(range.high)) {
        run.verdict = {Outcome::Infeasible, translated("ν is too large for these classes."),
                       translated("It can be at most twice the share of the smaller class, which is %1. %2",
                                  decimalText(range.high), rangeAdvice(range))};
        return;
    }
    const Verdict flat{Outcome::NoBoundary, translated("There is no boundary: at this ν the best w is 0."),
                       translated("The reduced hulls of the classes still meet. %1",
                                  range.low > 0 ? rangeAdvice(range)
                                                : translated("Raise ν, up to %1.", handText(range.high)))};
    if (nu <= range.low * (1 + lowEndAccuracy)) {
        run.verdict = flat;
        return;
    }
    const ProgramPointer history = nuHistory(run);
    std::vector<double> start;
    for (const bool positive : {true, false}) {
        fillFromStart(history->program, positive, nu * n / 2, start);
    }
    const Solution solution = solveProgram(run, *history, std::move(start), monitor);
    const std::optional<Verdict> unfinished = shortOfOptimum(run, history->program, solution);
    if (showAsSvm(*history, solution.violation)) {
        adopt(run, history);
        run.verdict = unfinished.value_or(
            Verdict{Outcome::Converged,
                    translated("Converged: the best trade of margin against slack at this ν."), ""});
        return;
    }

    if (unfinished && unfinished->outcome != Outcome::Converged &&
        (solution.ending == Ending::StepLimit || solution.iterate.exact)) {
        run.verdict = *unfinished;
    } else if (run.set->definiteness() == Definiteness::Unknown) {
        run.verdict = {Outcome::NoBoundary, translated("No margin was found at this ν."),
                       translated("With an indefinite kernel the solver can end at a margin of 0 or less. "
                                  "Raise ν, up to %1, or choose another kernel.",
                                  handText(range.high))};
    } else if (!run.scene.learner.ifGiven("tol") && hullsMeet(*run.set, solution, monitor)) {
        run.verdict = flat;
    } else {
        run.verdict = {Outcome::PrecisionLimit, translated("The margin at this ν is too thin to measure."),
                       translated("It is below the tolerance or the round-off. Raise ν, up to %1.",
                                  handText(range.high))};
    }
}

Estimator nuEstimator(const Run& run) {
    const double nu = run.scene.learner.number("nu");
    checkNuForScript(nu, run.feasible.value_or(FeasibleRange()).range.high);
    for (const RunPointer& pair : run.pairs) {
        checkNuForScript(nu, pair->feasible.value_or(FeasibleRange()).range.high);
    }
    return classifierEstimator(run, "NuSVC", "nu=" + roundTripText(nu));
}

bool followNuSvm(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
    // A rough solve can be trusted only with a margin that is well above its tolerance.
    constexpr double leastMargin = 0.05;
    setRange(run, before.feasible.value_or(FeasibleRange()).range);
    const ProgramPointer history = nuHistory(run);
    return followProgram(run, history, before, moved, monitor) && showAsSvm(*history, leastMargin);
}

} // namespace

LearnerType nuSvmType() {
    return {{"nu-svm",
             "nu_svm",
             "ν-SVM",
             translated("An SVM set by ν: at most that share of the points is inside the margin, and at "
                        "least that share are support vectors."),
             false,
             {nuParameter(0.5, translated("An upper bound on the share of margin errors, and a lower bound "
                                          "on the share of support vectors.")),
              toleranceParameter(), maxStepsParameter()}},
            [](const Settings&) { return svmRules; },
            trainNuSvm,
            nuEstimator,
            followNuSvm};
}

} // namespace kernelscope
