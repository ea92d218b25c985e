#include "core/analysis/restarts.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/training/train.h"

namespace kernelscope {

Scene restarted(Scene scene, std::size_t seed) {
    if (scene.learner.type().hasRandomStart) {
        scene.learner.set("seed", static_cast<double>(seed));
    } else {
        Random random(seed);
        scene.data.shuffle(random);
    }
    return scene;
}

void trainRestarts(const Scene& scene, std::size_t count, const Monitor& monitor,
                   const std::function<void(Restart)>& visit) {
    const TrainingSet inOrder(scene.data, scene.kernel, scene.rules());
    onAllCores(count, [&](std::size_t index) {
        Unreported quiet(monitor);
        const Run run = train(restarted(scene, index + 1), quiet);
        if (!run.hasModel()) {
            return;
        }
        const Snapshot last = lastSnapshot(run, monitor);
        Restart restart{index + 1, run.verdict.outcome, snapshotOf(last.step, last.model, inOrder, monitor)};
        restart.value = static_cast<double>(last.errors);
        if (const std::optional<double> own = last.dual ? last.dual->objective : last.loss) {
            restart.measure = last.dual ? Restart::Measure::Objective : Restart::Measure::Loss;
            restart.value = *own;
        }
        if (const Curves curves = run.stepCount() > 0 ? run.story->curves(quiet) : Curves()) {
            restart.chart = curves(last).charts.front();
        }
        visit(std::move(restart));
    });
}

bool endAlike(std::span<const Restart* const> restarts, const Learner& learner) {
    constexpr double shownDigits = 1e-5;
    // A KKT violation of tol leaves f at the points within a few times tol of the optimum's.
    constexpr double errorPerTol = 20;
    const std::vector<double>& first = restarts.front()->last.f;
    const double tol = learner.has("tol") ? learner.ifGiven("tol").value_or(0) : 0;
    const double allowed = std::max(shownDigits * largestAbsolute(first), errorPerTol * tol);
    return std::ranges::all_of(restarts, [&](const Restart* restart) {
        return std::ranges::equal(first, restart->last.f,
                                  [allowed](double a, double b) { return std::abs(a - b) <= allowed; });
    });
}

} // namespace kernelscope
