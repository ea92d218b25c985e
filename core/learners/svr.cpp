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
BoxProgram tubeProgram(const TrainingSet& set, const Rules& rules) {
    std::vector<double> signs(set.size(), 1);
    signs.resize(2 * set.size(), -1);
    BoxProgram program = marginProgram(doubled(set.matrix), signs, rules.cost, true);
    for (std::size_t i = 0; i < signs.size(); ++i) {
        program.target[i] = set.labels[i % set.size()] - signs[i] * rules.tube;
    }
    program.fixesL1Norm = rules.nu.has_value();
    return program;
}

void learnTube(Run& run) {
    if (run.rules.nu) {
        run.rules.tube = std::max(0.0, -normMultiplier(run.set.dual, run.last));
    }
}

void trainSvr(Run& run, Monitor& monitor) {
    std::vector<double> start;
    for (const bool positive : run.rules.nu ? std::vector{true, false} : std::vector<bool>()) {
        fillFromStart(run.set.dual, positive,
                      run.rules.cost * run.rules.nu.value_or(0) * static_cast<double>(run.set.size()) / 2,
                      start);
    }
    const Solution solution = solveProgram(run, std::move(start), monitor);
    learnTube(run);
    const bool flat = std::ranges::all_of(run.last.coef, [](double coef) { return coef == 0; });
    run.verdict =
        shortOfOptimum(run, solution, std::nullopt)
            .value_or(
                flat ? Verdict{Outcome::Converged,
                               translated("A flat line is enough: the tube holds every point."),
                               translated(
                                   "No point is a support vector. Lower ε to make the curve follow them.")}
                     : Verdict{Outcome::Converged,
                               translated("Converged: the flattest curve, paying C outside the tube."), ""});
}

bool followSvr(Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
    if (!followProgram(run, before, moved, monitor)) {
        return false;
    }
    learnTube(run);
    return true;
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
               .allowed = {0, 1e100},
               .scale = Parameter::Scale::Linear,
               .slider = {0, 1}},
              toleranceParameter(),
              maxStepsParameter()}},
            [](const Settings& s) {
                return Rules{.method = Method::Svr,
                             .cost = s.number("C"),
                             .task = Task::Regression,
                             .tube = s.number("epsilon")};
            },
            trainSvr,
            [](const Run& run) { return regressor(run, "SVR", "epsilon"); },
            followSvr,
            tubeProgram};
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
        [](const Settings& s) {
            return Rules{
                .method = Method::Svr, .cost = s.number("C"), .task = Task::Regression, .nu = s.number("nu")};
        },
        trainSvr,
        [](const Run& run) { return regressor(run, "NuSVR", "nu"); },
        followSvr,
        tubeProgram};
}

} // namespace kernelscope
