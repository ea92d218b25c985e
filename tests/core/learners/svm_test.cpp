#include "tests/support/reference_svm.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

#include <numbers>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

class Impatient : public Monitor {
public:
    bool cancelled() const override { return !reports.empty(); }
    bool wantsProgress() const override { return true; }
    void report(const Progress& progress) override { reports.push_back(progress); }

    std::vector<Progress> reports;
};

} // namespace

class SvmTest : public QObject {
    Q_OBJECT

private slots:
    void xorIsExactInEveryBiasMode() {
        for (const std::string bias : {"free", "absorbed", "none"}) {
            const Run run = train(example("xor", "", "svm(C=inf, bias=" + bias + ")"));
            const Snapshot last = lastOf(run);
            QVERIFY(last.weights->coef == std::vector({-0.125, 0.125, 0.125, -0.125}));
            QVERIFY(last.f == std::vector({-1.0, 1.0, 1.0, -1.0}));
            QVERIFY(last.dual->objective == 0.25);
            QCOMPARE(last.margin.value_or(0), std::numbers::sqrt2);
            QCOMPARE(qt(plainText(run.story->formula(last))), "f(x) = −x₁x₂");
        }
    }

    void tiesGoToTheLowestIndex() {
        for (const char* kernel : {"poly", "gaussian(sigma=0.7)"}) {
            QVERIFY(stepsOf(train(example("xor", kernel))).step(1).points ==
                    std::vector<std::size_t>({1, 0}));
        }
    }

    void clippingIsRecorded() {
        QVERIFY(stepsOf(train(example("xor", "", "svm(C=0.05)"))).step(1).clipped);
        QVERIFY(!stepsOf(train(example("xor", "", "svm(C=0.125)"))).step(1).clipped);
    }

    void toleranceSkipsTheFinish() {
        const Run exact = train(example("moons"));
        const Run rough = train(example("moons", "", "svm(C=10, tol=0.01)"));
        QCOMPARE(stepsOf(exact).step(exact.stepCount()).kind, StepKind::Finish);
        QCOMPARE(stepsOf(rough).step(rough.stepCount()).kind, StepKind::Pair);
        QCOMPARE(rough.verdict.outcome, Outcome::Converged);
        QVERIFY(stepsOf(rough).step(rough.stepCount()).violation > 0.01);
        QVERIFY(lastOf(exact).dual->gap.value_or(1) <= 1e-12);
    }

    void endingsAreNamed() {
        const std::vector<Labelled> stacked{{0, 0, 1}, {0, 0, -1}, {1, 1, 1}};
        QCOMPARE(train(sceneOf({}, "linear", "svm")).verdict.outcome, Outcome::NeedsData);
        QCOMPARE(train(example("xor", "linear")).verdict.outcome, Outcome::NoBoundary);
        QCOMPARE(train(example("xor", "0")).verdict.outcome, Outcome::NoBoundary);
        QCOMPARE(train(example("moons", "", "svm(max_steps=3)")).verdict.outcome, Outcome::StepLimit);
        QCOMPARE(train(sceneOf(stacked, "gaussian", "svm(C=inf)")).verdict.outcome, Outcome::NotSeparable);
        CHECK_CONTAINS(qt(train(sceneOf(stacked, "gaussian", "svm")).warnings.at(0).sentence),
                       "Points 1 and 2 are stacked");
        QCOMPARE(train(sceneOf({{1e30, 0, 1}, {0, 1, -1}}, "poly(p=20)", "svm")).verdict.outcome,
                 Outcome::NotFinite);
        QCOMPARE(train(sceneOf({{40, 0, 1}, {0, 1, -1}}, "normalize(exp(linear))", "svm")).verdict.outcome,
                 Outcome::NotFinite);
        QCOMPARE(train(example("overlap(n=200)", "gaussian(sigma=5)", "svm(C=inf)")).verdict.outcome,
                 Outcome::PrecisionLimit);
    }

    void messagesClaimOnlyWhatIsTrue() {
        const auto messageOf = [](std::string_view learner) {
            return qt(train(example("and", "linear", learner)).verdict.message());
        };
        CHECK_CONTAINS(messageOf("svm(C=inf, bias=absorbed)"), "least ‖w‖² + b²");
        CHECK_CONTAINS(messageOf("svm(C=inf, bias=none)"), "without a bias");
        CHECK_CONTAINS(messageOf("perceptron(bias=none)"), "without a bias");
        CHECK_CONTAINS(messageOf("svm(tol=2)"), "not to the exact optimum");
    }

    void aLevelFOnCollinearPointsIsStillABoundary() {
        const Run run = train(sceneOf({{0, 1, 1}, {1, 1, -1}, {2, 1, 1}}, "linear", "svm(C=1e6, bias=none)"));
        QCOMPARE(run.verdict.outcome, Outcome::Converged);
        QCOMPARE(qt(plainText(run.story->formula(lastOf(run)))), "f(x) = x₂");
    }

    void indefiniteKernelsGetNoMarginOrGap() {
        const Run run = train(example("moons", "tanh"));
        CHECK_CONTAINS(qt(run.warnings.at(0).sentence), "indefinite on these points");
        QVERIFY(!lastOf(run).margin && !lastOf(run).dual->gap);
    }

    void unscaledColumnsConverge() {
        // Ages beside salaries. A primal point and a dual one with the same objective prove the optimum.
        Random random(4);
        Scene scene = sceneOf({}, "linear", "svm(C=1)");
        for (int i = 0; i < 400; ++i) {
            const Vec2 x{std::round(random.uniform(18, 60)), 1000 * std::round(random.uniform(15, 150))};
            scene.data.add(x, x.x1 / 10 + x.x2 / 60000 + random.normal() > 5.8 ? 1 : 0);
        }
        const Run run = train(scene);
        QCOMPARE(run.verdict.outcome, Outcome::Converged);
        const Snapshot last = lastOf(run);
        const std::vector<double> w = weightVector(last);
        double primal = (w[0] * w[0] + w[1] * w[1]) / 2;
        for (std::size_t i = 0; i < 400; ++i) {
            primal +=
                std::max(0.0, 1 - scene.data.label(i) * (dot({w[0], w[1]}, scene.data.points()[i].position) +
                                                         last.weights->expansion.bias()));
        }
        CHECK_NEAR(last.dual->objective.value_or(0), primal, 1e-6 * primal);
        for (const char* learner : {"svm(C=10)", "svm(C=30)", "svm(C=100)"}) {
            scene.learner = parseLearner(learner);
            QCOMPARE(train(scene).verdict.outcome, Outcome::Converged);
        }
    }

    void agreesWithLibsvm_data() {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QString>("kernel");
        for (const char* data : {"moons(n=60)", "spirals(n=300)", "overlap(n=500, seed=4)"}) {
            for (const char* kernel :
                 {"linear", "poly(p=3, gamma=0.5)", "gaussian(sigma=0.3)", "gaussian(sigma=1.5)"}) {
                QTest::addRow("%s %s", data, kernel) << data << kernel;
            }
        }
    }

    void agreesWithLibsvm() {
        QFETCH(const QString, data);
        QFETCH(const QString, kernel);
        const Scene scene = example(data.toStdString(), kernel.toStdString(), "svm(C=2)");
        const Snapshot last = lastOf(train(scene));
        ReferenceSvm reference(scene, 1e-7);
        reference.train();
        CHECK_NEAR(last.dual->objective.value_or(0), reference.objective(), 1e-7 * reference.objective());
        Random random(1);
        for (int i = 0; i < 50; ++i) {
            const Vec2 x{random.uniform(-2, 2), random.uniform(-2, 2)};
            CHECK_NEAR(last.at(x), reference.f(x), 1e-3); // LIBSVM keeps kernel values as floats
        }
    }

    void manyFreeVectorsConverge() {
        const Run run = train(example("checkerboard(n=1500)", "laplacian(sigma=0.05)", "svm(C=10)"));
        QCOMPARE(run.verdict.outcome, Outcome::Converged);
        QVERIFY(lastOf(run).dual->gap.value_or(1) <= 1e-6);
    }

    void followingADragMatchesTraining() {
        for (const char* kernel : {"gaussian(sigma=0.3)", "linear"}) {
            Scene scene = example("moons(n=400)", kernel);
            Run run = train(scene);
            Monitor monitor;
            for (int move = 0; move < 30; ++move) {
                scene.data.move(0, {-1.5 + 0.1 * move, 0.1});
                const std::optional<Run> next = follow(run, scene, monitor);
                QVERIFY(next);
                run = next.value_or(run);
            }
            const Snapshot followed = lastOf(run);
            const Snapshot trained = lastOf(train(scene));
            for (std::size_t i = 0; i < 400; ++i) {
                CHECK_NEAR(followed.f[i], trained.f[i], 0.02);
            }
            scene.data.flip(3);
            QVERIFY(!follow(run, scene, monitor));
        }
    }

    void lessonsTakeTheSameStepsOnEveryInstructionSet() {
        const Scene scene = example("moons(n=100)");
        const Run best = train(scene);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const Run run = train(scene);
            const Run large = train(example("moons(n=300)"));
            hwy::SetSupportedTargetsForTest(0);
            QCOMPARE(large.verdict.outcome, Outcome::Converged);
            QCOMPARE(run.stepCount(), best.stepCount());
            for (std::size_t step = 0; step <= run.stepCount(); ++step) {
                QVERIFY(stepsOf(run).coefAfter(step) == stepsOf(best).coefAfter(step));
            }
        }
    }

    void traceAgreesWithSnapshots() {
        const Run run = train(sceneOf({{10, 10, -1}, {11, 10, -1}, {12, 12, 1}, {13, 12, 1}, {11, 11.5, -1}},
                                      "linear", "svm(C=3)"));
        const auto biases = traced<double>(run, "b");
        const std::size_t rows = biases.size();
        for (std::size_t row = 0; row < rows; ++row) {
            const Snapshot after = snapshotAt(run, row + 1);
            CHECK_NEAR(biases[row], after.weights->expansion.bias(), 1e-10);
            CHECK_NEAR(traced<double>(run, "objective")[row], after.dual->objective.value_or(-1), 1e-12);
            QVERIFY(traced<std::vector<double>>(run, "alpha_after")[row].front() ==
                    after.weights->alpha(traced<PointList>(run, "points")[row].indices.front()));
        }
        QVERIFY(rows > 0);
        QCOMPARE(rows, run.stepCount());
    }

    void reportsProgressAndCanBeCancelled() {
        for (const char* learner : {"svm", "perceptron"}) {
            Impatient monitor;
            const Scene scene = example("overlap(n=2000)", "gaussian", learner);
            QVERIFY_THROWS_EXCEPTION(Cancelled, train(scene, monitor));
            QVERIFY(lastOf(unfinishedRun(scene, monitor.reports.at(0))).weights->supportVectors > 0);
        }
    }
};

static const bool hasSvmTest = registerSuite<SvmTest>();

#include "svm_test.moc"
