#include "core/analysis/model_search.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/solver/solver.h"
#include "core/training/train.h"

#include <mutex>

namespace kernelscope {

namespace {

Scene forSearch(Scene scene) {
    // This is LIBSVM's default, and it changes few predictions.
    constexpr double searchTolerance = 1e-3;
    scene.kernel = withLettersOf(scene.data, scene.kernel);
    Learner& learner = scene.learner;
    if (learner.has("tol") && !learner.ifGiven("tol")) {
        learner.set("tol", searchTolerance);
    }
    if (const std::size_t passes = learner.type().passesInSearch; passes > 0) {
        learner.set("max_steps",
                    std::min(learner.number("max_steps"), static_cast<double>(passes * scene.data.size())));
    }
    return scene;
}

// A free support vector is within the solver's tolerance of its margin, and so no margin error.
void addMarginBound(CurvePoint& point, const Run& run, const Snapshot& last, double squaredRadius) {
    const auto n = static_cast<double>(run.set->size());
    const double capacity = squaredRadius * last.weights->squaredNorm;
    double inside = 0;
    for (std::size_t i = 0; i < last.f.size(); ++i) {
        inside += 1 - run.set->labels[i] * last.f[i] > last.tolerance ? 1 : 0;
    }
    point.radiusMargin = capacity;
    point.marginErrors = inside / n;
    point.marginBound = inside / n + 2 * std::sqrt(std::max(capacity, 0.0) / n) +
                        3 * std::sqrt(std::log(2 / boundFailure) / (2 * n));
}

/// The folds of a scene, each of which starts from its last run as a parameter moves on.
class FoldedTrainer {
public:
    FoldedTrainer(const std::vector<Dataset>& folds, const Monitor& monitor)
        : folds_(folds), monitor_(monitor), runs_(folds.size()) {}

    double lossOf(const Scene& scene) {
        Score total;
        for (std::size_t k = 0; k < folds_.size(); ++k) {
            runs_[k] = std::make_unique<Run>(
                followOrTrain(runs_[k].get(), {folds_[k], scene.kernel, scene.learner}, monitor_));
            total += scoreOf(*runs_[k], folds_[k].testPoints(), monitor_);
        }
        return total.loss(scene.rules().task);
    }

private:
    const std::vector<Dataset>& folds_;
    Unreported monitor_;
    std::vector<std::unique_ptr<Run>> runs_;
};

std::vector<Dataset> testOrFolds(const Dataset& data) {
    return data.testPoints().empty()
               ? foldsOf(data, std::min(curveFolds, std::max<std::size_t>(data.size(), 2)))
               : std::vector{data};
}

} // namespace

ErrorMap errorMap(const Scene& scene, const SceneParameter& across, const SceneParameter& up,
                  std::size_t side, std::size_t folds, const Monitor& monitor,
                  const std::function<void(const ErrorMap&)>& progress) {
    const std::vector<Dataset> parts = foldsOf(scene.data, folds);
    ErrorMap map{across.grid(scene, side), up.grid(scene, side), {}};
    map.losses.resize(map.across.size() * map.up.size());
    std::mutex turn;
    onAllCores(map.up.size(), [&](std::size_t row) {
        FoldedTrainer trainer(parts, monitor);
        Scene cell = forSearch(scene);
        up.set(cell, map.up[row]);
        for (std::size_t column = 0; column < map.across.size(); ++column) {
            across.set(cell, map.across[column]);
            const double loss = trainer.lossOf(cell);
            const std::scoped_lock lock(turn);
            map.losses[row * map.across.size() + column] = loss;
            if (progress) {
                progress(map);
            }
        }
    });
    return map;
}

// maximise Σ βᵢKᵢᵢ − βᵀKβ over β ≥ 0 with Σβ = 1
double squaredRadius(const TrainingSet& set, Monitor& monitor) {
    BoxProgram ball = marginProgram(set.matrix, std::vector(set.size(), 1.0), 2, true);
    std::ranges::transform(ball.target, ball.matrix->diagonal(), ball.target.begin(),
                           [](double, double own) { return own / 2; });
    ball.sum = 1;
    Iterate start{std::vector<double>(set.size()), {}};
    start.coef.front() = 1;
    start.scores = ball.matrix->times(start.coef, Precision::Double, monitor);
    // The radius is only plotted, so six digits are plenty.
    constexpr double ballTolerance = 1e-6;
    const Iterate found =
        solve(ball, std::move(start), {ballTolerance * std::ranges::max(ball.target)}, nullptr, monitor)
            .iterate;
    double squared = 0;
    for (std::size_t i = 0; i < set.size(); ++i) {
        squared += found.coef[i] * (2 * ball.target[i] - found.scores[i]);
    }
    return squared;
}

Curve sweep(const Scene& scene, const SceneParameter& tunable, const Monitor& monitor,
            const std::function<void(const Curve&)>& progress) {
    const std::vector<Dataset> parts = testOrFolds(scene.data);
    FoldedTrainer trainer(parts, monitor);
    Unreported quiet(monitor);
    Scene tuned = forSearch(scene);
    Curve curve;
    for (const double value : tunable.grid(scene, 25)) {
        tunable.set(tuned, value);
        const Run run = train(tuned, quiet);
        CurvePoint point{value, scoreOf(run, scene.data.points(), monitor).loss(run.rules.task),
                         trainer.lossOf(tuned)};
        if (run.hasModel() && run.rules.hasMargins && run.rules.hasAlpha() &&
            run.set->definiteness() != Definiteness::Unknown) {
            const Snapshot last = lastSnapshot(run, monitor);
            point.supportShare =
                static_cast<double>(last.weights->supportVectors) / static_cast<double>(run.set->size());
            addMarginBound(point, run, last, squaredRadius(*last.weights->set, quiet));
        }
        curve.push_back(point);
        if (progress) {
            progress(curve);
        }
    }
    return curve;
}

Curve learningCurve(const Scene& scene, const Monitor& monitor,
                    const std::function<void(const Curve&)>& progress) {
    const std::vector<Dataset> parts = testOrFolds(scene.data);
    const std::size_t most = parts.front().size(); // the first fold is the largest, so this is the least
    const Scene quick = forSearch(scene);
    Unreported quiet(monitor);
    Random random(1);
    Curve curve;
    for (std::size_t count = std::min<std::size_t>(4, most); count > 0;
         count = count == most ? 0 : std::min(most, count + std::max<std::size_t>(2, count / 3))) {
        Score training;
        Score heldOut;
        for (std::size_t repeat = 0; repeat < curveFolds; ++repeat) {
            Scene part{parts[repeat % parts.size()], quick.kernel, quick.learner};
            part.data.keepSample(random, count);
            const Run run = train(part, quiet);
            training += scoreOf(run, part.data.points(), monitor);
            heldOut += scoreOf(run, part.data.testPoints(), monitor);
        }
        curve.push_back({static_cast<double>(count), training.loss(scene.rules().task),
                         heldOut.loss(scene.rules().task)});
        if (progress) {
            progress(curve);
        }
    }
    return curve;
}

} // namespace kernelscope
