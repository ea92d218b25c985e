#include "core/io/files.h"
#include "core/io/open_file.h"
#include "core/io/scene_file.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/export/export_actions.h"
#include "ui/export/run_pages.h"
#include "ui/panes/view_catalog.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>
#include <filesystem>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

void drop(User& user, const QString& path) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({500, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&user.window(), &enter);
    QDropEvent event({500, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&user.window(), &event);
    user.settle();
}

QStringList filesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

/// A recording may move a tick's label up or down by a pixel, which does not count.
static int pixelsOutOfPlace(const QImage& expected, const QImage& found) {
    int count = 0;
    for (int y = 1; y + 1 < found.height(); ++y) {
        for (int x = 0; x < found.width(); ++x) {
            const QRgb pixel = found.pixel(x, y);
            count += pixel == expected.pixel(x, y) || pixel == expected.pixel(x, y - 1) ||
                             pixel == expected.pixel(x, y + 1)
                         ? 0
                         : 1;
        }
    }
    return count;
}

class ImportExportTest : public QObject {
    Q_OBJECT

private slots:
    void aPasteReplacesThePointsAndCanBeUndone() {
        User user;
        const Scene before = user.scene();
        QGuiApplication::clipboard()->setText(
            "age\tsalary\tbought\n20\t20000\tno\n30\t\tno\n50\t90000\tyes\n");
        user.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(user.scene().kernel == before.kernel &&
                user.scene().data.points()[1].position == (Vec2{50, 90000}));
        CHECK_CONTAINS(user.noticeText(), "1 row was skipped because a chosen cell is missing: line 3.");
        user.press("Standardise");
        QVERIFY(user.scene().data.points()[1].position == (Vec2{1, 1}) &&
                user.find<QPushButton>("Standardise the axes").isChecked());
        QCOMPARE(user.canvas().canvasLayout().titles[1], "salary, standardised");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.scene().data.scaling() && !user.canvasText().contains("out of view"));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == before);
    }

    void oneClickReopensTheChoiceOfColumns() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("Blüten.csv"), "a,b,c,kind\n1,2,3,x\n4,5,6,y\n7,8,10,z\n");
        User user;
        drop(user, folder.filePath("Blüten.csv"));
        CHECK_CONTAINS(user.noticeText(),
                       R"(The axes are "a" and "b", and the class is "kind"; "c" is not used.)");
        user.willFillIn({{"Up", "c"}}, "Use These Columns");
        user.press("Choose Columns…");
        QVERIFY(user.scene().data.points()[2].position == (Vec2{7, 10}));
        CHECK_CONTAINS(user.canvasText(), "3 pairs");
    }

    void aPairCanBeSteppedThrough() {
        User user;
        user.window().openExample(parseExample("three-classes(n=9, noise=0.1)"));
        user.press("Perceptron");
        user.press("Curves");
        CHECK_CONTAINS(user.viewText(), "one pair of classes");
        user.choose(user.find<QPushButton>("Pair of classes"), "\"A\" against \"C\"");
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Right);
        CHECK_CONTAINS(user.viewText(), "1 update so far");
        QCOMPARE(user.frame().run().set->size(), 6U);
        user.press("C");
        user.click({0.5, 1});
        QCOMPARE(user.scene().data.points().back().classIndex, 2U);
        QCOMPARE(user.frame().run().set->size(), 7U);
        user.doubleClick({0.5, 1});
        QCOMPARE(user.scene().data.points().back().classIndex, 0U);
    }

    void theRunIsExportedStepByStep() {
        const QTemporaryDir folder;
        User user;
        user.willFillIn({{"View", "Gram"}, {"Steps", "The whole run"}}, "Export…");
        user.willPickFile(folder.filePath("Folie"));
        user.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(filesIn(folder), (QStringList{"Folie-000.png", "Folie-001.png", "Folie-002.png"}));
        CHECK_CONTAINS(user.noticeText(), "Wrote 3 pictures");
        user.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), 2 * user.canvas().size());
    }

    void aCancelledExportLeavesNothing() {
        const QTemporaryDir folder;
        User user;
        user.window().openExample(parseExample("moons(n=1000, noise=0.3)"));
        user.settle();
        user.willFillIn({{"Steps", "The whole run"}}, "Export…");
        user.willPickFile(folder.filePath("run"));
        QTest::keyClick(user.window().windowHandle(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QTest::qWaitFor([&user] { return user.noticeText().contains("Pictures done"); }, 60'000));
        user.willAnswer(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        QTest::keyClick(user.window().windowHandle(), Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(
            user.noticeText().contains("must wait until this one is done. Pictures done"), 60'000);
        user.press("Cancel");
        QTRY_VERIFY(filesIn(folder).isEmpty());
    }

    void workSurvivesAKill() {
#ifndef Q_OS_LINUX
        QSKIP("only on Linux can the folder of autosaves be moved");
#endif
        const QTemporaryDir folder;
        saveBareScene(exampleScene(parseExample("rings")), folder.filePath("ringe.kscope"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder.path());
        environment.insert("XDG_CONFIG_HOME", folder.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(PROGRAM_PATH, {folder.filePath("ringe.kscope"), "--kernel", "laplacian"});
        const QDir kept(folder.filePath("Kernelscope/Kernelscope/autosave"));
        const auto copies = [&kept] { return kept.entryList({"*.kscope"}, QDir::Files).size(); };
        QTRY_VERIFY_WITH_TIMEOUT(copies() == 1, 60'000);
        {
            User bystander;
            bystander.window().files().startAutosave(kept.path());
            QCOMPARE(bystander.noticeText(), "");
        }
        program.kill();
        QVERIFY(program.waitForFinished());
        {
            User user;
            user.window().files().startAutosave(kept.path());
            user.press("Restore");
            QVERIFY(user.scene() == (Scene{exampleScene(parseExample("rings")).data, parseKernel("laplacian"),
                                           parseLearner("svm(C=10)")}));
            QVERIFY(user.window().isWindowModified() && copies() == 1);
            CHECK_CONTAINS(user.window().windowTitle(), "ringe.kscope");
            user.key(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(openFile(folder.filePath("ringe.kscope")).scene == user.scene());
            QCOMPARE(copies(), 0);
        }
    }

    void aFailingAutosaveIsReported() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "in the way");
        User user;
        user.window().files().startAutosave(folder.filePath("file/autosave"));
        user.click({0.5, 0.5});
        CHECK_CONTAINS(user.noticeText(), "would not survive a crash");
    }

    void aRecoveredSceneDoesNotOverwriteANewerFile() {
        const QTemporaryDir folder;
        const QString own = folder.filePath("own.kscope");
        saveBareScene(example("xor"), own);
        {
            User user;
            user.window().startAutosave(folder.filePath("live"));
            user.window().files().open(own);
            user.settle();
            user.click({0.3, 0.3});
            std::filesystem::copy(QDir(folder.filePath("live")).filesystemPath(),
                                  QDir(folder.filePath("crashed")).filesystemPath());
        }
        for (const QFileInfo& lock : QDir(folder.filePath("crashed")).entryInfoList({"*.lock"})) {
            QVERIFY(QFile::remove(lock.filePath()));
        }
        std::filesystem::last_write_time(QFileInfo(own).filesystemFilePath(),
                                         std::filesystem::file_time_type::clock::now() +
                                             std::chrono::hours(1));
        User user;
        user.window().startAutosave(folder.filePath("crashed"));
        CHECK_CONTAINS(user.noticeText(), "own.kscope");
        user.press("Restore");
        CHECK_CONTAINS(user.window().windowTitle(), "own.kscope");
        user.willFillIn({}, "Cancel");
        user.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(openFile(own).scene.data.size(), 4U);
        QCOMPARE(user.scene().data.size(), 5U);
    }

    void aWorkerPaintsWhatTheWindowsThreadWould() {
        const QTemporaryDir folder;
        const auto run = std::make_shared<const Run>(train(example("moons(n=400)")));
        for (const char* view : {"decision", "curves"}) {
            const auto orderFor = [&](const QString& name) {
                return runPages({{parseView(view), run, run->stepCount()}}, folder.filePath(name),
                                {.pixels = {1200, 900}}, std::nullopt);
            };
            FigurePainter painter;
            Monitor monitor;
            writePages(orderFor("here.png"), painter, monitor, [](std::size_t) {});
            PageOrder order = orderFor("there.png");
            std::atomic<QThread*> painting = nullptr;
            order.prepare = [&painting, prepare = order.prepare](std::size_t index, Page::Medium medium,
                                                                 Monitor& job) -> Painting {
                return [&painting, paint = prepare(index, medium, job)](Page& page, FigurePainter& figures) {
                    painting = QThread::currentThread();
                    paint(page, figures);
                };
            };
            User user;
            ExportActions exports(user.window().session(), user.canvas());
            exports.exportPages([&order] { return order; });
            QTRY_VERIFY_WITH_TIMEOUT(exports.isIdle(), 60'000);
            QVERIFY(painting != nullptr && painting != QThread::currentThread());
            const QImage here(folder.filePath("here.png"));
            const QImage there(folder.filePath("there.png"));
            QCOMPARE(there.size(), here.size());
            QVERIFY2(pixelsOutOfPlace(here, there) < 100,
                     qPrintable(QString::number(pixelsOutOfPlace(here, there))));
        }
    }
};

static const bool hasImportExportTest = registerSuite<ImportExportTest>();

#include "import_export_test.moc"
