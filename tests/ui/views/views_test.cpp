#include "tests/support/suite.h"
#include "tests/support/user.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

const Focus& focusOf(User& user) {
    return user.window().session().selection().focus();
}

PointId idOf(User& user, std::size_t index) {
    return user.scene().data.points()[index].id;
}

void overlay(User& user, const QString& item) {
    user.choose(user.find<QPushButton>("Overlays…"), item);
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void theGramMatrixOfXor() {
        User user({1024, 768});
        user.press("Gram");
        CHECK_CONTAINS(user.viewText(), "9 1 1 1\n1 9 1 1");
        CHECK_CONTAINS(user.viewText(), "λ = 12, 8, 8, 8");
        user.press("yᵢyⱼK");
        user.press("By class");
        CHECK_CONTAINS(user.viewText(), "9 1 −1 −1\n1 9 −1 −1");
        user.hoverInWindow(user.inHotspot(0, 0.4, 0.1));
        QCOMPARE(focusOf(user).lit, (std::vector{idOf(user, 0), idOf(user, 3)}));
        CHECK_CONTAINS(user.viewText(), "φ(x₁)·φ(x₄) = 1·1 + 1·1 + √2·√2 + (−√2)·√2 + (−√2)·√2 + 1·1 = 1");
        user.drag({1, 1}, {2, 1}, Qt::ShiftModifier);
        CHECK_CONTAINS(user.viewText(), "4 36");
    }

    void aNegativeEigenvalueIsDrawn() {
        User user;
        user.press("Gram");
        user.press("tanh");
        user.press("Moons");
        QVERIFY(!user.canvasText().contains("Mercer"));
        user.press("tanh");
        CHECK_CONTAINS(user.viewText(), "fails Mercer's condition");
        CHECK_CONTAINS(user.canvasText(), "eigenvector");
        user.press("Step");
        QVERIFY(!user.canvasText().contains("eigenvector"));
    }

    void aPointLightsInEveryView() {
        User user;
        user.press("Gram");
        user.hover({-1, 1});
        CHECK_CONTAINS(user.viewText(), "α₂ = 1/8");
        user.clickInWindow(user.inHotspot(1, 0.65, 0.5));
        QCOMPARE(focusOf(user).selected, std::optional(idOf(user, 2)));
        user.hover({0.2, 0.3});
        user.press("3-D");
        CHECK_CONTAINS(user.viewText(), "x₃ ↦ (√2, −√2, −√2)");
        user.press("Probe");
        CHECK_CONTAINS(user.viewText(), "α₃y₃ k(x₃, x) = (1/8)·4 = 1/2");
    }

    void thePlaneIsOnlyEverTheModels() {
        User user;
        user.key(Qt::Key_3, Qt::ControlModifier);
        CHECK_CONTAINS(user.viewText(), "−(1/√2)(√2x₁x₂) = 0");
        user.choose(user.find<QPushButton>("Axis 3"), "x₁²");
        CHECK_CONTAINS(user.viewText(), "cannot hold w\n\nw also has weight on √2x₁x₂");
        user.press("Along w");
        CHECK_CONTAINS(user.viewText(), "true distance");
        user.key(Qt::Key_Home);
        CHECK_CONTAINS(user.viewText(), "No plane at this step");
        user.press("tanh");
        CHECK_CONTAINS(user.viewText(), "Choose Surface");
        user.press("Surface");
        user.type("beta2", "-1");
        user.key(Qt::Key_End);
        CHECK_CONTAINS(user.viewText(), "cut by z = 0");
        const QImage before = user.view().grab().toImage();
        user.dragInWindow(user.inHotspot(0, 0.1, 0.1), user.inHotspot(0, 0.4, 0.2));
        QVERIFY(user.view().grab().toImage() != before);
    }

    void theCursorSeeks() {
        User user;
        user.press("Perceptron");
        user.press("Curves");
        CHECK_CONTAINS(user.viewText(), "(√10 / √2)² = 5");
        user.clickInWindow(user.inHotspot(0, 0.42, 0.5));
        QCOMPARE(user.step(), 3U);
        CHECK_CONTAINS(user.viewText(), "3 updates so far");
        user.dragInWindow(user.inHotspot(0, 0.42, 0.5), user.inHotspot(0, -0.5, 0.5));
        QCOMPARE(user.step(), 0U);
        user.press("Linear");
        CHECK_CONTAINS(user.viewText(), "a closed loop");
        user.press("SVM");
        user.type("C", "inf");
        CHECK_CONTAINS(user.viewText(), "No hard margin exists");
    }

    void theProbeTakesFApart() {
        User user;
        user.key(Qt::Key_5, Qt::ControlModifier);
        user.press("Probe");
        user.drag({0.2, 0.1}, {-2, 1}, Qt::ShiftModifier);
        QCOMPARE(user.scene().data.size(), 4U);
        CHECK_CONTAINS(user.viewText(), "x₁: −1/2\nx₂: 2\nx₃: 1/2\nx₄: 0\nb: 0\nf: 2");
        CHECK_CONTAINS(user.viewText(), "4 hidden units");
        user.press("Show the selected point's bump");
        CHECK_CONTAINS(user.canvasText(), "Select a point");
        user.clickInWindow(user.inHotspot(1, 0.5, 0.3));
        CHECK_CONTAINS(user.canvasText(), "k(x₂, ·)");
    }

    void aViewPastItsLimitSaysSo() {
        User user;
        user.window().openExample(parseExample("blobs(n=5001)"));
        user.press("Gram");
        CHECK_CONTAINS(user.viewText(), "limit of 5,000");
        user.key(Qt::Key_E);
        QVERIFY(std::abs(user.view().width() - user.canvas().width()) < 30);
    }

    void overlaysMeasureTheStreet() {
        User user;
        user.press("Linear");
        overlay(user, "Convex Hulls");
        user.press("Poly");
        CHECK_CONTAINS(user.canvasText(), "linear SVM with a free bias");
        user.window().openExample(parseExample("and"));
        user.settle();
        overlay(user, "Width of the Margin");
        overlay(user, "Slack Sticks");
        for (const char* fact : {"bridge √2", "width 2/‖w‖ = √2", "No point has slack"}) {
            CHECK_CONTAINS(user.canvasText(), fact);
        }
        user.type("C", "0.25");
        CHECK_CONTAINS(user.canvasText(), "ξ₄ = 3/2");
    }

    void aPinFollowsThePoints() {
        User user;
        user.press("Blobs");
        user.key(Qt::Key_P);
        user.press("Perceptron");
        user.drag(user.scene().data.points()[3].position, {0.3, -0.5});
        const Pin pin = user.frame().request.pins.at(0);
        QCOMPARE(toQString(pin.briefText()), "svm(C=10), linear");
        QVERIFY(pin.run->scene.data == user.scene().data && pin.run->verdict.outcome == Outcome::Converged);
        QCOMPARE(user.frame().picture.pinned.at(0).size(), 1U);
        overlay(user, "Unpin SVM, C = 10; linear kernel");
        QVERIFY(user.frame().picture.pinned.empty());
    }

    void aStudentsLineIsScored() {
        User user;
        user.window().openExample(parseExample("and"));
        user.key(Qt::Key_T);
        CHECK_CONTAINS(user.canvasText(), "so it has no margin");
        const Segment line = user.window().session().views().trial().value_or(Segment());
        user.drag(line.from, {0, 1}, Qt::ShiftModifier);
        user.drag(line.to, {2, 0}, Qt::ShiftModifier);
        CHECK_CONTAINS(user.canvasText(), "Your margin is 1/√5, which is 63% of the widest");
        user.drag({2, 0}, {1, 0}, Qt::ShiftModifier);
        CHECK_CONTAINS(user.canvasText(), "100%");
        QVERIFY(!user.window().isWindowModified());
    }

    void theBuilderGivesEveryNumberASlider() {
        User user;
        user.press("Combine…");
        user.press("scale");
        user.choose(user.find<QPushButton>("+ ▾"), "Gauss");
        QVERIFY(user.scene().kernel == parseKernel("0.5*poly + gaussian"));
        CHECK_CONTAINS(user.find<QLabel>("Validity").text(), "A sum of kernels is a kernel");
        for (const char* key : {"number", "p", "c", "gamma", "sigma"}) {
            const Kernel before = user.scene().kernel;
            user.find<QSlider>(key).setFocus();
            user.key(Qt::Key_End);
            QVERIFY2(user.scene().kernel != before, key);
        }
        user.type("Kernel expression", "exp(tanh)");
        CHECK_CONTAINS(user.find<QLabel>("Validity").text(), "Not guaranteed");
    }
};

static const bool hasViewsTest = registerSuite<ViewsTest>();

#include "views_test.moc"
