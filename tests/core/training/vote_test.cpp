#include "core/geometry/regions.h"
#include "tests/support/reference_svm.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

// Rows in the order of the classes, which is how LIBSVM then breaks a tie too.
Scene cloudsOf(ClassIndex classes, std::string_view kernel, std::string_view learner) {
    Random random(classes);
    std::vector<std::string> names(classes);
    for (ClassIndex index = 0; index < classes; ++index) {
        names[index] = std::to_string(index);
    }
    Scene scene{Dataset(names), parseKernel(kernel), parseLearner(learner)};
    for (ClassIndex k = 0; k < 12 * classes; ++k) {
        const double angle = 6.28 * (k % classes) / classes;
        scene.data.add(1.5 * Vec2{std::cos(angle), std::sin(angle)} +
                           0.5 * Vec2{random.normal(), random.normal()},
                       k % classes);
    }
    return scene;
}

} // namespace

class VoteTest : public QObject {
    Q_OBJECT

private slots:
    void predictionsAgreeWithLibsvm() {
        for (const ClassIndex classes : {3U, 4U, 10U}) {
            for (const char* kernel : {"linear", "gaussian", "poly"}) {
                const Scene scene = cloudsOf(classes, kernel, "svm(C=3)");
                const Run run = train(scene);
                QCOMPARE(run.pairs.size(), classes * (classes - 1) / 2);
                const Vote vote(run, {});
                ReferenceSvm reference(scene, 1e-9);
                reference.train();
                for (std::size_t i = 0; i < scene.data.size(); ++i) {
                    QCOMPARE(vote.predicted[i], reference.predict(scene.data.points()[i].position));
                }
                Random random(1);
                for (int k = 0; k < 300; ++k) {
                    const Vec2 x{random.uniform(-3, 3), random.uniform(-3, 3)};
                    QCOMPARE(vote(x), reference.predict(x));
                }
            }
        }
    }

    void regionsAreTheVote() {
        const Viewport viewport{{{0, 0}, {3, 2}}, 301, 203};
        for (const Scene& scene :
             {cloudsOf(3, "linear", "svm"), cloudsOf(6, "gaussian(sigma=0.6)", "perceptron")}) {
            const Vote vote(train(scene), {});
            const Regions regions = regionsOf(vote, viewport, {});
            const auto distanceToBoundary = [&regions](Pixel p) {
                double least = infinity;
                for (const Polyline& line : regions.boundary) {
                    for (std::size_t i = 1; i < line.size(); ++i) {
                        least = std::min(least, distanceToSegment(p, line[i - 1], line[i]));
                    }
                }
                return least;
            };
            QCOMPARE(std::ssize(regions.classes), viewport.width * viewport.height);
            auto shown = regions.classes.begin();
            for (int y = 0; y < viewport.height; ++y) {
                for (int x = 0; x < viewport.width; ++x, ++shown) {
                    const bool wrong = *shown != vote(viewport.toPlane({x + 0.5, y + 0.5}));
                    const bool changes = x > 0 && *shown != shown[-1];
                    QVERIFY2(!(wrong || changes) || distanceToBoundary({x + 0.5, y + 0.5}) < 2,
                             qPrintable(QString("%1, %2").arg(x).arg(y)));
                }
            }
        }
    }

    void aDragRetrainsOnlyThePointsOwnPairs() {
        Scene scene = cloudsOf(4, "gaussian", "svm");
        const Run before = train(scene);
        scene.data.move(0, {0.2, 0.1});
        Monitor monitor;
        const Run after = followOrTrain(&before, scene, monitor);
        for (std::size_t k = 0; k < 6; ++k) {
            QCOMPARE(after.pairs[k] == before.pairs[k], k >= 3);
        }
    }

    void aFailingPairIsNamed() {
        const Run run = train(cloudsOf(10, "linear", "svm(C=inf)"));
        QCOMPARE(run.verdict.outcome, Outcome::NotSeparable);
        CHECK_CONTAINS(qt(run.verdict.message()), "\"0\" against \"1\": No hard margin");
    }
};

static const bool hasVoteTest = registerSuite<VoteTest>();

#include "vote_test.moc"
