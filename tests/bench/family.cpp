#include "core/analysis/model_search.h"
#include "core/analysis/spectrum.h"
#include "core/data/examples.h"
#include "core/training/train.h"
#include "tests/bench/measure.h"
#include "tests/support/reference_svm.h"

namespace kernelscope::bench {
namespace {

void raceFormulation(Results& results, const std::string& data, const std::string& learner,
                     double target = 4) {
    const Scene scene{exampleScene(parseExample(data)).data, parseKernel(gaussian), parseLearner(learner)};
    testing::ReferenceSvm reference(scene, tolerance);
    const std::string work =
        "cold training, " + scene.learner.briefText() + ", " + data.substr(0, data.find('('));
    results.addRace(work, [&scene] { train(scene); }, [&reference] { reference.train(); }, target);
    const Run run = train(scene);
    results.checkAgreement(work + ", outcome", run.verdict.outcome == Outcome::Converged ? 0 : 1, 0);
    const Snapshot last = lastSnapshot(run);
    double worst = 0;
    for (std::size_t i = 0; i < run.set->size(); i += 10) {
        worst = std::max(worst, std::abs(last.f[i] - reference.f(scene.data.points()[i].position)));
    }
    results.checkAgreement(work + ", f", worst, 0.02);
}

double libsvmLoss(const Scene& cell, const std::vector<Dataset>& folds) {
    double errors = 0;
    for (const Dataset& fold : folds) {
        testing::ReferenceSvm reference({fold, cell.kernel, cell.learner}, tolerance);
        reference.train();
        for (const Point& point : fold.testPoints()) {
            errors += (reference.predict(point.position) > 0) != (point.classIndex == 1) ? 1 : 0;
        }
    }
    return errors / static_cast<double>(cell.data.size());
}

void raceMap(Results& results, const std::string& shape) {
    Scene scene = sceneOf(shape, 500);
    const std::vector<SceneParameter> tunables = tunableParameters(scene);
    ErrorMap map;
    const double ours = millisecondsOf([&] { map = errorMap(scene, tunables[0], tunables[1], 15, 5, {}); });
    double difference = 0;
    const double theirs = millisecondsOf([&] {
        const std::vector<Dataset> folds = foldsOf(scene.data, 5);
        for (std::size_t k = 0; k < map.losses.size(); ++k) {
            tunables[0].set(scene, map.across[k % 15]);
            tunables[1].set(scene, map.up[k / 15]);
            difference += std::abs(libsvmLoss(scene, folds) - map.losses[k].value_or(9)) / 225;
        }
    });
    results.addSpeedUp("15x15 five-fold map, " + shape + ", n = 500", {ours, theirs}, 10);
    results.checkAgreement("the map's mean difference", difference, 0.004);
}

} // namespace

void measureValidation(Results& results) {
    Scene scene = sceneOf("moons", 2000);
    scene.learner = parseLearner("svm(C=10)");
    Monitor monitor;
    results.addLimit("leave-one-out, moons, n = 2000",
                     millisecondsOf([&] { crossValidate(scene, 2000, monitor); }), 1400, "ms");
    for (const std::string kernel : {"gaussian(sigma=0.3)", "laplacian"}) {
        const Scene many = sceneOf("moons", 5000, kernel);
        results.addLimit("the eigenvalues that are drawn, n = 5000, " + kernel,
                         millisecondsOf([&] { spectrumToDraw(many, monitor); }), 4000, "ms");
    }
}

void measureFamily(Results& results) {
    raceFormulation(results, "moons(n=2000, noise=0.3)", "nu-svm(nu=0.3, tol=1e-3)");
    raceFormulation(results, "moons(n=2000, noise=0.3)", "one-class(nu=0.1, tol=1e-3)", 6);
    raceFormulation(results, "wave(n=2000)", "svr(C=1, epsilon=0.1, tol=1e-3)");
    raceFormulation(results, "wave(n=2000)", "nu-svr(C=1, nu=0.5, tol=1e-3)");
    raceMap(results, "moons");
}

} // namespace kernelscope::bench
