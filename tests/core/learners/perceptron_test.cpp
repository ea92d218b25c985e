#include "core/learners/separability.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <numbers>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

QString formulaAt(const Run& run, std::size_t step) {
    return qt(plainText(run.story->formula(snapshotAt(run, step))));
}

std::size_t separableLabellings(std::string_view kernel) {
    Random random(5);
    Scene scene{randomData(random, Arrangement::Scattered, 8, 1), parseKernel(kernel), parseLearner("svm")};
    Monitor monitor;
    std::size_t count = 0;
    for (unsigned bits = 0; bits < 256; ++bits) {
        for (unsigned i = 0; i < 8; ++i) {
            scene.data.setClass(i, (bits >> i) & 1U);
        }
        count += separability(TrainingSet(scene.data, scene.kernel, {}), monitor) == Separability::Separable
                     ? 1
                     : 0;
    }
    return count;
}

} // namespace

class PerceptronTest : public QObject {
    Q_OBJECT

private slots:
    void xorStepByStep() {
        const Run run = train(example("xor", "", "perceptron(bias=none)"));
        QCOMPARE(formulaAt(run, 0), "f(x) = 0");
        QCOMPARE(formulaAt(run, 1), "f(x) = −x₁² − x₂² − 2x₁x₂ + 2x₁ + 2x₂ − 1");
        QCOMPARE(formulaAt(run, 3), "f(x) = x₁² + x₂² − 6x₁x₂ + 2x₁ + 2x₂ + 1");
        QVERIFY(!snapshotAt(run, 3).margin);
        for (const Run& finished : {run, train(example("xor", "", "perceptron"))}) {
            QCOMPARE(finished.stepCount(), 8U);
            QCOMPARE(formulaAt(finished, 8), "f(x) = −8x₁x₂");
            QCOMPARE(snapshotAt(finished, 8).margin.value_or(0), std::numbers::sqrt2);
        }
    }

    void linearXorCyclesAtAnyScale() {
        for (const double s : {1.0, 0.1, 0.7, 1e-3, 1e4}) {
            const Run run =
                train(sceneOf({{-s, -s, -1}, {-s, s, 1}, {s, -s, 1}, {s, s, -1}}, "linear", "perceptron"));
            QCOMPARE(run.verdict.outcome, Outcome::Cycling);
            CHECK_CONTAINS(qt(run.verdict.advice), "every 4 steps");
        }
        QVERIFY(snapshotAt(train(example("xor", "linear", "perceptron")), 4).model->isConstant());
    }

    void saysWhenTheKernelCannotSeparate() {
        const std::vector<Labelled> draggedXor{{-1, -1, -1}, {-1, 1, 1}, {1, -1, 1}, {1.2371, 0.9113, -1}};
        const Run wandering = train(sceneOf(draggedXor, "linear", "perceptron"));
        QCOMPARE(wandering.verdict.outcome, Outcome::NotSeparable);
        QCOMPARE(wandering.stepCount(), 400U);
        QCOMPARE(train(example("xor", "linear", "perceptron(order=shuffled)")).verdict.outcome,
                 Outcome::NotSeparable);
        // tanh(x·z) is odd, so f − b takes opposite values at opposite corners.
        QCOMPARE(train(example("xor", "tanh", "perceptron(order=shuffled)")).verdict.outcome,
                 Outcome::NotSeparable);
        QCOMPARE(train(example("noisy-xor", "tanh(beta1=0.01)", "perceptron")).verdict.outcome,
                 Outcome::PrecisionLimit);
        QCOMPARE(train(example("overlap(n=20000)", "linear", "perceptron")).verdict.outcome,
                 Outcome::NotSeparable);
    }

    void stepLimitProvesNothing() {
        const Run run = train(example("xor", "", "perceptron(max_steps=7)"));
        QCOMPARE(run.verdict.outcome, Outcome::StepLimit);
        QCOMPARE(run.stepCount(), 7U);
        CHECK_CONTAINS(qt(run.verdict.advice), "proves nothing");
        QCOMPARE(train(example("xor", "", "perceptron(max_steps=8)")).verdict.outcome, Outcome::Converged);
    }

    void aSmallBiasStaysInTheFormula() {
        const Run run = train(sceneOf({{1e7, 0, 1}, {0, 0, -1}}, "linear", "perceptron"));
        QCOMPARE(formulaAt(run, run.stepCount()), "f(x) = 1×10⁷x₁ − 1");
        QCOMPARE(qt(plainText(math::number(4e-9))), "4×10⁻⁹");
    }

    void tieRules() {
        // The first point is negative and scores 0.
        for (const auto& [tie, updates] :
             {std::pair("mistake", true), {"positive", true}, {"negative", false}}) {
            const Run run = train(example("and", "", std::string("perceptron(tie=") + tie + ")"));
            QCOMPARE(stepsOf(run).step(1).isUpdate(), updates);
            QCOMPARE(lastSnapshot(run).errors, 0U);
        }
    }

    void roundOffDecidesNoTie() {
        const Run run =
            train(sceneOf({{0.1, 0.3, 1}, {0.9, -0.3, 1}, {-1, -1, -1}}, "linear", "perceptron(bias=none)"));
        QVERIFY(stepsOf(run).step(2).score == 0);
        QVERIFY(stepsOf(run).step(2).isUpdate());
    }

    void everyStepFollowsTheRule() {
        Random random(11);
        for (int trial = 0; trial < 30; ++trial) {
            const Scene scene{randomData(random, Arrangement::Scattered, trial % 5 == 0 ? 130 : 9, 1),
                              parseKernel(trial % 2 == 0 ? "gaussian(sigma=0.5)" : "poly(p=3)"),
                              parseLearner(trial % 3 == 0 ? "perceptron(order=shuffled, max_steps=400)"
                                                          : "perceptron(max_steps=400)")};
            const Run run = train(scene);
            QVERIFY(run.stepCount() >= scene.data.size());
            std::vector<double> coef(scene.data.size());
            double bias = 0;
            for (std::size_t number = 1; number <= run.stepCount(); ++number) {
                const Step step = stepsOf(run).step(number);
                const std::size_t i = step.points.front();
                const auto f = static_cast<double>(
                    plainSum(*run.set->kernel, scene.data, coef, bias, scene.data.points()[i].position));
                CHECK_NEAR(step.score, f, 1e-9);
                if (scene.data.label(i) * f <= 0) {
                    coef[i] += scene.data.label(i);
                    bias += scene.data.label(i);
                }
                QVERIFY(stepsOf(run).coefAfter(number) == coef);
            }
        }
    }

    void convergenceTheorem() {
        Random random(2);
        for (int trial = 0; trial < 40; ++trial) {
            Scene scene{randomData(random, Arrangement::Separated, 15, 1), parseKernel("linear"),
                        parseLearner("svm(C=inf, bias=absorbed)")};
            const Run widest = train(scene);
            const double inverseMarginSquared = 2 * lastSnapshot(widest).dual->objective.value_or(0);
            scene.learner = parseLearner("perceptron(order=shuffled)");
            const Run run = train(scene);
            QCOMPARE(run.verdict.outcome, Outcome::Converged);
            QVERIFY(run.history->updatesUpTo(run.stepCount()) <=
                    std::ranges::max(run.set->matrix->diagonal()) * inverseMarginSquared);
        }
    }

    void coversCounts() {
        QCOMPARE(separableLabellings("linear"), 58U);
        QCOMPARE(separableLabellings("poly"), 240U);
    }

    void longRunsRewindExactly() {
        const Run run =
            train(sceneOf({{10, 10, -1}, {10, 11, -1}, {11, 10, -1}, {11, 11, 1}}, "linear", "perceptron"));
        std::vector<double> coef(4);
        std::size_t lastUpdate = 0;
        for (std::size_t number = 1; number <= run.stepCount(); ++number) {
            QCOMPARE(run.history->previousUpdate(number), lastUpdate);
            for (const Change& change : stepsOf(run).step(number).changes) {
                coef[change.point] = change.coef;
                QCOMPARE(run.history->nextUpdate(lastUpdate), number);
                lastUpdate = number;
            }
            QVERIFY(stepsOf(run).coefAfter(number) == coef);
        }
        QCOMPARE(run.stepCount(), 4U * 1735);
    }

    void aDragShowsTheStartOfTheTrueRun() {
        Scene scene = example("random-labels(n=200)", "gaussian(sigma=1)", "perceptron(max_steps=100000)");
        const Run before = train(scene);
        scene.data.move(0, {0.1, 0.2});
        Monitor monitor;
        const Run followed = followOrTrain(&before, scene, monitor);
        QCOMPARE(followed.verdict.outcome, Outcome::Provisional);
        const std::size_t steps =
            qt(followed.verdict.headline).remove(QRegularExpression(R"(\D)")).toULongLong();
        QVERIFY(steps >= 200 && steps < 20'000);
        const Snapshot shown = lastOf(followed);
        const Snapshot real = snapshotAt(train(scene), steps);
        QVERIFY(shown.weights->coef == real.weights->coef);
        QCOMPARE(shown.errors, real.errors);
    }
};

static const bool hasPerceptronTest = registerSuite<PerceptronTest>();

#include "perceptron_test.moc"
