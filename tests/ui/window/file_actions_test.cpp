#include "core/io/files.h"
#include "core/io/open_file.h"
#include "core/io/scene_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/window/file_open_events.h"

#include <QFileOpenEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

void openByDialog(User& user, const QString& path) {
    user.willPickFile(path);
    user.key(Qt::Key_O, Qt::ControlModifier);
}

} // namespace

class FileActionsTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedWorkIsAskedAbout() {
        const QTemporaryDir folder;
        User user;
        user.click({0.5, 0.5});
        const Scene work = user.scene();
        user.willAnswer(QMessageBox::Cancel);
        user.key(Qt::Key_N, Qt::ControlModifier);
        user.willAnswer(QMessageBox::Cancel);
        user.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(user.window().isVisible() && user.scene() == work);

        user.willAnswer(QMessageBox::Save);
        user.willPickFile(folder.filePath("kept.kscope"));
        user.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(user.scene().data.size(), 0U);
        QVERIFY(openFile(folder.filePath("kept.kscope")).scene == work);
    }

    void opensWhatMacOsHandsOver() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("moons.kscope");
        saveBareScene(example("moons"), path);
        User user;
        const Scene start = user.scene();
        const FileOpenEvents events(user.window(), {path, "--present"});
        const auto handOver = [&] {
            QFileOpenEvent event(path);
            QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
            user.settle();
        };
        handOver();
        QVERIFY2(user.scene() == start, "the first event only repeats the command line");
        user.window().setPractising(true);
        handOver();
        QVERIFY(user.scene() == example("moons") && user.canvas().isVisible());
    }

    void theUserNoticesWhatTheWindowLacks() {
        const auto faultOf = [](const std::function<void(User&)>& action) {
            User user;
            return errorOf<std::runtime_error>([&] { action(user); });
        };
        QCOMPARE(faultOf([](User& user) { user.choose(user.find<QAbstractButton>("Overlays…"), "Nothing"); }),
                 "no menu offers Nothing");
        QCOMPARE(faultOf([](User& user) {
                     user.willAnswer(QMessageBox::Discard);
                     user.key(Qt::Key_N, Qt::ControlModifier);
                 }),
                 "a dialog that was expected never opened");
        QCOMPARE(faultOf([](User& user) {
                     user.willFillIn({{"View", "Nothing"}}, "Export…");
                     user.key(Qt::Key_E, Qt::ControlModifier);
                 }),
                 "no list View offers Nothing");
    }

    void aBadFileLeavesTheSceneAlone() {
        const QTemporaryDir folder;
        User user;
        user.click({0.5, 0.5});
        const Scene work = user.scene();
        writeFile(folder.filePath("newer.kscope"),
                  sceneToJson({work}).replace("\"version\": 4", "\"version\": 9"));
        writeFile(folder.filePath("bad.csv"), "1,2,a\n<b>,2,b\n");
        openByDialog(user, folder.filePath("newer.kscope"));
        CHECK_CONTAINS(user.noticeText(), "newer Kernelscope");
        openByDialog(user, folder.filePath("bad.csv"));
        CHECK_CONTAINS(user.noticeText(), "bad.csv: line 2");
        QVERIFY(user.scene() == work && user.window().isWindowModified());
    }

    void savingTakesWhatIsBeingTyped() {
        const QTemporaryDir folder;
        User user;
        user.willPickFile(folder.filePath("lecture.v1"));
        user.key(Qt::Key_S, Qt::ControlModifier);
        QTest::mouseClick(&user.find<QLineEdit>("C"), Qt::LeftButton);
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.key(Qt::Key_3);
        user.key(Qt::Key_S, Qt::ControlModifier);
        user.press("Points");
        user.press("Add");
        user.key(Qt::Key_7);
        user.key(Qt::Key_S, Qt::ControlModifier);
        const Scene saved = openFile(folder.filePath("lecture.v1.kscope")).scene;
        QCOMPARE(saved.learner.number("C"), 3.0);
        QCOMPARE(saved.data.points().back().position.x1, 7.0);

        user.press("Blobs");
        QVERIFY(!user.window().session().document().hasSceneFile());
    }

    void aFailedSaveIsReported() {
        QTemporaryDir folder;
        saveBareScene(exampleScene(parseExample("and")), folder.filePath("a.kscope"));
        User user;
        openByDialog(user, folder.filePath("a.kscope"));
        user.click({0.5, 0.5});
        QVERIFY(folder.remove());
        user.key(Qt::Key_S, Qt::ControlModifier);
        CHECK_CONTAINS(user.noticeText(), "cannot be written");
        QVERIFY(user.window().isWindowModified());
    }

    void aDataFileIsNeverOverwritten() {
        const QTemporaryDir folder;
        const QByteArray csv = "age,salary,class\n20,20000,no\n50,90000,yes\n";
        writeFile(folder.filePath("a.csv"), csv);
        User user;
        openByDialog(user, folder.filePath("a.csv"));
        CHECK_CONTAINS(user.canvasText(), "unequal scales");
        CHECK_CONTAINS(user.window().windowTitle(), "a.csv");
        user.willPickFile(folder.filePath("b"));
        user.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(folder.filePath("a.csv")), csv);
        QVERIFY(openFile(folder.filePath("b.kscope")).scene == user.scene());
    }

    void recentFilesOutliveTheWindow() {
        const QTemporaryDir folder;
        const Scene saved = exampleScene(parseExample("rings"));
        saveBareScene(saved, folder.filePath("r.kscope"));
        {
            User first;
            openByDialog(first, folder.filePath("r.kscope"));
        }
        User user;
        QTest::keyClick(user.window().windowHandle(), Qt::Key_F, Qt::AltModifier);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_R);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        user.settle();
        QVERIFY(user.scene() == saved);
    }

    void anExampleIsNoUnsavedWork() {
        User user;
        user.press("Moons");
        QVERIFY(!user.window().isWindowModified());

        user.press("Linear");
        user.press("Rings");
        QVERIFY(!user.window().isWindowModified());
        const std::size_t count = user.scene().data.size();
        user.click({0.7, 0.7});
        user.press("Moons");
        QVERIFY(user.window().isWindowModified());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().data.size(), count + 1);
    }
};

static const bool hasFileActionsTest = registerSuite<FileActionsTest>();

#include "file_actions_test.moc"
