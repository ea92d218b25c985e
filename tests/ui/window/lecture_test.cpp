#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"

#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

class LectureTest : public QObject {
    Q_OBJECT

private slots:
    void theXorLecture() {
        User user;
        CHECK_CONTAINS(user.canvasText(), "Converged");
        QCOMPARE(user.window().windowHandle()->title(), "Untitled — Kernelscope");

        user.press("Linear");
        user.press("Perceptron");
        user.key(Qt::Key_Home);
        CHECK_CONTAINS(user.canvasText(), "w = 0 and b = 0");
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Right);
        CHECK_CONTAINS(user.canvasText(), "Point 2 was a mistake");
        CHECK_CONTAINS(user.canvasText(), "y₂x₂");
        CHECK_CONTAINS(user.cardText(), "= (1, 1) + (−1, 1) = (0, 2)");
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Right);
        CHECK_CONTAINS(user.canvasText(), "cycles");
        CHECK_CONTAINS(user.canvasText(), "f = 0 everywhere, so there is no boundary");
        QVERIFY(user.frame().picture.boundary.empty() && !user.frame().picture.ghost.empty());

        user.press("Poly");
        user.press("Rewind");
        for (int update = 1; update <= 4; ++update) {
            user.press("Step forward");
            CHECK_CONTAINS(user.canvasText(), QString("Point %1 was a mistake").arg(update));
        }
        CHECK_CONTAINS(user.cardText(), "= 1·(−1)·1 + 1·(+1)·1 + 1·(+1)·1 + 1\n= 2\n");
        CHECK_CONTAINS(user.cardText(), "f(x) = −8x₁x₂");
        user.press("Rewind");
        CHECK_CONTAINS(user.cardText(), "f(x) = 0");

        user.press("SVM");
        QCOMPARE(user.step(), 0U);
        user.key(Qt::Key_End);
        for (const char* fact : {"α₁ = 1/8", "α₂ = 1/8", "α₃ = 1/8", "α₄ = 1/8", "margin √2"}) {
            CHECK_CONTAINS(user.canvasText(), fact);
        }
        CHECK_CONTAINS(user.cardText(), "f(x) = −x₁x₂");
        QCOMPARE(user.scene().learner.number("C"), 10.0);

        user.click({0.3, 0.4});
        user.click({-0.5, 1.6}, Qt::RightButton);
        const Scene clicked = user.scene();
        user.drag({0.3, 0.4}, {1.5, -0.3});
        QVERIFY(user.scene() != clicked && user.frame().run().scene == user.scene());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == clicked);
        QCOMPARE(user.window().windowHandle()->title(), "Untitled* — Kernelscope");

        const QTemporaryDir folder;
        user.willPickFile(folder.filePath("lecture"));
        user.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(user.window().windowHandle()->title(), "lecture.kscope — Kernelscope");
        user.key(Qt::Key_N, Qt::ControlModifier);
        CHECK_CONTAINS(user.canvasText(), "no points");
        user.willPickFile(folder.filePath("lecture.kscope"));
        user.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(user.scene() == clicked);
    }

    void smoCardShowsTheArithmetic() {
        User user;
        user.type("C", "0.05");
        user.key(Qt::Key_Left);
        for (const char* line : {"E₂ = f(x₂) − y₂ = −1", "η = k₂₂ + k₁₁ − 2k₂₁ = 16", "t = (E₁ − E₂)/η = 1/8",
                                 "clipped at a bound", "α₂:  0 → 0.05", "0 → 0.08"}) {
            CHECK_CONTAINS(user.cardText(), line);
        }
    }

    void touchingZeroIsExplained() {
        User user;
        user.press("Perceptron");
        user.press("▸  Absorbed bias · a tie is a mistake");
        user.press("None");
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Right);
        CHECK_CONTAINS(user.canvasText(), "f touches 0 along the dotted line but is negative on both sides");
    }

    void stridesAndScrubbing() {
        User user;
        user.press("Moons");
        user.press("Perceptron");
        const auto history = user.frame().run().history;
        const Recording& steps = stepsOf(user.frame().run());
        user.key(Qt::Key_Home);
        user.choose(user.find<QPushButton>("Stride"), "by pass");
        user.key(Qt::Key_Right);
        QCOMPARE(user.step(), 80U);
        user.choose(user.find<QPushButton>("Stride"), "by update");
        user.key(Qt::Key_Left);
        QCOMPARE(user.step(), history->previousUpdate(80));
        QVERIFY(steps.step(user.step()).isUpdate());

        QTest::mouseClick(&user.find<QSlider>("Timeline"), Qt::LeftButton);
        user.settle();
        const std::size_t middle = user.step();
        CHECK_NEAR(static_cast<double>(middle), static_cast<double>(steps.size()) / 2,
                   static_cast<double>(steps.size()) / 50);
        user.type("sigma", "0.69");
        QCOMPARE(user.step(), middle);
    }

    void spacePlaysToTheEndAndPauses() {
        User user;
        user.press("Perceptron");
        const Playback& playback = user.window().session().playback();
        user.key(Qt::Key_Space);
        QVERIFY(playback.isPlaying());
        user.key(Qt::Key_Space);
        QVERIFY(!playback.isPlaying() && user.step() < 8);
        user.choose(user.find<QPushButton>("Speed"), "100×");
        user.press("Play");
        QTRY_VERIFY(!playback.isPlaying());
        QCOMPARE(playback.step(), 8U);
    }

    void longTrainingShowsTheModelSoFarAndStops() {
        User user;
        Session& session = user.window().session();
        session.document().edit("Load", [](Scene& scene) {
            scene = exampleScene(parseExample("overlap(n=30000)"));
            scene.kernel = parseKernel("laplacian(sigma=0.05)");
            scene.learner = parseLearner("svm(C=1e6)");
        });
        QTRY_VERIFY_WITH_TIMEOUT(
            user.frame().run().verdict.outcome == Outcome::Provisional && user.frame().now, 60'000);
        QVERIFY(user.frame().now->weights->supportVectors > 0);
        user.press("Stop training");
        CHECK_CONTAINS(user.canvasText(), "Training was stopped");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        CHECK_CONTAINS(user.canvasText(), "margin √2");
    }
};

static const bool hasLectureTest = registerSuite<LectureTest>();

#include "lecture_test.moc"
