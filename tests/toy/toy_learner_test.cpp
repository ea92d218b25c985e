// A learner that is no kernel expansion. Nothing in the program knows of it, apart from its row.

#include "core/formats/latex.h"
#include "core/formats/python.h"
#include "core/io/report.h"
#include "core/io/scene_file.h"
#include "core/text/number_text.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/export/run_pages.h"
#include "ui/panels/learner_panel.h"
#include "ui/panes/view_catalog.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// f is positive inside a circle about the origin.
class Disc final : public DecisionFunction {
public:
    explicit Disc(double radius) : radius_(radius) {}
    double operator()(Vec2 x) const override { return radius_ - length(x); }
    Detail detail() const override { return {.width = 1, .corners = {Vec2{}}}; }

private:
    double radius_;
};

/// The circle grows by `rate` at each step, until it holds the positive class.
class GrowingDisc final : public History, public Story {
public:
    explicit GrowingDisc(const Run& run) : set_(run.set), rate_(run.scene.learner.number("rate")) {
        for (std::size_t i = 0; i < set_->size(); ++i) {
            while (set_->labels[i] > 0 && radius(steps_) <= length(set_->places[i])) {
                ++steps_;
            }
        }
    }

    std::size_t size() const override { return steps_; }
    Snapshot after(std::size_t step, const Monitor& /*monitor*/) const override {
        return snapshotOf(step, std::make_shared<Disc>(radius(step)), *set_);
    }

    Formula formula(const Snapshot& now) const override {
        return math::text("f(x) = " + decimalText(radius(now.step)) + " − ‖x‖");
    }
    CanvasStory onCanvas(const StepOnShow& shown) const override {
        return {"The circle grew.", {"radius " + decimalText(radius(shown.step))}};
    }
    std::vector<Card> cards(const StepOnShow& /*shown*/) const override {
        return {{"Grow", {math::var("r") + math::op("+") + math::decimal(rate_)}}};
    }
    Curves curves(Monitor& /*monitor*/) const override {
        return [this](const Snapshot&) {
            const StepSeries line{.points = {{0, 0}, {static_cast<double>(steps_), radius(steps_)}}};
            return StepCharts{{{"The radius", "", {line}}}};
        };
    }
    std::vector<ReportField> reportFields(const Snapshot& now) const override {
        return {{traceColumns().front(), radius(now.step)}};
    }
    std::vector<FieldName> traceColumns() const override { return {{"radius", math::words("radius")}}; }
    void trace(std::size_t lastStep, const TraceVisitor& visit) const override {
        for (std::size_t step = 1; step <= lastStep; ++step) {
            visit({radius(step)});
        }
    }

private:
    double radius(std::size_t step) const { return rate_ * static_cast<double>(step); }

    SetPointer set_;
    double rate_;
    std::size_t steps_ = 0;
};

bool addDiscLearner() noexcept {
    LearnerType type{{"disc",
                      "",
                      "Growing disc",
                      "Grows a circle around the positive class.",
                      false,
                      {{.key = "rate",
                        .title = "rate",
                        .help = "The growth in one step.",
                        .initial = 0.5,
                        .allowed = {0.1, 1},
                        .scale = Parameter::Scale::Linear,
                        .slider = {0.1, 1}}}},
                     [](const Settings&) { return Rules{}; },
                     [](Run& run, Monitor&) {
                         const auto disc = std::make_shared<const GrowingDisc>(run);
                         run.history = disc;
                         run.story = disc;
                         run.verdict = {Outcome::Converged, "The circle holds the positive class.", ""};
                     }};
    type.usesKernel = false;
    addLearner(type);
    type.name = type.title = "faulty";
    type.train = [](Run&, Monitor&) { throw std::bad_alloc(); };
    addLearner(type);
    return true;
}

const bool hasDiscLearner = addDiscLearner();

Scene discScene() {
    return sceneOf({{0.2, 0, 1}, {0, -1.2, 1}, {2, 1, -1}, {-2, 1, -1}, {0, -2.5, -1}}, "sigmoid", "disc");
}

} // namespace

class ToyLearnerTest : public QObject {
    Q_OBJECT

private slots:
    void isTrainedAndReported() {
        const Run run = train(discScene());
        QCOMPARE(run.stepCount(), 3U);
        QVERIFY(run.warnings.empty());
        const ReportOptions options{.step = 2, .probes = {{{3, 4}}}, .trace = true};
        const QJsonObject report =
            QJsonDocument::fromJson(QByteArray::fromStdString(jsonReport(run, options))).object();
        QCOMPARE(report["radius"], 1);
        QCOMPARE(report["training_errors"], 1);
        QCOMPARE(report["probe"], QJsonArray{-4});
        QCOMPARE(report["trace"][0], (QJsonObject{{"step", 1}, {"radius", 0.5}}));
        QVERIFY(!report.contains("coef") && !report.contains("b"));
        CHECK_CONTAINS(qt(textReport(run, options)), "step  radius\n1     1/2\n2     1\n");
        QCOMPARE(crossValidate(run.scene, 5, monitor_).count, 5U);
    }

    void isSteppedAndDrawn() {
        User user;
        Scene scene = discScene();
        scene.learner = parseLearner("svm");
        user.window().session().document().reset(scene);
        user.choose(*user.window().findChild<LearnerPanel*>()->findChild<QPushButton*>(), "Growing disc");
        CHECK_CONTAINS(user.canvasText(), "The circle holds the positive class.\nradius 1.5  ·  0 of 5");
        user.key(Qt::Key_Left);
        CHECK_CONTAINS(user.canvasText(), "The circle grew.\nradius 1  ·  1 of 5");
        CHECK_CONTAINS(user.cardText(), "Grow\nr + 0.5\nf(x) = 1 − ‖x‖");
        const Viewport viewport = user.frame().request.viewport;
        QCOMPARE(user.frame().picture.boundary.size(), 1U);
        for (const Pixel p : user.frame().picture.boundary.front()) {
            CHECK_NEAR(length(viewport.toPlane(p)), 1, viewport.unitsPerPixel().x1 / 2);
        }
        user.hover({0.2, 0});
        CHECK_CONTAINS(qt(plainText(user.canvas().readout())), "y·f = 0.8");
        user.drag({0, -1.2}, {0, -1.8});
        QCOMPARE(user.frame().run().stepCount(), 4U);
    }

    void everyViewShowsItOrSaysWhyNot() {
        const std::map<std::string_view, QString> expected{{"gram", "uses no kernel"},
                                                           {"feature-space", "The surface z = f(x)"},
                                                           {"curves", "The radius"},
                                                           {"probe", "no sum of kernels"},
                                                           {"errors", "Confusion matrix"},
                                                           {"map", "needs two different parameters"},
                                                           {"sweep", "Error against"},
                                                           {"learning-curve", "Learning curve"},
                                                           {"components", "belongs to kernel PCA"},
                                                           {"pre-image", "belongs to kernel PCA"},
                                                           {"profile", "uses no kernel"},
                                                           {"cover", "Share of labellings"},
                                                           {"representer", "no sum of kernels"},
                                                           {"network", "belongs to the neural network"},
                                                           {"loss", "minimises no loss"},
                                                           {"restarts", "All 24 end at the same model."},
                                                           {"loss-slice", "cannot be sliced"},
                                                           {"correlation", "belongs to kernel CCA"},
                                                           {"support", "is for images, strings and graphs"},
                                                           {"dual", "belongs to the SVM"},
                                                           {"kkt", "belongs to the SVM"},
                                                           {"smo", "no steps of SMO"},
                                                           {"solvers", "belongs to the SVM"},
                                                           {"labellings", "uses no kernel"},
                                                           {"resample", "resamples of the points"},
                                                           {"mixture", "is for kernel learning"},
                                                           {"parabola", "φ(x) = "},
                                                           {"taylor", "uses no kernel"},
                                                           {"basis", "belongs to ridge regression"},
                                                           {"summands", "uses no kernel"},
                                                           {"tanh-map", "uses no kernel"},
                                                           {"solution", "There is no solution to show."},
                                                           {"recolouring", "is for graphs"}};
        User user;
        user.window().session().document().reset(discScene());
        for (const ViewType& view : std::span(viewCatalog()).subspan(2)) {
            user.window().session().views().showTab(&view);
            user.settle();
            CHECK_CONTAINS(user.viewText(), expected.at(view.name));
        }
    }

    void aJobThatThrowsEndsAsAMessage() {
        User user;
        const Dataset points = user.scene().data;
        user.choose(*user.window().findChild<LearnerPanel*>()->findChild<QPushButton*>(), "faulty");
        CHECK_CONTAINS(
            user.canvasText(),
            "could not be worked out.\nThe scene is as it was. The cause: there is not enough memory.");
        QVERIFY(user.scene().data == points && !user.frame().now);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        CHECK_CONTAINS(user.canvasText(), "the widest margin");

        QString cause;
        LatestJobRunner runner([&cause](const QString& given) { cause = given; });
        runner.submit([](LatestJobRunner::Job&) { throw 42; }, LatestJobRunner::Urgency::Replace);
        QTRY_COMPARE(cause, "the cause is not known.");
    }

    void isSavedAndExported() {
        const auto run = std::make_shared<const Run>(train(discScene()));
        QVERIFY(sceneFromJson(sceneToJson({run->scene})).scene == run->scene);
        CHECK_CONTAINS(qt(latexDocument({run}, 3)), "step & radius \\\\ \\hline\n1 & $\\tfrac{1}{2}$");
        CHECK_CONTAINS(errorOf<InputError>([&] { scikitScript(*run); }), "nothing like this learner");

        const QTemporaryDir folder;
        FigurePainter painter;
        writePages(runPages({{View(canvasView()), run}}, folder.filePath("disc.png"), {.pixels = {480, 400}},
                            StepChoice()),
                   painter, monitor_, [](std::size_t) {});
        QCOMPARE(QDir(folder.path()).entryList({"*.png"}).size(), 4);
        QVERIFY(QImage(folder.filePath("disc-001.png")) != QImage(folder.filePath("disc-003.png")));
    }

private:
    Monitor monitor_;
};

static const bool hasToyLearnerTest = registerSuite<ToyLearnerTest>();

#include "toy_learner_test.moc"
