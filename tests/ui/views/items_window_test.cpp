#include "core/io/files.h"
#include "core/io/open_file.h"
#include "core/text/number_text.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/lesson/lesson_file.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/graph_editor.h"
#include "ui/panels/kernel_panel.h"
#include "ui/panes/setup_json.h"
#include "ui/panes/view_catalog.h"
#include "ui/views/canvas/item_marks.h"
#include "ui/widgets/slider.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

void showScene(User& user, const Scene& scene) {
    user.window().session().document().reset(scene);
    user.settle();
}

Vec2 shownPlace(User& user, std::size_t index) {
    return user.frame().placement->data.points()[index].position;
}

void typeKeys(User& user, const QString& keys) {
    for (const QChar key : keys) {
        QTest::keyClick(user.window().windowHandle(), key.toLatin1());
        user.settle();
    }
}

const Item& itemAt(User& user, std::size_t index) {
    return *user.scene().data.points()[index].item;
}

} // namespace

class ItemsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theModelFollowsEachKeyOfAWord() {
        User user;
        showScene(user, example("xor-words"));
        CHECK_CONTAINS(user.canvasText(), "bat");
        user.press("Points");
        user.press("Add");
        typeKeys(user, "ca");
        QCOMPARE(user.frame().run().set->kernelAt(4, 4), 0);
        typeKeys(user, "t x");
        QCOMPARE(user.frame().run().set->items[4]->string(), "cat x");
        QCOMPARE(user.frame().run().set->kernelAt(4, 0), 1);
        QCOMPARE(user.frame().run().set->itemValues->freshRows(), 1U);
        user.key(Qt::Key_Return);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(itemAt(user, 4).string(), "");
        user.key(Qt::Key_F2);
        typeKeys(user, "dog");
        QCOMPARE(itemAt(user, 4).string(), "dog");
        user.key(Qt::Key_Escape);
        QCOMPARE(itemAt(user, 4).string(), "");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == example("xor-words"));
    }

    void anItemIsSelectedAndFlippedButNotMoved() {
        User user;
        showScene(user, example("molecules(n=2)"));
        const Scene before = user.scene();
        user.click({0, 0});
        user.drag(shownPlace(user, 1), {0, 0});
        QVERIFY(user.scene() == before);
        user.key(Qt::Key_F);
        user.hover(shownPlace(user, 1));
        CHECK_CONTAINS(qt(plainText(user.canvas().readout())), "edges");
        user.doubleClick(shownPlace(user, 1));
        QCOMPARE(user.scene().data.label(1), -before.data.label(1));
    }

    void aGramCellAndAProbeAreWorkedOut() {
        User user;
        showScene(user,
                  {itemsOf({std::string("banana"), std::string("ananas")}), parseKernel("spectrum(p=2)")});
        user.press("Gram");
        for (const char* part : {"k(x₁, x₂) = 8", "2·2 + 2·2", "an;  na", "banana"}) {
            CHECK_CONTAINS(user.viewText(), part);
        }
        user.press("Probe");
        user.type("Probe string", "bass bass");
        for (const char* part : {"bass bass", "f(x) = 0", "as: 1", "ba: −1"}) {
            CHECK_CONTAINS(user.viewText(), part);
        }
    }

    void aGraphIsEditedByClicks() {
        User user;
        showScene(user, example("hexagon"));
        user.press("Points");
        user.click(shownPlace(user, 0));
        auto& editor = user.find<GraphEditor>("Graph editor");
        const std::vector<QPointF> nodes = editor.nodePositions();
        const auto clickAt = [&](QPointF at, Qt::MouseButton button = Qt::LeftButton) {
            user.clickInWindow(editor.mapTo(&user.window(), at.toPoint()), button);
        };
        clickAt((nodes[0] + nodes[1]) / 2);
        QCOMPARE(itemAt(user, 0).graph().edges.size(), 5U);
        QCOMPARE(editor.nodePositions(), nodes);
        clickAt(nodes[0]);
        clickAt(nodes[2]);
        QVERIFY(std::ranges::count(itemAt(user, 0).graph().edges, Graph::Edge(0, 2)) == 1);
        clickAt(nodes[3]);
        typeKeys(user, "X");
        clickAt(nodes[1], Qt::RightButton);
        clickAt((nodes[1] + nodes[4]) / 2 + 0.4 * (nodes[4] - nodes[1]) / 2);
        QCOMPARE(itemAt(user, 0).graph().labels, (std::vector<std::string>{"", "", "X", "", "", ""}));
        typeKeys(user, "N");
        QCOMPARE(itemAt(user, 0).graph().labels.back(), "N");
        user.key(Qt::Key_Backspace);
        user.key(Qt::Key_Backspace);
        QVERIFY(user.scene().data.size() == 2 && itemAt(user, 0).graph().labels.back().empty());
        QVERIFY(user.frame().run().scene == user.scene());
        for (int edit = 0; edit < 7; ++edit) {
            user.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(user.scene() == example("hexagon"));
    }

    void theRecolouringIsStepped() {
        User user;
        showScene(user, example("hexagon", "wl"));
        CHECK_CONTAINS(user.canvasText(), "cannot tell items 1 and 2 apart");
        user.openView("Recolouring");
        user.type("round", "2");
        CHECK_CONTAINS(user.viewText(), "36 + 36 + 36 = 108");
        CHECK_CONTAINS(user.viewText(), "3: 2 beside 2, 2");
    }

    void anEllipseIsMovedStretchedAndTurned() {
        User user;
        showScene(user, {itemsOf({Gaussian{{-2, 0}, 1, 0.25}, Gaussian{{2, 0}}}), parseKernel("product")});
        user.window().session().views().setCamera({{{0, 0}, {3, 3}}});
        user.settle();
        user.drag({-2, 0}, {-1, 0}, Qt::ShiftModifier);
        QCOMPARE(itemAt(user, 0).gaussian().mean, (Vec2{-1, 0}));
        CHECK_CONTAINS(user.canvasText(), "the shape of item 1");
        user.drag({0, 0}, {-1, 2}, Qt::ShiftModifier);
        QVERIFY(itemAt(user, 0).gaussian() == (Gaussian{{-1, 0}, 0.25, 4, 0}));
        CHECK_NEAR((*user.frame().placement->model)({-1, 0}), user.frame().now->f[0], 1e-9);
        user.click({1, -2});
        QCOMPARE(user.scene().data.size(), 3U);
        user.pickMore<KernelPanel>("Linear, on the Means");
        QVERIFY(user.frame().run().set->isPlainLinear());
    }

    void aTableIsReadWithAllFeaturesAndSliced() {
        User user;
        user.willPickFile(TEST_DATA_DIR "/../../resources/data/iris.csv");
        user.key(Qt::Key_O, Qt::ControlModifier);
        user.willFillIn({{"Read as", "All features"}}, "Use These Columns");
        user.pick("C&hoose Columns…");
        QCOMPARE(user.scene().data.form().features.size(), 4U);
        CHECK_CONTAINS(user.canvasText(), "Pick a pair");
        user.key(Qt::Key_C);
        QCOMPARE(user.frame().placement->kind, Placement::Kind::AlongW);
        user.press("Points");
        user.press("Slice");
        CHECK_CONTAINS(user.canvasText(), "A slice");
        const double before = (*user.frame().placement->model)({6, 3});
        QVERIFY(user.find<QLabel>(qt(decimalText(user.frame().pictureChoice.rest->vector()[2]))).isVisible());
        auto& slider = user.find<Slider>("Slice at petal length");
        user.clickInWindow(slider.mapTo(&user.window(), QPoint(2, slider.height() / 2)));
        QVERIFY((*user.frame().placement->model)({6, 3}) < before);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.scene().data.hasItems() && !user.frame().placement);
    }

    void pastedWordsBringAKernelThatFits() {
        User user;
        QGuiApplication::clipboard()->setText("cat\ta\ncar\tb\nbar\ta\nbat\tb\n");
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.scene().kernel.text(), "normalize(spectrum(p=2))");
        user.press("Gapped");
        QCOMPARE(user.scene().kernel.text(), "normalize(subsequence(p=2, lambda=0.5))");
        user.type("Kernel expression", "gaussian");
        CHECK_CONTAINS(user.noticeText(), "Use spectrum");
        user.key(Qt::Key_0, Qt::ControlModifier);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == example("xor"));
    }

    void everyViewTakesEveryKind() {
        User user;
        Scene digits = example("three-eight");
        Random random(1);
        digits.data.keepSample(random, 10);
        const Scene words = example("dna(n=8)", "normalize(spectrum)");
        for (Scene scene : {digits, words, example("molecules(n=8)"), example("shapes(n=8)"),
                            Scene{asGramRows(words), parseKernel("precomputed")}}) {
            holdOut(scene.data, 0.25);
            showScene(user, scene);
            for (const ViewType& view : std::span(viewCatalog()).subspan(2)) {
                user.window().session().views().showTab(&view);
                user.settle();
                QVERIFY2(!user.viewText().isEmpty() && !user.viewText().contains("cannot be drawn"),
                         qPrintable(qt(std::string(view.name)) + user.viewText()));
            }
            user.press("Probe");
            for (const LearnerType& learner : learnerCatalog()) {
                scene.learner = Learner(learner);
                showScene(user, scene);
                user.key(Qt::Key_Left);
                QVERIFY2(user.frame().placement && !user.viewText().contains("cannot be drawn"),
                         qPrintable(qt(std::string(learner.name))));
            }
        }
    }

    void aSavedSceneKeepsItsItemsAndItsProbe() {
        User user;
        showScene(user, example("xor-words"));
        user.press("Probe");
        user.type("Probe string", "scat");
        const QTemporaryDir folder;
        saveScene(captureSetup(user.window().session()), folder.filePath("words.kscope"));
        showScene(user, example("xor"));
        user.willPickFile(folder.filePath("words.kscope"));
        user.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(user.scene() == example("xor-words"));
        QCOMPARE(user.find<QLineEdit>("Probe string").text(), "scat");
    }

    void aSlideKeepsAPositiveClassAndOneFeature() {
        Lesson lesson = lessonFromJson(readFile(TEST_DATA_DIR "/lesson-v3.klesson"));
        Setup setup{{example("xor")}};
        setup.scene.data.makePositive(0);
        setup.scene.data.setOnLine(true);
        lesson.slides.front().setup = std::make_shared<const Setup>(setup);
        QVERIFY(lessonFromJson(lessonToJson(lesson)).slides.front().setup->scene == setup.scene);
    }

    void aLessonOfVersion3HasItems() {
        User user;
        user.willPickFile(TEST_DATA_DIR "/lesson-v3.klesson");
        user.key(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(itemAt(user, 1).string(), "ananas");
        const Lesson lesson = lessonFromJson(readFile(TEST_DATA_DIR "/lesson-v3.klesson"));
        QVERIFY(lessonFromJson(lessonToJson(lesson)).slides.front().setup->scene == user.scene());
    }
};

static const bool hasItemsWindowTest = registerSuite<ItemsWindowTest>();

#include "items_window_test.moc"
