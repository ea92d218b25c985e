#include "core/analysis/loss_slice.h"
#include "core/analysis/restarts.h"
#include "core/analysis/validation.h"
#include "core/io/report.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>
#include <mutex>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

// The definition, with the library's tanh and in long double.
double plainNetworkLoss(const TrainingSet& set, const std::vector<double>& theta, double decay) {
    long double loss = 0;
    for (std::size_t i = 0; i < set.size(); ++i) {
        long double f = theta.back();
        for (std::size_t k = 0; k + 1 < theta.size(); k += 4) {
            f += theta[k + 3] * std::tanh(static_cast<long double>(theta[k]) * set.places[i].x1 +
                                          theta[k + 1] * set.places[i].x2 + theta[k + 2]);
        }
        loss += (set.labels[i] - f) * (set.labels[i] - f) / 2 / set.size();
    }
    for (const double weight : theta) {
        loss += decay / 2 * weight * weight;
    }
    return static_cast<double>(loss);
}

std::vector<Restart> restartsOf(const Scene& scene, std::size_t count) {
    std::vector<Restart> all;
    std::mutex turn;
    trainRestarts(scene, count, {}, [&](Restart restart) {
        const std::scoped_lock lock(turn);
        all.push_back(std::move(restart));
    });
    return all;
}

bool restartsEndAlike(const Scene& scene) {
    const std::vector<Restart> all = restartsOf(scene, 6);
    std::vector<const Restart*> pointers;
    std::ranges::transform(all, std::back_inserter(pointers),
                           [](const Restart& restart) { return &restart; });
    if (all.size() != 6) {
        throw std::runtime_error("Some start had no model.");
    }
    return endAlike(pointers, scene.learner);
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void theGradientIsThatOfFiniteDifferences() {
        Random random(1);
        for (std::size_t trial = 0; trial < 24; ++trial) {
            const Run run({randomData(random, Arrangement::Scattered, 2 + 3 * trial, 1),
                           parseKernel("linear"), parseLearner("mlp")});
            std::vector<double> theta(4 * (1 + random.below(32)) + 1);
            std::ranges::generate(theta, [&] { return random.uniform(-2, 2); });
            const double decay = 0.1 * static_cast<double>(trial % 2);
            std::vector<double> gradient(theta.size());
            const double loss = NetworkLoss(*run.set, decay)(theta, gradient);
            CHECK_NEAR(loss, plainNetworkLoss(*run.set, theta, decay), 1e-13 * loss);
            for (std::size_t k = 0; k < theta.size(); k += 1 + k / 16) {
                const auto shifted = [&](double by) {
                    std::vector<double> near = theta;
                    near[k] += by;
                    return plainNetworkLoss(*run.set, near, decay);
                };
                CHECK_NEAR(gradient[k], (shifted(1e-5) - shifted(-1e-5)) / 2e-5, 1e-7);
            }
        }
    }

    void itsTanhIsRightAtEverySize() {
        const Run run(sceneOf({{1, 0, 1}}, "linear", "mlp"));
        const NetworkLoss loss(*run.set, 0);
        std::vector<double> gradient(5);
        for (int power = -400; power <= 40; ++power) {
            const double a = (power % 2 == 0 ? 1 : -1) * std::pow(1.2, power);
            // With v = 0 and b = 2 the residual is 1, so the gradient of v is the unit's response.
            loss(std::vector{a, 0.0, 0.0, 0.0, 2.0}, gradient);
            CHECK_NEAR(gradient[3], std::tanh(a), 4 * epsilon * std::abs(std::tanh(a)));
        }
    }

    void xorEndsInOneOfTwoPlaces() {
        std::array<int, 2> ends{};
        for (const Restart& restart : restartsOf(example("xor", {}, "mlp(hidden=2, decay=0.01)"), 30)) {
            const bool solved = restart.last.errors == 0;
            QCOMPARE(restart.outcome, Outcome::Converged);
            CHECK_NEAR(restart.value, solved ? 0.060436 : 0.310278, 1e-6);
            ++ends[solved ? 0 : 1];
        }
        QVERIFY(ends[0] > ends[1] && ends[1] > 2);
        CHECK_NEAR(
            lastOf(train(example("xor", {}, "mlp(hidden=8, decay=0.01)"))).loss.value_or(missingNumber),
            0.055806, 1e-6);
    }

    void everyStepComesBackExactly() {
        const Run run =
            train(example("moons(n=30)", {}, "mlp(hidden=3, rate=0.3, decay=0.02, max_steps=100)"));
        QCOMPARE(run.verdict.outcome, Outcome::StepLimit);
        const NetworkLoss loss(*run.set, 0.02);
        std::vector<double> theta = snapshotAt(run, 0).network->theta();
        QVERIFY(theta.size() == 13 && largestAbsolute(theta) <= 1);
        std::vector<double> gradient(theta.size());
        for (std::size_t step = 0; step <= 100; ++step) {
            const Snapshot snapshot = snapshotAt(run, step);
            QVERIFY(snapshot.network->theta() == theta && snapshot.loss == loss(theta, gradient));
            std::ranges::transform(theta, gradient, theta.begin(),
                                   [](double weight, double slope) { return weight - 0.3 * slope; });
        }
    }

    void everyProcessorTakesTheSameSteps() {
        const Scene scene = example("moons(n=150)", {}, "mlp(hidden=5, max_steps=200)");
        const std::vector<double> theta = lastOf(train(scene)).network->theta();
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const std::vector<double> there = lastOf(train(scene)).network->theta();
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY(there == theta);
        }
    }

    void theGridIsTheModel() {
        const Snapshot last =
            lastOf(train(example("moons(n=30)", {}, "mlp(hidden=4, scale=30, max_steps=5)")));
        const Grid grid{{-40, -2}, {4.1, 0.7}, 21, 7};
        const std::vector<double> values = last.model->onGrid(grid, {});
        for (std::size_t k = 0; k < grid.rows * grid.columns; ++k) {
            CHECK_NEAR(values[k / 21 * grid.stride() + k % 21], last.at(grid.node(k % 21, k / 21)), 1e-12);
        }
    }

    void badSettingsEndInASentence() {
        const Run diverged = train(example("xor", {}, "mlp(rate=50)"));
        QCOMPARE(diverged.verdict.outcome, Outcome::NotFinite);
        CHECK_CONTAINS(qt(diverged.verdict.message()), "Lower the rate.");
        QVERIFY(!scoreOf(diverged, diverged.scene.data.points(), {}).hadModel);
        const QJsonObject report =
            parsedJson(QByteArray::fromStdString(jsonReport(diverged, {.trace = true}))).object();
        QVERIFY(std::isfinite(numberIn(report["loss"]) + numberIn(report["f"][0]) +
                              numberIn(report["weights"][8])));

        CHECK_CONTAINS(
            qt(train(example("moons", {}, "mlp(hidden=4, rate=0.9, max_steps=300)")).verdict.advice),
            "overshoot");
        QCOMPARE(train(sceneOf({{0, 0, 1}, {1, 1, 1}}, "linear", "mlp")).verdict.outcome, Outcome::NeedsData);
        QCOMPARE(train(sceneOf({{1e200, 0, 1}, {1, 1, -1}}, "linear", "mlp")).verdict.outcome,
                 Outcome::NotFinite);
        CHECK_CONTAINS(qt(train(sceneOf({{900, 0, 1}, {1, 1, -1}}, "linear", "mlp(max_steps=1)"))
                              .warnings.at(0)
                              .sentence),
                       "Standardise");
        const Run flat = train(example("xor", "sigmoid", "mlp(scale=0)"));
        QVERIFY(flat.stepCount() == 0 && flat.warnings.empty() && lastOf(flat).model->isConstant());
        CHECK_CONTAINS(errorOf<InputError>([] { parseLearner("mlp(hidden=33)"); }), "from 1 to 32");
    }

    void onlyAConvexLearnerEndsAlikeFromEveryStart() {
        QVERIFY(restartsEndAlike(example("moons(n=30)")));
        QVERIFY(restartsEndAlike(example("moons(n=30)", {}, "svm(C=10, tol=0.001)")));
        QVERIFY(restartsEndAlike(example("moons(n=30)", {}, "logistic")));
        QVERIFY(!restartsEndAlike(example("moons(n=30)", {}, "perceptron")));
        QVERIFY(!restartsEndAlike(example("xor-network")));
    }

    void aHillLiesBetweenTwoEndsOfTheNetwork() {
        const Run run = train(example("xor-network"));
        const Snapshot other = lastOf(train(restarted(run.scene, 2)));
        const LossSlice slice(run, lastOf(run), other);
        QVERIFY(slice(0) == lastOf(run).loss && slice(1) == other.loss);
        QVERIFY(slice(0.5) > 2 * std::max(slice(0), slice(1)));
    }

    void aKernelMachinesSliceIsConvexAndLeastAtItsEnd() {
        for (const char* learner :
             {"svm(C=3)", "svm(C=inf)", "svm(bias=absorbed)", "svm(weight=3)", "nu-svm", "logistic(C=3)"}) {
            const Run run = train(example("moons(n=30)", {}, learner));
            const Snapshot last = lastOf(run);
            QVERIFY(LossSlice::exists(run, last));
            const LossSlice slice(run, snapshotAt(run, 1), last);
            CHECK_NEAR(slice(1), (last.dual ? last.dual->objective : last.loss).value_or(missingNumber),
                       1e-7 * slice(1));
            for (int k = 1; k < 30; ++k) {
                const double t = k / 20.0;
                QVERIFY(slice(t) >= slice(1) * (1 - 1e-9));
                QVERIFY(slice(t - 0.05) + slice(t + 0.05) >= 2 * slice(t) * (1 - 1e-9));
            }
        }
    }
};

static const bool hasNetworkTest = registerSuite<NetworkTest>();

#include "network_test.moc"
