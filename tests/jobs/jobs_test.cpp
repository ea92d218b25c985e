// Every kind of background job, overlapping as they do in a lecture. CI runs this under the thread sanitizer.

#include "core/io/open_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/lesson/library.h"
#include "ui/panes/view_catalog.h"
#include "ui/window/lesson_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <QTest>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// Drags the last point without waiting for any frame, so that jobs are replaced and cancelled.
void dragInHaste(User& user) {
    QWindow* window = user.window().windowHandle();
    const QPoint from = user.inWindow(user.scene().data.points().back().position);
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    for (int k = 1; k <= 12; ++k) {
        QTest::mouseMove(window, from + QPoint(3 * k, k));
        QTest::qWait(5);
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, from + QPoint(36, 12));
    user.settle();
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void twoPanesAndAPinEndOnTheExactModels() {
        User user;
        Session& session = user.window().session();
        session.document().reset(example("moons(n=320, noise=0.2)"));
        user.key(Qt::Key_P);
        user.key(Qt::Key_M);
        user.press("Poly");
        user.press("Gram");
        const Dataset before = user.scene().data;
        dragInHaste(user);
        QVERIFY(!(user.scene().data == before));
        for (const std::size_t pane : {0U, 1U}) {
            QVERIFY(session.model(pane).frame()->now->f ==
                    lastOf(train(*session.document().sharedScene(pane))).f);
        }
        QVERIFY(session.pins().all().at(0).run->scene.data == user.scene().data);
        CHECK_CONTAINS(user.viewText(), "none is negative");
    }

    void aSearchOnAllCoresIsReplacedAndFinishes() {
        User user;
        user.window().session().document().reset(example("moons(n=20)"));
        user.settle();
        user.window().session().views().showTab(&parseView("map").type());
        dragInHaste(user);
        CHECK_CONTAINS(user.viewText(), "The least is");
    }

    void filesAndExportsGoOnDuringEdits() {
        const QTemporaryDir folder;
        User user;
        user.window().startAutosave(folder.path());
        user.window().files().open(TEST_DATA_DIR "/scene-v3.kscope");
        user.settle();
        QTest::keyClick(user.window().windowHandle(), Qt::Key_C, Qt::ControlModifier);
        dragInHaste(user);
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
        const OpenedFile kept = openFile(QDir(folder.path()).entryInfoList({"*.kscope"}).at(0).filePath());
        QVERIFY(kept == *user.window().session().document().comparison());
        QVERIFY(kept.onShow.contains("pins"));
    }

    void slidesChangeFasterThanTheyTrain() {
        User user;
        const auto lesson = std::make_shared<const Lesson>(findLesson("soft-margin").load());
        user.window().lessons().open(lesson, {});
        for (std::size_t slide = 1; slide < lesson->slides.size(); ++slide) {
            user.window().player().showSlide(slide);
            QTest::qWait(5);
        }
        user.settle();
        QVERIFY(user.frame().run().scene == lesson->slides.back().setup->scene);
        CHECK_CONTAINS(user.slideText(), lesson->slides.back().words.title);
    }
};

static const bool hasJobsTest = registerSuite<JobsTest>();

#include "jobs_test.moc"
