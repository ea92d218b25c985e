#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/panels/data_panel.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTableView>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

QString errorsShown(User& user) {
    QString text;
    for (const QLabel* label : user.window().findChildren<QLabel*>()) {
        text += label->isVisible() && label->property("role") == "error" ? label->text() : QString();
    }
    return text;
}

QPushButton& moreOf(const QWidget* section) {
    const QList<QPushButton*> buttons = section->findChildren<QPushButton*>();
    return **std::ranges::find(buttons, QString("More…"), &QPushButton::text);
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void aSlideRetrainsAndIsOneUndoStep() {
        User user;
        const auto& slider = user.find<QSlider>("C");
        const auto along = [&](double part) {
            return slider.mapTo(&user.window(), QPoint(qRound(part * slider.width()), 11));
        };
        user.dragInWindow(along(0.5), along(0.01));
        QCOMPARE(user.frame().now->weights->alpha(0), 0.01);
        user.dragInWindow(along(0.3), along(1.2));
        QCOMPARE(user.find<QLineEdit>("C").text(), "inf");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.find<QLineEdit>("C").text(), "10");
        QVERIFY(!user.window().isWindowModified());
    }

    void badEntriesAreRefusedInPlace() {
        User user;
        const Scene before = user.scene();
        user.type("p", "2.5");
        CHECK_CONTAINS(errorsShown(user), "p must be a whole number from 1 to 20");
        QCOMPARE(user.find<QLineEdit>("p").text(), "2");
        user.press("Combine…");
        user.type("Kernel expression", "linear + gausian");
        CHECK_CONTAINS(errorsShown(user), "column 10");
        QVERIFY(user.scene() == before);
        user.type("Kernel expression", "linear + gaussian(gamma=2)");
        QVERIFY(user.scene().kernel == parseKernel("linear + gaussian(sigma=0.5)"));
        QCOMPARE(errorsShown(user), "");
    }

    void gaussianShowsBothWidths() {
        User user;
        user.press("Gauss");
        user.type("sigma", "2");
        QVERIFY(user.find<QLabel>("width  (γ = 0.125)").isVisible());
        CHECK_CONTAINS(user.canvasText(), "α₁ = 6.459");
    }

    void halfTypedTextDoesNotLeakIntoAnotherKernel() {
        User user;
        QTest::mouseClick(&user.find<QLineEdit>("c"), Qt::LeftButton);
        QTest::keyClicks(&user.find<QLineEdit>("c"), "7");
        user.press("Gauss");
        QVERIFY(user.scene().kernel == parseKernel("gaussian"));
    }

    void everyExampleLoadsAndCanBeVaried() {
        User user;
        for (const ExampleType& type : exampleCatalog()) {
            user.choose(moreOf(user.window().findChild<DataPanel*>()), qt(std::string(type.title)));
            QVERIFY(user.scene() == exampleScene(Example(type)));
            QCOMPARE(user.frame().run().verdict.outcome, Outcome::Converged);
            CHECK_CONTAINS(user.canvasText(), qt(user.frame().run().verdict.headline));
            QVERIFY(!user.canvasText().contains("out of view"));
        }
        user.choose(moreOf(user.window().findChild<DataPanel*>()), "Checkerboard");
        user.press("▸  n = 300 · noise = 0 · seed = 1");
        user.type("n", "50");
        QVERIFY(user.scene().data == exampleScene(parseExample("checkerboard(n=50)")).data);
    }

    void theTableTypesAndReorders() {
        User user;
        user.press("Points");
        user.press("Add");
        QTest::keyClicks(QApplication::focusWidget(), "0.1234567890123");
        user.key(Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "-2e-3");
        user.key(Qt::Key_Return);
        QTRY_VERIFY(user.scene().data.points()[4].position == (Vec2{0.1234567890123, -0.002}));
        user.press("Up");
        user.press("Up");
        QCOMPARE(user.scene().data.points()[2].position.x2, -0.002);

        const Scene before = user.scene();
        user.find<QTableView>("Points").setFocus();
        user.key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "one");
        user.key(Qt::Key_Return);
        QTRY_VERIFY(errorsShown(user).contains("\"one\" is not a number"));
        QVERIFY(user.scene() == before);
        user.press("Remove");
        QVERIFY(user.scene() == exampleScene(parseExample("xor")));
    }

    void theStepCounterIsNeverCutOff() {
        User user({1024, 768});
        user.window().openExample(parseExample("overlap"));
        user.press("Perceptron");
        user.press("Gauss");
        user.type("sigma", "2");
        const auto& position = user.find<QLabel>("Position");
        CHECK_CONTAINS(position.text(), "1,000,000");
        QVERIFY(position.fontMetrics().horizontalAdvance(position.text()) <= position.width());
    }

    void everyControlHasATooltip() {
        User user;
        for (const char* learner : {"Perceptron", "SVM"}) {
            user.press(learner);
            int controls = 0;
            for (const QWidget* widget : user.window().centralWidget()->findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->inherits("QAbstractButton") ||
                                            widget->inherits("QSlider") || widget->inherits("QLineEdit"))) {
                    ++controls;
                    QVERIFY2(!(widget->toolTip() + widget->parentWidget()->toolTip()).isEmpty(),
                             qPrintable(widget->accessibleName()));
                }
            }
            QVERIFY(controls > 10);
        }
    }
};

static const bool hasPanelsTest = registerSuite<PanelsTest>();

#include "panels_test.moc"
