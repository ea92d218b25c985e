#include "core/training/train.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/readout.h"

#include <QWheelEvent>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

bool isNear(Vec2 a, Vec2 b) {
    return length(a - b) < 0.02;
}

bool isStruckThrough(const QRectF& label, const FieldPicture& picture) {
    for (const auto* lines : {&picture.boundary, &picture.margins, &picture.ghost}) {
        for (const Polyline& line : *lines) {
            for (const Polyline& piece : dashed(line, 1, 1)) {
                if (label.adjusted(2, 2, -2, -2).contains(piece.front().x, piece.front().y)) {
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void clicksAddFlipAndRemove() {
        User user;
        user.click({0.5, 0.25});
        user.click({-0.5, 0.25}, Qt::RightButton);
        user.press("−1");
        user.click({0, -1.5});
        const Dataset added = user.scene().data;
        QVERIFY(isNear(added.points()[4].position, {0.5, 0.25}));
        QVERIFY(added.label(4) > 0 && added.label(5) < 0 && added.label(6) < 0);

        user.doubleClick({0.5, 0.25});
        QCOMPARE(user.scene().data.label(4), -1.0);
        user.key(Qt::Key_Delete);
        user.click({-0.5, 0.25}, Qt::RightButton);
        QCOMPARE(user.scene().data.size(), 5U);
        user.doubleClick({1.5, 0});
        QCOMPARE(user.scene().data.size(), 6U);
        QCOMPARE(user.scene().data.label(5), -1.0);

        for (int undo = 0; undo < 4; ++undo) {
            user.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(user.scene().data == added);
        user.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.scene().data.label(4), -1.0);
    }

    void draggingIsLiveAndKeepsTheView() {
        User user;
        const Viewport view = user.canvas().canvasLayout().viewport;
        int frames = 0;
        connect(&user.window().session(), &Session::frameChanged, &user.canvas(), [&frames] { ++frames; });
        user.drag({1, 1}, {1.6, 0.3});
        QVERIFY(isNear(user.scene().data.points()[3].position, {1.6, 0.3}));
        QVERIFY(frames >= 8);
        user.drag({1.6, 0.3}, {1.9, 0.8}, Qt::ShiftModifier);
        QVERIFY(user.scene().data.points()[3].position == (Vec2{2, 1}));
        QVERIFY(user.canvas().canvasLayout().viewport == view);
        QCOMPARE(user.window().session().document().history().count(), 2);
    }

    void aLargeDragEndsWithTheRecordedRun() {
        User user;
        user.window().openExample(parseExample("moons(n=1000)"));
        user.settle();
        bool followed = false;
        connect(&user.window().session(), &Session::frameChanged, &user.canvas(),
                [&] { followed = followed || user.frame().run().verdict.outcome == Outcome::Provisional; });
        user.drag(user.scene().data.points()[0].position, {-1, 1});
        QVERIFY(followed);
        QVERIFY(user.frame().now->weights->coef == lastSnapshot(train(user.scene())).weights->coef);
    }

    void panZoomAndFit() {
        User user;
        const QPoint home = user.inWindow({1, 1});
        user.dragInWindow(user.inWindow({0.3, 0.3}), user.inWindow({0.3, 0.3}) + QPoint(80, -40));
        QCOMPARE(user.inWindow({1, 1}), home + QPoint(80, -40));

        const QPointF anchor = user.canvas().positionOf({0.5, -0.5});
        QWheelEvent wheel(anchor, anchor, {}, {0, 1200}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&user.canvas(), &wheel);
        user.settle();
        QVERIFY(QLineF(user.canvas().positionOf({0.5, -0.5}), anchor).length() < 0.01);
        CHECK_CONTAINS(user.canvasText(), "4 points out of view");
        const Vec2 unit = user.canvas().canvasLayout().viewport.unitsPerPixel();
        QCOMPARE(unit.x1, unit.x2);

        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, anchor,
                                  anchor, anchor, 1.0, {});
        QApplication::sendEvent(&user.canvas(), &pinch);
        QCOMPARE(user.canvas().canvasLayout().viewport.unitsPerPixel().x1, unit.x1 / 2);

        user.key(Qt::Key_F);
        QCOMPARE(user.inWindow({1, 1}), home);
        QVERIFY(!user.window().isWindowModified());
    }

    void brushesAreOneUndoStepEach() {
        User user;
        user.press("Spray");
        user.drag({-1.5, 0}, {1.5, 0});
        const std::size_t sprayed = user.scene().data.size();
        QVERIFY(sprayed >= 12);
        user.press("Erase");
        user.drag({-1.5, 0}, {1.5, 0.01});
        QVERIFY(user.scene().data.size() <= 5);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().data.size(), sprayed);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().data.size(), 4U);
    }

    void hoverReadsTheModel() {
        User user;
        user.hover({1, -1});
        QCOMPARE(toQString(plainText(user.canvas().readout())), "x₃ = (1, −1),   α = 1/8,   y·f = 1");
        user.hover({-1.5, 0.5});
        CHECK_NEAR(toQString(plainText(user.canvas().readout())).section("= ", 1).toDouble(), 0.75, 0.01);
    }

    void thePictureShowsEachClassOnItsSide() {
        User user;
        const QImage image = user.canvas().grab().toImage();
        const auto colourAt = [&](Vec2 x) { return image.pixelColor(user.canvas().positionOf(x).toPoint()); };
        QVERIFY(colourAt({-1.6, 1.6}).blue() > colourAt({-1.6, 1.6}).red() + 30);
        QVERIFY(colourAt({1.6, 1.6}).red() > colourAt({1.6, 1.6}).blue() + 30);
        QCOMPARE(colourAt({1, -1}), lightTheme().classColour(1));
        for (const Vec2 onBoundary : {Vec2{0, 0}, {0, 0.6}, {-1.4, 0}}) {
            QVERIFY(colourAt(onBoundary).lightness() < 60);
        }
    }

    void keptMarkersLookAsIfPaintedAfresh() {
        User user;
        user.window().openExample(parseExample("moons(n=1500)"));
        user.settle();
        user.drag(user.scene().data.points()[0].position, {-1, 1});
        user.key(Qt::Key_Delete);
        const CanvasLayout layout = user.canvas().canvasLayout();
        QImage afresh(layout.page, QImage::Format_RGB32);
        {
            Page page(afresh, lightTheme());
            DecisionPainter().paint(page, layout, {user.scene().data, &user.frame()});
        }
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&user.canvas(), &leave);
        QCOMPARE(user.canvas().grab().toImage().convertToFormat(QImage::Format_RGB32).copy(layout.plot),
                 afresh.copy(layout.plot));
    }

    void labelsStayClear() {
        User user({1024, 768});
        for (int seed = 1; seed <= 12; ++seed) {
            user.window().openExample(parseExample("noisy-xor(n=" + std::to_string(3 + seed) +
                                                   ", seed=" + std::to_string(seed) + ")"));
            user.settle();
            const std::vector<Annotations::Label>& labels = user.canvas().painted().labels();
            QCOMPARE(labels.size(), user.scene().data.size());
            for (std::size_t i = 0; i < labels.size(); ++i) {
                QVERIFY(labels[i].place.overLine ||
                        !isStruckThrough(labels[i].place.rect, user.frame().picture));
                for (std::size_t j = 0; j < i; ++j) {
                    QVERIFY(!labels[i].place.rect.intersects(labels[j].place.rect));
                }
            }
        }
    }

    void everyAwkwardStateHasASentence() {
        User user;
        user.drag({1, 1}, {1, -1}, Qt::ShiftModifier);
        CHECK_CONTAINS(user.canvasText(), "2 stacked");
        CHECK_CONTAINS(user.cardText(), "Points 3 and 4 are stacked at one place with different classes");
        user.type("C", "inf");
        CHECK_CONTAINS(user.canvasText(), "No hard margin exists");
        user.type("c", "1e200");
        CHECK_CONTAINS(user.canvasText(), "The kernel overflows");
        user.willAnswer(QMessageBox::Discard);
        user.key(Qt::Key_N, Qt::ControlModifier);
        user.click({0, 0});
        CHECK_CONTAINS(user.canvasText(), "only one class");
    }

    void longNumbersOnAnAxisShareAnOffset() {
        const Dataset data = sceneOfInput("unscaled/stamp.csv", "linear", "svm").data;
        const CanvasLayout layout({640, 400}, Camera::fitting(data.positions()), 1, data, {});
        QCOMPARE(layout.titles, (std::array<QString, 2>{"x − 1700000000", "y"}));
        QVERIFY(layout.tickOffsets == (Vec2{1.7e9, 0}));
        CHECK_CONTAINS(qt(plainText(pointName(data, 1))), "(1700000060, 20.4)");
    }

    void detailFinerThanAPixelIsNamed() {
        User user;
        user.window().session().document().reset(sceneOfInput("unscaled/salary.csv", "fourier", "svm"));
        user.settle();
        CHECK_CONTAINS(user.canvasText(), "finer than a pixel");
        user.window().session().document().reset(sceneOfInput("unscaled/huge.csv", "fourier", "svm"));
        user.openView("Representer theorem");
        CHECK_CONTAINS(user.viewText(), "finer than a pixel");
    }
};

static const bool hasCanvasTest = registerSuite<CanvasTest>();

#include "canvas_test.moc"
