#include "core/learners/family.h"
#include "core/learners/program_learner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

// Support vector regression (Vapnik 1995), with coef = α − α*:
//
//     maximise Σ yᵢcoefᵢ − ε Σ(α + α*) − ½ coefᵀK coef  subject to  0 ≤ α, α* ≤ C and Σ coef = 0.
//
// ν-SVR (Schölkopf, Smola, Williamson and Bartlett 2000) fixes Σ(α + α*) = Cνn instead, and ε is its
// multiplier.

namespace {

// The variables are every α, and then every −α*.
ProgramPointer tubeHistory(const Run& run) {
    const TrainingSet& set = *run.set;
    const Learner& learner = run.scene.learner;
    std::vector<double> signs(set.size(), 1);
    signs.resize(2 * set.size(), -1);
    auto history = std::make_shared<ProgramHistory>(
        run.set, marginProgram(doubled(set.matrix), signs, learner.number("C"), true));
    if (learner.has("nu")) {
        history->nu = learner.number("nu");
        history->program.fixesL1Norm = true;
    } else {
        history->tube = learner.number("epsilon");
        history->capsAreGiven = true;
    }
    for (std::size_t i = 0; i < signs.size(); ++i) {
        history->program.target[i] = set.labels[i % set.size()] - signs[i] * history->tube;
    }
    return history;
}

void learnTube(ProgramHistory& history) {
    if (history.nu) {
        history.tube = std::max(0.0, -normMultiplier(history.program, history.last));
    }
}

void trainSvr(Run& run, Monitor& monitor) {
    const ProgramPointer history = tubeHistory(run);
    std::vector<double> start;
    if (const std::optional<double> nu = history->nu) {
        const double half = history->cap() * *nu * static_cast<double>(run.set->size()) / 2;
        fillFromStart(history->program, true, half, start);
        fillFromStart(history->program, false, half, start);
    }
    const Solution solution = solveProgram(run, *history, std::move(start), monitor);
    learnTube(*history);
    adopt(run, history);
    const bool flat = std::ranges::all_of(history->last.coef, [](double coef) { return coef == 0; });
    run.verdict =
        shortOfOptimum(run, history->program, solution)
            .value_or(
                flat ? Verdict{Outcome::Converged,
                               translated("A flat line is enough: the tube holds every point."),
                               translated(
                                   "No point is a support vector. Lower ε to make the curve follow them.")}
                     : Verdict{Outcome::Converged,
                               translated("Converged: the flattest curve, paying C outside the tube."), ""});
}

bool followSvr(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
    const ProgramPointer history = tubeHistory(run);
    if (!followProgram(run, history, before, moved, monitor)) {
        return false;
    }
    learnTube(*history);
    return true;
}

Rules svrRules(const Settings& /*settings*/) {
    return {Task::Regression, WeightKind::AlphaPair};
}

Estimator regressor(const Run& run, const std::string& name, const std::string& key) {
    const Learner& learner = run.scene.learner;
    return {"svm", name,
            "C=" + roundTripText(learner.number("C")) + ", " + key + "=" +
                roundTripText(learner.number(key)) + ", tol=1e-9",
            ", points[:, 1]", "model.predict(inputs(at))"};
}

} // namespace

LearnerType svrType() {
    return {{"svr",
             "",
             translated("Support vector regression"),
             translated(
                 "Fits x₂ to x₁. Errors within ±ε are free, so only points on or outside that tube count."),
             false,
             {costParameter(false),
              {.key = "epsilon",
               .symbol = "ε",
               .title = translated("half width of the tube"),
               .help = translated("An error up to this size costs nothing."),
               .initial = 0.1,
               .allowed = {0, greatestMagnitude},
               .scale = Parameter::Scale::Linear,
               .slider = {0, 1},
               .unit = Parameter::Unit::Target},
              toleranceParameter(),
              maxStepsParameter()}},
            svrRules,
            trainSvr,
            [](const Run& run) { return regressor(run, "SVR", "epsilon"); },
            followSvr,
            [](Run& run, const Progress& progress) { showWeights(run, tubeHistory(run), progress); }};
}

LearnerType nuSvrType() {
    return {
        {"nu-svr",
         "nu_svr",
         "ν-regression",
         translated(
             "Support vector regression that finds the tube which leaves a share ν of the points outside."),
         false,
         {costParameter(false),
          nuParameter(0.5, translated("An upper bound on the share of points outside the tube, and a lower "
                                      "bound on the share of support vectors.")),
          toleranceParameter(), maxStepsParameter()}},
        svrRules,
        trainSvr,
        [](const Run& run) { return regressor(run, "NuSVR", "nu"); },
        followSvr};
}

} // namespace kernelscope
