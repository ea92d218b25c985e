#include "core/learners/svm.h"

#include "core/learners/data_scale.h"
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

std::size_t classSize(const TrainingSet& set, double label) {
    return static_cast<std::size_t>(std::ranges::count(set.labels, label));
}

/// The factor of C for the class with this label.
double classWeight(const Run& run, double label) {
    const double weight = run.scene.learner.number("weight");
    if (weight == Parameter::keywordValue) {
        return static_cast<double>(run.set->size()) / (2 * static_cast<double>(classSize(*run.set, label)));
    }
    return label > 0 ? weight : 1;
}

ProgramPointer svmHistory(const Run& run) {
    const TrainingSet& set = *run.set;
    BoxProgram program = marginProgram(set.matrix, set.labels, run.scene.learner.number("C"),
                                       set.rules.bias == BiasMode::Free);
    const double positive = classWeight(run, 1);
    const double negative = classWeight(run, -1);
    for (std::size_t i = 0; i < set.size(); ++i) {
        program.upper[i] *= positive;
        program.lower[i] *= negative;
    }
    auto history = std::make_shared<ProgramHistory>(run.set, std::move(program));
    history->capsAreGiven = run.scene.learner.number("weight") != Parameter::keywordValue;
    return history;
}

// Where one class outweighs the other, the cheapest model can be the one that gives up the small class.
std::string flatAdvice(const Run& run) {
    constexpr double clearImbalance = 2;
    const std::size_t positives = classSize(*run.set, 1);
    const std::size_t negatives = classSize(*run.set, -1);
    const double ratio = classWeight(run, 1) * static_cast<double>(positives) /
                         (classWeight(run, -1) * static_cast<double>(negatives));
    const bool isUneven = std::max(ratio, 1 / ratio) >= clearImbalance && !isSaturated(*run.set);
    if (isUneven && run.scene.learner.ifGiven("weight")) {
        return translated(
            "With this weight, giving up the class %1 costs least. Try weight=balanced, or a richer kernel.",
            ratio > 1 ? "−1" : "+1");
    }
    if (isUneven) {
        return translated(
            "The classes are out of balance, with %1 against %2, so giving one of them up costs least. Try "
            "weight=balanced, or a richer kernel.",
            countText(std::max(positives, negatives), translated("point"), translated("points")),
            countText(std::min(positives, negatives)));
    }
    return translated("With %1 no tilt of f gains anything, so f is the same everywhere. %2.",
                      kernelDescription(run.rules), separationRemedy(*run.set));
}

Verdict notSeparable(const Run& run) {
    return {Outcome::NotSeparable, translated("No hard margin exists."),
            translated("The points are not separable by %1. %2, or lower C to allow violations.",
                       kernelDescription(run.rules), separationRemedy(*run.set))};
}

std::string optimumHeadline(const ProgramHistory& history) {
    if (history.set->definiteness() == Definiteness::Unknown) {
        return translated("Converged, though perhaps only to a local optimum.");
    }
    if (std::ranges::any_of(history.last.coef,
                            [caps = history.caps()](double coef) { return caps.isReachedBy(coef); })) {
        return translated("Converged: the best trade of margin against violations.");
    }
    switch (history.set->rules.bias) {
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
    const Box box = boundingBox(run.set->points);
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
bool weightsCancel(const Run& run, const std::vector<double>& coef) {
    // The solver leaves less than this share of terms that should cancel.
    constexpr double leftOver = 1e-7;

    const std::vector<Feature> features =
        run.set->hasItems() ? std::vector<Feature>() : featureMap(*run.set->kernel);
    std::vector<AccurateSum> sums = moments(features, PointColumns(run.set->points), coef);
    if (!features.empty() && features.back().monomial.degree() == 0) {
        sums.pop_back();
    }
    if (run.set->definiteness() == Definiteness::Strict) {
        const std::vector<std::size_t> first = run.set->firstAlike();
        sums.resize(first.size());
        for (std::size_t i = 0; i < first.size(); ++i) {
            sums[first[i]].add(coef[i]);
        }
    }
    return std::ranges::all_of(
        sums, [](const AccurateSum& sum) { return std::abs(sum.value()) <= leftOver * sum.magnitude(); });
}

Verdict judge(Run& run, const ProgramHistory& history, const Solution& solution, const Monitor& monitor) {
    // An f that varies by more than this share of the margin is never taken for level.
    constexpr double visibleVariation = 1e-3;
    const Snapshot last = history.after(history.size(), monitor);
    if (const auto unfinished = shortOfOptimum(run, history.program, solution, last.dual->gap)) {
        return *unfinished;
    }
    const ScoreBound scoreBound = ScoreBound::of(history.last, *run.set->matrix);
    const auto [lowest, highest] = std::ranges::minmax(last.f);
    const double level = std::max(std::abs(lowest), std::abs(highest));
    const double variation = std::max(highest - lowest, polynomialVariation(run, last.weights->expansion));
    const bool even =
        variation <= std::min(visibleVariation, scoreSafety * (scoreBound.scoreNoise() + epsilon * level));
    if (history.last.exact ? last.model->isConstant() : even && weightsCancel(run, history.last.coef)) {
        return {Outcome::NoBoundary, translated("There is no boundary: the best w is 0."), flatAdvice(run)};
    }
    if (even && level <= zeroModelSafety * scoreBound.scoreNoise()) {
        return {Outcome::PrecisionLimit, translated("A double cannot tell f from 0 here."),
                translated("The kernel's values differ only in round-off. Bring the coordinates and the "
                           "kernel's scale nearer to 1.")};
    }
    return {Outcome::Converged, optimumHeadline(history), ""};
}

std::string classWeightArgument(const Run& run) {
    const std::optional<double> weight = run.scene.learner.ifGiven("weight");
    if (!weight) {
        return "";
    }
    if (run.pairs.size() > 1) {
        throw InputError(translated("scikit-learn weighs classes over all points, and not within each pair. "
                                    "Pick one pair for a script."));
    }
    if (*weight == Parameter::keywordValue) {
        return ", class_weight=\"balanced\"";
    }
    return ", class_weight={" + std::to_string(run.scene.data.sides().positive) + ": " +
           roundTripText(*weight) + "}";
}

// A hard margin is the soft one at any C above its largest α.
Estimator svmEstimator(const Run& run) {
    if (run.rules.bias != BiasMode::Free) {
        throw InputError(
            translated("scikit-learn's SVM always has a free bias. Choose bias=free for a script."));
    }
    double largest = 0;
    const auto lookAt = [&largest](const Run& own) {
        const Snapshot last = own.hasModel() ? lastSnapshot(own) : Snapshot();
        for (const double coef : last.weights ? last.weights->coef : std::vector<double>()) {
            largest = std::max(largest, std::abs(coef));
        }
    };
    lookAt(run);
    for (const auto& pair : run.pairs) {
        lookAt(*pair);
    }
    const double cost = run.scene.learner.number("C");
    if (cost == infinity) {
        return classifierEstimator(run, "SVC", "C=" + roundTripText(std::ceil(10 * largest)));
    }
    return classifierEstimator(run, "SVC", "C=" + roundTripText(cost) + classWeightArgument(run));
}

} // namespace

ProgramPointer solveSvm(Run& run, Monitor& monitor) {
    ProgramPointer history = svmHistory(run);
    const bool hard = history->cap() == infinity;
    if (hard && separability(*run.set, monitor) == Separability::NotSeparable) {
        run.verdict = notSeparable(run);
        return nullptr;
    }
    const Solution solution = solveProgram(run, *history, {}, monitor);
    const bool runsAway = solution.ending == Ending::Unbounded || solution.ending == Ending::LostInRoundOff;
    if (runsAway && hard && run.set->definiteness() == Definiteness::Unknown) {
        run.verdict = {Outcome::Infeasible, translated("No hard margin exists with this indefinite kernel."),
                       translated("The objective grows without bound. Lower C, or choose another kernel.")};
        return nullptr;
    }
    run.verdict = judge(run, *history, solution, monitor);
    history->endsFlat = run.verdict.outcome == Outcome::NoBoundary;
    adopt(run, history);
    return history;
}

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
               .options = {{"free", translated("Free"), translated("With a bias b")},
                           {"absorbed", translated("Absorbed"), translated("Absorbed bias")},
                           {"none", translated("None"), translated("No bias")}}},
              {.key = "weight",
               .title = translated("weight"),
               .help = translated(
                   "The class +1 pays this many times C. With balanced, each class pays C·n / (2·its size)."),
               .initial = 1,
               .allowed = {1e-9, 1e9},
               .optional = true,
               .advanced = true,
               .scale = Parameter::Scale::Logarithmic,
               .slider = {0.01, 100},
               .keyword = "balanced"},
              toleranceParameter(),
              maxStepsParameter()}},
            [](const Settings& settings) {
                Rules rules = svmRules;
                rules.bias = settings.word<BiasMode>("bias");
                return rules;
            },
            [](Run& run, Monitor& monitor) { solveSvm(run, monitor); },
            svmEstimator,
            [](Run& run, const Run& before, std::optional<std::size_t> moved, Monitor& monitor) {
                return followProgram(run, svmHistory(run), before, moved, monitor);
            },
            [](Run& run, const Progress& progress) { showWeights(run, svmHistory(run), progress); }};
}

} // namespace kernelscope
