#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/panes/view_catalog.h"

#include <QMenu>
#include <QPushButton>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

void openTheory(User& user, const Scene& scene, const QString& title) {
    user.window().session().document().reset(scene);
    user.settle();
    user.openView(title);
}

ViewPainter::Record theoryInHall(const Scene& scene, const char* text, QSize size, std::size_t step = 3) {
    const View view = parseView(text);
    Monitor monitor;
    const auto run = std::make_shared<const Run>(train(scene));
    const ContentPointer content = makeContent(
        view.type(), {makeFrame({run, std::min(step, run->stepCount())}, nullptr, monitor), view}, monitor);
    QImage image(size, QImage::Format_RGB32);
    Page page(image, lightTheme());
    Chart chart;
    ViewPainter out(page, chart, size, {.settings = view, .inHall = true});
    content->paint(out);
    return out.record();
}

} // namespace

class TheoryViewsTest : public QObject {
    Q_OBJECT

private slots:
    void theyShareOneSubmenu() {
        User user;
        const QList<QAction*> items = user.find<QPushButton>("More views…").menu()->actions();
        const auto theory = std::ranges::find(items, QString("Theory"), &QAction::text);
        QVERIFY(theory != items.end());
        QCOMPARE((*theory)->menu()->actions().size(), 12);
        QCOMPARE(std::ranges::count(items, QString("KKT conditions"), &QAction::text), 0);
    }

    void theDualFollowsADrag() {
        User user;
        openTheory(user, sceneOf({{-1, 0, -1}, {1, 0, 1}}, "linear", "svm(C=inf)"), "Dual and primal");
        CHECK_CONTAINS(user.viewText(), "primal optimum 0.5\nQ = 0.5\ngap 0\n");
        user.window().session().views().setSettings(parseView("dual(at=0.5)"));
        user.settle();
        CHECK_CONTAINS(user.viewText(), "Q = 0.375\ngap 0.125");
        user.drag({1, 0}, {0, 0}, Qt::ShiftModifier);
        CHECK_CONTAINS(user.viewText(), "primal optimum 2\n");
        CHECK_CONTAINS(user.viewText(), "d = 1\n");
    }

    void theStepsMoveThePairAndThePoints() {
        User user;
        openTheory(user, sceneOf({{-1, 0, -1}, {1, 0, 1}}, "linear", "svm(C=0.2)"), "A step of SMO");
        CHECK_CONTAINS(user.viewText(), "Step 1: the box clips the move");
        CHECK_CONTAINS(user.viewText(), "(0, 0) → (0.2, 0.2)");
        user.key(Qt::Key_Home);
        CHECK_CONTAINS(user.viewText(), "no pair has moved yet");
        user.openView("KKT conditions");
        CHECK_CONTAINS(user.viewText(), "2 points violate");
        user.key(Qt::Key_End);
        CHECK_CONTAINS(user.viewText(), "Every point meets");
    }

    void aQuestionHidesItsAnswer() {
        User user;
        openTheory(user, example("xor", "linear", "svm"), "All labellings");
        CHECK_CONTAINS(user.viewText(), "14 of 16 labellings are separable");
        user.press("Ask");
        QVERIFY(user.viewText().startsWith("Labellings of 4 points") && !user.viewText().contains("14"));
        openTheory(user, sceneOf({{-2, 0, 1}, {-1, 0, -1}, {1, 0, -1}, {2, 0, 1}}, "linear", "svm"),
                   "Onto a parabola");
        CHECK_CONTAINS(user.viewText(), "−1.581 and 1.581");
        user.press("Lift only");
        QVERIFY(user.viewText().contains("rise onto") && !user.viewText().contains("cut"));
    }

    void aClickOnTheMapSetsBothBetas() {
        User user;
        openTheory(user, example("xor", "tanh", "svm"), "Where tanh is indefinite");
        CHECK_CONTAINS(user.viewText(), "this kernel: 0\n");
        user.clickInWindow(user.inHotspot(0, 0.98, 0.98));
        QVERIFY(user.scene().kernel == parseKernel("tanh(beta1=10, beta2=-3)"));
        CHECK_CONTAINS(user.viewText(), "this kernel: −1.99");
    }

    void eachFitsTheHall() {
        const Scene moons = example("moons(n=24)", "gaussian(sigma=1)", "svm(C=2)");
        const Scene mixed = example("rings(n=16)", "linear + gaussian(sigma=0.5)", "mkl(C=1)");
        const std::vector<std::tuple<const char*, Scene, QString>> cases{
            {"dual(at=0.5)", moons, "gap"},
            {"kkt", moons, "violate"},
            {"smo", moons, "Step 3"},
            {"solvers", moons, "Two ways"},
            {"solvers(show=cost)", moons, "The work for n points"},
            {"labellings", example("random-labels(n=7)", "linear"), "44 of 128"},
            {"resample", moons, "spread"},
            {"taylor(terms=8)", moons, "first 8 features"},
            {"taylor(show=profile)", moons, "The kernel from 3 terms"},
            {"taylor(show=boundary)", moons, "boundary from 3 terms"},
            {"parabola", moons, "No line separates them"},
            {"basis", example("wave-ridge"), "unpenalised"},
            {"mixture", mixed, "learned t"},
            {"summands", mixed, "part of f"},
            {"tanh-map", example("moons(n=12)", "tanh"), "this kernel"}};
        for (const auto& [view, scene, text] : cases) {
            for (const QSize size : {QSize(570, 510), QSize(490, 590), QSize(500, 350), QSize(420, 380)}) {
                const ViewPainter::Record record = theoryInHall(scene, view, size);
                CHECK_CONTAINS(record.text.join('\n'), text);
                QVERIFY2(record.height <= size.height(), view);
            }
        }
    }

    void eachStatesItsLimit() {
        const std::vector<std::tuple<const char*, Scene, QString>> cases{
            {"labellings", example("blobs(n=13)"), "12"},
            {"solvers", example("blobs(n=301)", "linear", "svm"), "300"},
            {"resample", example("blobs(n=501)"), "500"},
            {"taylor(show=boundary)", example("blobs(n=501)", "gaussian", "svm"), "500"},
            {"parabola", example("blobs(n=2001)"), "2,000"},
            {"basis", example("wave-ridge(n=1001)"), "1,000"},
            {"mixture", example("blobs(n=501)", "linear + poly", "mkl"), "500"},
            {"tanh-map", example("blobs(n=201)", "tanh"), "200"}};
        for (const auto& [view, scene, most] : cases) {
            CHECK_CONTAINS(theoryInHall(scene, view, {500, 350}).text.join('\n'),
                           "takes up to " + most + " points");
        }
    }

    void noneBreaksOnDegeneratePoints() {
        const std::vector<std::vector<Labelled>> all{{},
                                                     {{1, 1, 1}},
                                                     {{0, 0, 1}, {0, 0, -1}},
                                                     {{1, 0, 1}, {1, 2, -1}, {1, 3, 1}},
                                                     {{1e90, 0, 1}, {-1e90, 1e-90, -1}}};
        const std::vector<std::pair<const char*, const char*>> models{{"gaussian", "svm"},
                                                                      {"linear", "svm(C=inf)"},
                                                                      {"tanh", "svm"},
                                                                      {"linear + gaussian", "mkl"},
                                                                      {"linear + 1", "ridge"}};
        const std::vector<const char*> views{"taylor(show=boundary)",
                                             "solvers(show=cost)",
                                             "dual",
                                             "kkt",
                                             "smo",
                                             "solvers",
                                             "labellings",
                                             "resample",
                                             "mixture",
                                             "parabola",
                                             "basis",
                                             "summands",
                                             "tanh-map"};
        for (const std::vector<Labelled>& points : all) {
            for (const auto& [kernel, learner] : models) {
                for (const char* view : views) {
                    const QString text =
                        theoryInHall(sceneOf(points, kernel, learner), view, {420, 380}).text.join('\n');
                    QVERIFY2(!text.isEmpty() && !text.contains("nan", Qt::CaseInsensitive),
                             qPrintable(view + text));
                }
            }
        }
    }
};

static const bool hasTheoryViewsTest = registerSuite<TheoryViewsTest>();

#include "theory_views_test.moc"
