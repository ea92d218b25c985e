#include "core/analysis/embedding.h"
#include "core/analysis/probe.h"
#include "core/analysis/slack.h"
#include "core/analysis/spectrum.h"
#include "core/geometry/hulls.h"
#include "core/kernels/validity.h"
#include "core/learners/perceptron_curves.h"
#include "core/learners/solver_curves.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <Eigen/Eigenvalues>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Eigen::MatrixXd plainGram(const Scene& scene) {
    const KernelPointer kernel = scene.kernel.function();
    const std::vector<Vec2> x = scene.data.positions();
    return Eigen::MatrixXd::NullaryExpr(std::ssize(x), std::ssize(x), [&](Eigen::Index i, Eigen::Index j) {
        return (*kernel)(x[static_cast<std::size_t>(i)], x[static_cast<std::size_t>(j)]);
    });
}

double worstPlaneError(const Embedding& embedding, const Snapshot& snapshot) {
    const Hyperplane plane = embedding.plane.value_or(Hyperplane{{}, infinity});
    double worst = embedding.points.empty() || embedding.nodes.empty() ? infinity : 0;
    for (std::size_t i = 0; i < embedding.points.size(); ++i) {
        worst = worseOf(worst, std::abs(plane(embedding.points[i]) - snapshot.f[i]));
    }
    for (std::size_t k = 0; k < embedding.nodes.size(); ++k) {
        const Vec2 x = embedding.grid.node(k % embedding.grid.columns, k / embedding.grid.columns);
        worst = worseOf(worst, std::abs(plane(embedding.nodes[k]) - snapshot.at(x)));
    }
    return worst;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void eigenvaluesAgreeWithEigen() {
        Random random(1);
        int witnesses = 0;
        for (const char* kernel : {"linear", "poly(p=3)", "gaussian(sigma=3)", "gaussian(sigma=0.01)", "tanh",
                                   "laplacian", "fourier(waves=4)", "poly(c=-1)", "0"}) {
            for (const std::size_t count : {1U, 2U, 3U, 17U, 33U, 130U}) {
                const Scene scene{randomData(random, static_cast<Arrangement>(random.below(5)), count, 1),
                                  parseKernel(kernel)};
                const Eigen::MatrixXd gram = plainGram(scene);
                const Eigen::VectorXd expected =
                    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(gram, Eigen::EigenvaluesOnly)
                        .eigenvalues()
                        .reverse();
                const Spectrum spectrum = spectrumOf(scene, {});
                for (std::size_t k = 0; k < count; ++k) {
                    CHECK_NEAR(spectrum.values[k], expected(static_cast<Eigen::Index>(k)),
                               1e-12 * gram.norm());
                }
                QVERIFY(spectrum.negatives() == 0 || !validityOf(scene.kernel).guaranteed);
                if (spectrum.negatives() > 0) {
                    ++witnesses;
                    const Eigen::Map<const Eigen::VectorXd> v(spectrum.witness.data(), gram.rows());
                    CHECK_NEAR(v.norm(), 1, 1e-12);
                    CHECK_NEAR((gram * v - spectrum.values.back() * v).norm(), 0, 1e-11 * gram.norm());
                }
            }
        }
        QVERIFY(witnesses > 0);
    }

    void spectraOfTheTextbook() {
        for (const auto& [degree, rank] : {std::pair(1, 3U), {2, 6U}, {3, 10U}, {4, 15U}}) {
            QCOMPARE(spectrumOf(example("moons(n=150)", "poly(p=" + std::to_string(degree) + ")"), {}).rank(),
                     rank);
        }
        CHECK_NEAR(spectrumOf(sceneOf({{1, 0, 1}, {2, 0, -1}}, "tanh", "svm"), {}).values.back(), -0.090867,
                   1e-6);
        // The learner centres these points and adds 1 to k; the matrix on show does neither.
        QCOMPARE(sceneMatrix(sceneOf({{100, 0, 1}, {102, 0, -1}}, "linear", "svm"))->at(0, 1), 10200.0);
        QCOMPARE(sceneMatrix(example("xor", "", "perceptron"))->at(0, 0), 9.0);
        CHECK_CONTAINS(errorOf<InputError>([] { sceneMatrix(example("moons(n=5001)")); }), "5,000");
    }

    void wavesAddUpToTheGaussian() {
        const KernelPointer gaussian = parseKernel("gaussian(sigma=2)").function();
        for (const int waves : {50, 800, 12800}) {
            const KernelPointer kernel =
                parseKernel("fourier(sigma=2, waves=" + std::to_string(waves) + ")").function();
            const RealFeatures features(*kernel);
            const Vec2 x{0.3, -1};
            for (const Vec2 z : {Vec2{0.3, -1}, {1, 0}, {2, 1}, {-3, 2}}) {
                CHECK_NEAR((*kernel)(x, z), (*gaussian)(x, z), 3 / std::sqrt(waves));
                const std::vector<double> phi = features.at(x);
                CHECK_NEAR(std::inner_product(phi.begin(), phi.end(), features.at(z).begin(), 0.0),
                           (*kernel)(x, z), 1e-12);
            }
        }
    }

    void validityNamesTheRules() {
        const auto reasons = [](const char* kernel) {
            const Validity validity = validityOf(parseKernel(kernel));
            QString text = validity.guaranteed ? "yes" : "no";
            for (const std::string_view reason : validity.reasons) {
                text += " " + qt(std::string(reason));
            }
            return text;
        };
        QCOMPARE(reasons("2*linear + gaussian"),
                 "yes A kernel times a ≥ 0 is a kernel. A sum of kernels is a kernel.");
        QCOMPARE(reasons("exp(linear*tanh)"), "no No closure rule gives tanh.");
        CHECK_CONTAINS(reasons("1 + poly(c=-1)"), "no With c < 0");
        CHECK_CONTAINS(reasons("0*tanh"), "yes 0 times");
        for (const KernelType& type : kernelCatalog()) {
            QVERIFY(!validityOf(Kernel::of(BaseKernel(type))).reasons.at(0).empty());
        }
    }

    void threeFeaturesGiveThePlaneOnlyIfTheyHoldW() {
        const Run run = train(example("xor"));
        const Snapshot last = lastOf(run);
        const FeatureAxes axes = defaultAxes(RealFeatures(*run.set->kernel));
        QCOMPARE(axes, (FeatureAxes{3, 4, 2}));
        CHECK_NEAR(worstPlaneError(embedInFeatures(run, &last, axes), last), 0, 1e-12);
        const Embedding without = embedInFeatures(run, &last, {0, 1, 3});
        QVERIFY(!without.plane && without.missing == std::vector<std::size_t>{2});

        const Run perceptron = train(example("xor", "", "perceptron"));
        for (std::size_t step = 0; step <= 4; ++step) {
            const Snapshot now = snapshotAt(perceptron, step);
            const Embedding embedding = embedInFeatures(perceptron, &now, axes);
            QCOMPARE(embedding.plane.has_value(), step == 2 || step == 4);
            QVERIFY(!embedding.plane || worstPlaneError(embedding, now) < 1e-12);
        }
        for (const char* kernel : {"linear", "poly(p=1)", "poly(c=0)", "fourier(waves=1)"}) {
            const Run other = train(sceneOf({{10, 9, 1}, {12, 7, 1}, {9, 12, -1}}, kernel, "svm"));
            const Snapshot now = lastOf(other);
            CHECK_NEAR(worstPlaneError(
                           embedInFeatures(other, &now, defaultAxes(RealFeatures(*other.set->kernel))), now),
                       0, 1e-9);
        }
    }

    // Against Eigen's eigenvalues of the centred Gram matrix with w projected out.
    void alongWIsAnExactProjection() {
        for (const char* data : {"xor", "rings(n=30, noise=0)", "moons(n=130)"}) {
            for (const auto& [kernel, learner] : {std::pair("gaussian", "svm"),
                                                  {"poly(p=3)", "svm(bias=none)"},
                                                  {"laplacian", "perceptron"}}) {
                const Run run = train(example(data, kernel, learner));
                const Snapshot now = lastOf(run);
                const Embedding embedding = embedAlongWeights(run, now, {});
                CHECK_NEAR(worstPlaneError(embedding, now), 0, 1e-8);
                const Eigen::MatrixXd gram = plainGram(run.scene);
                const Eigen::Index n = gram.rows();
                const Eigen::Map<const Eigen::VectorXd> coef(now.weights->coef.data(), n);
                const Eigen::VectorXd g = gram * coef;
                Eigen::MatrixXd rest = gram - g * g.transpose() / coef.dot(g);
                rest.rowwise() -= rest.colwise().mean().eval();
                rest.colwise() -= rest.rowwise().mean().eval();
                const Eigen::VectorXd values =
                    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(rest, Eigen::EigenvaluesOnly)
                        .eigenvalues();
                double spread = 0;
                for (std::size_t i = 0; i < run.set->size(); ++i) {
                    const Vec3& p = embedding.points[i];
                    spread += p[0] * p[0] + p[1] * p[1];
                    CHECK_NEAR(p[2], now.f[i] / std::sqrt(coef.dot(g)), 1e-9);
                }
                CHECK_NEAR(spread, values(n - 1) + values(n - 2), 1e-6 * spread);
            }
        }
    }

    void theSurfaceIsF() {
        const Run run = train(example("spirals"));
        const Snapshot now = snapshotAt(run, 40);
        CHECK_NEAR(worstPlaneError(embedAsSurface(run, now, {}), now), 0, 1e-9);
    }

    void theObjectivesMeet() {
        const std::vector<SolverSample> onXor = solverCurve(programOf(train(example("xor"))), {});
        QCOMPARE(onXor.front().primal, std::optional(40.0));
        QCOMPARE(onXor.front().violation, 2.0);
        QCOMPARE(onXor.back().primal, std::optional(0.25));
        for (const char* learner : {"svm(C=10)", "svm(C=inf)", "svm(bias=absorbed)", "svm(bias=none)"}) {
            const Run run = train(example("moons", "", learner));
            const std::vector<SolverSample> samples = solverCurve(programOf(run), {});
            const double optimum = samples.back().dual;
            CHECK_NEAR(samples.back().primal.value_or(0), optimum, 1e-8 * optimum);
            for (const SolverSample& sample : samples) {
                QVERIFY(sample.dual <= optimum * (1 + 1e-9) &&
                        sample.primal.value_or(infinity) >= optimum * (1 - 1e-9));
                if (sample.step < run.stepCount()) {
                    CHECK_NEAR(sample.violation, stepsOf(run).step(sample.step + 1).violation, 1e-9);
                }
            }
        }
    }

    void updatesStayUnderTheBound() {
        Monitor monitor;
        const Run run =
            train(sceneOf({{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}, "poly", "perceptron(bias=none)"));
        const StepCharts curves = run.story->curves(monitor)(lastOf(run));
        QCOMPARE(curves.charts[0].series[1].points.size(), 1 + 21U + 1); // with the start and the end
        CHECK_NEAR(curves.charts[0].series[0].points.front().x2, 105, 1e-9);
        QCOMPARE(curves.charts[1].series[0].points.back().x2, 0);

        const Run cycling = train(example("xor", "linear", "perceptron"));
        const StepCharts cycle = cycling.story->curves(monitor)(lastOf(cycling));
        CHECK_CONTAINS(qt(cycle.charts[0].remark), "not separable");
        QCOMPARE(cycle.path.points.size(), 5U);
        QVERIFY(cycle.path.points[1] == (Vec3{1, 1, -1}) && cycle.path.points[4] == Vec3{});
    }

    void theBridgeIsTwiceTheHardMargin() {
        Random random(2);
        int bridges = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const Scene scene{randomData(random, static_cast<Arrangement>(trial % 5), 2 + random.below(9), 1),
                              parseKernel("linear"), parseLearner("svm(C=inf)")};
            const Run run = train(scene);
            const std::optional<Segment> bridge = classHulls(scene.data, {}).bridge;
            QCOMPARE(bridge.has_value(), run.verdict.outcome == Outcome::Converged);
            if (bridge) {
                ++bridges;
                const Snapshot last = lastOf(run);
                CHECK_NEAR(bridge->length(), 2 * last.margin.value_or(0), 1e-8);
                CHECK_NEAR(last.at(bridge->to), 1, 1e-6);
            }
        }
        QVERIFY(bridges > 0 && bridges < 200);
        const LineScore score = scoreLine(example("and").data, {{1, 0}, {0, 1}});
        QCOMPARE(score.errors, 0U);
        CHECK_NEAR(score.distance, std::sqrt(0.5), 1e-15);
        QCOMPARE(scoreLine(example("xor").data, {{1, 0}, {0, 1}}).errors, 1U);
    }

    void slackSticksEndOnTheMargin() {
        for (const char* kernel : {"linear", "gaussian", "poly"}) {
            const Run run = train(example("overlap", kernel));
            const Snapshot last = lastOf(run);
            double total = 0;
            int feet = 0;
            for (const Slack& slack : slacksOf(run, last, {})) {
                total += slack.amount;
                QVERIFY(slack.foot || !last.weights->expansion.isPlainLinear());
                if (slack.foot) {
                    ++feet;
                    CHECK_NEAR(run.set->labels[slack.point] * last.at(*slack.foot), 1, 1e-5);
                    const double stick = length(*slack.foot - run.scene.data.points()[slack.point].position);
                    QVERIFY(!last.weights->expansion.isPlainLinear() ||
                            std::abs(stick - slack.amount * last.margin.value_or(0)) < 1e-5);
                }
            }
            QVERIFY2(feet > 0, kernel);
            CHECK_NEAR(last.weights->squaredNorm / 2 + total, last.dual->objective.value_or(0), 1e-7);
        }
    }

    void theProbesTermsAddUpToF() {
        for (const Scene& scene : {example("moons"), example("xor", "", "perceptron"),
                                   sceneOf({{10, 9, 1}, {12, 7, 1}, {9, 12, -1}}, "linear", "svm")}) {
            const Run run = train(scene);
            const ProbeReading reading = probeAt(*snapshotAt(run, 3).weights, {0.3, 0.8});
            QVERIFY(!reading.parts.empty());
            double sum = reading.bias;
            for (const ProbeReading::Part& part : reading.parts) {
                sum += part.value();
            }
            CHECK_NEAR(sum, reading.f, 1e-12);
        }
    }
};

static const bool hasAnalysisTest = registerSuite<AnalysisTest>();

#include "analysis_test.moc"
