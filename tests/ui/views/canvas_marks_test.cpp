#include "core/learners/model_name.h"
#include "core/training/train.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/paint/strokes.h"
#include "ui/panes/view_catalog.h"

#include <QPushButton>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Scene sceneFor(const char* example, const char* kernel, const char* learner) {
    return {exampleScene(parseExample(example)).data, parseKernel(kernel), parseLearner(learner)};
}

Scene linearScene(std::initializer_list<std::pair<Vec2, ClassIndex>> points, const char* learner) {
    Scene scene{{}, parseKernel("linear"), parseLearner(learner)};
    for (const auto& [place, classIndex] : points) {
        scene.data.add(place, classIndex);
    }
    return scene;
}

/// A canvas as a hall sees it.
struct HallCanvas {
    HallCanvas(Scene given, const char* view, QSize size = {570, 510},
               CanvasStyle style = {.legendBelow = true}, std::optional<Vec2> givenProbe = std::nullopt)
        : scene(std::move(given)), probe(givenProbe),
          layout(size, Camera::fitting(scene.data.allPositions()), 1, scene.data, style) {
        const auto run = std::make_shared<const Run>(train(scene));
        FrameRequest request{.run = run,
                             .step = run->stepCount(),
                             .viewport = layout.requestedViewport(),
                             .overlays = Overlays::of(parseView(view), nullptr),
                             .hasShading = style.hasShading};
        request.bumpPoint =
            request.overlays.bump ? std::optional(scene.data.points().front().id) : std::nullopt;
        frame = makeFrame(request, nullptr, {});
        layout = CanvasLayout(size, layout.camera, 1, scene.data, style, frame.get(),
                              fittedBands(layout, contents(), lightTheme()));
        request.viewport = layout.requestedViewport();
        frame = makeFrame(request, frame, {});
        image =
            paintedImage(size, lightTheme(), [this](Page& page) { painter.paint(page, layout, contents()); });
    }

    CanvasContents contents() const { return {scene.data, frame.get(), probe}; }
    CanvasPlan plan() const { return {layout, contents(), lightTheme()}; }
    QString legend() const { return painter.legendEntries().join(" | "); }
    QStringList labels() const {
        QStringList all;
        for (const Annotations::Label& label : painter.labels()) {
            all << toQString(plainText(label.formula));
        }
        return all;
    }
    QPointF pixelOf(Vec2 x) const { return toPoint(layout.viewport.toPixel(x)); }
    QColor colourAt(Vec2 x) const { return image.pixelColor((pixelOf(x) + layout.plot.topLeft()).toPoint()); }
    /// An overlay's stroke passes through both places.
    bool hasStroke(Vec2 a, Vec2 b) const {
        return std::ranges::any_of(plan().overlays.lines(), [&](const QLineF& line) {
            const auto isOn = [&](Vec2 x) {
                return distanceToSegment(layout.viewport.toPixel(x), {line.x1(), line.y1()},
                                         {line.x2(), line.y2()}) < 0.01;
            };
            return isOn(a) && isOn(b);
        });
    }

    Scene scene;
    std::optional<Vec2> probe;
    CanvasLayout layout;
    FramePointer frame;
    DecisionPainter painter;
    QImage image;
};

// The widest street is x₁ = 1, with w = (1/2, 0) and b = −1/2.
Scene streetScene() {
    return linearScene({{{-1, 0}, 0}, {{3, 0}, 1}, {{-2, 2}, 0}, {{4, -2}, 1}}, "svm(C=inf)");
}

double gapTo(const QRectF& rect, QPointF point) {
    return QLineF(point, {std::clamp(point.x(), rect.left(), rect.right()),
                          std::clamp(point.y(), rect.top(), rect.bottom())})
        .length();
}

/// Empty if each label is plainly its own point's.
QString faultOfLabels(const HallCanvas& canvas) {
    const ShownPoints points = canvas.plan().points;
    const std::vector<Annotations::Label>& labels = canvas.painter.labels();
    for (const Annotations::Label& label : labels) {
        const std::optional<QLineF> leader = label.place.leader;
        for (const Marker& marker : points.markers) {
            if (QLineF(marker.centre, label.place.anchor).length() <= points.radius) {
                continue;
            }
            if (leader &&
                distanceToSegment({marker.centre.x(), marker.centre.y()}, {leader->x1(), leader->y1()},
                                  {leader->x2(), leader->y2()}) < points.radius) {
                return "a leader runs through a point";
            }
            if (!leader &&
                gapTo(label.place.rect, marker.centre) < gapTo(label.place.rect, label.place.anchor)) {
                return "a label is nearer to another point";
            }
        }
        for (const Annotations::Label& other : labels) {
            const std::optional<QLineF> second = other.place.leader;
            if (&other != &label && label.place.rect.intersects(other.place.rect)) {
                return "labels overlap";
            }
            if (&other != &label && leader && second &&
                leader->intersects(*second) == QLineF::BoundedIntersection) {
                return "leaders cross";
            }
        }
    }
    return {};
}

void chooseOverlay(User& user, const QString& item) {
    user.choose(user.find<QPushButton>("Overlays…"), item);
}

} // namespace

class CanvasMarksTest : public QObject {
    Q_OBJECT

private slots:
    void theNewParametersPrintOnlyWhenGiven() {
        QCOMPARE(toQString(parseView("decision").text()),
                 "decision(slack=off, width=off, hulls=off, bump=off, bare=off)");
        const View all =
            parseView("decision(headline=off, labels=numbers, rings=off, origin=on, arrow=on, theorem=on, "
                      "distance=on, rescale=1, units=on, folds=on)");
        QVERIFY(parseView(all.text()) == all);
        QCOMPARE(Overlays::of(all, nullptr).rescale.value_or(0), 1.0);
        QVERIFY(Overlays::of(parseView("decision"), nullptr) == Overlays());
    }

    void theMenuListsWhatApplies() {
        User user;
        const int height = user.canvas().canvasLayout().plot.height();
        chooseOverlay(user, "Headline");
        QVERIFY(user.canvas().canvasLayout().plot.height() > height + 40);
        QVERIFY(!user.canvasText().contains("Converged"));
        chooseOverlay(user, "Headline");
        QCOMPARE(user.canvas().canvasLayout().plot.height(), height);
        chooseOverlay(user, "Label with Names");
        QVERIFY(user.canvasText().contains("x₃") && !user.canvasText().contains("α"));
        chooseOverlay(user, "No Labels");
        QVERIFY(user.canvas().painted().labels().empty());
        QVERIFY(user.canvas().painted().legendEntries().contains("0 < α < C"));
        chooseOverlay(user, "Rings and Crosses");
        QVERIFY(!user.canvas().painted().legendEntries().contains("0 < α < C"));
        user.press("Blobs");
        chooseOverlay(user, "Distance from the Probe");
        QVERIFY(user.window().session().shownProbe().has_value());
    }

    void aTrialLineNeedsNoHeadline() {
        User user;
        user.press("Blobs");
        chooseOverlay(user, "Headline");
        user.key(Qt::Key_H);
        user.key(Qt::Key_T);
        QCOMPARE(user.canvasText().trimmed(), QString());
        QCOMPARE(user.canvas().painted().legendEntries().join(" | "), "+1 | −1 | your line");
    }

    void theDistanceIsThePerpendicular() {
        const HallCanvas canvas(streetScene(), "decision(distance=on, labels=off)", {570, 510},
                                {.legendBelow = true}, Vec2{4, 1});
        QVERIFY(canvas.hasStroke({4, 1}, {1, 1}));
        QVERIFY(canvas.labels().contains("f/‖w‖ = 3"));
    }

    void rescalingMovesOnlyTheMargins() {
        const HallCanvas canvas(streetScene(), "decision(rescale=4, origin=on, arrow=on)");
        QVERIFY(canvas.hasStroke({1.5, -2}, {1.5, 2}) && canvas.hasStroke({0.5, -2}, {0.5, 2}));
        QVERIFY(canvas.labels().contains("4f = 1") && canvas.labels().contains("origin") &&
                canvas.labels().contains("w"));
        const QLineF arrow = canvas.plan().overlays.lines().front();
        CHECK_NEAR(arrow.x1(), canvas.pixelOf({1, 0}).x(), 1e-6);
        CHECK_NEAR(arrow.x2(), canvas.pixelOf({1.5, 0}).x(), 1e-6);
    }

    // By hand: u = (1, 0), γ = 1, R = √5, and the run ends at w = (3, −1).
    void theTheoremHasItsParts() {
        Scene scene =
            linearScene({{{1, 2}, 1}, {{-1, 1}, 0}, {{-2, -1}, 0}, {{1, -2}, 1}}, "perceptron(bias=none)");
        const HallCanvas canvas(scene, "decision(theorem=on, labels=off)");
        QVERIFY(length(canvas.frame->best.value_or(BestDirection()).u - Vec2{1, 0}) < 1e-9);
        for (const char* label : {"u", "w", "γ = 1", "R = √5", "w·u = 3"}) {
            QVERIFY2(canvas.labels().contains(label), label);
        }
        scene.learner = parseLearner("perceptron");
        CHECK_CONTAINS(HallCanvas(scene, "decision(theorem=on)").painter.narration().notes.join(' '),
                       "without a bias");
    }

    void aTanhUnitIsZeroOnItsLine() {
        Scene scene = linearScene({{{2, 0}, 1}, {{0, -1}, 0}, {{-2, 2}, 0}}, "svm(C=10)");
        scene.kernel = parseKernel("tanh(beta1=0.5, beta2=-1)");
        QVERIFY(HallCanvas(scene, "decision(units=on)").hasStroke({1, -1}, {1, 1}));
    }

    void theFoldsAreThoseOfCrossValidation() {
        const Scene scene = sceneFor("moons(n=30)", "gaussian", "svm");
        const HallCanvas canvas(scene, "decision(folds=on, rings=off)");
        for (std::size_t fold = 0; fold < shownFolds; ++fold) {
            const Dataset held = foldOf(scene.data, shownFolds, fold);
            for (const Point& point : held.testPoints()) {
                const auto index =
                    std::ranges::find(scene.data.points(), point) - scene.data.points().begin();
                QCOMPARE(canvas.frame->folds.at(static_cast<std::size_t>(index)), fold);
            }
            QCOMPARE(canvas.labels().count(QString::number(fold + 1)), 6);
        }
    }

    void aHiddenModelLeavesTheBump() {
        const Scene scene = sceneFor("xor", "gaussian(sigma=0.5)", "svm");
        const HallCanvas canvas(scene, "decision(bare=on, bump=on, labels=off, origin=on)");
        const Vec2 centre = scene.data.points().front().position;
        QVERIFY(canvas.colourAt(0.8 * centre).green() < 215);
        QVERIFY(canvas.colourAt({0.1, 1.6}).lightness() > 250);
        QVERIFY(canvas.frame->picture.boundary.empty());
        QCOMPARE(canvas.labels(), QStringList{"origin"});
        QCOMPARE(canvas.legend(), "+1 | −1");
        QCOMPARE(canvas.painter.narration().detail, "The model is hidden.");
    }

    void thePrincipalAxisAndTheFullHulls() {
        const Scene line = linearScene({{{0, 1}, 0}, {{2, 2}, 0}, {{4, 3}, 0}}, "kpca");
        QVERIFY(HallCanvas(line, "decision").hasStroke({0, 1}, {4, 3}));
        const Scene share = sceneFor("share", "linear", "nu-svm(nu=0.7)");
        const HallCanvas canvas(share, "decision(hulls=on)");
        QVERIFY(canvas.frame->fullHulls.value_or(ClassHulls()).corners == classHulls(share.data, {}).corners);
        QVERIFY(!canvas.legend().contains("C") && canvas.legend().contains("2/(νn)"));
        QVERIFY(!canvas.painter.narration().headline.contains("widest"));
    }

    void theLegendListsOnlyWhatIsThere() {
        QCOMPARE(HallCanvas(streetScene(), "decision(slack=on)").legend(),
                 "+1 | −1 | boundary | margins f = ±1 | α > 0");
        const HallCanvas wave(sceneFor("wave", "gaussian", "svr(C=100, epsilon=5)"), "decision");
        QVERIFY(!wave.legend().contains("α") && !wave.legend().contains("residual") && wave.layout.isGraph);
        QCOMPARE(wave.colourAt(wave.scene.data.points().front().position), lightTheme().muted);
        QCOMPARE(toQString(learnerName(parseLearner("svm(C=inf, bias=none)"))), "SVM, hard margin, no bias");
        QCOMPARE(
            toQString(modelName({parseKernel("2*linear + gaussian(sigma=0.3)"), parseLearner("svm(C=10)")})),
            "SVM, C = 10; 2 × linear kernel + Gaussian kernel (σ = 0.3)");
    }

    void aFaintRegionShowsItsSignAndACrossTheClass() {
        const HallCanvas narrow(sceneFor("and", "gaussian(sigma=0.1)", "svm(C=0.02)"), "decision");
        QVERIFY(narrow.colourAt({0.3, 0.3}).red() > narrow.colourAt({0.3, 0.3}).blue() + 15);
        QVERIFY(narrow.frame->now->wrong[3]);
        QCOMPARE(narrow.colourAt({1, 1}), lightTheme().classColour(1));
        const HallCanvas faint(sceneFor("moons(n=21)", "gaussian(sigma=0.05)", "svm(C=10)"), "decision");
        const Vec2 far = faint.layout.viewport.toPlane({3, 3});
        QVERIFY(std::abs(faint.frame->now->at(far)) < 0.1);
        QVERIFY(std::abs(faint.colourAt(far).red() - faint.colourAt(far).blue()) > 15);
    }

    void inAHallTheWordsHaveRoomBesideThePlot() {
        for (const QSize size : {QSize(570, 510), {430, 370}, {370, 400}, {270, 350}}) {
            const HallCanvas canvas(sceneFor("share", "linear", "nu-svm(nu=0.7)"),
                                    "decision(hulls=on, units=on)", size);
            const CanvasPlan plan = canvas.plan();
            QVERIFY(plan.headline.height() < canvas.layout.plot.top() &&
                    plan.headline.width() < size.width());
            QVERIFY(plan.legendSize.height() <= canvas.layout.legend.height() &&
                    plan.legendSize.width() <= size.width());
            QVERIFY(plan.notes.height() > 0 && plan.notes.height() <= canvas.layout.notes.height());
            QVERIFY(canvas.painter.legendRect().top() > canvas.layout.plot.bottom() + 20);
            QVERIFY(plan.legendPlate.isNull() && plan.notesPlate.isNull() &&
                    canvas.layout.plot.height() > 130);
        }
    }

    void aFigureForPaperHasOnlyWhatIsAsked() {
        const HallCanvas canvas(streetScene(), "decision", {400, 300},
                                {.legendBelow = true,
                                 .hasHeadline = false,
                                 .hasLegend = false,
                                 .hasShading = false,
                                 .isPrinted = true});
        QVERIFY(canvas.layout.plot.height() > 260 && canvas.legend().isEmpty());
        QCOMPARE(canvas.colourAt({-2.3, -2.3}), lightTheme().paper);
    }

    void labelsBelongPlainlyToTheirPoints() {
        for (int n = 5; n <= 20; ++n) {
            const std::string example = QString("noisy-xor(n=%1, seed=%1)").arg(n).toStdString();
            const HallCanvas canvas(sceneFor(example.c_str(), "gaussian", "svm(C=1)"), "decision",
                                    n % 2 == 0 ? QSize(430, 370) : QSize(570, 510));
            QCOMPARE(faultOfLabels(canvas), QString());
        }
        const QString mixed =
            HallCanvas(
                linearScene({{{0, 0}, 0}, {{1.37, 0.2}, 1}, {{0.4, 2.1}, 0}, {{0.3, 0.9}, 1}, {{3, 1}, 1}},
                            "svm(C=1.5)"),
                "decision")
                .labels()
                .join(' ');
        QVERIFY2(mixed.contains("α₁ = 1.5") && !mixed.contains('/'), qPrintable(mixed));
    }

    void inTheWindowTheLegendCoversNoPoint() {
        User user;
        const QRect plot = user.canvas().canvasLayout().plot;
        for (int clicks = 0; clicks < 8 && user.canvas().canvasLayout().legend.isEmpty(); ++clicks) {
            const QPointF middle = user.canvas().painted().legendRect().center();
            user.clickInWindow(user.canvas().mapTo(&user.window(), middle.toPoint()));
            for (const Point& point : user.scene().data.points()) {
                QVERIFY(
                    !user.canvas().painted().legendRect().contains(user.canvas().positionOf(point.position)));
            }
        }
        QVERIFY(user.canvas().canvasLayout().plot.height() < plot.height());
        QVERIFY(user.frame().request.viewport == user.canvas().canvasLayout().deviceViewport());
    }

    void twoCanvasesKeepPlotsOfOneSize() {
        User user;
        user.window().session().setComparing(true);
        user.press("Perceptron");
        user.key(Qt::Key_F5);
        const QList<DecisionView*> canvases = user.window().findChildren<DecisionView*>();
        QCOMPARE(canvases.size(), 2);
        QVERIFY(canvases[0]->canvasLayout().style.legendBelow);
        QCOMPARE(canvases[0]->canvasLayout().plot, canvases[1]->canvasLayout().plot);
    }

    void xorClickedByHandCycles() {
        User user;
        user.key(Qt::Key_N, Qt::ControlModifier);
        user.press("Linear");
        user.press("Perceptron");
        user.click({-1.03, -0.98}, Qt::RightButton);
        user.click({-0.97, 1.04});
        user.click({1.02, -1.03});
        user.click({0.978, 1.013}, Qt::RightButton);
        QVERIFY(user.scene().data.positions() == (std::vector<Vec2>{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}));
        QCOMPARE(user.frame().run().verdict.outcome, Outcome::Cycling);
        user.pick("Snap to &Whole Numbers");
        user.click({0.04, 0.03});
        const Vec2 free = user.scene().data.points().back().position;
        user.pick("Snap to &Whole Numbers");
        QVERIFY(length(free - Vec2{0.04, 0.03}) < 0.01);
    }
};

static const bool hasCanvasMarksTest = registerSuite<CanvasMarksTest>();

#include "canvas_marks_test.moc"
