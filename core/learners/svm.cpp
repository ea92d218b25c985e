#include "core/learners/svm.h"

#include "core/learners/program_learner.h"
#include "core/learners/separability.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

// The support vector machine (Cortes and Vapnik 1995):
//
//     maximise Σα − ½ Σ αᵢαⱼyᵢyⱼkᵢⱼ  subject to  0 ≤ α ≤ C, and Σ αᵢyᵢ = 0 with a free bias.
namespace kernelscope {
namespace {

Verdict notSeparable(const Run& run) {
    return {Outcome::NotSeparable, translated("No hard margin exists."),
            translated("The points are not separable by %1. %2, or lower C to allow violations.",
                       kernelDescription(run.rules), separationRemedy(run.set, run.rules))};
}

std::string optimumHeadline(const Run& run) {
    if (run.set.definiteness() == Definiteness::Unknown) {
        return translated("Converged, though perhaps only to a local optimum.");
    }
    if (std::ranges::any_of(run.last.coef,
                            [&run](double coef) { return std::abs(coef) == run.rules.cost; })) {
        return translated("Converged: the best trade of margin against violations.");
    }
    switch (run.rules.bias) {
    case BiasMode::Absorbed:
        return translated("Converged: the least ‖w‖² + b² that separates the classes.");
    case BiasMode::None:
        return translated("Converged: the widest margin with b = 0.");
    case BiasMode::Free:
        break;
    }
    return translated("Converged: the widest margin that separates the classes.");
}

// On collinear points f can be level though w is not 0, so bound how much it varies around them too.
double polynomialVariation(const Run& run, const KernelExpansion& model) {
    const Box box = boundingBox(run.set.points);
    double variation = 0;
    for (std::size_t k = 0; k < model.features().size(); ++k) {
        const Feature& feature = model.features()[k];
        if (feature.monomial.degree() > 0) {
            variation += std::abs(feature.weight * model.featureMoments()[k]) * feature.monomial(box.reach());
        }
    }
    return variation;
}

// Whether the terms of w cancel, and are not just too small to show in f.
bool weightsCancel(const Run& run) {
    const std::vector<Feature> features = featureMap(*run.set.kernel);
    std::vector<AccurateSum> sums = moments(features, PointColumns(run.set.points), run.last.coef);
    if (!features.empty() && features.back().monomial.degree() == 0) {
        sums.pop_back();
    }
    if (run.set.definiteness() == Definiteness::Strict) {
        const std::vector<std::size_t> first = firstAtSamePlace(run.set.points);
        sums.resize(first.size());
        for (std::size_t i = 0; i < first.size(); ++i) {
            sums[first[i]].add(run.last.coef[i]);
        }
    }
    return std::ranges::all_of(
        sums, [](const AccurateSum& sum) { return std::abs(sum.value()) <= 1e-7 * sum.magnitude(); });
}

Verdict judge(Run& run, const Solution& solution, const Monitor& monitor) {
    const Snapshot last = snapshotAt(run, run.steps.size(), monitor);
    if (const auto unfinished = shortOfOptimum(run, solution, last.gap)) {
        return *unfinished;
    }
    const ScoreBound scoreBound = ScoreBound::of(run.last.coef, *run.set.matrix);
    const auto [lowest, highest] = std::ranges::minmax(last.f);
    const double level = std::max(std::abs(lowest), std::abs(highest));
    const double variation = std::max(highest - lowest, polynomialVariation(run, last.model));
    const bool even = variation <= std::min(1e-3, 16 * (scoreBound.scoreNoise() + epsilon * level));
    if (even && weightsCancel(run)) {
        return {Outcome::NoBoundary, translated("There is no boundary: the best w is 0."),
                translated("With %1 no tilt of f gains anything, so f is the same everywhere. %2.",
                           kernelDescription(run.rules), separationRemedy(run.set, run.rules))};
    }
    if (even && level <= 64 * scoreBound.scoreNoise()) {
        return {Outcome::PrecisionLimit, translated("A double cannot tell f from 0 here."),
                translated("The kernel's values differ only in round-off. Bring the coordinates and the "
                           "kernel's scale nearer to 1.")};
    }
    return {Outcome::Converged, optimumHeadline(run), ""};
}

void trainSvm(Run& run, Monitor& monitor) {
    if (run.rules.cost == infinity && separability(run.set, monitor) == Separability::NotSeparable) {
        run.verdict = notSeparable(run);
        return;
    }
    const Solution solution = solveProgram(run, {}, monitor);
    const bool runsAway = solution.ending == Ending::Unbounded || solution.ending == Ending::LostInRoundOff;
    if (runsAway && run.rules.cost == infinity && run.set.definiteness() == Definiteness::Unknown) {
        run.steps = Recording(run.set.size());
        run.last = {};
        run.verdict = {Outcome::Infeasible, translated("No hard margin exists with this indefinite kernel."),
                       translated("The objective grows without bound. Lower C, or choose another kernel.")};
        return;
    }
    run.verdict = judge(run, solution, monitor);
}

// A hard margin is the soft one at any C above its largest α.
Estimator svmEstimator(const Run& run) {
    if (run.rules.bias != BiasMode::Free) {
        throw InputError(
            translated("scikit-learn's SVM always has a free bias. Choose bias=free for a script."));
    }
    double largest = 0;
    const auto lookAt = [&largest](const Run& own) {
        for (const double coef : own.last.coef) {
            largest = std::max(largest, std::abs(coef));
        }
    };
    lookAt(run);
    for (const auto& pair : run.pairs) {
        lookAt(*pair);
    }
    return classifierEstimator(
        run, "SVC",
        "C=" + roundTripText(run.rules.cost < infinity ? run.rules.cost : std::ceil(10 * largest)));
}

Rules svmRules(const Settings& settings) {
    return {Method::Svm, settings.word<BiasMode>("bias"), TieRule::Mistake, settings.number("C")};
}

} // namespace

Estimator classifierEstimator(const Run& run, const std::string& name, const std::string& arguments) {
    const bool many = run.pairs.size() > 1;
    return {
        "svm", name, arguments + ", tol=1e-9, decision_function_shape=\"ovo\"", ", labels",
        many ? "-model.decision_function(inputs(at))  # a column for each pair; positive for its later class"
             : "model.decision_function(inputs(at))"};
}

LearnerType svmType() {
    return {{"svm",
             "",
             "SVM",
             translated("Finds the widest margin, paying C for each unit by which a point violates it."),
             true,
             {costParameter(true),
              {.key = "bias",
               .title = translated("Bias"),
               .help = translated(
                   "Free leaves b unpenalised, so Σ αᵢyᵢ = 0. Absorbed trains with k + 1. None keeps b = 0."),
               .kind = Parameter::Kind::Word,
               .advanced = true,
               .options = {{"free", translated("Free"), translated("Free bias")},
                           {"absorbed", translated("Absorbed"), translated("Absorbed bias")},
                           {"none", translated("None"), translated("No bias")}}},
              toleranceParameter(),
              maxStepsParameter()}},
            svmRules,
            trainSvm,
            svmEstimator,
            followProgram};
}

} // namespace kernelscope
