#include "core/analysis/probe.h"
#include "core/training/scene_parameter.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// Rosenblatt's rule on w and b, as a book gives it. Returns w₁, w₂ and b after each step.
std::vector<std::array<double, 3>> primalPerceptron(const Dataset& data, std::array<double, 3> w, double rate,
                                                    std::size_t steps) {
    std::vector<std::array<double, 3>> path;
    for (std::size_t step = 0; step < steps; ++step) {
        const Vec2 x = data.points()[step % data.size()].position;
        const double y = data.label(step % data.size());
        if (y * (w[0] * x.x1 + w[1] * x.x2 + w[2]) <= 0) {
            w = {w[0] + rate * y * x.x1, w[1] + rate * y * x.x2, w[2] + rate * y};
        }
        path.push_back(w);
    }
    return path;
}

bool saysAlphaIsNotUnique(const Run& run) {
    return std::ranges::any_of(
        run.warnings, [](const Warning& warning) { return warning.sentence.starts_with("α is not unique"); });
}

} // namespace

class BookRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theOrGateAtHalfRate() {
        const Run run = train(
            sceneOfInput("exercise_or_gate_rate_half.csv", "linear", "perceptron(rate=0.5, tie=positive)"));
        QCOMPARE(weightVector(snapshotAt(run, 4)), (std::vector{0.0, 0.5}));
        QCOMPARE(snapshotAt(run, 4).at({}), 0.0);
        QCOMPARE(weightVector(lastOf(run)), (std::vector{0.5, 0.5}));
        QCOMPARE(lastOf(run).at({}), -0.5);
        QCOMPARE(lastOf(run).weights->coef, (std::vector{-1.5, 0.5, 0.5, 0.0}));
        QVERIFY(traced<Vec2>(run, "w").at(6) == (Vec2{0.5, 0.5}));
    }

    // On a grid, with these rates and starts, the book's arithmetic is exact in binary, ties included.
    void thePerceptronFollowsTheBookFromAnyStart() {
        Random random(4);
        for (int trial = 0; trial < 40; ++trial) {
            Scene scene{randomData(random, Arrangement::Grid, 5, 1), parseKernel("linear"),
                        parseLearner("perceptron(max_steps=40)")};
            const auto quarters = [&random] { return static_cast<double>(random.below(9)) / 4 - 1; };
            const std::array start{quarters(), quarters(), quarters()};
            const double rate = trial % 2 == 0 ? 0.25 : 2;
            for (const auto& [key, value] :
                 {std::pair("w1", start[0]), {"w2", start[1]}, {"b", start[2]}, {"rate", rate}}) {
                scene.learner.set(key, value);
            }
            const Run run = train(scene);
            const auto path = primalPerceptron(scene.data, start, rate, run.stepCount());
            QVERIFY(path.size() >= 5);
            for (std::size_t step = 1; step <= path.size(); ++step) {
                const Snapshot now = snapshotAt(run, step);
                const auto [w1, w2, b] = path[step - 1];
                QCOMPARE(weightVector(now), (std::vector{w1, w2}));
                QCOMPARE(now.weights->expansion.bias(), b);
                QCOMPARE(now.f[2], dot({w1, w2}, run.set->places[2]) + b);
                QVERIFY(traced<Vec2>(run, "w")[step - 1] == (Vec2{w1, w2}) &&
                        traced<double>(run, "b")[step - 1] == b);
            }
        }
    }

    // In doubles, 0.1 + 0.2 − 0.3 is not 0.
    void decimalTiesAreTies() {
        const Run run = train(
            sceneOf({{1, 1, 1}, {-1, -1, -1}}, "linear", "perceptron(rate=0.1, w1=0.1, w2=0.2, b=-0.3)"));
        QVERIFY(stepsOf(run).step(1).score == 0 && stepsOf(run).step(1).isUpdate());
        QCOMPARE(train(example("xor", "linear", "perceptron(rate=0.1, w1=0.3)")).verdict.outcome,
                 Outcome::Cycling);
    }

    void whatNeedsAStartAtZeroSaysSo() {
        const Run run = train(example("and", "linear", "perceptron(w1=1)"));
        Monitor monitor;
        QVERIFY(run.story->lessonValue("bound", lastOf(run), monitor).empty());
        CHECK_CONTAINS(errorOf<InputError>([&] { probeAt(*lastOf(run).weights, {}); }), "starting weights");
        CHECK_CONTAINS(qt(train(example("xor", "poly", "perceptron(w1=1)")).verdict.message()),
                       "linear kernel");
        CHECK_CONTAINS(qt(train(example("and", "linear", "perceptron(b=1, bias=none)")).verdict.message()),
                       "b stays 0");
    }

    void aWeightCountsEachPointThatOften() {
        const Scene weighted = example("imbalance(n=40)", "gaussian", "svm(C=0.5, weight=3)");
        Scene repeated = example("imbalance(n=40)", "gaussian", "svm(C=0.5)");
        for (const Point& point : weighted.data.points()) {
            for (int copy = 0; copy < 2 && point.classIndex == 1; ++copy) {
                repeated.data.add(point.position, 1);
            }
        }
        const Snapshot ours = lastOf(train(weighted));
        const Snapshot theirs = lastOf(train(repeated));
        for (std::size_t i = 0; i < 40; ++i) {
            CHECK_NEAR(ours.f[i], theirs.f[i], 1e-9);
        }
        CHECK_NEAR(ours.dual->gap.value_or(missingNumber), 0, 1e-12);
        const Caps balanced =
            lastOf(train(example("imbalance(n=40)", "linear", "svm(C=2, weight=balanced)"))).dual->caps;
        QCOMPARE(balanced.positive, 2.0 * 40 / (2 * 4));
        QCOMPARE(balanced.negative, 2.0 * 40 / (2 * 36));
    }

    void aDraggedWeightEndsAtTheSameModel() {
        Monitor monitor;
        const Run before = train(example("imbalance", "linear", "svm(weight=2)"));
        for (const char* learner : {"svm(weight=6)", "svm(C=3, weight=2)"}) {
            const Scene scene = example("imbalance", "linear", learner);
            CHECK_NEAR(lastOf(followOrTrain(&before, scene, monitor)).at({1, 1}),
                       lastOf(train(scene)).at({1, 1}), 0.02);
        }
    }

    void theWeightLeavesTheSlidersNumbersAlone() {
        const std::vector<SceneParameter> sliders = tunableParameters(example("moons", "gaussian", "svm"));
        QCOMPARE(sliders.size(), 2U);
        QVERIFY(sliders[0].parameter().key == "C" && sliders[1].parameter().key == "sigma");
    }

    void imbalanceIsNamedAsTheCause() {
        Scene scene = example("imbalance(n=200, noise=1.5)", "linear", "svm");
        const Run run = train(scene);
        QCOMPARE(run.verdict.outcome, Outcome::NoBoundary);
        CHECK_CONTAINS(qt(run.verdict.advice), "180 points against 20");
        scene.learner = parseLearner("svm(weight=balanced)");
        QCOMPARE(train(scene).verdict.outcome, Outcome::Converged);
        CHECK_CONTAINS(qt(train(example("xor", "linear", "svm(weight=3)")).verdict.advice),
                       "With this weight, giving up the class −1");
    }

    // The slope is Sxy / (Sxx + nλ) = 5 / (2 + 3), and the line goes through the means (2, 13/3).
    void ridgeWithAFreeBias() {
        const Snapshot last =
            lastOf(train(sceneOf({{1, 2, 1}, {2, 4, 1}, {3, 7, 1}}, "linear", "ridge(lambda=1, bias=free)")));
        CHECK_NEAR(last.weights->expansion.bias(), 7.0 / 3, 1e-14);
        CHECK_NEAR(last.at({10, 0}), 10 + 7.0 / 3, 1e-13);

        const Run run = train(example("moons(n=21)", "gaussian", "ridge-classifier(bias=free)"));
        const Weights weights = *lastOf(run).weights;
        CHECK_NEAR(std::reduce(weights.coef.begin(), weights.coef.end()), 0, 1e-13);
        for (std::size_t i = 0; i < 21; ++i) {
            const long double f = plainSum(*run.set->kernel, run.scene.data, weights.coef,
                                           weights.expansion.bias(), run.set->places[i]);
            CHECK_NEAR(f + 21 * 0.01 * weights.coef[i], run.set->labels[i], 1e-12);
        }
    }

    void symmetricPointsWeighTheSame() {
        for (const auto& [file, kernel, alpha] :
             {std::tuple("symmetric_rings.csv", "poly(p=2, c=1)", 1.0 / 9),
              {"symmetric_square.csv", "linear", 1.0 / 4},
              {"symmetric_two_rows.csv", "linear", 1.0 / 6}}) {
            const Run run = train(sceneOfInput(file, kernel, "svm"));
            const Snapshot last = lastOf(run);
            for (std::size_t i = 0; i < run.set->size(); ++i) {
                CHECK_NEAR(last.weights->alpha(i), alpha, 1e-15);
            }
            QVERIFY(saysAlphaIsNotUnique(run) &&
                    stepsOf(run).coefAfter(run.stepCount()) == last.weights->coef);
            QVERIFY(!saysAlphaIsNotUnique(train(sceneOfInput(file, "gaussian", "svm"))));
        }
    }

    // All four points lie on the margins in the first scene, but the bounds leave α no freedom.
    void boundsShapeTheLeastNorm() {
        const Run pinned =
            train(sceneOf({{0, 0, -1}, {0, 2, 1}, {1, 0, -1}, {-1, 2, 1}}, "linear", "svm(C=inf)"));
        QVERIFY(!saysAlphaIsNotUnique(pinned));
        // Without its bound, the point at x₁ = 9 would get a negative α.
        const Run run = train(
            sceneOf({{0, 2, 1}, {-1, 0, -1}, {2, 0, -1}, {4, 0, -1}, {9, 0, -1}}, "linear", "svm(C=inf)"));
        const Snapshot last = lastOf(run);
        QVERIFY(saysAlphaIsNotUnique(run));
        CHECK_NEAR(last.weights->alpha(1), 13.0 / 38, 1e-15);
        QCOMPARE(last.weights->alpha(4), 0.0);
    }

    void alphaDoesNotDependOnTheOrder() {
        Random random(8);
        int many = 0;
        for (int trial = 0; trial < 200; ++trial) {
            Scene scene{randomData(random, Arrangement::Grid, 10, 1),
                        parseKernel(std::array{"linear", "poly", "gaussian"}[trial % 3]),
                        parseLearner(trial % 2 == 0 ? "svm(C=2)" : "svr(epsilon=0.5)")};
            const Run run = train(scene);
            for (std::size_t i = 0; i < 9; ++i) {
                scene.data.reorder(9, i);
            }
            const Snapshot forwards = lastOf(run);
            const Snapshot backwards = lastOf(train(scene));
            for (std::size_t i = 0; i < 10; ++i) {
                CHECK_NEAR(forwards.weights->coef[i], backwards.weights->coef[9 - i], 1e-9);
            }
            many += saysAlphaIsNotUnique(run) ? 1 : 0;
        }
        QVERIFY(many > 50);
    }
};

static const bool hasBookRulesTest = registerSuite<BookRulesTest>();

#include "book_rules_test.moc"
