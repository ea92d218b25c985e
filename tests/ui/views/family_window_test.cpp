#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/learner_panel.h"
#include "ui/panes/view_catalog.h"
#include "ui/style/theme.h"

#include <QLabel>
#include <QPushButton>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

struct Expectation {
    bool available;
    QString text; ///< what only the real view writes, or else the reason that stands in its place
};

// Empty where the view is available.
QString reasonAgainst(const QString& view, const QString& learner) {
    const QStringList regressions{"svr", "nu-svr", "ridge"};
    const QStringList unlabelled = regressions + QStringList{"kpca", "kcca", "one-class"};
    const QStringList stepless{"ridge-classifier", "mkl", "ridge", "kpca", "kcca", "knn"};
    const QStringList searches{"errors", "map", "sweep", "learning-curve"};
    const auto allBut = [&learner](const QStringList& names) {
        return names.contains(learner) ? QStringList() : QStringList{learner};
    };
    const std::vector<std::tuple<QStringList, QStringList, QString>> reasons{
        {{"gram", "profile", "labellings", "taylor", "summands", "tanh-map"},
         {"mlp"},
         "This learner uses no kernel."},
        {{"dual", "kkt", "solvers"}, allBut({"svm", "mkl"}), "This view belongs to the SVM."},
        {{"solution"}, {learner}, "There is no solution to show."},
        {{"solvers"}, {"mkl"}, "This learner shows no steps of SMO."},
        {{"smo"},
         allBut({"svm", "nu-svm", "svr", "nu-svr", "one-class"}),
         "This learner shows no steps of SMO."},
        {{"labellings"}, {learner}, "This view takes up to 12 points."},
        {{"resample", "parabola"}, unlabelled, "This view is for classifiers."},
        {{"mixture"}, {learner}, "This view is for kernel learning with two kernels."},
        {{"basis"}, allBut({"ridge"}), "This view belongs to ridge regression."},
        {{"summands"}, {learner}, "This view is for a sum of 2 to 5 kernels."},
        {{"tanh-map"}, {learner}, "This view is for the tanh kernel."},
        {{"feature-space"}, regressions, "A regression has no boundary to lift."},
        {{"feature-space"}, {"kcca"}, "Kernel CCA has no boundary to lift."},
        {{"curves"}, stepless, "This run has no steps to plot."},
        {{"restarts"}, stepless, "This run has no steps, so no start could change it."},
        {searches, {"kpca"}, "Kernel PCA has no errors to count."},
        {searches, {"kcca"}, "Kernel CCA has no errors to count."},
        {{"map"}, {"perceptron"}, "A map needs two different parameters."},
        {{"components", "pre-image"}, allBut({"kpca"}), "This view belongs to kernel PCA."},
        {{"support"}, {learner}, "This view is for images, strings and graphs."},
        {{"recolouring"}, {learner}, "This view is for graphs."},
        {{"correlation"}, allBut({"kcca"}), "This view belongs to kernel CCA."},
        {{"network"}, allBut({"mlp"}), "This view belongs to the neural network."},
        {{"representer"}, {"mlp", "knn"}, "This learner's f is no sum of kernels."},
        {{"representer"}, unlabelled, "This view is for classifiers."},
        {{"loss"}, unlabelled, "These losses belong to a classifier."},
        {{"loss-slice"},
         allBut({"svm", "nu-svm", "logistic", "mlp"}),
         "This learner's loss cannot be sliced."}};
    for (const auto& [views, learners, reason] : reasons) {
        if (views.contains(view) && learners.contains(learner)) {
            return reason;
        }
    }
    return {};
}

// For two classes of points under one Gaussian kernel.
Expectation expectationOf(const QString& view, const QString& learner) {
    if (const QString reason = reasonAgainst(view, learner); !reason.isEmpty()) {
        return {false, reason};
    }
    // A key with a learner's name goes before the view's own.
    const std::map<QString, QString> written{{"gram", "Gram matrix"},
                                             {"feature-space", "The learned hyperplane cuts the sheet"},
                                             {"feature-space knn", "The surface z = f(x)"},
                                             {"curves", "The objectives meet"},
                                             {"curves perceptron", "Errors in each pass"},
                                             {"curves mlp", "Gradient"},
                                             {"curves logistic", "Largest misfit"},
                                             {"probe", "f at the probe, term by term"},
                                             {"probe mlp", "unit by unit"},
                                             {"probe knn", "nearest points"},
                                             {"probe kcca", "f and g at the probe"},
                                             {"errors", "5-fold cross-validation"},
                                             {"map", "The least is"},
                                             {"sweep", "Error against"},
                                             {"learning-curve", "Learning curve, against n"},
                                             {"components", "The projected points"},
                                             {"pre-image", "The pre-image of the probe"},
                                             {"profile", "The kernel against the distance"},
                                             {"cover", "Share of labellings that are separable"},
                                             {"representer", "With a part orthogonal to the data"},
                                             {"network", "2 hidden units"},
                                             {"loss", "What a point costs"},
                                             {"dual", "primal optimum"},
                                             {"kkt", "the KKT conditions"},
                                             {"smo", "the move"},
                                             {"solvers", "Two ways to the optimum"},
                                             {"resample", "spread"},
                                             {"parabola", "φ(x) = "},
                                             {"taylor", "first 3 features"},
                                             {"basis", "kernels alone"},
                                             {"restarts", "sorted by"},
                                             {"loss-slice", "The loss along a straight line"},
                                             {"correlation", "g(x₂) against f(x₁)"}};
    return {true, written.at(written.contains(view + " " + learner) ? view + " " + learner : view)};
}

} // namespace

class FamilyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyLearnerMeetsEveryViewAndLosesNothing() {
        User user({1024, 768});
        user.window().openExample(parseExample("blobs(n=14)"));
        user.press("Gauss");
        user.window().session().views().setSettings(parseView("restarts(seeds=2)"));
        const Dataset points = user.scene().data;
        for (const LearnerType& learner : learnerCatalog()) {
            learner.featured ? user.press(toQString(learner.title))
                             : user.pickMore<LearnerPanel>(toQString(learner.title));
            if (learner.hasRandomStart) {
                // The searches would train a thousand networks to the end.
                user.window().session().document().assign(
                    {{learnerParameter(user.scene().learner, "max_steps"), 20}});
                user.settle();
            }
            QCOMPARE(user.frame().run().verdict.outcome,
                     learner.hasRandomStart ? Outcome::StepLimit : Outcome::Converged);
            QVERIFY(user.scene().data == points);
            for (const ViewType& view : std::span(viewCatalog()).subspan(2)) {
                user.window().session().views().showTab(&view);
                user.window().session().views().set(parseView("feature-space").entry(), "lift", 1);
                user.key(Qt::Key_Home);
                user.key(Qt::Key_Right);
                const Expectation expected = expectationOf(toQString(view.name), toQString(learner.name));
                const QString about =
                    toQString(learner.name) + ", " + toQString(view.name) + ": " + user.viewText();
                // A view that is unavailable writes only its reason and a remedy.
                const QStringList lines = user.viewText().split('\n', Qt::SkipEmptyParts);
                QVERIFY2(expected.available ? user.viewText().contains(expected.text)
                                            : lines.size() == 2 && lines.front() == expected.text,
                         qPrintable(about));
            }
            user.key(Qt::Key_End);
            user.press("Step");
            CHECK_CONTAINS(user.cardText(), "f(x");
        }
    }

    void nuShowsItsRangeAndItsCounters() {
        User user;
        user.window().openExample(parseExample("and"));
        user.pickMore<LearnerPanel>("ν-SVM");
        QCOMPARE(user.find<QLabel>("Feasible range").text(), "These points allow 0 < ν ≤ 1/2.");
        CHECK_CONTAINS(user.canvasText(), "margin errors 0/4 ≤ ν = 0.5 ≤ support vectors 3/4");
        user.type("nu", "0.7");
        CHECK_CONTAINS(user.canvasText(), "Choose ν up to 1/2");
    }

    void aRegressionFollowsADrag() {
        User user;
        user.window().openExample(parseExample("wave(n=12)"));
        user.settle();
        const Vec2 from = user.scene().data.points()[5].position;
        user.drag(from, {from.x1, 1.8});
        const Vec2 to = user.scene().data.points()[5].position;
        QVERIFY(to.x2 > 1.7 && lastSnapshot(user.frame().run()).weights->coef ==
                                   lastSnapshot(train(user.scene())).weights->coef);
        const Viewport& viewport = user.frame().request.viewport;
        QVERIFY(user.frame().picture.boundary.at(0).size() > 2);
        for (const Pixel p : user.frame().picture.boundary.at(0)) {
            const Vec2 x = viewport.toPlane(p);
            CHECK_NEAR(user.frame().now->at(x), x.x2, viewport.unitsPerPixel().x2 / 2);
        }
    }

    void testPointsAreCountedAndTheMapIsClicked() {
        User user;
        user.window().openExample(parseExample("moons(n=30)"));
        user.pickMore<DataPanel>("Fresh Test Points");
        user.openView("Errors");
        CHECK_CONTAINS(user.canvasText(), "test: 0 of 30");
        CHECK_CONTAINS(user.viewText(), "15 0\n0 15");
        user.openView("Error map");
        user.clickInWindow(user.inHotspot(0, 0.01, 0.01));
        QVERIFY(user.scene().learner.number("C") == 0.01 &&
                user.scene().kernel == parseKernel("gaussian(sigma=10)"));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().learner.number("C"), 10.0);
    }

    void aLongSearchCanBeStopped() {
        User user;
        user.window().openExample(parseExample("overlap(n=4000)"));
        user.press("Gauss");
        user.window().session().views().showTab(&parseView("map").type());
        QVERIFY(QTest::qWaitFor([&user] { return user.viewText().contains("unfinished"); }, 60'000));
        user.press("Stop");
        QVERIFY(user.viewText().contains("unfinished") && user.find<QPushButton>("Start again").isVisible());
    }

    void theViewsSayWhenAComponentDidNotConverge() {
        User user;
        Session& session = user.window().session();
        for (const bool clustered : {false, true}) {
            session.document().edit("Load", [clustered](Scene& scene) {
                scene = clustered ? clusteredSpectrum() : example("arc");
            });
            for (const char* view : {"components", "pre-image", "feature-space"}) {
                session.views().showTab(&parseView(view).type());
                user.settle();
                QVERIFY2(user.viewText().contains("did not converge") == clustered,
                         qPrintable(user.viewText()));
            }
            QCOMPARE(user.canvasText().contains("Component 1 did not converge"), clustered);
        }
    }

    void aBarOfTheSpectrumPicksItsComponent() {
        User user;
        user.press("Rings");
        user.pickMore<LearnerPanel>("Kernel PCA");
        user.clickInWindow(user.inHotspot(1, 0.21, 0.5));
        CHECK_CONTAINS(user.canvasText(), "Principal component 3");
        user.openView("Pre-image");
        CHECK_CONTAINS(user.viewText(), "distance");
    }

    void aLearningCurveOfTooFewPointsSaysSo() {
        User user;
        user.window().session().document().reset(sceneOfInput("unscaled/huge.csv", "linear", "nu-svr"));
        user.openView("Learning curve");
        CHECK_CONTAINS(user.viewText(), "too few points for a curve");
    }
};

static const bool hasFamilyWindowTest = registerSuite<FamilyWindowTest>();

#include "family_window_test.moc"
