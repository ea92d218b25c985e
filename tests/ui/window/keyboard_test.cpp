#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/lesson/lesson_player.h"
#include "ui/paint/axes.h"
#include "ui/panes/view_catalog.h"
#include "ui/widgets/key_names.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QTextBrowser>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

QStringList namelessControls(QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool control =
            (widget->focusPolicy() & Qt::TabFocus) != 0 || widget->inherits("QAbstractButton");
        if (control && widget->isVisible() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            nameless << widget->metaObject()->className();
        }
    }
    return nameless;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void pointsAreAddedMovedFlippedAndRemoved() {
        User user;
        user.key(Qt::Key_Return);
        QCOMPARE(user.scene().data.size(), 4U);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up}) {
            user.key(key, Qt::ControlModifier);
        }
        const double unit = gridStep(user.canvas().canvasLayout().viewport).x1 / 5;
        user.key(Qt::Key_Return, Qt::ShiftModifier);
        const auto added = [&user] { return user.scene().data.points().at(4); };
        CHECK_NEAR(length(added().position - Vec2{3 * unit, unit}), 0, 1e-12);
        QCOMPARE(added().classIndex, 0U);
        user.key(Qt::Key_N, Qt::ShiftModifier);
        user.key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(added().position.x2, 0.0);
        user.key(Qt::Key_X);
        QCOMPARE(added().classIndex, 1U);
        CHECK_CONTAINS(user.canvas().accessibleDescription(),
                       "5 points\nPoint 5 is selected, of the class +1.\nThe cursor is at");
        user.key(Qt::Key_Delete);
        CHECK_CONTAINS(user.canvas().accessibleDescription(), "margin √2");
        user.key(Qt::Key_Right, Qt::AltModifier);
        QVERIFY(user.window().session().views().camera().wanted.centre.x1 > 0);
    }

    void theProbeAndTheLineCanBeHeld() {
        User user;
        user.key(Qt::Key_5, Qt::ControlModifier);
        user.key(Qt::Key_T);
        const ViewState& views = user.window().session().views();
        const Vec2 probe = views.probe().value_or(Vec2{});
        const Segment line = views.trial().value_or(Segment());
        for (int held = 0; held < 2; ++held) {
            user.key(Qt::Key_N);
            user.key(Qt::Key_Up, Qt::ControlModifier);
        }
        QVERIFY(views.probe().value_or(probe).x2 > probe.x2);
        QVERIFY(views.trial().value_or(line).from.x2 > line.from.x2 &&
                views.trial().value_or(Segment()).to == line.to);
    }

    void aViewIsPointedAtAndClicked() {
        User user;
        user.key(Qt::Key_2, Qt::ControlModifier);
        for (int press = 0; press < 80 && !user.view().hasFocus(); ++press) {
            user.key(Qt::Key_Tab);
        }
        QVERIFY(user.view().hasFocus());
        user.key(Qt::Key_Left, Qt::ControlModifier);
        user.key(Qt::Key_Down, Qt::ControlModifier);
        user.key(Qt::Key_Return);
        user.key(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(user.canvas().hasFocus());
        CHECK_CONTAINS(user.viewText(), "k(x₃, x₂) = 1");
    }

    void everyControlHasAName() {
        User user;
        user.press("Combine…");
        user.key(Qt::Key_M, Qt::ControlModifier);
        for (const ViewType& type : viewCatalog()) {
            user.window().session().views().showTab(type.make != nullptr ? &type : nullptr);
            user.settle();
            QCOMPARE(namelessControls(user.window()).join(" "), "");
        }
        user.key(Qt::Key_F5);
        QCOMPARE(namelessControls(user.window()).join(" "), "");
    }

    void zoomsWithoutShift() {
        User user;
        const auto unit = [&user] { return user.inWindow({1, 0}).x() - user.inWindow({0, 0}).x(); };
        const std::string kernel = user.scene().kernel.text();
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Equal}) {
            const int before = unit();
            user.key(key, Qt::ControlModifier);
            CHECK_NEAR(unit(), 1.25 * before, 2);
        }
        QCOMPARE(user.scene().kernel.text(), kernel);
    }

    void addsASlideByEitherKey() {
        User user;
        user.key(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.window().player().lessons().lesson()->slides.size(), 1U);
#ifndef Q_OS_MACOS
        QCOMPARE(addSlideKeys().front().toString(), "Ctrl+M");
        user.key(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(user.window().player().lessons().lesson()->slides.size(), 2U);
#endif
    }

    void altGrTypes() {
        const auto types = [](Qt::KeyboardModifiers held) {
            return typesText(QKeyEvent(QEvent::KeyPress, Qt::Key_L, held, "ł"));
        };
        QVERIFY(types(Qt::NoModifier) && !types(Qt::ControlModifier));
#ifndef Q_OS_MACOS
        QVERIFY(types(Qt::ControlModifier | Qt::AltModifier) && !types(Qt::AltModifier));
#endif
    }

    void helpListsTheKeys() {
        User user;
        user.key(Qt::Key_F1);
        const QString help = user.window().findChild<QTextBrowser*>()->toPlainText();
        for (const char* keys :
             {"F5", "Page Down", "Ctrl+arrows", "Space", "Ctrl+0", "X, Delete", ". or B"}) {
            CHECK_CONTAINS(help, withLocalKeyNames(keys));
        }
        CHECK_CONTAINS(help, withLocalKeyNames(addSlideKeys().front().toString()));
    }

    void helpIsLargerInTheHall() {
        User user;
        user.key(Qt::Key_F5);
        user.key(Qt::Key_F1);
        QVERIFY(user.window().findChild<QTextBrowser*>()->document()->defaultFont().pixelSize() >= 16);
    }
};

static const bool hasKeyboardTest = registerSuite<KeyboardTest>();

#include "keyboard_test.moc"
