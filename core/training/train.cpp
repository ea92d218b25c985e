#include "core/training/train.h"

#include "core/base/limits.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/training/vote.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <chrono>

namespace kernelscope {

namespace {

std::optional<Verdict> missingData(const Run& run) {
    const TrainingSet& set = *run.set;
    const Dataset& data = run.scene.data;
    if (set.size() == 0) {
        return Verdict{Outcome::NeedsData, translated("There are no points yet."),
                       run.rules.classifies() ? translated("Add at least one point of each class.")
                                              : translated("Add some.")};
    }
    if (run.scene.learner.type().needsGram && set.size() > limits::gramPoints) {
        return Verdict{Outcome::Infeasible, translated("There are too many points for this learner."),
                       translated("It compares every point with every other, and its limit is %1.",
                                  countText(limits::gramPoints, translated("point"), translated("points")))};
    }
    if (run.scene.learner.type().needsFeatureSpace && set.definiteness() == Definiteness::Unknown) {
        return Verdict{Outcome::Infeasible, translated("This learner needs a positive semidefinite kernel."),
                       translated("This one may be indefinite, and then it has no feature space. Choose "
                                  "another, such as Gauss.")};
    }
    if (run.rules.task == Task::Regression && data.isOnLine()) {
        return Verdict{Outcome::NeedsData, translated("These points have one feature, and no target."),
                       translated("A regression fits x₂ to x₁. Choose a column for x₂.")};
    }
    if (!run.rules.classifies()) {
        return std::nullopt;
    }
    if (!data.hasLabels()) {
        return Verdict{Outcome::NeedsData, translated("These points have no classes."),
                       translated("Choose a learner that needs none, or give some points another class.")};
    }
    if (std::ranges::count(set.labels, set.labels.front()) == std::ssize(set.labels)) {
        return Verdict{Outcome::NeedsData, translated("There is only one class, so nothing to separate."),
                       translated("Add a point of the other class.")};
    }
    return std::nullopt;
}

/// Gives a run on items its kernel values, or says why it cannot have them.
std::optional<Verdict> prepareItems(Run& run, Monitor& monitor) {
    const Scene& scene = run.scene;
    if (!run.set->hasItems()) {
        return std::nullopt;
    }
    try {
        run.set = trainingSetOf(scene, monitor);
    } catch (const InputError& error) {
        return Verdict{Outcome::Infeasible, translated("There is no Gram matrix."),
                       translated("The cause: %1", error.what())};
    }
    if (!scene.learner.type().usesKernel || run.rules.task == Task::Correlation) {
        return Verdict{Outcome::Infeasible, translated("This learner needs points of the plane."),
                       translated("It uses x₁ and x₂ themselves, and these are %1. Choose one that needs "
                                  "only kernel values, such as the SVM.",
                                  pluralOf(scene.data.kind()))};
    }
    const auto hasNoTarget = [&scene](const Point& point) {
        return !point.item->target && !parseNumber(scene.data.classes()[point.classIndex]);
    };
    if (run.rules.task == Task::Regression && (scene.data.hasManyClasses() || !scene.data.hasLabels()) &&
        std::ranges::any_of(scene.data.points(), hasNoTarget)) {
        return Verdict{Outcome::NeedsData, translated("These items have no number to fit."),
                       translated("A regression needs a target for each, or two classes to take as ±1.")};
    }
    return std::nullopt;
}

// Sums of a million kernel values must still fit.
std::optional<Verdict> overflow(const Run& run) {
    constexpr double largestRoot = 1e145;

    const TrainingSet& set = *run.set;
    if (std::ranges::any_of(set.labels, [](double target) { return std::abs(target) > largestRoot; })) {
        return Verdict{Outcome::NotFinite, translated("The targets are too large for a double to square."),
                       translated("Use smaller units.")};
    }
    const double largest = run.scene.learner.type().needsGram ? limits::gramSize : largestRoot;
    const std::vector<double>& sizes = set.matrix->sizes();
    const auto found = std::ranges::find_if(sizes, [largest](double size) { return !(size < largest); });
    if (found == sizes.end() || !run.scene.learner.type().usesKernel) {
        return std::nullopt;
    }
    const std::string point = translated("point %1", std::to_string(found - sizes.begin() + 1));
    if (std::isnan(*found) && set.definiteness() == Definiteness::Unknown) {
        return Verdict{
            Outcome::NotFinite, translated("The kernel has no value at %1.", point),
            translated(
                "normalize needs a k(x, x) that is finite and not negative. Change the kernel inside it.")};
    }
    return Verdict{Outcome::NotFinite, translated("The kernel overflows at %1.", point),
                   translated("Its values are too large for a double. Lower the degree or the scale, or use "
                              "smaller coordinates.")};
}

// One negative eigenvalue of a principal submatrix is proof, so a sample of the points will do.
Warning indefiniteWarning(const TrainingSet& set) {
    const std::size_t count = std::min<std::size_t>(set.size(), 48);
    const auto sampled = [&](Eigen::Index k) { return static_cast<std::size_t>(k) * set.size() / count; };
    const auto side = static_cast<Eigen::Index>(count);
    const Eigen::MatrixXd gram = Eigen::MatrixXd::NullaryExpr(
        side, side, [&](Eigen::Index i, Eigen::Index j) { return set.kernelAt(sampled(i), sampled(j)); });
    const Eigen::VectorXd values =
        Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(gram, Eigen::EigenvaluesOnly).eigenvalues();
    // A negative eigenvalue below this share of the largest one may be round-off.
    constexpr double eigenvalueNoise = 1e-12;
    // A given matrix has been tested as a whole.
    const bool isGiven = set.hasItems() && set.items.front()->kind() == ItemKind::GramRow;
    if (isGiven || values(0) < -eigenvalueNoise * values.cwiseAbs().maxCoeff()) {
        return {translated("The kernel is indefinite."),
                translated("The kernel is indefinite on these points (their Gram matrix has a negative "
                           "eigenvalue), so there is no feature space and no margin.")};
    }
    return {translated("The kernel may be indefinite."),
            translated("The kernel is not guaranteed positive semidefinite: it may be indefinite, so no "
                       "margin is given.")};
}

Warning stackWarning(const TrainingSet& set, std::pair<std::size_t, std::size_t> stack) {
    if (set.hasItems()) {
        const std::string brief =
            translated("The kernel cannot tell items %1 and %2 apart.", std::to_string(stack.first + 1),
                       std::to_string(stack.second + 1));
        return {brief, translated("%1 Their classes differ, so no model gets both right.", brief)};
    }
    const std::string points =
        translated("Points %1 and %2", std::to_string(stack.first + 1), std::to_string(stack.second + 1));
    return {translated("Points of different classes share a place."),
            translated("%1 are stacked at one place with different classes, so no model gets both right.",
                       points)};
}

std::optional<std::size_t> onlyMovedPoint(const Scene& before, const Scene& after) {
    if (before.kernel != after.kernel || before.learner != after.learner ||
        before.data.size() != after.data.size()) {
        return std::nullopt;
    }
    std::optional<std::size_t> moved;
    for (std::size_t i = 0; i < after.data.size(); ++i) {
        if (before.data.points()[i] != after.data.points()[i]) {
            if (moved || before.data.points()[i].classIndex != after.data.points()[i].classIndex) {
                return std::nullopt;
            }
            moved = i;
        }
    }
    return moved;
}

} // namespace

Run train(const Scene& scene, Monitor& monitor) {
    const auto start = std::chrono::steady_clock::now();
    Run run(scene);
    if (const auto refusal = prepareItems(run, monitor)) {
        run.verdict = *refusal;
    } else if (scene.data.hasManyClasses() && run.rules.classifies()) {
        trainPairs(run, nullptr, monitor);
    } else if (const auto missing = missingData(run)) {
        run.verdict = *missing;
    } else if (const auto overflown = overflow(run)) {
        run.verdict = *overflown;
    } else {
        if (scene.learner.type().usesKernel && run.set->definiteness() == Definiteness::Unknown) {
            run.warnings.push_back(indefiniteWarning(*run.set));
        }
        if (const auto stack = run.rules.classifies() ? run.set->opposedStack() : std::nullopt) {
            run.warnings.push_back(stackWarning(*run.set, *stack));
        }
        scene.learner.type().train(run, monitor);
    }
    run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return run;
}

Run train(const Scene& scene) {
    Monitor unwatched;
    return train(scene, unwatched);
}

std::optional<Run> follow(const Run& before, const Scene& scene, Monitor& monitor) {
    // Items keep their kernel values from run to run, which leaves little to gain.
    if (before.set->hasItems()) {
        return std::nullopt;
    }
    const LearnerType& learner = scene.learner.type();
    const auto moved = onlyMovedPoint(before.scene, scene);
    const bool retuned = !moved && &before.scene.learner.type() == &learner &&
                         before.scene.kernel == scene.kernel && before.scene.data == scene.data;
    if (!moved && !retuned) {
        return std::nullopt;
    }
    if (!before.pairs.empty()) {
        Run run(scene);
        trainPairs(run, &before, monitor);
        return run;
    }
    if (learner.follow == nullptr || !before.hasModel()) {
        return std::nullopt;
    }
    Run run(scene, before.set->origin);
    if (overflow(run) || !learner.follow(run, before, moved, monitor)) {
        return std::nullopt;
    }
    if (run.verdict.headline.empty()) {
        run.verdict = {Outcome::Provisional,
                       moved ? translated("Following the point.") : translated("Following the slider."),
                       translated("The exact run comes when you let go."), true};
    }
    run.warnings = before.warnings;
    return run;
}

Run followOrTrain(const Run* before, const Scene& scene, Monitor& monitor) {
    std::optional<Run> followed = before != nullptr ? follow(*before, scene, monitor) : std::nullopt;
    return followed ? std::move(*followed) : train(scene, monitor);
}

Run unfinishedRun(const Scene& scene, const Progress& progress) {
    Run run(scene);
    if (progress.gramShare) {
        run.verdict = {Outcome::Provisional,
                       translated("Finding the kernel's values: %1% so far.",
                                  countText(static_cast<std::size_t>(100 * *progress.gramShare))),
                       ""};
        return run;
    }
    if (const auto show = scene.learner.type().showProgress;
        show != nullptr && !run.set->hasItems() && !progress.coef.empty()) {
        show(run, progress);
    }
    run.verdict = {
        Outcome::Provisional,
        translated("Training: %1 so far.",
                   countText(progress.steps, translated("step"), translated("steps"))),
        progress.violation ? translated("The KKT violation is %1.", decimalText(*progress.violation)) : ""};
    return run;
}

} // namespace kernelscope
