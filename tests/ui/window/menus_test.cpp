#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/panes/view_catalog.h"

#include <QMenuBar>
#include <QTest>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// All that the menu bar lists, but for the views that wait under For Other Scenes.
QStringList listedItems(const QList<QAction*>& items) {
    QStringList titles;
    for (QAction* item : items) {
        if (item->isVisible() && item->text() != "For Other Scenes") {
            titles << item->text().remove('&');
            if (QMenu* menu = item->menu()) {
                menu->popup({});
                titles << listedItems(menu->actions());
                menu->close();
            }
        }
    }
    return titles;
}

} // namespace

class MenusTest : public QObject {
    Q_OBJECT

private slots:
    void itemsAreListedWhereTheyApply() {
        User user;
        const QStringList onXor = listedItems(user.window().menuBar()->actions());
        for (const auto& [item, scene] : {std::pair("Next Pair of Classes", example("three-classes")),
                                          {"One Class Against the Rest", example("three-classes")},
                                          {"Convex Hulls", example("blobs", "linear")},
                                          {"New Start", example("xor", {}, "mlp(max_steps=10)")},
                                          {"Recolouring", example("hexagon")}}) {
            QVERIFY2(!onXor.contains(item), item);
            user.window().session().document().reset(scene);
            user.settle();
            QVERIFY2(listedItems(user.window().menuBar()->actions()).contains(item), item);
        }
        for (const char* item : {"Other Pane", "Close Lesson", "Remove Point", "Return to the Slide"}) {
            QVERIFY2(!onXor.contains(item), item);
        }
    }

    void theKeyOfAnItemThatWasLeftOutStillWorks() {
        User user;
        QVERIFY(!listedItems(user.window().menuBar()->actions()).contains("Other Pane"));
        user.settle();
        user.key(Qt::Key_M);
        user.key(Qt::Key_O);
        QCOMPARE(user.window().session().document().activePane(), 0U);
    }

    void aViewIsPutAsideOnlyIfItHasNothingToShow() {
        const ContentPointer refusal = whyUnavailable({}, {});
        const ViewContent& refused = *refusal;
        Monitor monitor;
        for (const char* name : {"xor", "hexagon"}) {
            for (const LearnerType& learner : learnerCatalog()) {
                const auto run = std::make_shared<const Run>(train(example(name, {}, learner.name)));
                const FramePointer frame = makeFrame({run, run->stepCount()}, nullptr, monitor);
                for (const ViewType& type : viewCatalog()) {
                    if (!viewApplies(type, *run)) {
                        const ContentPointer content =
                            makeContent(type, {frame, View(type), Vec2{}}, monitor);
                        const ViewContent& made = *content;
                        QVERIFY2(
                            typeid(made) == typeid(refused),
                            qPrintable(
                                QString("%1 under %2").arg(toQString(type.name), toQString(learner.name))));
                    }
                }
            }
        }
    }
};

static const bool hasMenusTest = registerSuite<MenusTest>();

#include "menus_test.moc"
