#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>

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
        user.press("Moons");
        user.willFillIn({{"Steps", "The whole run"}}, "Export…");
        user.willPickFile(folder.filePath("run"));
        QTest::keyClick(user.window().windowHandle(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QTest::qWaitFor([&user] {
            return user.noticeText().contains("Exporting") && !user.noticeText().contains(" 0 of");
        }));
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
            user.willPickFile(folder.filePath("gerettet"));
            user.key(Qt::Key_S, Qt::ControlModifier);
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
};

static const bool hasImportExportTest = registerSuite<ImportExportTest>();

#include "import_export_test.moc"
