#include "core/io/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/panels/entry_table.h"
#include "ui/views/common/content_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// A new line stands for Enter.
void typeIntoCalculation(User& user, std::string_view keys) {
    for (const char key : keys) {
        if (key == '\n' || key == '\t') {
            user.key(key == '\n' ? Qt::Key_Return : Qt::Key_Tab);
        } else {
            QTest::keyClick(user.window().windowHandle(), key);
        }
    }
    user.settle();
}

Scene textbookScene() {
    return sceneOf({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}, "linear", "svm(C=inf)");
}

} // namespace

class CalculationTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickAndTheKeyboard() {
        for (const QSize size : {QSize(1440, 900), QSize(1024, 768)}) {
            User user(size);
            user.press("Check my calculation");
            CHECK_CONTAINS(user.viewText(), "no points yet");
            typeIntoCalculation(user, "3\n3\n1\n4\t3\t+\t");
            CHECK_CONTAINS(user.viewText(), "one class");
            typeIntoCalculation(user, "1\n2/2\n-1\n");
            QVERIFY(user.scene() == textbookScene());
            CHECK_CONTAINS(user.viewText(), "α = (1/4, 0, 1/4)\nw = (1/2, 1/2),  b = −2");
            const auto& table = user.find<EntryTable>("Your points");
            QVERIFY(table.hasFocus() && user.canvas().isVisible() &&
                    user.view().visibleRegion().boundingRect().height() > 400);
            QCOMPARE(table.model()->index(1, PointModel::Margin).data().toString(), "3/2");
            user.press("Points");
            const auto& points = user.find<QTableView>("Points");
            QVERIFY(!points.isColumnHidden(PointModel::Margin));
        }
    }

    void slipsCanBeMended() {
        User user;
        const Scene before = user.scene();
        user.key(Qt::Key_K, Qt::ControlModifier);
        typeIntoCalculation(user, "x\n");
        QVERIFY(std::ranges::any_of(user.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("is not a number");
        }));
        typeIntoCalculation(user, "-1/2\n0\n7\n-\n(2, 5), +1\n");
        QVERIFY(user.scene().data == sceneOf({{-0.5, 0, -1}, {2, 5, 1}}, "linear", "svm").data);
        user.key(Qt::Key_Up);
        typeIntoCalculation(user, "1.5\n0\n");
        CHECK_CONTAINS(user.viewText(), "w = (1, 0)");
        user.key(Qt::Key_Delete);
        QCOMPARE(user.scene().data.size(), 1U);
        for (int edits = 0; edits < 6; ++edits) {
            user.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(user.scene() == before);
    }

    void backspaceClearsOnlyItsCell() {
        User user;
        user.key(Qt::Key_K, Qt::ControlModifier);
        typeIntoCalculation(user, "3 3 1\n44 3 1\n");
        user.key(Qt::Key_Backspace);
        user.key(Qt::Key_Up);
        user.key(Qt::Key_Backspace);
        QCOMPARE(user.scene().data.size(), 2U);
        QCOMPARE(user.window().focusWidget()->property("text"), QVariant(QString("")));
        typeIntoCalculation(user, "4\n");
        QVERIFY(user.scene().data == sceneOf({{3, 3, 1}, {4, 3, 1}}, "linear", "svm").data);
    }

    void typedPointsAreKeptUntilAFreshStart() {
        User user({1024, 768});
        user.press("Check my calculation");
        CHECK_CONTAINS(user.noticeText(), "Ctrl+Z");
        typeIntoCalculation(user, "3 3 1\n4 3 1\n1 1 -1\n");
        for (const char* wayBack : {"Back to Solution", "Check my calculation"}) {
            user.press("Gram");
            user.press("Shrink");
            user.press(wayBack);
            QVERIFY(user.scene() == textbookScene() && user.find<EntryTable>("Your points").hasFocus());
            CHECK_CONTAINS(user.viewText(), "α = (1/4, 0, 1/4)");
        }
        user.press("Start afresh");
        QCOMPARE(user.scene().data.size(), 0U);
        CHECK_CONTAINS(user.noticeText(), "Ctrl+Z");
        user.window().session().fitCamera();
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == textbookScene());
        CHECK_CONTAINS(user.canvasText(), "Press F to fit");
        typeIntoCalculation(user, "f");
        QVERIFY(!user.canvasText().contains("out of view") &&
                user.find<EntryTable>("Your points").hasFocus());

        user.press("Gram");
        user.press("Shrink");
        user.press("Rings");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.find<QWidget>("Back to Solution"));
        user.press("Check my calculation");
        QCOMPARE(user.scene().data.size(), 0U);
    }

    void pastedRowsAreSolvedAndExported() {
        const QTemporaryDir folder;
        User user;
        user.pick("Chec&k My Calculation");
        for (const char* rows :
             {"3\t3\t1\n4\t3\t1\n1\t1\t-1\n", "(3, 3, +), (8/2, 3, +), (1, 1, −)", "3 3 1\n4 3 1\n1 1 -1"}) {
            user.press("Start afresh");
            QCOMPARE(user.scene().data.size(), 0U);
            QGuiApplication::clipboard()->setText(rows);
            user.key(Qt::Key_V, Qt::ControlModifier);
            CHECK_CONTAINS(user.viewText(), "α = (1/4, 0, 1/4)\nw = (1/2, 1/2)");
        }
        user.willPickFile(folder.filePath("own.tex"));
        user.press("LaTeX…");
        CHECK_CONTAINS(readFile(folder.filePath("own.tex")), "8\\alpha _{1} = 2");
        user.willPickFile(folder.filePath("own.pdf"));
        user.press("PDF…");
        QVERIFY(readFile(folder.filePath("own.pdf")).startsWith("%PDF"));
    }

    void newSaysWhichModelStays() {
        User user;
        user.key(Qt::Key_N, Qt::ControlModifier);
        CHECK_CONTAINS(user.noticeText(), "10; polynomial kernel");
        user.press("Use Linear, Hard Margin");
        QVERIFY(user.scene().kernel == textbookScene().kernel &&
                user.scene().learner == textbookScene().learner);
    }
};

static const bool hasCalculationTest = registerSuite<CalculationTest>();

#include "calculation_test.moc"
