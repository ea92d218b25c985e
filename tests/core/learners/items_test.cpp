#include "core/analysis/item_features.h"
#include "core/analysis/placement.h"
#include "core/analysis/probe.h"
#include "core/analysis/validation.h"
#include "core/kernelscope.h"
#include "core/learners/data_scale.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

constexpr std::array kernelLearners{"perceptron",
                                    "svm(C=10)",
                                    "svm(C=inf)",
                                    "svm(C=3, bias=absorbed)",
                                    "svm(C=3, bias=none)",
                                    "nu-svm(nu=0.4)",
                                    "one-class(nu=0.3)",
                                    "ridge-classifier",
                                    "kpca",
                                    "logistic",
                                    "knn(k=3)",
                                    "mkl"};

double largestGap(const std::vector<double>& a, const std::vector<double>& b) {
    double worst = a.size() == b.size() ? 0 : infinity;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        worst = worseOf(worst, std::abs(a[i] - b[i]));
    }
    return worst;
}

/// The points as vectors of three entries, turned out of their plane. That keeps every dot product.
Dataset turnedIntoSpace(const Dataset& points) {
    Dataset data;
    data.setForm({ItemKind::Vector, {"a", "b", "c"}});
    for (const Point& point : points.points()) {
        data.addItem(
            makeItem(std::vector{0.6 * point.position.x1, point.position.x2, 0.8 * point.position.x1}),
            point.classIndex);
    }
    return data;
}

std::vector<Scene> oneOfEachKind() {
    Scene flowers = example("iris", "gaussian(sigma=1)");
    Random random(1);
    flowers.data.setAgainstRest(1);
    flowers.data.keepSample(random, 30);
    return {flowers, example("dna(n=20)", "normalize(mismatch(p=4)) + 0.01*spectrum"),
            example("molecules(n=20)"), example("shapes")};
}

} // namespace

class ItemsTest : public QObject {
    Q_OBJECT

private slots:
    void vectorsLearnWhatThePlaneLearns() {
        const Dataset plane = example("moons(n=24)").data;
        for (const char* kernel :
             {"linear", "poly(p=3)", "gaussian(sigma=auto)", "laplacian + 0.5*normalize(poly)"}) {
            for (const char* learner : kernelLearners) {
                const Run flat = train({plane, parseKernel(kernel), parseLearner(learner)});
                const Run turned =
                    train({turnedIntoSpace(plane), parseKernel(kernel), parseLearner(learner)});
                QVERIFY2(turned.verdict.outcome == flat.verdict.outcome,
                         qPrintable(QString(kernel) + learner));
                QVERIFY2(!flat.hasModel() || largestGap(lastOf(flat).f, lastOf(turned).f) < 1e-4,
                         qPrintable(QString(kernel) + learner));
            }
        }
    }

    // These are past the sizes at which rows are found late, and at which none is kept.
    void manyVectorsLearnWhatThePlaneLearns() {
        for (const char* name : {"blobs(n=600)", "blobs(n=5100)"}) {
            const Scene plane = example(name, "gaussian", "svm(C=1)");
            const Snapshot turned = lastOf(train({turnedIntoSpace(plane.data), plane.kernel, plane.learner}));
            QVERIFY(largestGap(lastOf(train(plane)).f, turned.f) < 1e-4);
        }
    }

    void everyLearnerNeedsOnlyTheMatrix() {
        std::vector<std::string> learners(kernelLearners.begin(), kernelLearners.end() - 1);
        learners.insert(learners.end(), {"svr", "nu-svr", "ridge"});
        for (Scene scene : oneOfEachKind()) {
            const Dataset rows = asGramRows(scene);
            for (const std::string& learner : learners) {
                scene.learner = parseLearner(learner);
                const Run run = train(scene);
                const Run given = train({rows, parseKernel("precomputed"), scene.learner});
                QVERIFY2(run.verdict.outcome == Outcome::Converged &&
                             given.verdict.outcome == Outcome::Converged,
                         qPrintable(qt(learner + scene.kernel.text())));
                QVERIFY(largestGap(lastOf(run).f, lastOf(given).f) < 1e-7);
                for (const std::size_t step : {run.stepCount() / 2, run.stepCount()}) {
                    const Snapshot now = snapshotAt(run, step);
                    CHECK_NEAR(now.of({.item = makeItem(scene.data.points()[3].item->content)}), now.f[3],
                               1e-9);
                }
            }
        }
    }

    void foldsOfItemsAndOfTheirMatrixAgree() {
        Monitor monitor;
        for (const Scene& scene : oneOfEachKind()) {
            const Score score = crossValidate(scene, 5, monitor);
            QVERIFY(score.hadModel && 2 * score.errors < score.count);
            QCOMPARE(crossValidate({asGramRows(scene), parseKernel("precomputed"), scene.learner}, 5, monitor)
                         .errors,
                     score.errors);
        }
    }

    void aLearnerOrAKernelOfThePlaneSaysWhyNot() {
        for (const char* learner : {"mlp", "kcca"}) {
            CHECK_CONTAINS(qt(train(example("xor-words", {}, learner)).verdict.message()),
                           "needs points of the plane");
        }
        CHECK_CONTAINS(qt(train(example("xor-words", "gaussian")).verdict.message()),
                       "Use spectrum, mismatch or subsequence.");
        CHECK_CONTAINS(qt(train(example("xor", "wl")).verdict.message()),
                       "wl compares graphs, and these are points");
    }

    void theExamplesShowWhatTheyClaim() {
        for (const char* kernel : {"spectrum(p=1)", "spectrum(p=2)", "spectrum(p=1) + spectrum(p=2)"}) {
            QCOMPARE(train(example("xor-words", kernel, "svm(C=inf)")).verdict.outcome,
                     Outcome::NotSeparable);
        }
        QCOMPARE(lastOf(train(example("xor-words"))).weights->coef, (std::vector{1.0, -1.0, 1.0, -1.0}));
        for (const char* kernel : {"wl(rounds=5)", "walk(length=4)"}) {
            CHECK_CONTAINS(qt(train(example("hexagon", kernel)).warnings.at(0).sentence),
                           "cannot tell items 1 and 2 apart");
        }
        QCOMPARE(train(example("shapes", "gaussian(sigma=0.1)", "svm(C=inf)")).verdict.outcome,
                 Outcome::NotSeparable);
        for (const char* name : {"hexagon", "shapes", "rings-trees", "molecules", "dna", "three-eight"}) {
            QCOMPARE(lastOf(train(example(name))).errors, 0U);
        }
        for (const auto& [name, size, features] : {std::tuple("iris", 150U, 4U),
                                                   {"wine", 178U, 13U},
                                                   {"penguins", 342U, 4U},
                                                   {"digits", 1797U, 64U}}) {
            const Dataset table = example(name).data;
            QVERIFY(table.size() == size && table.form().features.size() == features);
        }
    }

    void theHeaviestFeatureOfTheDnaIsInTheMotif() {
        const Run run = train(example("dna"));
        const Snapshot last = lastOf(run);
        const ItemFeatures features(run.scene.kernel, run.scene.data);
        const ItemFeatures::Vector w =
            features.weights(*last.weights, {}).value_or(ItemFeatures::Vector{{0, {"none"}}});
        CHECK_CONTAINS("GATTACAG", qt(std::ranges::max_element(w, {}, [](const auto& entry) {
                                          return entry.second.value;
                                      })->second.name));
        const ItemPointer probe = makeItem(std::string("CCCCCCGATTACAGCCCCCC"));
        const std::vector<double> shares =
            ItemFeatures::product(*probe, features.of(*probe).value_or(std::vector<Occurrence>()), w).shares;
        CHECK_NEAR(std::reduce(shares.begin(), shares.end()) + last.weights->expansion.bias(),
                   probeAt(last, probe).f, 1e-9);
        const auto strongest = std::ranges::max_element(shares) - shares.begin();
        QVERIFY(strongest >= 6 && strongest < 14);
    }

    // A projection on orthonormal directions brings no two items further apart.
    void thePictureAlongWIsAnExactProjection() {
        for (Scene scene : oneOfEachKind()) {
            holdOut(scene.data, 0.2);
            const Run run = train(scene);
            const Snapshot now = snapshotAt(run, run.stepCount() / 2);
            const Placement placement = placeItems(run, &now, nullptr, {.keepsMeans = false}, {});
            QCOMPARE(placement.kind, Placement::Kind::AlongW);
            const std::vector<Vec2> places = placement.data.positions();
            double acrossW = 0;
            for (std::size_t i = 0; i < places.size(); ++i) {
                CHECK_NEAR(places[i].x2 * std::sqrt(now.weights->squaredNorm), now.f[i], 1e-9);
                CHECK_NEAR((*placement.model)(places[i]), now.f[i], 1e-9);
                acrossW += now.weights->coef[i] * places[i].x1;
                const double squared =
                    run.set->kernelAt(i, i) - 2 * run.set->kernelAt(i, 0) + run.set->kernelAt(0, 0);
                QVERIFY(dot(places[i] - places[0], places[i] - places[0]) <= squared + 1e-6);
            }
            CHECK_NEAR(acrossW, 0, 1e-7);
            const Point& held = placement.data.testPoints().front();
            CHECK_NEAR((*placement.model)(held.position), now.of(held), 1e-9);
        }
    }

    void aSliceThroughAnItemGivesItsOwnF() {
        for (const Scene& scene : {oneOfEachKind().front(), example("shapes")}) {
            const Run run = train(scene);
            const Snapshot last = lastOf(run);
            const Placement slice = placeItems(
                run, &last, nullptr, {std::array<std::size_t, 2>{3, 1}, scene.data.points()[5].item}, {});
            CHECK_NEAR((*slice.model)(slice.data.points()[5].position), last.f[5], 1e-9);
        }
    }

    void standardisedFeaturesComeBack() {
        Scene scene = example("iris", "gaussian(sigma=auto)");
        const Dataset given = scene.data;
        scene.data.setStandardised(true);
        for (const Spread spread : scene.data.featureSpreads()) {
            CHECK_NEAR(spread.mean, 0, 1e-12);
            CHECK_NEAR(spread.deviation, 1, 1e-12);
        }
        CHECK_NEAR(autoWidth(scene), std::sqrt(2.0), 1e-12);
        scene.data.setStandardised(false);
        QVERIFY(scene.data == given);
    }

    void anIndefiniteMatrixIsFlagged() {
        const Scene bent = example("moons(n=80)", "tanh(beta1=2)");
        const Run run = train({asGramRows(bent), parseKernel("precomputed")});
        CHECK_CONTAINS(qt(run.warnings.at(0).sentence), "is indefinite");
        QVERIFY(!lastOf(run).margin);
        const Run lowRank = train({asGramRows(example("moons(n=80)", "linear")), parseKernel("precomputed")});
        QVERIFY(lowRank.set->definiteness() == Definiteness::Semidefinite && lastOf(lowRank).margin);
    }

    void theLibraryTrainsFromAGramMatrix() {
        const std::vector<std::vector<double>> gram{{9, 1, 1, 1}, {1, 9, 1, 1}, {1, 1, 9, 1}, {1, 1, 1, 9}};
        const std::vector<std::string> labels{"-", "+", "+", "-"};
        const std::optional<Fit> fit = Training::fromGram(gram, labels, "svm(C=inf)").fit();
        if (!fit) {
            QFAIL("There is no model.");
        }
        QCOMPARE(fit->coef(), (std::vector{-0.125, 0.125, 0.125, -0.125}));
        QCOMPARE(fit->fromKernelValues({1, 9, 1, 1}), 1);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (*fit)(0, 0));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, fit->fromKernelValues({1, 9}));
        CHECK_CONTAINS(
            errorOf<std::invalid_argument>([] { Training::fromGram({{1, 2}, {3, 1}}, {"a", "b"}, "svm"); }),
            "row 1, column 2 holds 2");
        CHECK_CONTAINS(
            errorOf<std::invalid_argument>([] { Training::fromGram({{1, 2}, {2}}, {"a", "b"}, "svm"); }),
            "row 2, column 2");
        CHECK_CONTAINS(errorOf<std::invalid_argument>([] { Training({{0, 0, "a"}}, "spectrum", "svm"); }),
                       "compares strings");
    }
};

static const bool hasItemsTest = registerSuite<ItemsTest>();

#include "items_test.moc"
