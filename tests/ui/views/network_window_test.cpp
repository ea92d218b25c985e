#include "core/text/number_text.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/paint/correlate_curves.h"
#include "ui/paint/markers.h"
#include "ui/paint/shading.h"
#include "ui/panels/learner_panel.h"
#include "ui/panes/view_catalog.h"

#include <QLabel>
#include <QPushButton>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

void begin(User& user, const Scene& scene) {
    user.window().session().document().reset(scene);
    user.settle();
}

} // namespace

class NetworkWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theNetworkIsChosenSteppedAndRestarted() {
        User user;
        user.pickMore<LearnerPanel>("Neural network");
        CHECK_CONTAINS(user.find<QLabel>("No kernel").text(), "uses no kernel");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.press("Gauss"));
        CHECK_CONTAINS(user.viewText(), "2 hidden units");
        CHECK_CONTAINS(user.viewText(), " | " + qt(decimalText(user.frame().now->network->unit(1).v)));

        user.key(Qt::Key_Home);
        CHECK_CONTAINS(user.canvasText(), "random weights, from seed 1.");
        user.key(Qt::Key_Right);
        CHECK_CONTAINS(user.canvasText(), "the loss fell by");
        user.press("Step");
        CHECK_CONTAINS(user.cardText(), "θ ← θ − 0.2·∇loss");

        const std::vector<double> first = user.frame().now->network->theta();
        user.press("New start");
        user.key(Qt::Key_W);
        QCOMPARE(user.scene().learner.whole("seed"), 3U);
        QVERIFY(user.step() == 1 && user.frame().now->network->theta() != first);

        user.press("SVM");
        user.press("Gauss");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.press("New start"));
    }

    void aLongRunPlaysFasterUntilASpeedIsChosen() {
        User user;
        begin(user, example("xor-network"));
        QCOMPARE(user.window().session().playback().speed(), 20);
        begin(user, example("xor"));
        QCOMPARE(user.window().session().playback().speed(), 1);
        user.choose(user.find<QPushButton>("Speed"), "2×");
        begin(user, example("xor-network"));
        QCOMPARE(user.window().session().playback().speed(), 2);
    }

    void aUnitsLineIsWhereItIsZero() {
        User user;
        begin(user, example("xor-network"));
        const Viewport viewport = user.canvas().canvasLayout().viewport;
        OverlayPainter overlays(viewport, lightTheme());
        overlays.addOverlays(user.frame(), false);
        QCOMPARE(overlays.lines().size(), 2U);
        QCOMPARE(overlays.captions.size(), 2U);
        for (std::size_t j = 0; j < 2; ++j) {
            for (const QPointF end : {overlays.lines()[j].p1(), overlays.lines()[j].p2()}) {
                CHECK_NEAR(user.frame().now->network->unit(j)(viewport.toPlane({end.x(), end.y()})), 0, 1e-9);
            }
        }
    }

    void thePointsMoveInTheLearnedFeatures() {
        User user;
        begin(user, example("xor", {}, "mlp(hidden=3, max_steps=300)"));
        user.window().session().selection().select(user.scene().data.points()[2].id);
        user.press("3-D");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home}) {
            user.key(key);
            const auto response = [&user](std::size_t j) {
                return handText(user.frame().now->network->unit(j)({1, -1}));
            };
            CHECK_CONTAINS(user.viewText(),
                           qt("↦ (" + response(0) + ", " + response(1) + ", " + response(2) + ")"));
        }
        user.type("hidden", "5");
        CHECK_CONTAINS(user.viewText(), "The surface z = f(x)");
        user.press("Curves");
        CHECK_CONTAINS(user.viewText(), "Loss\nby step, log scales");
        // Halfway along a logarithmic axis of 300 steps lies about √300.
        user.clickInWindow(user.inHotspot(0, 0.55, 0.5));
        QVERIFY(user.step() > 8 && user.step() < 30);
    }

    void aClickTakesOneOfManyStarts() {
        User user;
        begin(user, example("xor-network"));
        user.openView("Many starts");
        CHECK_CONTAINS(user.viewText(), "The fewest wrong is 0 points, in 16 of 24.");
        QVERIFY(user.viewText().lastIndexOf(": 0.0604") < user.viewText().indexOf(": 0.31"));
        user.clickInWindow(user.inHotspot(23, 0.5, 0.5));
        CHECK_CONTAINS(user.canvasText(), "at a loss of 0.3103, with ");
        user.openView("A slice of the loss");
        CHECK_CONTAINS(user.viewText(), "so it is not convex.");

        user.press("SVM");
        CHECK_CONTAINS(user.viewText(), "There is no hill on this line.");
        user.openView("Many starts");
        CHECK_CONTAINS(user.viewText(), "All 24 end at the same model.");
    }

    void anUnfinishedRunIsNotCalledAnEnd() {
        User user;
        begin(user, example("xor", {}, "mlp(rate=50)"));
        user.openView("Many starts");
        CHECK_CONTAINS(user.viewText(), "All 24 diverge.");
        user.press("3-D");
        user.key(Qt::Key_Home);
        CHECK_CONTAINS(user.viewText(), "The axes are the hidden units.");
        user.openView("Many starts");
        begin(user, example("xor", {}, "mlp(max_steps=5)"));
        CHECK_CONTAINS(user.viewText(), "The step limit stops 24 of them.");
        user.openView("A slice of the loss");
        CHECK_CONTAINS(user.viewText(), "seed 2 at the step limit");
        for (const auto& [scene, reason] :
             {std::pair(example("xor", {}, "mlp(rate=50)"), "The descent diverged"),
              {example("moons(n=30)", {}, "svm(C=inf, max_steps=3)"), "did not reach an optimum"},
              {example("moons(n=30)", "sigmoid", "svm(C=10)"), "no loss to slice"}}) {
            begin(user, scene);
            CHECK_CONTAINS(user.viewText(), reason);
        }
    }

    void aSmallPictureOfManyPointsShowsBothClasses() {
        QImage image(300, 300, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintScatter(painter, lightTheme(), image.rect(), example("moons(n=2000)").data, 4, true);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), std::size_t{300} * 300);
        QVERIFY(std::ranges::count(pixels, lightTheme().classColour(0).rgb()) > 100);
        QVERIFY(std::ranges::count(pixels, lightTheme().classColour(1).rgb()) > 100);
    }

    void aDraggedPointFollowsItsLoss() {
        User user;
        user.pickMore<LearnerPanel>("Logistic regression");
        user.drag({1, 1}, {0.4, 0.5});
        const double margin = -user.frame().now->f[3];
        CHECK_CONTAINS(user.viewText(), qt("m = " + handText(margin) + ",  loss " +
                                           handText(std::log(1 + std::exp(-margin)))));
        user.hover({0, 1.5});
        CHECK_CONTAINS(qt(plainText(user.canvas().readout())), "P(+1) = 0.");
    }

    void theShadeIsTheProbability() {
        User user;
        begin(user, example("odds"));
        const Frame& frame = user.frame();
        const QImage& image = frame.picture.image;
        for (int x = 3; x < image.width(); x += 7) {
            const double f = frame.now->at(frame.request.viewport.toPlane({x + 0.5, 200.5}));
            if (std::abs(f) > 0.1 && std::abs(std::abs(f) - std::log(3)) > 0.1) {
                const QColor shade = theme::mixed(lightTheme().paper, lightTheme().classColour(f > 0 ? 1 : 0),
                                                  deepestShade * std::abs(2 / (1 + std::exp(-f)) - 1));
                CHECK_NEAR(qRed(image.pixel(x, 200)), shade.red(), 1.5);
                CHECK_NEAR(qBlue(image.pixel(x, 200)), shade.blue(), 1.5);
            }
        }
    }

    void theProbeShowsItsNeighbours() {
        User user;
        begin(user, example("xor", "linear"));
        user.pickMore<LearnerPanel>("Nearest neighbours");
        user.window().session().views().setProbe(Vec2{1, 0.5});
        user.settle();
        CHECK_CONTAINS(user.viewText(), "x₄:  y = −1,  d² = 1/4\nx₃:  y = +1,  d² = 9/4\nx₂:  y = +1,  d² = "
                                        "17/4\nf(1, 0.5) = (2 − 1)/3 = 1/3");
        OverlayPainter overlays(user.canvas().canvasLayout().viewport, lightTheme());
        overlays.addProbe({1, 0.5}, &user.frame());
        QCOMPARE(overlays.lines().size(), 3U);
    }

    void theEdgesShowFAlongX1AndGAlongX2() {
        const Snapshot last = lastOf(train(example("circle")));
        const Viewport viewport = Camera::fitting(example("circle").data.positions()).viewport(400, 300);
        const auto [top, right] = edgeCurves(*last.correlates, viewport, {});
        const auto valuesAt = [&](Pixel pixel) { return last.correlates->both(viewport.toPlane(pixel)); };
        QVERIFY(top.rules[2][0].y < top.rules[1][0].y && right.rules[2][0].x > right.rules[1][0].x);
        // The ends of a piece may be cut off at the edge of its band.
        for (const Pixel pixel : std::span(top.pieces.at(0)).subspan(1, top.pieces[0].size() - 2)) {
            CHECK_NEAR(pixel.y, std::lerp(top.rules[1][0].y, top.rules[2][0].y, valuesAt(pixel).x1), 0.01);
        }
        for (const Pixel pixel : std::span(right.pieces.at(0)).subspan(1, right.pieces[0].size() - 2)) {
            CHECK_NEAR(pixel.x, std::lerp(right.rules[1][0].x, right.rules[2][0].x, valuesAt(pixel).x2),
                       0.01);
        }
    }

    void aShuffleExposesACorrelationInNoise() {
        User user;
        begin(user, example("circle", {}, "svm"));
        user.pickMore<LearnerPanel>("Kernel CCA");
        CHECK_CONTAINS(user.viewText(), "On the points:  0.9");
        CHECK_CONTAINS(user.viewText(), "Trained with x₂ shuffled:  0.2");
        QVERIFY(user.frame().picture.levels.size() >= 2);
        user.pick("&Shuffle x₂");
        QVERIFY(user.frame().now->correlates->correlation < 0.5);

        begin(user, example("independent"));
        CHECK_CONTAINS(user.viewText(), "Trained with x₂ shuffled:  1");
    }
};

static const bool hasNetworkWindowTest = registerSuite<NetworkWindowTest>();

#include "network_window_test.moc"
