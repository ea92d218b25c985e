#include "core/analysis/probe.h"
#include "core/geometry/viewport.h"
#include "core/solver/wide_solver.h"
#include "core/training/scene_parameter.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// The largest difference between two lists.
double farthestApart(const std::vector<double>& a, const std::vector<double>& b) {
    double most = a.size() == b.size() ? 0 : missingNumber;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        most = worseOf(most, std::abs(a[i] - b[i]));
    }
    return most;
}

} // namespace

class UnscaledTest : public QObject {
    Q_OBJECT

private slots:
    void everydayUnitsConverge_data() {
        QTest::addColumn<QString>("file");
        const QStringList files = QDir(TEST_DATA_DIR "/inputs/unscaled").entryList(QDir::Files);
        QCOMPARE(files.size(), 9);
        for (const QString& file : files) {
            QTest::newRow(qPrintable(file)) << "unscaled/" + file;
        }
    }

    void everydayUnitsConverge() {
        QFETCH(const QString, file);
        int solved = 0;
        for (const char* kernel : {"linear", "poly(p=2)"}) {
            for (const char* learner :
                 {"svm(C=300)", "nu-svm", "one-class", "svr", "ridge", "ridge-classifier"}) {
                const Run run = train(sceneOfInput(file, kernel, learner));
                if (run.rules.classifies() && !run.scene.data.hasLabels()) {
                    continue;
                }
                QVERIFY2(run.verdict.outcome == Outcome::Converged,
                         qPrintable(QString("%1 %2: %3").arg(kernel, learner, qt(run.verdict.message()))));
                ++solved;
            }
        }
        QVERIFY(solved >= 6);
    }

    void penguinsGetTheirKnownOptimum() {
        const Run run = train(sceneOfInput("unscaled/penguin.csv", "poly(p=2)", "svm"));
        const Snapshot last = lastOf(run);
        CHECK_NEAR(last.dual->objective.value_or(missingNumber), 9.668, 5e-4);
        CHECK_NEAR(last.dual->gap.value_or(missingNumber), 0, 1e-10);
        QCOMPARE(last.errors, 3U);
        for (std::size_t i = 0; i < run.set->size(); ++i) {
            CHECK_NEAR(last.at(run.set->places[i]), last.f[i], 1e-10);
        }
        CHECK_CONTAINS(qt(run.warnings.back().sentence), "higher precision");
        CHECK_CONTAINS(errorOf<InputError>([&] { probeAt(*last.weights, {}); }), "Standardise");
    }

    // Where a double is enough, the two solvers share nothing but the problem.
    void theWideSolverAgreesWithSmo() {
        Random random(3);
        const Monitor monitor;
        int compared = 0;
        for (int trial = 0; trial < 10; ++trial) {
            const Dataset data = randomData(random, static_cast<Arrangement>(trial % 5), 14, 1);
            for (const char* learner : {"svm(C=3)", "svm(C=3, bias=absorbed, weight=2)", "svm(bias=none)",
                                        "nu-svm", "one-class(nu=0.3)", "svr", "nu-svr"}) {
                const Run run =
                    train({data, parseKernel(trial < 5 ? "linear" : "poly(p=3)"), parseLearner(learner)});
                if (!run.hasModel()) {
                    continue;
                }
                const ProgramHistory& history = programOf(run);
                const Iterate wide =
                    solveInFeatures(history.program, {run.set->explicitFeatures(), run.set->points},
                                    history.steps.coefAfter(0), monitor)
                        .value_or(Iterate());
                CHECK_NEAR(farthestApart(wide.scores, history.last.scores), 0, 1e-9);
                ++compared;
            }
        }
        QVERIFY(compared > 60);
    }

    void wideRidgeAgreesWithCholesky() {
        for (const char* learner : {"ridge", "ridge(bias=free)"}) {
            const Run run = train(example("wave(n=20)", "poly(p=4)", learner));
            const RidgeSolution wide =
                ridgeInFeatures({run.set->explicitFeatures(), run.set->points}, run.set->labels, 20 * 0.01,
                                run.rules.bias == BiasMode::Free, {})
                    .value_or(RidgeSolution());
            const Snapshot last = lastOf(run);
            CHECK_NEAR(farthestApart(wide.iterate.coef, last.weights->coef), 0, 1e-9);
            CHECK_NEAR(wide.bias, last.weights->expansion.bias(), 1e-9);
        }
    }

    void separableClassesNeverHaveHullsThatMeet() {
        for (const auto& [file, kernel] :
             {std::pair("unscaled/salarysep.csv", "poly(p=2)"), {"unscaled/tiny.csv", "linear"}}) {
            for (const char* learner : {"nu-svm", "nu-svm(nu=0.01)"}) {
                const Run run = train(sceneOfInput(file, kernel, learner));
                QCOMPARE(run.verdict.outcome, Outcome::Converged);
                QVERIFY(lastOf(run).errors <= run.set->size() / 4);
            }
        }
    }

    void anIndefiniteKernelHasNoHulls() {
        CHECK_CONTAINS(qt(train(example("moons(n=40)", "tanh", "nu-svm(nu=0.1)")).verdict.message()),
                       "No margin was found");
    }

    void aLineFarFromTheOriginIsWrittenAroundItsPoints() {
        const Run run = train(sceneOf({{1e9 - 2, 0, -1}, {1e9 + 2, 0, 1}}, "linear", "svm"));
        QCOMPARE(qt(plainText(run.story->formula(lastOf(run)))), "f(x) = (1/2)(x₁ − 1000000000)");
    }

    void slidersFollowTheSpreadOfThePoints() {
        const Scene thousands = sceneOf({{-1000, -1000, -1}, {1000, 1000, 1}}, "gaussian", "svm");
        const std::vector<SceneParameter> sliders = tunableParameters(thousands);
        QCOMPARE(sliders[0].grid(thousands, 2), (std::vector{0.01, 1000.0}));
        QCOMPARE(sliders[1].grid(thousands, 2), (std::vector{50.0, 10000.0}));
        QCOMPARE(sliders[1].grid(example("moons"), 2), (std::vector{0.05, 10.0}));
    }

    void thePointsAreNeverASliver() {
        for (const auto& [height, equalScales] : {std::pair(1.0, true), {0.1, false}, {4.0, false}}) {
            std::vector<Vec2> points(12);
            points.back() = {1, height};
            QCOMPARE(Camera::fitting(points).equalScales, equalScales);
        }
    }

    void whatNoDoubleCanHoldIsSaid() {
        const Run run = train(sceneOfInput("unscaled/stamp.csv", "poly(p=3)", "svr"));
        QCOMPARE(run.verdict.outcome, Outcome::PrecisionLimit);
        CHECK_CONTAINS(qt(run.verdict.message()), "Standardise");
    }

    void adviceCanBeFollowed() {
        const QString withoutCost = qt(
            train(sceneOfInput("unscaled/salary.csv", "poly(p=2)", "one-class(tol=1e-9)")).verdict.message());
        CHECK_CONTAINS(withoutCost, "Bring the coordinates");
        QVERIFY(!withoutCost.contains("Lower C"));
        CHECK_CONTAINS(qt(train(sceneOfInput("unscaled/salary.csv", "tanh", "kpca")).verdict.message()),
                       "The kernel is 1 for every pair");
        CHECK_CONTAINS(qt(train(sceneOfInput("unscaled/salary.csv", "tanh", "svm")).verdict.message()),
                       "standardise the axes");
        CHECK_CONTAINS(qt(train(example("wave(n=1501)", "tanh", "ridge(lambda=1e-6)")).verdict.message()),
                       "1,500 points");
    }
};

static const bool hasUnscaledTest = registerSuite<UnscaledTest>();

#include "unscaled_test.moc"
