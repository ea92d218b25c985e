#include "core/geometry/contours.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <Eigen/Dense>
#include <numeric>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

constexpr std::array baselineKernels{"linear",          "poly(p=3)",         "gaussian(sigma=0.6)",
                                     "laplacian",       "linear + gaussian", "normalize(poly)",
                                     "fourier(waves=7)"};

double meanOfNearest(const Run& run, std::size_t k, Vec2 x) {
    const KernelFunction& kernel = *run.set->kernel;
    std::vector<std::size_t> order(run.set->size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        const Vec2 z = run.set->places[i];
        return kernel(x, x) - 2 * kernel(x, z) + kernel(z, z);
    });
    double sum = 0;
    for (const std::size_t i : std::span(order).first(k)) {
        sum += run.set->labels[i];
    }
    return sum / static_cast<double>(k);
}

} // namespace

class BaselinesTest : public QObject {
    Q_OBJECT

private slots:
    // The loss is convex, so a gradient of 0 proves the minimum.
    void logisticEndsWhereItsGradientIsZero() {
        Random random(2);
        for (std::size_t trial = 0; trial < 70; ++trial) {
            Scene scene{randomData(random, static_cast<Arrangement>(trial % 5), 3 + 2 * trial, 1),
                        parseKernel(baselineKernels[trial % 7]), parseLearner("logistic")};
            const double cost = std::pow(10, random.uniform(-2, 3));
            scene.learner.set("C", cost);
            const Run run = train(scene);
            QVERIFY2(run.verdict.outcome == Outcome::Converged || run.verdict.outcome == Outcome::NoBoundary,
                     run.verdict.message().c_str());
            const Snapshot last = lastOf(run);
            const std::vector<double>& coef = last.weights->coef;
            CHECK_NEAR(std::reduce(coef.begin(), coef.end()), 0, 1e-10 * cost);
            for (std::size_t i = 0; i < coef.size(); ++i) {
                const long double f = plainSum(*run.set->kernel, scene.data, coef,
                                               last.weights->expansion.bias(), run.set->places[i]);
                CHECK_NEAR(last.f[i], f, 1e-7);
                CHECK_NEAR(coef[i], cost * run.set->labels[i] / (1 + std::exp(run.set->labels[i] * f)),
                           1e-7 * cost);
            }
            for (std::size_t step = 1; step <= run.stepCount(); ++step) {
                QVERIFY(snapshotAt(run, step).loss <=
                        (1 + 1e-7) * snapshotAt(run, step - 1).loss.value_or(missingNumber));
            }
        }
    }

    // In (w₁, w₂, b), with the gradient and the Hessian by finite differences of the loss.
    void logisticTakesNewtonsSteps() {
        const Run run = train(example("overlap(n=20)", "linear", "logistic(C=2)"));
        const auto loss = [&run](const Eigen::Vector3d& v) {
            double sum = v.head<2>().squaredNorm() / 2;
            for (std::size_t i = 0; i < run.set->size(); ++i) {
                sum += 2 * std::log(1 + std::exp(-run.set->labels[i] *
                                                 (dot({v(0), v(1)}, run.set->places[i]) + v(2))));
            }
            return sum;
        };
        static constexpr double h = 1e-4;
        const auto gradient = [&loss](const Eigen::Vector3d& v) -> Eigen::Vector3d {
            return Eigen::Vector3d::NullaryExpr([&](Eigen::Index k) {
                return (loss(v + h * Eigen::Vector3d::Unit(k)) - loss(v - h * Eigen::Vector3d::Unit(k))) /
                       (2 * h);
            });
        };
        Eigen::Vector3d v = Eigen::Vector3d::Zero();
        for (std::size_t step = 1; step <= 4; ++step) {
            Eigen::Matrix3d hessian;
            for (Eigen::Index k = 0; k < 3; ++k) {
                hessian.col(k) = (gradient(v + h * Eigen::Vector3d::Unit(k)) -
                                  gradient(v - h * Eigen::Vector3d::Unit(k))) /
                                 (2 * h);
            }
            v -= hessian.inverse() * gradient(v);
            const Snapshot snapshot = snapshotAt(run, step);
            CHECK_NEAR(weightVector(snapshot).at(0), v(0), 1e-5);
            CHECK_NEAR(weightVector(snapshot).at(1), v(1), 1e-5);
            CHECK_NEAR(snapshot.weights->expansion.bias(), v(2), 1e-5);
            CHECK_NEAR(snapshot.loss.value_or(missingNumber), loss(v), 1e-4);
        }
        QCOMPARE(lastOf(run).weights->supportVectors, 20U);
    }

    void logisticSaysWhatItCannotDo() {
        CHECK_CONTAINS(qt(train(example("xor", "linear", "logistic")).verdict.message()),
                       "Every place gets the probability 1/2.");
        QCOMPARE(train(example("moons(noise=100)", "poly(p=5)", "logistic")).verdict.outcome,
                 Outcome::PrecisionLimit);
        QCOMPARE(train(example("blobs", "linear", "logistic(C=1e10)")).verdict.outcome, Outcome::Converged);
        for (const char* learner : {"logistic", "knn", "kcca"}) {
            const Run indefinite = train(example("moons", "sigmoid", learner));
            QCOMPARE(indefinite.verdict.outcome, Outcome::Infeasible);
            CHECK_CONTAINS(qt(indefinite.verdict.message()), "semidefinite");
            CHECK_CONTAINS(qt(train(example("moons(n=5001)", {}, learner)).verdict.message()),
                           "its limit is 5,000 points");
        }
    }

    void neighboursAreThoseOfASearchThroughAll() {
        Random random(3);
        for (std::size_t trial = 0; trial < 28; ++trial) {
            const std::size_t k = 1 + trial % 4 * 2 + trial % 3 / 2;
            const Run run = train({randomData(random, Arrangement::Scattered, 10 + 4 * trial, 1),
                                   parseKernel(baselineKernels[trial % 7]),
                                   parseLearner("knn(k=" + std::to_string(k) + ")")});
            const Snapshot last = lastOf(run);
            const Grid grid{{-1.01, -0.99}, {0.029, 0.11}, 70, 19};
            const std::vector<double> values = last.model->onGrid(grid, {});
            for (std::size_t node = 0; node < grid.rows * grid.columns; ++node) {
                const Vec2 x = grid.node(node % 70, node / 70);
                QCOMPARE(values[node / 70 * grid.stride() + node % 70], last.at(x));
                QVERIFY(node % 37 != 0 || last.at(x) == meanOfNearest(run, k, x));
            }
            QVERIFY(k > 1 || last.errors == 0);
        }
    }

    void aTieGoesToTheLowestNumber() {
        // In doubles 0.3 − 0.2 is less than 0.2 − 0.1.
        for (const char* kernel : {"linear", "gaussian"}) {
            QCOMPARE(lastOf(train(sceneOf({{0.1, 0, 1}, {0.3, 0, -1}}, kernel, "knn(k=1)"))).at({0.2, 0}), 1);
            QCOMPARE(lastOf(train(sceneOf({{0.3, 0, -1}, {0.1, 0, 1}}, kernel, "knn(k=1)"))).at({0.2, 0}),
                     -1);
        }
        const Run square = train(example("xor", "poly(p=2)", "knn(k=2)"));
        QVERIFY(square.story->atProbe(lastOf(square), {}).points == (std::vector<std::size_t>{0, 1}));
        QCOMPARE(lastOf(square).at({}), 0);
    }

    void aNarrowGaussianStillKnowsWhichIsNearer() {
        const Snapshot last =
            lastOf(train(sceneOf({{0, 0, -1}, {1, 0, 1}}, "2*gaussian(sigma=0.001) + 1", "knn(k=1)")));
        QCOMPARE(last.at({0.6, 5}), 1);
        QCOMPARE(last.at({0.4, 5}), -1);
    }

    void theBoundaryOfAVoteIsWhereItChanges() {
        const Viewport viewport = Camera().viewport(200, 200);
        for (const auto& [learner, places] :
             {std::pair("knn(k=1)", std::vector{0.0}), {"knn(k=2)", {-0.4, 0.4}}}) {
            const Snapshot last = lastOf(
                train(sceneOf({{-1.3, 0, -1}, {-0.5, 0, -1}, {0.5, 0, 1}, {1.3, 0, 1}}, "linear", learner)));
            const std::vector<Polyline> lines = traceBoundary(Field(*last.model, viewport, {}), {});
            QCOMPARE(lines.size(), places.size());
            for (const Polyline& line : lines) {
                for (const Pixel p : line) {
                    CHECK_NEAR(std::abs(viewport.toPlane(p).x1), places.back(),
                               viewport.unitsPerPixel().x1 / 2);
                }
            }
        }
        QCOMPARE(train(example("xor", {}, "knn(k=4)")).verdict.outcome, Outcome::NoBoundary);
        CHECK_CONTAINS(qt(train(example("xor", {}, "knn(k=5)")).verdict.message()), "from 1 to 4");
    }
};

static const bool hasBaselinesTest = registerSuite<BaselinesTest>();

#include "baselines_test.moc"
