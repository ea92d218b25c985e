#include "core/analysis/validation.h"
#include "core/formats/latex.h"
#include "core/text/number_text.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <Eigen/Dense>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

// With the centred K = VΛVᵀ of each view and A = V√(Λ/(Λ + nλ)), the ρ² are the eigenvalues of
// (A₁ᵀA₂)(A₁ᵀA₂)ᵀ.
double rhoByWholeMatrices(const Run& run) {
    const std::vector<Vec2>& places = run.set->places;
    const Eigen::Index n = std::ssize(places);
    const Eigen::MatrixXd centring = Eigen::MatrixXd::Identity(n, n).array() - 1.0 / static_cast<double>(n);
    const auto shrunk = [&](double Vec2::* view) -> Eigen::MatrixXd {
        const Eigen::MatrixXd gram = Eigen::MatrixXd::NullaryExpr(n, n, [&](Eigen::Index i, Eigen::Index j) {
            return (*run.set->kernel)({places.begin()[i].*view, 0}, {places.begin()[j].*view, 0});
        });
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(centring * gram * centring);
        const Eigen::ArrayXd values = solver.eigenvalues().array().max(0);
        return solver.eigenvectors() *
               (values / (values + static_cast<double>(n) * run.scene.learner.number("lambda")))
                   .sqrt()
                   .matrix()
                   .asDiagonal();
    };
    const Eigen::MatrixXd product = shrunk(&Vec2::x1).transpose() * shrunk(&Vec2::x2);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(product * product.transpose());
    return std::sqrt(
        solver.eigenvalues()(n - static_cast<Eigen::Index>(run.scene.learner.whole("component"))));
}

std::shared_ptr<const Correlates> correlatesIn(const Scene& scene) {
    return lastOf(train(scene)).correlates;
}

} // namespace

class CorrelationTest : public QObject {
    Q_OBJECT

private slots:
    void rhoIsThatOfTheWholeEigenproblem() {
        Random random(4);
        constexpr std::array kernels{"poly(p=3)", "gaussian(sigma=0.4)", "laplacian", "linear + gaussian",
                                     "fourier(waves=7)"};
        for (std::size_t trial = 0; trial < 30; ++trial) {
            Scene scene{randomData(random, Arrangement::Scattered, 8 + trial, 1),
                        parseKernel(kernels[trial % 5]), parseLearner("kcca")};
            scene.learner.set("lambda", std::pow(10, random.uniform(-5, 1)));
            scene.learner.set("component", static_cast<double>(1 + trial % 2));
            const Run run = train(scene);
            QCOMPARE(run.verdict.outcome, Outcome::Converged);
            const Snapshot last = lastOf(run);
            const Correlates& found = *last.correlates;
            CHECK_NEAR(found.rho, rhoByWholeMatrices(run), 1e-7);

            const Scaling spread = spreadOf(found.atPoints);
            CHECK_NEAR(length(spread.mean) + length(spread.deviation - Vec2{1, 1}), 0, 1e-10);
            QCOMPARE(std::ranges::max(last.f), largestAbsolute(last.f));
            for (std::size_t i = 0; i < last.f.size(); ++i) {
                CHECK_NEAR(length(found.both(run.set->places[i]) - found.atPoints[i]), 0, 1e-6);
            }
        }
    }

    // The objective, from the functions' own terms.
    void fAndGAttainRho() {
        const auto found = correlatesIn(example("circle(n=40)", "gaussian(sigma=0.5)", "kcca(lambda=0.05)"));
        const auto spread = [](const KernelExpansion& function) {
            double squaredNorm = 0;
            for (const Term& term : function.terms()) {
                squaredNorm += term.coef * (function(term.centre) - function.bias());
            }
            return 1 + 0.05 * squaredNorm;
        };
        CHECK_NEAR(found->rho, found->correlation / std::sqrt(spread(found->f) * spread(found->g)), 1e-8);
    }

    void theLinearKernelGivesThePlainCorrelation() {
        Scene scene = example("blobs", "linear", "kcca(lambda=1e-12)");
        const double plain = plainCorrelation(scene.data.positions()).value_or(missingNumber);
        for (std::size_t i = 0; i < scene.data.size(); ++i) {
            scene.data.move(i, scene.data.points()[i].position + Vec2{1e6, -3e5});
        }
        const auto found = correlatesIn(scene);
        CHECK_NEAR(found->rho, plain, 1e-8);
        CHECK_NEAR(length(found->both(scene.data.points()[3].position) - found->atPoints[3]), 0, 1e-8);
    }

    void aCircleCorrelatesAndNoiseOnlySeemsTo() {
        Scene circle = example("circle");
        QVERIFY(std::abs(plainCorrelation(circle.data.positions()).value_or(1)) < 0.05);
        adoptTestPoints(circle.data, freshPoints(parseExample("circle")), false);
        CHECK_NEAR(correlatesIn(circle)->correlation, 0.96, 0.02);
        QVERIFY(correlatesIn(circle)->testCorrelation > 0.9);

        Scene noise = example("independent");
        adoptTestPoints(noise.data, freshPoints(parseExample("independent")), false);
        CHECK_NEAR(correlatesIn(noise)->rho, 1, 1e-4);
        QVERIFY(std::abs(correlatesIn(noise)->testCorrelation.value_or(1)) < 0.3);
        // How far ρ falls depends on the draw of the points.
        noise.learner.set("lambda", 0.01);
        CHECK_NEAR(correlatesIn(noise)->rho, 0.75, 0.1);
        noise.learner.set("lambda", 1);
        CHECK_NEAR(correlatesIn(noise)->rho, 0.04, 0.015);
    }

    void theWrittenWeightsGiveFAndG() {
        const Scene scene = example("circle(n=12)", "gaussian(sigma=0.5)");
        const auto found = correlatesIn(scene);
        const std::vector<Vec2> places = scene.data.positions();
        Vec2 sum{found->f.bias(), found->g.bias()};
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Vec2 apart = places[i] - places[0];
            sum = sum + Vec2{found->coef[i].x1 * std::exp(-2 * apart.x1 * apart.x1),
                             found->coef[i].x2 * std::exp(-2 * apart.x2 * apart.x2)};
        }
        CHECK_NEAR(length(sum - found->atPoints[0]), 0, 1e-8);
        const QString latex = qt(latexDocument({std::make_shared<const Run>(train(scene))}, 0));
        CHECK_CONTAINS(latex, "$g(x_2)$");
        CHECK_CONTAINS(latex, qt("\\rho = " + decimalText(found->rho)));
    }

    void badSettingsEndInASentence() {
        const auto message = [](const Scene& scene) { return qt(train(scene).verdict.message()); };
        CHECK_CONTAINS(message(sceneOf({{0, 2, 1}, {1, 2, 1}, {3, 2, 1}}, "gaussian", "kcca")),
                       "x₂ does not vary");
        CHECK_CONTAINS(message(sceneOf({{1, 2, 1}}, "gaussian", "kcca")), "x₁ does not vary");
        CHECK_CONTAINS(message(sceneOf({{0, 1e200, 1}, {1, 2, 1}}, "poly", "kcca")), "overflows on x₂");
        CHECK_CONTAINS(message(example("circle", "poly(p=2)", "kcca(component=3)")),
                       "span only 2 directions");
        CHECK_CONTAINS(message(example("circle", {}, "kcca(lambda=1e-30)")), "Raise λ");
        CHECK_CONTAINS(message(example("circle(n=700)", "laplacian")), "limit of 600 directions");
        CHECK_CONTAINS(message(example("xor", "linear", "kcca")), "have the correlation 0.");
        Monitor monitor;
        CHECK_CONTAINS(errorOf<InputError>([&] { crossValidate(example("circle"), 5, monitor); }),
                       "predicts nothing");
    }
};

static const bool hasCorrelationTest = registerSuite<CorrelationTest>();

#include "correlation_test.moc"
