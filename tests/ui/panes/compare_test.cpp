#include "core/io/files.h"
#include "core/io/open_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_player.h"
#include "ui/panes/pane.h"
#include "ui/panes/setup_json.h"
#include "ui/panes/view_catalog.h"
#include "ui/window/lesson_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

DecisionView& canvasOf(User& user, std::size_t pane) {
    return user.find<DecisionView>(pane == 0 ? "Canvas" : "Second canvas");
}

QPoint inPane(User& user, std::size_t pane, Vec2 at) {
    return canvasOf(user, pane).mapTo(&user.window(), canvasOf(user, pane).positionOf(at)).toPoint();
}

QString headlineOf(User& user, std::size_t pane) {
    return canvasOf(user, pane).painted().narration().headline;
}

const Frame& frameOf(User& user, std::size_t pane) {
    return *user.window().session().model(pane).frame();
}

/// XOR, with the SVM on the left and the perceptron on the right.
void compareWithPerceptron(User& user) {
    user.key(Qt::Key_M);
    user.press("Perceptron");
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void eachPaneHasItsOwnModel() {
        User user;
        compareWithPerceptron(user);
        CHECK_CONTAINS(headlineOf(user, 0), "the widest margin");
        CHECK_CONTAINS(headlineOf(user, 1), "a whole pass without a mistake");
        CHECK_CONTAINS(user.find<Pane>("Pane 2").accessibleDescription(), "Perceptron");
        CHECK_CONTAINS(user.cardText(), "Verdict");

        user.clickInWindow(inPane(user, 0, {0.3, 0.5}));
        QCOMPARE(user.scene().data.size(), 4U);
        QVERIFY(user.find<QPushButton>("SVM").isChecked());
        CHECK_CONTAINS(user.cardText(), "Dual objective");
        user.press("Linear");
        CHECK_CONTAINS(headlineOf(user, 0), "There is no boundary");
        CHECK_CONTAINS(headlineOf(user, 1), "a whole pass without a mistake");
        user.clickInWindow(inPane(user, 0, {0.3, 0.5}));
        QCOMPARE(frameOf(user, 1).run().scene.data.size(), 5U);
    }

    void aDragInEitherMovesBoth() {
        User user;
        compareWithPerceptron(user);
        for (const std::size_t pane : {0U, 1U}) {
            const Vec2 from = user.scene().data.points()[3].position;
            user.dragInWindow(inPane(user, pane, from), inPane(user, pane, from - Vec2{0.25, 0}));
            CHECK_NEAR(user.scene().data.points()[3].position.x1, from.x1 - 0.25, 0.02);
            for (const std::size_t shown : {0U, 1U}) {
                QVERIFY(frameOf(user, shown).now->f ==
                        lastOf(train(user.window().session().document().comparison()->sceneOf(shown))).f);
            }
        }
        user.dragInWindow(inPane(user, 1, {0, 0.3}), inPane(user, 1, {0.5, 0.3}));
        QVERIFY(frameOf(user, 0).request.viewport.box.centre.x1 < -0.4);
        QVERIFY(frameOf(user, 0).request.viewport == frameOf(user, 1).request.viewport);
    }

    void theTransportStepsBoth() {
        User user;
        compareWithPerceptron(user);
        const std::size_t svmSteps = frameOf(user, 0).run().stepCount();
        QVERIFY(svmSteps > 1 && svmSteps < 8);
        user.key(Qt::Key_Home);
        for (std::size_t step = 1; step <= 8; ++step) {
            user.key(Qt::Key_Right);
            QCOMPARE(frameOf(user, 0).now->step, std::min(step, svmSteps));
            QCOMPARE(frameOf(user, 1).now->step, step);
            QCOMPARE(frameOf(user, 0).showsStep(), step <= svmSteps);
        }
        user.key(Qt::Key_Home);
        user.choose(user.find<QPushButton>("Stride"), "by beat");
        user.key(Qt::Key_Right);
        CHECK_CONTAINS(headlineOf(user, 1), "Point 1 is next");
        QCOMPARE(frameOf(user, 0).now->step, 0U);
    }

    void closingAPaneCanBeUndone() {
        User user({1024, 768});
        compareWithPerceptron(user);
        QVERIFY(canvasOf(user, 1).width() >= 380);
        user.choose(user.find<QPushButton>("View of pane 1"), "Close This Pane");
        CHECK_CONTAINS(headlineOf(user, 0), "a whole pass without a mistake");
        QVERIFY(!user.window().session().model(1).frame());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        CHECK_CONTAINS(headlineOf(user, 0), "the widest margin");
        CHECK_CONTAINS(headlineOf(user, 1), "a whole pass without a mistake");
    }

    void anExampleKeepsWhatThePanesShare() {
        User user;
        compareWithPerceptron(user);
        user.press("Moons");
        QCOMPARE(user.find<Pane>("Pane 1").accessibleDescription(), "SVM, C = 10; Gaussian kernel, σ = 0.7");
        QCOMPARE(user.find<Pane>("Pane 2").accessibleDescription(), "Perceptron; Gaussian kernel, σ = 0.7");
    }

    void aViewStaysWithItsModel() {
        User user;
        compareWithPerceptron(user);
        user.choose(user.find<QPushButton>("View of pane 2"), "Gram");
        const ViewState& views = user.window().session().views();
        user.key(Qt::Key_M);
        QCOMPARE(views.inPane(0).name, "gram");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(views.inPane(0).isCanvas() && views.inPane(1).name == "gram");
    }

    void aTypedValueGoesToItsOwnPane() {
        User user;
        user.key(Qt::Key_M);
        auto& field = user.find<QLineEdit>("C");
        QTest::mouseClick(&field, Qt::LeftButton);
        user.key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, "3");
        user.clickInWindow(user.find<Pane>("Pane 1").mapTo(&user.window(), QPoint(20, 10)));
        QCOMPARE(frameOf(user, 0).run().scene.learner.number("C"), 10);
        QCOMPARE(frameOf(user, 1).run().scene.learner.number("C"), 3);
    }

    void aProbeWithoutItsTabIsKept() {
        const QTemporaryDir folder;
        User user;
        user.press("Probe");
        user.press("Step");
        user.window().session().selection().setTool(ToolKind::Probe);
        user.click({0.5, 0.5});
        const std::optional<Vec2> probe = user.window().session().shownProbe();
        saveScene(captureSetup(user.window().session()), folder.filePath("p.kscope"));
        user.press("Point");
        user.click({0, 1.5});
        user.willAnswer(QMessageBox::Discard);
        user.window().files().open(folder.filePath("p.kscope"));
        user.settle();
        QVERIFY(probe && user.window().session().shownProbe() == probe);
    }

    void anyViewFillsAPane() {
        User user;
        compareWithPerceptron(user);
        user.press("Linear");
        user.choose(user.find<QPushButton>("View of pane 2"), "Gram");
        user.key(Qt::Key_O);
        const ContentView& gram = user.find<ContentView>("Gram");
        CHECK_CONTAINS(gram.record().text.join('\n'), "2 0 0 −2");
        QVERIFY(gram.record().hotspots.at(0).rect.width() * gram.zoom() > 0.75 * canvasOf(user, 0).width());
        for (const ViewType& type : std::span(viewCatalog()).subspan(1)) {
            user.choose(user.find<QPushButton>("View of pane 1"), toQString(type.title));
            const auto* shown = qobject_cast<ContentView*>(&user.find<Pane>("Pane 1").view());
            QVERIFY(shown != nullptr && &shown->type() == &type && !shown->record().text.isEmpty());
        }
        user.choose(user.find<QPushButton>("View of pane 1"), "Canvas");
        QVERIFY(!frameOf(user, 0).picture.boundary.empty());
    }

    void aSlideHoldsBothPanes() {
        User user;
        user.key(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        user.window().session().setComparing(true);
        user.press("Perceptron");
        user.key(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        Lesson lesson = *user.window().player().lessons().lesson();
        lesson.slides.at(1).words.text =
            R"(\live{steps} against \live{beside_steps}, with \live{beside_updates} updates)";
        user.willAnswer(QMessageBox::Discard);
        user.window().lessons().open(std::make_shared<const Lesson>(lessonFromJson(lessonToJson(lesson))),
                                     {});
        user.key(Qt::Key_F5);
        QCOMPARE(user.window().session().document().paneCount(), 1U);
        user.key(Qt::Key_PageDown);
        CHECK_CONTAINS(headlineOf(user, 1), "a whole pass without a mistake");
        CHECK_CONTAINS(user.slideText(),
                       QString("%1 against 8, with 4 updates").arg(frameOf(user, 0).run().stepCount()));
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.window().session().document().paneCount(), 1U);
    }

    void theCopiedPictureHasBothPanes() {
        User user;
        user.key(Qt::Key_M);
        const auto halvesAgree = [&user] {
            user.key(Qt::Key_C, Qt::ControlModifier);
            const QImage image = QGuiApplication::clipboard()->image();
            const int half = (image.width() - 1) / 2;
            return image.copy(0, 0, half, image.height()) ==
                   image.copy(image.width() - half, 0, half, image.height());
        };
        QVERIFY(halvesAgree());
        user.press("Gauss");
        QVERIFY(!halvesAgree());
    }

    void aSceneKeepsWhatIsOnShow() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.kscope");
        const QByteArray sample = readFile(TEST_DATA_DIR "/scene-v3.kscope");
        writeFile(path, sample);
        User user;
        user.window().files().open(path);
        user.settle();
        Session& session = user.window().session();
        QCOMPARE(user.scene().learner.entry().name, "perceptron");
        QCOMPARE(session.views().inPane(1).name, "gram");
        QCOMPARE(session.views().tab()->name, "probe");
        QVERIFY(session.shownProbe() == (Vec2{0.5, -0.25}));
        QVERIFY(frameOf(user, 0).request.overlays.slack && !frameOf(user, 0).picture.pinned.at(0).empty());
        QVERIFY(frameOf(user, 0).request.viewport.box.centre == (Vec2{0.5, 0}));
        QVERIFY(!session.document().isModified());
        QVERIFY(QFile::remove(path));
        user.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path), QByteArray(sample).replace("\"version\": 3", "\"version\": 4"));

        writeFile(path, QByteArray(sample).replace("\"gram(", "\"gramm("));
        user.window().files().open(path);
        user.settle();
        CHECK_CONTAINS(user.noticeText(), "there is no view called");
        QCOMPARE(session.document().paneCount(), 2U);

        user.window().files().open(TEST_DATA_DIR "/scene-v2.kscope");
        user.settle();
        QCOMPARE(session.document().paneCount(), 1U);
        QCOMPARE(user.frame().run().scene.data.classes().size(), 3U);
        QVERIFY(session.pins().all().empty());
    }

    void lessonFormatTwoOpensWhole() {
        const QByteArray sample = readFile(TEST_DATA_DIR "/lesson-v2.klesson");
        const Lesson lesson = lessonFromJson(sample);
        const Setup& setup = *lesson.slides.at(1).setup;
        QCOMPARE(setup.sceneOf(1).learner.entry().name, "perceptron");
        QVERIFY(setup.activePane == 1 && setup.panes[0] && !setup.panes[1]);
        QJsonArray slides = QJsonDocument::fromJson(sample)["slides"].toArray();
        for (auto&& entry : slides) {
            QJsonObject slide = entry.toObject();
            slide.insert("notation", "unicode");
            entry = slide;
        }
        QCOMPARE(QJsonDocument::fromJson(lessonToJson(lesson))["slides"].toArray(), slides);
    }
};

static const bool hasCompareTest = registerSuite<CompareTest>();

#include "compare_test.moc"
