#include "core/analysis/model_search.h"
#include "core/analysis/spectrum.h"
#include "core/geometry/hulls.h"
#include "core/learners/components.h"
#include "core/learners/perceptron_curves.h"
#include "core/text/number_text.h"
#include "tests/support/reference_svm.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <Eigen/Dense>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Eigen::MatrixXd denseGram(const Scene& scene) {
    const auto matrix = sceneMatrix(scene);
    const auto n = static_cast<Eigen::Index>(matrix->size());
    return Eigen::MatrixXd::NullaryExpr(n, n, [&](Eigen::Index i, Eigen::Index j) {
        return matrix->at(static_cast<std::size_t>(i), static_cast<std::size_t>(j));
    });
}

} // namespace

static std::vector<double> kernelWeightsAt(const Run& run, std::size_t step) {
    return std::get<std::vector<double>>(run.story->reportFields(snapshotAt(run, step)).at(0).value);
}

class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithLibsvm_data() {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QString>("learner");
        for (const auto& [data, learner] : {std::pair("overlap", "nu-svm(nu=0.63)"),
                                            {"horseshoe", "one-class(nu=0.23)"},
                                            {"wave", "svr(C=2)"},
                                            {"wave", "nu-svr(C=2, nu=0.33)"}}) {
            QTest::newRow(learner) << data << learner;
        }
    }

    void agreesWithLibsvm() {
        QFETCH(const QString, data);
        QFETCH(const QString, learner);
        for (const int count : {17, 61, 301}) {
            for (const char* kernel : {"gaussian(sigma=0.7)", "poly(p=2, gamma=0.3)"}) {
                const Scene scene = example(QString("%1(n=%2, seed=%2)").arg(data).arg(count).toStdString(),
                                            kernel, learner.toStdString());
                const Run run = train(scene);
                QVERIFY2(run.verdict.outcome == Outcome::Converged, run.verdict.message().c_str());
                const Snapshot last = lastOf(run);
                ReferenceSvm reference(scene, 1e-9);
                reference.train();
                for (std::size_t i = 0; i < scene.data.size(); ++i) {
                    CHECK_NEAR(last.f[i], reference.f(scene.data.points()[i].position), 1e-4);
                    CHECK_NEAR(last.f[i], last.at(scene.data.points()[i].position), 1e-9);
                }
                CHECK_NEAR(last.dual->gap.value_or(1), 0, 1e-9);
            }
        }
    }

    // Feasible at every step, optimal at the last, and ν between the violators and the support vectors.
    void lawsHoldOnRandomData() {
        Random random(6);
        int converged = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const std::string nu = roundTripText(static_cast<double>(1 + random.below(10)) / 10);
            const std::array<std::string, 4> learners{"nu-svm(nu=" + nu + ")", "one-class(nu=" + nu + ")",
                                                      "nu-svr(C=3, nu=" + nu + ")",
                                                      "svr(epsilon=" + nu + ")"};
            const std::array kernels{"linear", "poly", "gaussian", "laplacian"};
            const Scene scene{randomData(random, static_cast<Arrangement>(random.below(5)),
                                         2 + random.below(trial % 25 == 0 ? 200 : 20), 1),
                              parseKernel(kernels[random.below(4)]),
                              parseLearner(learners[static_cast<std::size_t>(trial % 4)])};
            const Run run = train(scene);
            const std::string about = std::to_string(trial) + " " + scene.learner.text() +
                                      scene.kernel.text() + run.verdict.message();
            QVERIFY2(run.verdict.outcome == Outcome::Converged ||
                         run.verdict.outcome == Outcome::NoBoundary ||
                         run.verdict.outcome == Outcome::Infeasible,
                     about.c_str());
            if (run.verdict.outcome != Outcome::Converged) {
                continue;
            }
            ++converged;
            const Snapshot last = lastOf(run);
            QVERIFY2(kktViolation(programOf(run).program, last.dual->iterate) <= 1e-6, about.c_str());
            const double count = programOf(run).nu.value_or(0) * static_cast<double>(scene.data.size());
            const bool hasTube = run.rules.task != Task::Regression || last.dual->tube > 1e-9;
            QVERIFY2(!programOf(run).nu ||
                         (static_cast<double>(last.dual->violators) <= count + 1e-9 &&
                          (!hasTube || count <= static_cast<double>(last.weights->supportVectors) + 1e-9)),
                     about.c_str());
            double before = -infinity;
            std::size_t rows = 0;
            for (const double objective : traced<double>(run, "objective")) {
                QVERIFY2(objective >= before - 1e-9 * std::max(1.0, std::abs(before)), about.c_str());
                before = objective;
                ++rows;
            }
            QCOMPARE(rows, run.stepCount());
        }
        QVERIFY(converged > 400);
    }

    void aDragEndsNearTheColdAnswer() {
        Monitor monitor;
        for (const auto& [data, learner] : {std::pair("overlap(n=300)", "nu-svm"),
                                            {"horseshoe", "one-class"},
                                            {"wave", "svr"},
                                            {"wave", "nu-svr"}}) {
            Scene scene = example(data, "gaussian", learner);
            Run run = train(scene);
            for (const Vec2 to : {Vec2{0.2, 1.9}, {0.3, -1}}) {
                scene.data.move(3, to);
                run = followOrTrain(&run, scene, monitor);
                QCOMPARE(run.verdict.outcome, Outcome::Provisional);
                CHECK_NEAR(lastOf(run).at({0.5, 0.5}), lastOf(train(scene)).at({0.5, 0.5}), 0.01);
            }
        }
    }

    void nuJoinsTheReducedHulls() {
        const Scene scene = example("share");
        const Run run = train(scene);
        const Snapshot last = lastOf(run);
        const Segment bridge = classHulls(scene.data, {}, 2 / (0.5 * 40)).bridge.value_or(Segment());
        const std::vector<double> w = last.weights->expansion.weights();
        CHECK_NEAR(length((programOf(run).cap() * 10) * (bridge.to - bridge.from) - Vec2{w[0], w[1]}), 0,
                   1e-7);

        const Run low = train(sceneOf({{0, 0, -1}, {2, 1, -1}, {1, 3, 1}, {3, 3, 1}, {1, 1, 1}, {2, 2.5, -1}},
                                      "linear", "nu-svm(nu=0.1)"));
        CHECK_NEAR(low.feasible.value_or(FeasibleRange()).range.low, 5.0 / 9, 1e-8);
        CHECK_CONTAINS(qt(train(example("and", "", "nu-svm(nu=0.6)")).verdict.message()), "which is 0.5");
    }

    void xorByTheOtherLearners() {
        const Snapshot region = lastOf(train(example("xor", "gaussian", "one-class")));
        CHECK_NEAR(region.weights->alpha(2), 0.25, 1e-12);
        CHECK_NEAR(region.weights->expansion.bias(), -0.322247, 1e-6);
        QCOMPARE(region.errors, 0U);
        const std::vector<double> values = spectrumOf(example("xor", "", "kpca"), {}).values;
        CHECK_NEAR(std::abs(values[0] - 8) + std::abs(values[2] - 8), 0, 1e-12);
        QCOMPARE(values[3], 0.0);
        CHECK_CONTAINS(qt(train(example("xor", "", "kpca(component=4)")).verdict.message()), "from 1 to 3");

        const Run mixed = train(example("xor", "linear + poly", "mkl(C=100)"));
        QCOMPARE(kernelWeightsAt(mixed, mixed.stepCount()), (std::vector<double>{0, 1}));
        for (std::size_t step = 0; step <= mixed.stepCount(); ++step) {
            CHECK_NEAR(snapshotAt(mixed, step).margin.value_or(0),
                       std::sqrt(2 * kernelWeightsAt(mixed, step)[1] / 9), 1e-9);
        }
    }

    void learnedWeightsBeatAnyOthers() {
        const Scene scene = example("mixture");
        const Run run = train(scene);
        QCOMPARE(run.verdict.outcome, Outcome::Converged);
        const Kernel first = run.history->kernelAt(0).value_or(Kernel());
        Random random(1);
        for (int trial = 0; trial < 30; ++trial) {
            Scene other{scene.data, first, parseLearner("svm(C=10)")};
            std::vector<double> weights = kernelWeightsAt(run, run.stepCount());
            const double share = std::pow(10, -random.uniform(0, 3));
            const std::size_t favoured = random.below(3);
            for (std::size_t m = 0; m < 3; ++m) {
                other.kernel.operands[m].operands[0].constant *=
                    3 * ((1 - share) * weights[m] + (m == favoured ? share : 0));
            }
            QVERIFY(lastOf(train(other)).dual->objective >=
                    lastOf(run).dual->objective.value_or(missingNumber) * (1 - 1e-6));
        }
    }

    void closedFormsAgreeWithEigen() {
        for (const char* kernel : {"gaussian", "poly(p=3)", "linear", "tanh"}) {
            const Scene ridge = example("wave(n=130)", kernel, "ridge(lambda=0.003)");
            Eigen::VectorXd y(130);
            std::ranges::transform(ridge.data.points(), y.begin(),
                                   [](const Point& point) { return point.position.x2; });
            const Eigen::VectorXd coef =
                (denseGram(ridge) + 0.39 * Eigen::MatrixXd::Identity(130, 130)).partialPivLu().solve(y);
            const Run run = train(ridge);
            QCOMPARE(run.stepCount(), 0U);
            CHECK_NEAR(
                (Eigen::Map<const Eigen::VectorXd>(lastOf(run).weights->coef.data(), 130) - coef).norm(), 0,
                1e-9 * coef.norm());

            const Scene pca = example("arc(n=130)", kernel, "kpca(component=2)");
            Eigen::MatrixXd centred = denseGram(pca);
            centred.rowwise() -= centred.colwise().mean().eval();
            centred.colwise() -= centred.rowwise().mean().eval();
            const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(centred);
            Eigen::VectorXd f = std::sqrt(solver.eigenvalues()(128)) * solver.eigenvectors().col(128);
            f *= f.maxCoeff() >= -f.minCoeff() ? 1 : -1;
            const Snapshot last = lastOf(train(pca));
            CHECK_NEAR((Eigen::Map<const Eigen::VectorXd>(last.f.data(), 130) - f).norm(), 0,
                       1e-9 * f.norm());
            CHECK_NEAR(last.at(pca.data.points()[7].position), f(7), 1e-9);
        }
    }

    void kernelPcaSaysWhenAComponentDidNotConverge() {
        Scene scene = clusteredSpectrum();
        for (const char* learner : {"kpca", "kpca(component=2)"}) {
            scene.learner = parseLearner(learner);
            const Run run = train(scene);
            QCOMPARE(run.verdict.outcome, Outcome::StepLimit);
            QCOMPARE(qt(run.verdict.headline), "Component 1 did not converge.");
            QVERIFY(run.hasModel());
        }
    }

    void preImagesOfAMean() {
        for (const auto& [half, optimum, tolerance] : {std::tuple(1.0, 0.0, 2e-3), {1.5, 1.46324, 1e-5}}) {
            const Run run(sceneOf({{-half, 0, 1}, {half, 0, 1}}, "gaussian", "kpca"));
            const PreImageProblem problem = PreImageProblem::denoising(*run.set, {}, {});
            for (const double side : {-1, 1}) {
                CHECK_NEAR(length(problem.descend({0.6 * side, 0.5}, {}).back() - Vec2{side * optimum, 0}), 0,
                           tolerance);
            }
        }
        const Run linear(example("arc", "linear", "kpca"));
        const Vec2 x{0.4, -2};
        CHECK_NEAR(length(PreImageProblem::denoising(*linear.set, principalComponents(*linear.set, 2, {}), x)
                              .descend({}, {})
                              .back() -
                          x),
                   0, 1e-6);
    }

    void leavingOneOutIsBoundedBySupportVectors() {
        const Scene scene = example("moons(n=40, noise=0.4)");
        Monitor monitor;
        std::size_t errors = 0;
        for (const Point& point : scene.data.points()) {
            Scene rest = scene;
            rest.data.remove(point.id);
            ReferenceSvm reference(rest, 1e-9);
            reference.train();
            errors += (reference.predict(point.position) > 0) != (point.classIndex == 1) ? 1 : 0;
        }
        QCOMPARE(crossValidate(scene, 40, monitor).errors, errors);
        QVERIFY(errors > 0 && errors <= lastOf(train(scene)).weights->supportVectors);
        const auto folds = foldsOf(scene.data, 5);
        QCOMPARE(folds.size(), 5U);
        for (const Dataset& fold : folds) {
            QVERIFY(fold.size() == 32 && std::ranges::count(fold.testPoints(), 0U, &Point::classIndex) == 4);
        }
    }

    void theSearchesAgreeWithPlainTraining() {
        Scene scene = example("moons(n=60, noise=0.35)");
        Monitor monitor;
        const std::vector<SceneParameter> tunables = tunableParameters(scene);
        const ErrorMap map = errorMap(scene, tunables[0], tunables[1], 4, 5, {});
        for (std::size_t k = 0; k < 16; ++k) {
            tunables[0].set(scene, map.across[k % 4]);
            tunables[1].set(scene, map.up[k / 4]);
            // Under the narrowest kernel f is b at most held-out points, and b is 0 to within the tolerance.
            QVERIFY(k < 4 || std::abs(map.losses[k].value_or(9) -
                                      crossValidate(scene, 5, monitor).loss(Task::Classification)) < 0.02);
        }
        CHECK_NEAR(squaredRadius(*Run(example("xor")).set, monitor), 6, 1e-5);
        const Curve curve = sweep(example("xor"), tunableParameters(example("xor"))[0], {});
        CHECK_NEAR(curve.back().radiusMargin.value_or(0), 3, 1e-4);
        const Curve learning = learningCurve(example("moons(n=200)"), {});
        QVERIFY(learning.back().at == 160 && learning.back().heldOut < learning.front().heldOut / 4);
    }
};

static const bool hasFamilyTest = registerSuite<FamilyTest>();

#include "family_test.moc"
