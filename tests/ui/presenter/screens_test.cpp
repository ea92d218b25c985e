#include "tests/ui/presenter/hall.h"
#include "ui/presenter/console.h"

#include <QDialog>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <qpa/qplatformnativeinterface.h>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

constexpr QRect laptopArea(0, 0, 1366, 768);
constexpr QRect wallArea(1366, 0, 1920, 1080);

/// Makes these the screens of Qt's offscreen platform. The first is the primary one.
void plugIn(std::initializer_list<std::pair<QString, QRect>> screens) {
    QJsonArray list;
    for (const auto& [name, area] : screens) {
        list << QJsonObject{{"name", name},
                            {"x", area.x()},
                            {"y", area.y()},
                            {"width", area.width()},
                            {"height", area.height()},
                            {"logicalDpi", 96},
                            {"logicalBaseDpi", 96},
                            {"dpr", 1}};
    }
    QPlatformNativeInterface* platform = QGuiApplication::platformNativeInterface();
    const auto configure = reinterpret_cast<void (*)(const QJsonObject&, QPlatformNativeInterface*)>(
        platform->nativeResourceForIntegration("setConfiguration"));
    configure({{"synchronousWindowSystemEvents", false}, {"windowFrameMargins", true}, {"screens", list}},
              platform);
    QCoreApplication::processEvents();
}

/// Null unless it is on show.
QWidget* shownConsole() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<LecturerConsole*>(window) != nullptr && window->isVisible()) {
            return window;
        }
    }
    return nullptr;
}

QString onConsole(const QString& name) {
    if (const QWidget* console = shownConsole()) {
        for (const QWidget* part : console->findChildren<QWidget*>()) {
            if (part->accessibleName() == name) {
                return part->property("text").toString() + part->accessibleDescription();
            }
        }
    }
    return {};
}

void pressIn(QWidget& window, Qt::Key key) {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTest::keyClick(window.windowHandle(), key);
}

void chooseScreen(User& user, const QString& name) {
    for (QMenu* menu : user.window().findChildren<QMenu*>()) {
        if (menu->title() == "Present &On") {
            auto* parent = qobject_cast<QMenu*>(menu->parent());
            parent->popup({});
            parent->setActiveAction(menu->menuAction());
            const QList<QAction*> items = menu->actions();
            const auto found = std::ranges::find_if(
                items, [&name](const QAction* item) { return item->text().startsWith(name); });
            QVERIFY(found != items.end());
            menu->setActiveAction(*found);
            QTest::keyClick(menu, Qt::Key_Return);
        }
    }
    user.settle();
}

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        plugIn({{"laptop", laptopArea}, {"wall", wallArea}});
    }

    void theRoomGetsTheSlideAndTheLaptopTheNotes() {
        User user({1200, 700});
        const QRect before = user.window().geometry();
        openShortLesson(user);
        user.key(Qt::Key_F5);
        QCOMPARE(user.window().geometry(), wallArea);
        QVERIFY(shownConsole() != nullptr && laptopArea.contains(shownConsole()->geometry()));
        QCOMPARE(onConsole("Notes"), "Whisper One");
        QCOMPARE(onConsole("Next slide"), "Two");
        QVERIFY(!onConsole("Time").isEmpty() && !user.slideText().contains("Whisper"));
        const QString elapsed = onConsole("Elapsed time");
        QTRY_VERIFY(onConsole("Elapsed time") != elapsed);
        user.hover({0.5, 0.5});
        QVERIFY(!footerText(user).contains("F1"));
        CHECK_CONTAINS(onConsole("Hint"), "F1");
        user.key(Qt::Key_End);
        QCOMPARE(onConsole("Notes"), "Whisper Three");
        QCOMPARE(onConsole("Next slide"), "");
        user.key(Qt::Key_Escape);
        QVERIFY(shownConsole() == nullptr);
        QCOMPARE(user.window().geometry(), before);
    }

    void theKeysWorkWhicheverWindowHasThem() {
        User user({1200, 700});
        openShortLesson(user);
        user.key(Qt::Key_F5);
        QWidget* console = shownConsole();
        QVERIFY(console != nullptr);
        pressIn(*console, Qt::Key_Down);
        QCOMPARE(slideIndex(user), 1U);
        pressIn(*console, Qt::Key_Plus);
        CHECK_CONTAINS(qt(user.scene().kernel.text()), "p=3");
        user.settle();
        user.key(Qt::Key_F1);
        auto* help = console->findChild<QDialog*>();
        QVERIFY(help != nullptr && laptopArea.contains(help->geometry().center()));
        pressIn(*help, Qt::Key_PageDown);
        QCOMPARE(slideIndex(user), 2U);
        pressIn(*help, Qt::Key_Escape);
        QVERIFY(user.window().isPresenting());
        pressIn(*console, Qt::Key_Escape);
        QVERIFY(!user.window().isPresenting());
    }

    void theChoiceIsRemembered() {
        {
            User user({1200, 700});
            chooseScreen(user, "laptop");
        }
        User later({1200, 700});
        later.key(Qt::Key_F5);
        QCOMPARE(later.window().geometry(), laptopArea);
        QVERIFY(shownConsole() != nullptr && wallArea.contains(shownConsole()->geometry()));
        for (QPushButton* button : shownConsole()->findChildren<QPushButton*>()) {
            if (button->text() == "Swap Screens") {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        later.settle();
        QCOMPARE(later.window().geometry(), wallArea);
        QVERIFY(shownConsole() != nullptr && laptopArea.contains(shownConsole()->geometry()));
    }

    void mirroredScreensShowNoNotes() {
        plugIn({{"laptop", laptopArea}, {"mirror", {0, 0, 1024, 768}}});
        User user({1000, 700});
        openShortLesson(user);
        user.key(Qt::Key_F5);
        QVERIFY(user.window().isFullScreen() && shownConsole() == nullptr);
    }

    void unpluggingLosesNothing() {
        User user({1200, 700});
        openShortLesson(user);
        chooseScreen(user, "wall");
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_PageDown}) {
            user.key(key);
        }
        user.drag({1, 1}, {1.5, 1.5});
        user.key(Qt::Key_I);
        user.drag({0, 0}, {0.5, 0.5});
        const Scene improvised = user.scene();

        plugIn({{"laptop", laptopArea}});
        QVERIFY(shownConsole() == nullptr);
        QTRY_COMPARE(user.window().geometry(), laptopArea);
        QVERIFY(user.window().isPresenting() && user.window().isVisible() && shownConsole() == nullptr);
        plugIn({{"laptop", laptopArea}, {"wall", wallArea}});
        QTRY_COMPARE(user.window().geometry(), wallArea);
        user.settle();
        QCOMPARE(onConsole("Notes"), "Whisper Two");
        QVERIFY(user.scene() == improvised && user.find<QAbstractButton>("Wipe").isEnabled());

        plugIn({{"laptop", laptopArea}});
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Escape);
        QVERIFY(!user.window().isFullScreen() && laptopArea.contains(user.window().geometry()));
    }
};

static const bool hasScreensTest = registerSuite<ScreensTest>();

#include "screens_test.moc"
