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

ProgramPointer oneClassHistory(const Run& run) {
    const double nu = run.scene.learner.number("nu");
    const double count = nu * static_cast<double>(run.set->size());
    auto history = std::make_shared<ProgramHistory>(
        run.set, marginProgram(run.set->matrix, run.set->labels, std::max(1.0, 1 / count), true));
    std::ranges::fill(history->program.target, 0);
    history->program.sum = std::max(1.0, count);
    history->nu = nu;
    return history;
}

void trainOneClass(Run& run, Monitor& monitor) {
    const ProgramPointer history = oneClassHistory(run);
    const BoxProgram& program = history->program;
    std::vector<double> start;
    fillFromStart(program, true, program.sum, start);
    const Solution solution = solveProgram(run, *history, std::move(start), monitor);
    run.verdict =
        shortOfOptimum(run, program, solution)
            .value_or(Verdict{Outcome::Converged,
                              translated("Converged: a region that leaves out a share ν at most."), ""});
    const double rho = -equalityMultiplier(program, history->last);
    if (run.verdict.outcome == Outcome::Converged && run.set->definiteness() != Definiteness::Unknown &&
        rho <= zeroModelSafety * ScoreBound::of(history->last, *program.matrix).scoreNoise()) {
        run.verdict = {Outcome::NoBoundary, translated("There is no region: the best w is 0."),
                       translated("This method separates the points from the origin of feature space, and "
                                  "here they surround it. Choose the Gaussian kernel.")};
        history->endsFlat = true;
    }
    history->rescale(1 / program.sum);
    adopt(run, history);
}

bool followOneClass(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
    const ProgramPointer history = oneClassHistory(run);
    const bool followed = followProgram(run, history, before, moved, monitor);
    history->rescale(1 / history->program.sum);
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
        [](const Settings&) {
            return Rules{Task::Novelty, WeightKind::Alpha, BiasMode::Free, TieRule::Positive};
        },
        trainOneClass,
        [](const Run& run) {
            checkNuForScript(run.scene.learner.number("nu"), 1);
            const std::string nu = roundTripText(run.scene.learner.number("nu"));
            return Estimator{"svm", "OneClassSVM", "nu=" + nu + ", tol=1e-9", "",
                             "model.decision_function(inputs(at)) / (" + nu + " * len(points))"};
        },
        followOneClass};
}

} // namespace kernelscope
