#include "core/learners/family.h"
#include "core/learners/program_learner.h"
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

BoxProgram nuProgram(const TrainingSet& set, const Rules& /*rules*/) {
    BoxProgram program = marginProgram(set.matrix, set.labels, 1, true);
    std::ranges::fill(program.target, 0);
    program.fixesL1Norm = true;
    return program;
}

// The reduced hulls meet as long as νn is at most the least total slack that any hyperplane has. An SVM
// reaches that slack at some finite C. Only finite features are tried: other kernels show it by ending with w
// = 0.
double leastNu(const TrainingSet& set, Monitor& monitor) {
    if (set.matrix->rankBound() > 50 || set.definiteness() != Definiteness::Semidefinite) {
        return 0;
    }
    const double size = std::max(std::ranges::max(set.matrix->diagonal()), 1e-100);
    const BoxProgram hinge = marginProgram(set.matrix, set.labels, 1e7 / size, true);
    const Solution solution = solve(hinge, {}, {}, nullptr, monitor);
    const double bias = equalityMultiplier(hinge, solution.iterate);
    double slack = 0;
    double squaredNorm = 0;
    for (std::size_t i = 0; i < set.size(); ++i) {
        const bool capped = solution.iterate.coef[i] == (set.labels[i] > 0 ? hinge.upper : hinge.lower)[i];
        slack += capped ? 1 - set.labels[i] * (solution.iterate.scores[i] + bias) : 0;
        squaredNorm += solution.iterate.coef[i] * solution.iterate.scores[i];
    }
    const bool reached = solution.violation < 1e-4 && squaredNorm * size < 1e3 * slack;
    return reached ? slack / static_cast<double>(set.size()) : 0;
}

bool showAsSvm(Run& run, double violation) {
    const double margin = normMultiplier(run.set.dual, run.last);
    const double noise = ScoreBound::of(run.last.coef, *run.set.matrix).residualNoise();
    if (!(margin > std::max(violation, 1e4 * noise))) {
        return false;
    }
    rescale(run, 1 / margin);
    run.set.dual.target = run.set.labels;
    return true;
}

std::string rangeAdvice(Interval range) {
    return range.low >= range.high - 1e-9 ? translated("No ν gives a boundary with this kernel.")
           : range.low > 0
               ? translated("Choose ν above %1 and up to %2.", handText(range.low), handText(range.high))
               : translated("Choose ν up to %1.", handText(range.high));
}

void trainNuSvm(Run& run, Monitor& monitor) {
    const auto n = static_cast<double>(run.set.size());
    const auto positives = static_cast<double>(std::ranges::count(run.set.labels, 1));
    const double nu = run.scene.learner.number("nu");
    const Interval range{leastNu(run.set, monitor), 2 * std::min(positives, n - positives) / n};
    run.nuRange = range;
    if (nu > range.high * (1 + 4 * epsilon)) {
        run.verdict = {Outcome::Infeasible, translated("ν is too large for these classes."),
                       translated("It can be at most twice the share of the smaller class, which is %1. %2",
                                  decimalText(range.high), rangeAdvice(range))};
        return;
    }
    const Verdict flat{Outcome::NoBoundary, translated("There is no boundary: at this ν the best w is 0."),
                       translated("The reduced hulls of the classes still meet. %1",
                                  range.low > 0 ? rangeAdvice(range)
                                                : translated("Raise ν, up to %1.", handText(range.high)))};
    if (nu <= range.low * (1 + 1e-7)) {
        run.verdict = flat;
        return;
    }
    std::vector<double> start;
    for (const bool positive : {true, false}) {
        fillFromStart(run.set.dual, positive, nu * n / 2, start);
    }
    const Solution solution = solveProgram(run, std::move(start), monitor);
    const std::optional<Verdict> unfinished = shortOfOptimum(run, solution, std::nullopt);
    if (showAsSvm(run, solution.violation)) {
        run.verdict = unfinished.value_or(
            Verdict{Outcome::Converged,
                    translated("Converged: the widest margin that leaves a share ν inside it."), ""});
        return;
    }
    run.last = {};
    run.steps = Recording(run.set.size());
    run.verdict = flat;
    if (solution.ending == Ending::StepLimit && unfinished) {
        run.verdict = *unfinished;
    } else if (run.scene.learner.ifGiven("tol") ||
               (run.set.definiteness() == Definiteness::Strict && !run.set.opposedStack())) {
        run.verdict = {Outcome::PrecisionLimit, translated("The margin at this ν is too thin to measure."),
                       translated("It is below the tolerance or the round-off. Raise ν, up to %1.",
                                  handText(range.high))};
    }
}

bool followNuSvm(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
    run.nuRange = before.nuRange;
    return followProgram(run, before, moved, monitor) && showAsSvm(run, 0.05);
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
            [](const Settings& s) { return Rules{.method = Method::Svm, .cost = 1, .nu = s.number("nu")}; },
            trainNuSvm,
            [](const Run& run) {
                return classifierEstimator(run, "NuSVC",
                                           "nu=" + roundTripText(run.scene.learner.number("nu")));
            },
            followNuSvm,
            nuProgram};
}

} // namespace kernelscope
