#include "core/learners/program_history.h"
#include "core/learners/run.h"
#include "core/training/train.h"
#include "tests/bench/measure.h"
#include "tests/support/reference_svm.h"

namespace kernelscope::bench {
namespace {

using testing::ReferenceSvm;

void compare(Results& results, const std::string& work, const Run& run, const ReferenceSvm& reference) {
    const Snapshot last = lastSnapshot(run);
    double worst = 0;
    for (std::size_t i = 0; i < run.set->size(); i += run.set->size() / 200) {
        const double theirs = reference.fAt(run.scene.data.points()[i]);
        worst = std::max(worst, std::abs(last.f[i] - theirs) / std::max(1.0, std::abs(theirs)));
    }
    results.checkAgreement(work + ", f", worst, 0.02);
    const auto& history = dynamic_cast<const ProgramHistory&>(*run.history);
    results.checkAgreement(work + ", objective",
                           std::abs(history.dualObjective(history.last) / reference.objective() - 1), 1e-4);
}

void cold(Results& results, const std::string& work, const Scene& scene, double target) {
    ReferenceSvm reference(scene, tolerance);
    results.addRace(work, [&scene] { train(scene); }, [&reference] { reference.train(); }, target);
    const Run run = train(scene);
    results.checkAgreement(work + ", outcome", run.verdict.outcome == Outcome::Converged ? 0 : 1, 0);
    compare(results, work, run, reference);
}

void dragged(Results& results, const std::string& shape) {
    const std::string work = "re-solve in a drag, " + shape + ", n = 2000";
    Scene scene = sceneOf(shape, 2000);
    Run run = train(scene);
    Monitor monitor;
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int move = 1; move <= dragMoves; ++move) {
        scene.data.move(0, dragPosition(move));
        ours.push_back(millisecondsOf([&] {
            std::optional<Run> next = follow(run, scene, monitor);
            run = next ? std::move(*next) : train(scene);
        }));
        if (move % 20 == 0) {
            ReferenceSvm reference(scene, tolerance);
            theirs.push_back(millisecondsOf([&reference] { reference.train(); }));
            compare(results, work, run, reference);
        }
    }
    results.addSpeedUp(work, {median(ours), median(theirs)}, 30);
}

} // namespace

void measureDigits(Results& results) {
    Scene scene = exampleScene(parseExample("even-odd"));
    scene.learner.set("tol", tolerance);
    cold(results, "cold training, all digits, even against odd", scene, 4);
}

void measureTraining(Results& results) {
    for (const std::string shape : {"moons", "spirals"}) {
        for (const auto& [count, target] : {std::pair(200U, 5), {2000U, 10}, {20000U, 12}}) {
            cold(results, "cold training, " + shape + ", Gaussian, n = " + std::to_string(count),
                 sceneOf(shape, count), target);
        }
        cold(results, "cold training, " + shape + ", linear, n = 2000", sceneOf(shape, 2000, "linear"), 8);
        cold(results, "cold training, " + shape + ", cubic, n = 2000", sceneOf(shape, 2000, "poly(p=3)"), 12);
        dragged(results, shape);
    }
}

} // namespace kernelscope::bench
