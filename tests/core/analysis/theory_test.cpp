#include "core/analysis/barrier.h"

#include "core/analysis/labellings.h"
#include "core/analysis/mixture.h"
#include "core/analysis/pair_step.h"
#include "core/analysis/parabola.h"
#include "core/analysis/resampling.h"
#include "core/analysis/ridge_basis.h"
#include "core/analysis/solver_race.h"
#include "core/analysis/summands.h"
#include "core/analysis/svm_dual.h"
#include "core/analysis/tanh_map.h"
#include "core/analysis/taylor.h"
#include "core/geometry/hulls.h"
#include "core/training/train.h"
#include "tests/support/reference_svm.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

class CancelledTheory final : public Monitor {
public:
    bool cancelled() const override { return true; }
};

std::ptrdiff_t survivorsOf(const Scene& scene, double margin) {
    Monitor monitor;
    return std::ranges::count_if(allLabellings(scene, monitor),
                                 [margin](const Labelling& one) { return one.survives(margin); });
}

// Q from its definition.
double dualByHand(const Scene& scene, const std::vector<double>& alpha) {
    const KernelPointer kernel = scene.kernel.function();
    const std::vector<Vec2> x = scene.data.positions();
    double sum = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        sum += alpha[i];
        for (std::size_t j = 0; j < x.size(); ++j) {
            sum -=
                alpha[i] * alpha[j] * scene.data.label(i) * scene.data.label(j) * (*kernel)(x[i], x[j]) / 2;
        }
    }
    return sum;
}

std::vector<double> alphasAfter(const Run& run, std::size_t step) {
    std::vector<double> alpha = stepsOf(run).coefAfter(step);
    std::ranges::for_each(alpha, [](double& value) { value = std::abs(value); });
    return alpha;
}

} // namespace

class TheoryTest : public QObject {
    Q_OBJECT

private slots:
    void twoPointsHaveTheTextbookDual() {
        const DualRay ray = dualRay(train(sceneOf({{1, 1, -1}, {4, 5, 1}}, "linear", "svm(C=inf)")), {});
        QVERIFY(ray.isPair && ray.reach == infinity);
        CHECK_NEAR(ray.pairDistance(), 5, 1e-12);
        CHECK_NEAR(ray.primal, 2.0 / 25, 1e-12);
        for (const double t : {0.0, 0.3, 1.0, 1.7}) {
            const double alpha = t * 2 / 25;
            CHECK_NEAR(ray.at(t), 2 * alpha - alpha * alpha * 25 / 2, 1e-12);
            QCOMPARE(ray.gapAt(t) == 0, t == 1);
        }
    }

    void theRayMeetsLibsvmsOptimumAndEndsAtTheBox() {
        const Scene scene = example("moons(n=40)", "gaussian(sigma=0.7)", "svm(C=2)");
        const Run run = train(scene);
        const DualRay ray = dualRay(run, {});
        ReferenceSvm reference(scene, 1e-8);
        reference.train();
        CHECK_NEAR(ray.primal, std::abs(reference.objective()), 1e-4);
        QCOMPARE(ray.reach, 1.0);
        std::vector<double> half = alphasAfter(run, run.stepCount());
        std::ranges::for_each(half, [](double& alpha) { alpha /= 2; });
        CHECK_NEAR(ray.at(0.5), dualByHand(scene, half), 1e-9);
        for (const char* learner :
             {"svm(C=inf)", "svm(bias=absorbed)", "svm(bias=none)", "svm(weight=3)", "svm(C=1e6)", "mkl"}) {
            const DualRay other = dualRay(train(example("blobs(n=12)", "linear + gaussian", learner)), {});
            CHECK_NEAR(other.at(1), other.primal, 1e-6 * other.primal);
        }
        QVERIFY(!hasSvmDual(train(example("blobs", "linear", "nu-svm"))));
    }

    void onlyTheOptimumKeepsToTheStaircase() {
        const Run run = train(example("overlapping-blobs(n=30)", "linear", "svm(C=1)"));
        const auto violators = [&run](std::size_t step) {
            return std::ranges::count(kktPlaces(*run.set, snapshotAt(run, step)), true, &KktPlace::violates);
        };
        QCOMPARE(violators(0), 30);
        QVERIFY(violators(run.stepCount() / 2) > 0);
        QCOMPARE(violators(run.stepCount()), 0);
        ReferenceSvm reference(run.scene, 1e-8);
        reference.train();
        const std::vector<KktPlace> places = kktPlaces(*run.set, lastOf(run));
        for (std::size_t i = 0; i < places.size(); ++i) {
            CHECK_NEAR(places[i].margin, run.scene.data.label(i) * reference.fAt(run.scene.data.points()[i]),
                       1e-4);
        }
    }

    // The top of the parabola through three values of Q.
    void theUnclippedPlaceIsTheBestOnItsLine() {
        const Run run = train(example("moons(n=20)", "gaussian(sigma=1)", "svm(C=2)"));
        std::array<int, 2> seen{};
        for (std::size_t step = 1; step <= run.stepCount() && stepsOf(run).step(step).kind == StepKind::Pair;
             ++step) {
            const PairStep pair = pairStep(programOf(run), step, {});
            const auto [i, j] = pair.variables;
            QCOMPARE(run.set->labels[i] * pair.direction.x1 + run.set->labels[j] * pair.direction.x2, 0.0);
            const auto along = [&](double t) {
                std::vector<double> alpha = alphasAfter(run, step - 1);
                alpha[pair.variables[0]] += t * pair.direction.x1;
                alpha[pair.variables[1]] += t * pair.direction.x2;
                return dualByHand(run.scene, alpha);
            };
            const Vec2 top =
                pair.before +
                ((along(1) - along(-1)) / (2 * (2 * along(0) - along(1) - along(-1)))) * pair.direction;
            CHECK_NEAR(length(pair.unclipped.value_or(Vec2{missingNumber}) - top), 0, 1e-7);
            QCOMPARE(pair.isClipped, std::min(top.x1, top.x2) < -1e-9 || std::max(top.x1, top.x2) > 2 + 1e-9);
            ++seen[pair.isClipped ? 1 : 0];
        }
        QVERIFY(seen[0] > 0 && seen[1] > 0);
    }

    void theBarrierStaysInsideAndReachesTheOptimum() {
        for (const char* learner :
             {"svm(C=2)", "svm(C=inf)", "svm(C=1000)", "svm(C=2, bias=none)", "svm(weight=4)"}) {
            const Run run = train(example("moons(n=24)", "gaussian(sigma=0.5)", learner));
            const BoxProgram& program = programOf(run).program;
            const BarrierPath path = barrierPath(program, {.gap = 1e-8}, {});
            QVERIFY2(path.hasArrived, learner);
            double last = -infinity;
            for (const std::vector<double>& alpha : path.centres) {
                double balance = 0;
                for (std::size_t i = 0; i < alpha.size(); ++i) {
                    QVERIFY(alpha[i] > 0 && alpha[i] < program.upper[i] - program.lower[i]);
                    balance += program.fixesSum ? alpha[i] * run.set->labels[i] : 0;
                }
                CHECK_NEAR(balance, 0, 1e-6);
                QVERIFY(dualByHand(run.scene, alpha) > last);
                last = dualByHand(run.scene, alpha);
            }
            CHECK_NEAR(last, dualByHand(run.scene, alphasAfter(run, run.stepCount())), 1e-7 * last);
            const SolverPaths paths = solverPaths(programOf(run), {});
            CHECK_NEAR(length(paths.smo.back() - paths.barrier.back()), 0,
                       1e-3 * (1 + length(paths.smo.back())));
        }
    }

    void theCountedWorkIsRepeatableAndTheBarriersIsCubic() {
        const Run run = train(example("moons(n=100)", "gaussian(sigma=0.5)", "svm(C=1)"));
        const SolverCosts costs = solverCosts(programOf(run), {});
        QVERIFY(costs.smo == solverCosts(programOf(run), {}).smo);
        QCOMPARE(costs.smo.size(), 8U);
        QCOMPARE(costs.barrier.size(), 8U);
        QVERIFY(growthExponent(costs.barrier) > 2.4 && growthExponent(costs.barrier) < 3.3);
        QVERIFY(costs.smo.back().x2 < costs.barrier.back().x2);
        CHECK_NEAR(growthExponent({{2, 12}, {4, 48}, {10, 300}}), 2, 1e-12);
    }

    // On the square, a corner is cut off with a margin of 1/√2, and a side with 1.
    void theSquaresLabellingsFallAwayAsTheMarginGrows() {
        const Scene square = example("xor", "linear", "svm");
        QCOMPARE(survivorsOf(square, 0), 14);
        QCOMPARE(survivorsOf(square, std::sqrt(0.5)), 14);
        QCOMPARE(survivorsOf(square, 0.71), 6);
        QCOMPARE(survivorsOf(square, 1.01), 2);
        QCOMPARE(survivorsOf(example("xor", "poly(p=2, c=1)", "svm"), 0), 16);
    }

    void labellingsAgreeWithCoverAndWithTheHulls() {
        Scene scene = example("random-labels(n=7)", "linear", "svm(bias=none)");
        QCOMPARE(survivorsOf(scene, 0), 14);
        scene.learner = parseLearner("perceptron");
        QCOMPARE(survivorsOf(scene, 0), 2 * (1 + 6 + 15));
        for (std::size_t i = 0; i < scene.data.size(); ++i) {
            scene.data.move(i, scene.data.points()[i].position + Vec2{30, -20});
        }
        Monitor monitor;
        const std::vector<Labelling> all = allLabellings(scene, monitor);
        for (std::size_t k = 1; k + 1 < all.size(); ++k) {
            const LinearRule line = all[k].line.value_or(LinearRule());
            double least = infinity;
            for (std::size_t i = 0; i < scene.data.size(); ++i) {
                scene.data.setClass(i, isPositiveIn(k, i) ? 1 : 0);
                least = std::min(least, scene.data.label(i) * line(scene.data.points()[i].position));
            }
            const double half = classHulls(scene.data, monitor).bridge.value_or(Segment()).length() / 2;
            CHECK_NEAR(all[k].margin.value_or(0), half, 1e-7);
            CHECK_NEAR(least, half > 0 ? 1 : 0, 1e-6);
        }
    }

    void theSvmsLinesScatterLess() {
        const Scene scene = example("blobs", "gaussian", "perceptron");
        Monitor monitor;
        const Resampled result = resampledLines(scene, monitor);
        QCOMPARE(result.svm.lines.size(), resampleCount);
        QVERIFY(result.perceptron.lines == resampledLines(scene, monitor).perceptron.lines);
        QVERIFY(angleSpread(result.svm.lines) < angleSpread(result.perceptron.lines));
        for (std::size_t k = 0; k < resampleCount; ++k) {
            const Dataset drawn = resampleOf(scene.data, k);
            const Segment bridge = classHulls(drawn, monitor).bridge.value_or(Segment());
            CHECK_NEAR(result.svm.lines[k](bridge.from), -1, 1e-6);
            CHECK_NEAR(result.svm.lines[k](bridge.to), 1, 1e-6);
            for (std::size_t i = 0; i < drawn.size(); ++i) {
                QVERIFY(drawn.label(i) * result.perceptron.lines.at(k)(drawn.points()[i].position) > 0);
            }
        }
        CHECK_NEAR(angleSpread(std::array{LinearRule{{-1, 1}}, LinearRule{{-5, -5}}}), 45, 1e-12);
    }

    void theTaylorFeaturesAddUpToTheGaussian() {
        CHECK_NEAR(taylorFeature(3, 1.5, 2), std::pow(1.5, 3) * std::exp(-2.25 / 8) / (8 * std::sqrt(6)),
                   1e-15);
        double sum = 0;
        for (std::size_t terms = 1; terms <= 30; ++terms) {
            sum += taylorFeature(terms - 1, 1.2, 0.8) * taylorFeature(terms - 1, -0.5, 0.8);
            CHECK_NEAR((*truncatedGaussian(0.8, terms))({1.2, 0}, {-0.5, 0}), sum, 1e-14);
        }
        CHECK_NEAR((*truncatedGaussian(1, 30))({1, 2}, {0.5, 1}), std::exp(-1.25 / 2), 1e-14);
    }

    void theTruncatedSvmConverges() {
        Monitor monitor;
        const Run corners = train(example("xor", "gaussian(sigma=1)", "svm(C=inf)"));
        QVERIFY(!svmUnder(truncatedGaussian(1, 2), programOf(corners), monitor));
        // Only the feature x₁x₂·exp(−‖x‖²/2) tells XOR's classes apart.
        const KernelExpansion three =
            svmUnder(truncatedGaussian(1, 3), programOf(corners), monitor).value_or(KernelExpansion());
        CHECK_NEAR(three({2, 0.5}), -std::exp(1 - 4.25 / 2), 1e-9);
        const Run run = train(example("moons(n=30)", "gaussian(sigma=1)", "svm(C=10)"));
        ReferenceSvm reference(run.scene, 1e-8);
        reference.train();
        const KernelExpansion many =
            svmUnder(truncatedGaussian(1, 30), programOf(run), monitor).value_or(KernelExpansion());
        CHECK_NEAR(many({0.3, -0.4}), reference.f({0.3, -0.4}), 1e-4);
    }

    // The line runs halfway between the chords at the heights 1 and 4.
    void theLineCutsTheParabolaTwice() {
        Monitor monitor;
        const ParabolaLift lift = liftToParabola(
            sceneOf({{-2, 0, 1}, {-1, 7, -1}, {1, 0, -1}, {2, 0, 1}}, "gaussian", "svm").data, monitor);
        QCOMPARE(lift.cuts.size(), 2U);
        CHECK_NEAR(lift.cuts[0], -std::sqrt(2.5), 1e-9);
        CHECK_NEAR(lift.cuts[1], std::sqrt(2.5), 1e-9);
        const Dataset uneven =
            sceneOf({{1, 0, 1}, {2, 0, 1}, {4, 0, -1}, {5, 0, -1}, {6, 0, 1}}, "linear", "svm").data;
        const ParabolaLift tilted = liftToParabola(uneven, monitor);
        const Segment bridge = classHulls(uneven.placedAt(tilted.lifted), monitor).bridge.value_or(Segment());
        QCOMPARE(tilted.cuts.size(), 2U);
        for (const double x : tilted.cuts) {
            CHECK_NEAR(length(Vec2{x, x * x} - bridge.from), length(Vec2{x, x * x} - bridge.to), 1e-7);
        }
        QCOMPARE(liftToParabola(sceneOf({{0, 0, 1}, {1, 0, -1}, {2, 0, 1}, {3, 0, -1}}, "linear", "svm").data,
                                monitor)
                     .outcome,
                 Outcome::NotSeparable);
    }

    // A kernel that weighs 1 and x very heavily leaves them as good as unpenalised.
    void unpenalisedFunctionsKeepTheSlope() {
        Scene scene = example("wave-ridge(n=20)", "gaussian(sigma=0.5)", "ridge(lambda=0.01)");
        for (std::size_t i = 0; i < scene.data.size(); ++i) {
            const Vec2 x = scene.data.points()[i].position;
            scene.data.move(i, {x.x1 + 1, x.x2 + 2 * x.x1 + 3});
        }
        const Run plain = train(scene);
        const BasisFits fits = basisFits(*plain.set, 0.01, {}).value_or(BasisFits());
        scene.kernel = parseKernel("gaussian(sigma=0.5) + 100000*poly(p=1, c=1)");
        const Snapshot heavy = lastOf(train(scene));
        for (const double x : {-12.0, 0.4, 2.0, 15.0}) {
            CHECK_NEAR(fits.plain({x, 0}), lastOf(plain).at({x, 0}), 1e-9);
            CHECK_NEAR(fits.withBasis(x), heavy.at({x, 0}), 1e-3);
        }
    }

    void xorsMixtureHasAKnownMargin() {
        const Run run = train(example("xor", "linear + poly(p=2, c=1)", "mkl(C=1000)"));
        QVERIFY(mixesTwoKernels(run) && !mixesTwoKernels(train(example("xor", "linear + poly", "svm"))));
        Monitor monitor;
        const std::vector<MixedMargin> margins = mixtureMargins(run, monitor);
        QCOMPARE(margins.size(), 41U);
        QVERIFY(margins.front().hasSlack);
        for (const auto& [t, margin, hasSlack] : std::span(margins).subspan(1)) {
            QVERIFY(!hasSlack);
            CHECK_NEAR(margin, std::sqrt(2 * t / 9), 1e-7);
        }
        CHECK_NEAR(mixtureAt(run, 0, monitor).t, 0.5, 1e-12);
        CHECK_NEAR(length(mixtureAt(run, run.stepCount(), monitor).place() - Vec2{1, std::sqrt(2.0) / 3}), 0,
                   1e-9);
    }

    void theLearnedWeightIsAtTheTop() {
        const Run run =
            train(example("rings(n=24, noise=0.3)", "poly(p=2) + gaussian(sigma=0.3)", "mkl(C=10)"));
        Monitor monitor;
        const double highest =
            std::ranges::max(mixtureMargins(run, monitor), {}, &MixedMargin::margin).margin;
        const double learned = mixtureAt(run, run.stepCount(), monitor).margin;
        QVERIFY(learned > (1 - 1e-6) * highest && learned < 1.01 * highest);
    }

    void theSummandsAddUpToF() {
        for (const char* learner :
             {"svm", "perceptron", "mkl", "ridge", "svr", "logistic", "one-class", "kpca"}) {
            const auto whole = std::make_shared<const Run>(
                train(example("moons(n=16)", "linear + 2*gaussian(sigma=0.4)", learner)));
            const RunPointer run = runAt(whole, whole->stepCount());
            const Snapshot last = lastOf(*run);
            const std::vector<ModelPointer> parts = summandsOf(*run, *last.weights);
            const Vec2 x{0.3, -0.6};
            CHECK_NEAR((*parts.at(0))(x) + (*parts.at(1))(x) + last.weights->expansion.bias(), last.at(x),
                       1e-9);
            CHECK_NEAR((*parts[0])(2 * x), 2 * (*parts[0])(x), 1e-9);
        }
    }

    // XOR's matrix is circulant, so its eigenvalues are sums of its three values.
    void tanhsLeastEigenvalueOnXor() {
        const std::vector<double> slopes{0.1, 1, 3};
        const std::vector<double> offsets{-1, 0, 2};
        const std::vector<double> least = tanhMap(example("xor").data.positions(), slopes, offsets, {});
        for (std::size_t k = 0; k < 9; ++k) {
            const double own = std::tanh(2 * slopes[k % 3] + offsets[k / 3]);
            const double beside = std::tanh(offsets[k / 3]);
            const double opposite = std::tanh(-2 * slopes[k % 3] + offsets[k / 3]);
            CHECK_NEAR(least.at(k),
                       std::min({own + 2 * beside + opposite, own - opposite, own - 2 * beside + opposite}),
                       1e-12);
            QVERIFY(k / 3 != 1 || least[k] == 0);
        }
    }

    void theLongOnesCanBeCancelled() {
        CancelledTheory stop;
        const Run run = train(example("moons(n=20)", "gaussian", "svm"));
        const std::vector<double> one{1};
        QVERIFY_THROWS_EXCEPTION(Cancelled, solverPaths(programOf(run), stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, solverCosts(programOf(run), stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, allLabellings(example("xor"), stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, resampledLines(run.scene, stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, svmUnder(truncatedGaussian(1, 5), programOf(run), stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, basisFits(*train(example("wave-ridge")).set, 1, stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 mixtureMargins(train(example("xor", "linear + poly", "mkl")), stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, tanhMap(run.set->points, one, one, stop));
    }
};

static const bool hasTheoryTest = registerSuite<TheoryTest>();

#include "theory_test.moc"
