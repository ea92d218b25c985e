#include "tests/ui/presenter/hall.h"

#include "ui/presenter/footer.h"
#include "ui/presenter/ink.h"

#include <QClipboard>
#include <QHelpEvent>
#include <QToolTip>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

bool hasPenAt(User& user, QPoint at) {
    return user.window().grab().toImage().pixelColor(at) == InkSheet::colourOf(InkTool::Pen, lightTheme());
}

bool hasPenAt(User& user, Vec2 at) {
    return hasPenAt(user, user.inWindow(at));
}

void tryToEditPoints(User& user) {
    user.click({0.4, 1.5});
    user.click({1, 1}, Qt::RightButton);
    user.doubleClick({1, -1});
    user.drag({-1, 1}, {-1.4, 1.4});
    for (const Qt::Key key :
         {Qt::Key_Return, Qt::Key_Return, Qt::Key_N, Qt::Key_X, Qt::Key_Delete, Qt::Key_Backspace}) {
        user.key(key);
    }
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_V}) {
        user.key(key, Qt::ControlModifier);
    }
}

} // namespace

class InkTest : public QObject {
    Q_OBJECT

private slots:
    void noToolAndNoLockLetsThePointsBeEdited() {
        User user;
        user.key(Qt::Key_F5);
        user.click({0.3, -0.4});
        const Scene before = user.scene();
        QCOMPARE(before.data.size(), 5U);
        QGuiApplication::clipboard()->setText("0,0,a\n1,2,b\n");
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_G, Qt::Key_A, Qt::Key_L}) {
            user.key(key);
            QVERIFY(user.find<QAbstractButton>("Lock").isChecked());
            tryToEditPoints(user);
            QVERIFY(user.scene() == before);
            user.key(key);
            QVERIFY(!user.find<QAbstractButton>("Lock").isChecked());
        }
        user.click({0.4, 1.5});
        QCOMPARE(user.scene().data.size(), 6U);
    }

    void aLockedClickAndThePointerMarkThePlace() {
        User user;
        user.key(Qt::Key_F5);
        user.press("Lock");
        QTest::mouseClick(user.window().windowHandle(), Qt::LeftButton, {}, user.inWindow({0.4, 1.5}));
        QVERIFY(hasPenAt(user, Vec2{0.4, 1.5}));
        user.press("Pointer");
        user.hover({-0.4, 0.5});
        QVERIFY(hasPenAt(user, Vec2{-0.4, 0.5}) && !hasPenAt(user, Vec2{0.4, 1.5}));
        user.key(Qt::Key_PageDown);
        QVERIFY(!hasPenAt(user, Vec2{-0.4, 0.5}));
        user.key(Qt::Key_Escape);
        QVERIFY(user.window().isPresenting() && !user.find<QAbstractButton>("Pointer").isChecked());
    }

    void inkStaysWithItsSlideUntilWiped() {
        User user;
        openShortLesson(user);
        user.key(Qt::Key_F5);
        user.press("Pen");
        user.drag({-0.5, 0.5}, {0.5, 0.5});
        user.drag({-0.5, -0.5}, {0.5, -0.5});
        QVERIFY(hasPenAt(user, Vec2{0.2, 0.5}) && hasPenAt(user, Vec2{0.2, -0.5}));
        user.key(Qt::Key_U);
        QVERIFY(hasPenAt(user, Vec2{0.2, 0.5}) && !hasPenAt(user, Vec2{0.2, -0.5}));
        user.key(Qt::Key_PageDown);
        QVERIFY(!hasPenAt(user, Vec2{0.2, 0.5}));
        user.key(Qt::Key_U, Qt::ShiftModifier);

        LessonPlayer& player = user.window().player();
        player.lessons().edit(
            "Move", [](Lesson& lesson, std::size_t&) { std::swap(lesson.slides[0], lesson.slides[2]); });
        user.key(Qt::Key_PageUp);
        QVERIFY(!hasPenAt(user, Vec2{0.2, 0.5}));
        user.key(Qt::Key_End);
        QVERIFY(hasPenAt(user, Vec2{0.2, 0.5}));
        player.updateSlide();
        user.settle();
        QVERIFY(hasPenAt(user, Vec2{0.2, 0.5}));
        user.press("Wipe");
        QVERIFY(!hasPenAt(user, Vec2{0.2, 0.5}));
    }

    void inkFollowsThePlaneWithoutALesson() {
        User user;
        user.key(Qt::Key_F5);
        user.key(Qt::Key_I);
        user.drag({0.6, 0.5}, {1.4, 0.5});
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Escape);
        QVERIFY(!user.window().isPresenting() && !hasPenAt(user, Vec2{1, 0.5}));
        user.key(Qt::Key_F5);
        user.window().resize(1920, 1080);
        user.key(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(hasPenAt(user, Vec2{0.62, 0.5}) && hasPenAt(user, Vec2{1.38, 0.5}) &&
                !hasPenAt(user, Vec2{1.5, 0.5}));
    }

    void theHighlighterLetsTheWordsShowThrough() {
        User user;
        openShortLesson(user);
        user.key(Qt::Key_F5);
        const QWidget& words = user.find<QWidget>("Text of the slide");
        const QRect line(words.mapTo(&user.window(), words.contentsRect().topLeft()) + QPoint(0, 8),
                         QSize(60, 12));
        const QImage before = user.window().grab(line).toImage();
        user.key(Qt::Key_G);
        user.dragInWindow(line.topLeft() + QPoint(0, 6), line.topRight() + QPoint(0, 6));
        const QImage after = user.window().grab(line).toImage();
        int darkest = 255;
        for (int x = 0; x < after.width(); ++x) {
            QVERIFY(after.pixelColor(x, 6).blue() < before.pixelColor(x, 6).blue());
            darkest = std::min(darkest, after.pixelColor(x, 6).red());
        }
        QVERIFY(darkest < 160);
    }

    void nothingLiesOverASlideWithoutInk() {
        User user;
        openShortLesson(user);
        user.key(Qt::Key_F5);
        const auto* sheet = user.window().findChild<InkSheet*>();
        QVERIFY(!sheet->isVisible());
        user.key(Qt::Key_I);
        user.drag({0, 0}, {0.5, 0.5});
        user.key(Qt::Key_I);
        user.drag({1, 1}, {1.5, 1.5});
        QVERIFY(sheet->isVisible() && user.window().player().isImprovising());
        user.key(Qt::Key_PageDown);
        QVERIFY(!sheet->isVisible());
    }

    void aParkedMouseLeavesNothingOnTheWall() {
        User user;
        user.key(Qt::Key_F5);
        user.hover({1, 1});
        QVERIFY(!user.canvas().readout().empty() && QGuiApplication::overrideCursor() == nullptr);
        CHECK_CONTAINS(footerText(user), "F1 lists the keys");
        QTRY_VERIFY(user.canvas().readout().empty());
        QVERIFY(user.window().session().selection().focus().lit.empty() && !footerText(user).contains("F1"));
        QVERIFY(QGuiApplication::overrideCursor() != nullptr &&
                QGuiApplication::overrideCursor()->shape() == Qt::BlankCursor);

        auto& pen = user.find<QAbstractButton>("Pen");
        QHelpEvent tip(QEvent::ToolTip, {5, 5}, pen.mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(&pen, &tip);
        QVERIFY(!QToolTip::isVisible());

        user.hover({1, -1});
        QVERIFY(!user.canvas().readout().empty() && QGuiApplication::overrideCursor() == nullptr);
        user.key(Qt::Key_PageDown);
        QVERIFY(user.canvas().readout().empty());
        user.key(Qt::Key_Escape);
        QVERIFY(QGuiApplication::overrideCursor() == nullptr);
    }

    void theHallCanReadTheFooter() {
        User user;
        user.key(Qt::Key_F5);
        user.window().resize(1920, 1080);
        user.settle();
        QVERIFY(user.window().findChild<Footer*>()->textSize() >= 24);
    }
};

static const bool hasInkTest = registerSuite<InkTest>();

#include "ink_test.moc"
