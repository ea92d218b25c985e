#include "core/learners/family.h"
#include "core/learners/program_learner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

// The one-class SVM (Schölkopf, Platt, Shawe-Taylor, Smola and Williamson 2001):
//
//     minimise ½ Σ αᵢαⱼkᵢⱼ  subject to  0 ≤ α ≤ 1/νn and Σα = 1;   b = −ρ.
//
// It is solved with every α times νn, as in LIBSVM, where that is above 1.

namespace {

BoxProgram oneClassProgram(const TrainingSet& set, const Rules& rules) {
    const double count = rules.nu.value_or(1) * static_cast<double>(set.size());
    BoxProgram program = marginProgram(set.matrix, set.labels, std::max(1.0, 1 / count), true);
    std::ranges::fill(program.target, 0);
    program.sum = std::max(1.0, count);
    return program;
}

void trainOneClass(Run& run, Monitor& monitor) {
    std::vector<double> start;
    fillFromStart(run.set.dual, true, run.set.dual.sum, start);
    const Solution solution = solveProgram(run, std::move(start), monitor);
    run.verdict =
        shortOfOptimum(run, solution, std::nullopt)
            .value_or(Verdict{Outcome::Converged,
                              translated("Converged: a region that leaves out a share ν at most."), ""});
    const double rho = -equalityMultiplier(run.set.dual, run.last);
    if (run.verdict.outcome == Outcome::Converged && run.set.definiteness() != Definiteness::Unknown &&
        rho <= 64 * ScoreBound::of(run.last.coef, *run.set.matrix).scoreNoise()) {
        run.verdict = {Outcome::NoBoundary, translated("There is no region: the best w is 0."),
                       translated("This method separates the points from the origin of feature space, and "
                                  "here they surround it. Choose the Gaussian kernel.")};
    }
    rescale(run, 1 / run.set.dual.sum);
}

bool followOneClass(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
    const bool followed = followProgram(run, before, moved, monitor);
    rescale(run, before.scale);
    return followed;
}

} // namespace

LearnerType oneClassType() {
    return {
        {"one-class",
         "one_class",
         translated("One-class SVM"),
         translated(
             "Encloses most of the points, whatever their classes. It estimates a region, not a density."),
         false,
         {nuParameter(0.1, translated("An upper bound on the share of outliers, and a lower bound on the "
                                      "share of support vectors.")),
          toleranceParameter(), maxStepsParameter()}},
        [](const Settings& s) {
            return Rules{Method::OneClass, BiasMode::Free, TieRule::Positive, 1, Task::Novelty, 0,
                         s.number("nu")};
        },
        trainOneClass,
        [](const Run& run) {
            const std::string nu = roundTripText(run.scene.learner.number("nu"));
            return Estimator{"svm", "OneClassSVM", "nu=" + nu + ", tol=1e-9", "",
                             "model.decision_function(inputs(at)) / (" + nu + " * len(points))"};
        },
        followOneClass,
        oneClassProgram};
}

} // namespace kernelscope
