#include "core/text/number_text.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "tests/ui/presenter/hall.h"
#include "ui/lesson/library.h"
#include "ui/lesson/slide_layout.h"
#include "ui/paint/markers.h"
#include "ui/panes/view_catalog.h"
#include "ui/style/theme.h"
#include "ui/window/lesson_actions.h"

#include <QMenuBar>
#include <QScreen>
#include <QSlider>

using namespace kernelscope;
using namespace kernelscope::testing;

class PresenterTest : public QObject {
    Q_OBJECT

private slots:
    void onlyThePictureIsLeftAndEscapeDiscardsNothing() {
        User user;
        user.key(Qt::Key_F5);
        QVERIFY(user.window().isFullScreen() && !user.window().menuBar()->isVisible());
        QVERIFY(
            !errorOf<std::runtime_error>([&user] { user.find<QAbstractButton>("Perceptron"); }).isEmpty());
        CHECK_CONTAINS(user.viewText(), "f(x) = −x₁x₂");
        user.drag({1, 1}, {1.8, 1.8}, Qt::ShiftModifier);
        const Scene moved = user.scene();
        QVERIFY(moved.data.points()[3].position.x1 > 1.2);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().data.points()[3].position.x1, 1.0);
        user.key(Qt::Key_Y, Qt::ControlModifier);
        user.key(Qt::Key_Escape);
        QVERIFY(!user.window().isFullScreen() && user.window().menuBar()->isVisible() &&
                user.canvas().isVisible());
        QVERIFY(user.scene() == moved && user.window().isWindowModified());
    }

    void theRoomVotesBeforeTheVerdict() {
        User user;
        presentLesson(user, "xor", 7);

        user.key(Qt::Key_PageDown);
        CHECK_CONTAINS(user.canvasText(), "Point 1 is next");
        QVERIFY(!user.viewText().contains("Score"));
        user.key(Qt::Key_PageDown);
        CHECK_CONTAINS(user.canvasText(), "Point 1 scores 0. Is that a mistake?");
        CHECK_CONTAINS(user.viewText(), "Score");
        QVERIFY(!user.viewText().contains("Verdict") && !user.canvasText().contains("wrong"));
        user.key(Qt::Key_PageDown);
        CHECK_CONTAINS(user.viewText(), "Verdict");
        CHECK_CONTAINS(user.viewText(), "≤ 0:  a mistake");
        CHECK_CONTAINS(user.canvasText(), "α₁ = 0");
        user.key(Qt::Key_PageDown);
        CHECK_CONTAINS(user.canvasText(), "α₁ = 1");
    }

    void theAnswerWaitsForAPress() {
        User user;
        presentLesson(user, "xor-svm", 5);
        user.key(Qt::Key_PageDown);
        CHECK_CONTAINS(user.slideText(), "How large?");
        QVERIFY(!user.slideText().contains("1/8"));
        user.key(Qt::Key_PageDown);
        CHECK_CONTAINS(user.slideText(), "1/8");
    }

    void oneKeyReturnsFromAnImprovisation() {
        User user;
        presentLesson(user, "xor-svm", 8);
        const QString script = user.slideText();
        CHECK_CONTAINS(script, "√2");
        user.drag({1, 1}, {0.5, 0.5});
        QVERIFY(!user.slideText().contains("√2"));
        CHECK_CONTAINS(user.slideText(), toQString(handText(user.frame().now->margin.value_or(0))));
        user.key(Qt::Key_Plus);
        CHECK_CONTAINS(qt(user.scene().kernel.text()), "p=3");
        const auto& slider = user.find<QSlider>("Main parameter");
        user.clickInWindow(slider.mapTo(&user.window(), QPoint(2, 11)));
        CHECK_CONTAINS(qt(user.scene().kernel.text()), "p=1");
        user.key(Qt::Key_R);
        QCOMPARE(user.slideText(), script);

        presentLesson(user, "xor", 2);
        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_PageDown);
        const QString atStepTwo = user.canvasText();
        user.drag({1, 1}, {1.5, 0.5});
        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_R);
        QCOMPARE(user.canvasText(), atStepTwo);
    }

    void theWayBackIsOfferedAfterAPan() {
        User user;
        presentLesson(user, "xor-svm", 8);
        QVERIFY(!footerText(user).contains("R returns"));
        user.key(Qt::Key_Left, Qt::AltModifier);
        CHECK_CONTAINS(footerText(user), "R returns to the script");
        user.key(Qt::Key_R);
        QVERIFY(!footerText(user).contains("R returns"));
        user.key(Qt::Key_Plus, Qt::ControlModifier);
        CHECK_CONTAINS(footerText(user), "R returns to the script");
        user.key(Qt::Key_PageUp);
        QVERIFY(!footerText(user).contains("R returns"));
    }

    void textAloneHasNoPicture() {
        User user;
        openShortLesson(user);
        user.window().player().lessons().editSlide("Text", [](Slide& slide) { slide.hasPicture = false; });
        const DecisionView& canvas = user.canvas();
        user.key(Qt::Key_F5);
        QVERIFY(!canvas.isVisible());
        QCOMPARE(user.find<QWidget>("Text of the slide").width(), user.window().width());
        user.key(Qt::Key_PageDown);
        QVERIFY(canvas.isVisible() && canvas.hasFocus());
        user.key(Qt::Key_PageUp);
        user.key(Qt::Key_Escape);
        QVERIFY(canvas.isVisible());
    }

    void pairsOfClassesAreChosenByKey() {
        User user;
        user.window().openExample(parseExample("three-classes"));
        user.key(Qt::Key_F5);
        user.key(Qt::Key_C);
        user.key(Qt::Key_C);
        QVERIFY(user.frame().run().scene.data.sides() == (ClassPair{0, 2}));
        user.key(Qt::Key_C);
        user.key(Qt::Key_C);
        QVERIFY(user.frame().vote != nullptr);
    }

    void quickPressesAreNotLost() {
        User user;
        presentLesson(user, "xor", 1);
        for (int press = 0; press < 5; ++press) {
            QTest::keyClick(user.window().windowHandle(), Qt::Key_PageDown);
        }
        user.settle();
        QCOMPARE(user.window().player().lessons().current(), 1U);
        QCOMPARE(user.step(), 3U);
    }

    void theClickerWorksWhereverTheFocusIs() {
        User user;
        presentLesson(user, "xor-svm", 3);
        user.view().setFocus();
        user.key(Qt::Key_Period);
        QCOMPARE(cornerOf(user), QColor(Qt::black));
        user.key(Qt::Key_Escape);
        QVERIFY(user.window().isPresenting() && cornerOf(user) != QColor(Qt::black));
        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_Escape);
        user.find<QSlider>("p").setFocus();
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.window().player().lessons().current(), 2U);
        CHECK_CONTAINS(qt(user.scene().kernel.text()), "p=2");
        user.key(Qt::Key_Minus);
        CHECK_CONTAINS(qt(user.scene().kernel.text()), "p=1");
        user.key(Qt::Key_R);
        CHECK_CONTAINS(qt(user.scene().kernel.text()), "p=2");
    }

    void theThemeAndTheTextSizeAreKept() {
        {
            User user;
            presentLesson(user, "xor-svm", 1);
            const double zoom = user.canvas().canvasLayout().pixelRatio;
            QTest::keyClick(user.window().windowHandle(), Qt::Key_D);
            QTRY_VERIFY(user.window()
                            .screen()
                            ->grabWindow(user.window().winId())
                            .toImage()
                            .pixelColor(3, 3)
                            .lightness() < 50);
            user.key(Qt::Key_S);
            QVERIFY(user.canvas().canvasLayout().pixelRatio > zoom);
            user.key(Qt::Key_Escape);
            QVERIFY(cornerOf(user).lightness() > 200);
        }
        User later;
        later.key(Qt::Key_F5);
        QCOMPARE(cornerOf(later), darkTheme().paper);
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_S, Qt::Key_S, Qt::Key_S}) {
            later.key(key);
        }
        QCOMPARE(cornerOf(later), lightTheme().paper);
    }

    void theHallCanReadIt() {
        for (const bool view : {false, true}) {
            const SlideLayout layout({1920, 1080}, {.words = {"Title"}}, view, 1);
            QCOMPARE(layout.textSize, view ? 28 : 34);
            QVERIFY(layout.zoom * line_style::boundaryWidth >= 3 &&
                    layout.zoom * 2 * markerRadius(120) >= 18);
        }
    }
};

static const bool hasPresenterTest = registerSuite<PresenterTest>();

#include "presenter_test.moc"
