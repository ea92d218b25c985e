#include "core/analysis/spectrum.h"
#include "core/analysis/validation.h"
#include "core/geometry/hulls.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/lesson/library.h"

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Scene sceneOnSlide(std::string_view lesson, std::size_t slide) {
    return findLesson(lesson).load().slides.at(slide - 1).setup->scene;
}

Scene sceneOfAnswer(std::string_view lesson, std::size_t slide) {
    return findLesson(lesson).load().slides.at(slide - 1).revealed->scene;
}

double marginOfScene(const Scene& scene) {
    return lastSnapshot(train(scene)).margin.value_or(missingNumber);
}

std::size_t testErrorsOfScene(const Scene& scene) {
    return scoreOf(train(scene), scene.data.testPoints(), {}).errors;
}

Scene withLearner(Scene scene, std::string_view learner) {
    scene.learner = parseLearner(learner);
    return scene;
}

} // namespace

class CourseMathematicsTest : public QObject {
    Q_OBJECT

private slots:
    void marginsCompareAsTheTextSays() {
        QVERIFY(marginOfScene(sceneOnSlide("margin", 2)) < marginOfScene(sceneOnSlide("margin", 5)) / 2);
        QVERIFY(marginOfScene(sceneOnSlide("margin", 9)) < 0.95 * marginOfScene(sceneOnSlide("margin", 8)));
        const Scene street = sceneOnSlide("margin", 7);
        CHECK_NEAR(classHulls(street.data, {}).bridge.value_or(Segment()).length(), 2 * marginOfScene(street),
                   1e-9);
        QVERIFY(marginOfScene(sceneOfAnswer("soft-margin", 1)) <
                marginOfScene(sceneOnSlide("soft-margin", 2)) / 2);
        for (const std::string_view lesson : {"soft-margin", "losses"}) {
            QVERIFY(marginOfScene(sceneOfAnswer(lesson, 3)) > 2 * marginOfScene(sceneOnSlide(lesson, 3)));
        }
        Scene built = sceneOnSlide("mercer", 9);
        built.kernel = parseKernel("gaussian(sigma=1)");
        CHECK_NEAR(marginOfScene(built), marginOfScene(sceneOnSlide("mercer", 9)), 1e-9);
    }

    void aFreeBiasGainsNothingOnXor() {
        const Scene scene = sceneOnSlide("xor-svm", 1);
        CHECK_NEAR(marginOfScene(withLearner(scene, "svm(C=inf)")), marginOfScene(scene), 1e-9);
    }

    void errorsCompareAsTheTextSays() {
        const std::size_t best = testErrorsOfScene(sceneOnSlide("generalisation", 3));
        QVERIFY(2 * testErrorsOfScene(sceneOnSlide("generalisation", 2)) > 3 * best);
        QVERIFY(2 * testErrorsOfScene(sceneOfAnswer("generalisation", 3)) > 3 * best);
        QVERIFY(testErrorsOfScene(sceneOnSlide("cover", 6)) >= 10);
        Scene rings = withLearner(sceneOnSlide("generalisation", 8), "svm(C=inf)");
        rings.kernel = parseKernel("poly(p=2, c=0)");
        QCOMPARE(train(rings).verdict.outcome, Outcome::Converged);
        QVERIFY(lastSnapshot(train(sceneOnSlide("graphs", 5))).errors > 0);
    }

    void supportVectorsBoundTheLeaveOneOutError() {
        const Scene scene = sceneOnSlide("capacity", 6);
        Monitor monitor;
        const Snapshot last = lastSnapshot(train(scene));
        QVERIFY(last.weights &&
                crossValidate(scene, scene.data.size(), monitor).errors <= last.weights->supportVectors);
    }

    void aNarrowGaussianIsCloseToTheIdentity() {
        Monitor monitor;
        const std::vector<double> values = spectrumOf(sceneOnSlide("gaussian", 3), monitor).values;
        QVERIFY(values.front() < 1.2 && values.back() > 0.8);
    }

    void theCurveOfAnSvrFollowsAPointAndThenStops() {
        const auto curveAtRaisedPoint = [](double by) {
            Scene scene = sceneOnSlide("representer", 8);
            scene.data.move(0, scene.data.points().front().position + Vec2{0, by});
            return lastSnapshot(train(scene)).f.front();
        };
        QVERIFY(curveAtRaisedPoint(2) > curveAtRaisedPoint(0) + 0.1);
        CHECK_NEAR(curveAtRaisedPoint(50), curveAtRaisedPoint(100), 1e-6);
    }
};

static const bool hasCourseMathematicsTest = registerSuite<CourseMathematicsTest>();

#include "course_mathematics_test.moc"
