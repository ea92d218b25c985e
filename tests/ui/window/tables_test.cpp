#include "core/io/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"

#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QTableView>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

void pasteText(User& user, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    user.key(Qt::Key_V, Qt::ControlModifier);
}

void openInput(User& user, const QString& name) {
    user.willPickFile(TEST_DATA_DIR "/" + name);
    user.key(Qt::Key_O, Qt::ControlModifier);
}

QPoint middleOf(User& user, QWidget& widget, const QRect& part) {
    return widget.mapTo(&user.window(), part.center());
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void aTableOpensWithAWidthThatSuitsIt() {
        User user;
        openInput(user, "inputs/values_in_thousands.csv");
        const double sigma =
            user.scene().kernel.base.value_or(BaseKernel(kernelCatalog().front())).number("sigma");
        QVERIFY(sigma > 500 && user.frame().now->errors == 0 && !user.frame().picture.boundary.empty());
    }

    void twoPlausibleReadingsAreAskedAbout() {
        User user;
        user.willFillIn({{"Class", "soil"}}, "Use These Columns");
        pasteText(
            user,
            "a,b,soil,leaf\n1.5,2.5,wet,long\n2.5,1.5,dry,long\n3.5,0.5,wet,round\n4.5,3.5,dry,round\n");
        QCOMPARE(user.scene().data.classes(), (std::vector<std::string>{"dry", "wet"}));
    }

    void anotherSheetIsOneClickAway() {
        User user;
        openInput(user, "formats/sheets.xlsx");
        QCOMPARE(user.scene().data.size(), 8U);
        user.willFillIn({{"Sheet", "Two"}}, "Use These Columns");
        user.press("Choose Columns…");
        QCOMPARE(user.scene().data.size(), 2U);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().data.size(), 8U);
    }

    void otherAxesKeepTheClassesAndCanBeUndone() {
        User user;
        pasteText(user, "a,b,c,class\n1.5,2.5,700,x\n2.5,1.5,720,y\n3.5,0.5,710,z\n4.5,3.5,730,x\n");
        QMenu* rest = nullptr;
        for (QMenu* menu : user.window().findChildren<QMenu*>()) {
            rest = menu->title() == "&One Class Against the Rest" ? menu : rest;
        }
        QVERIFY(rest != nullptr);
        rest->popup({});
        QTest::mouseClick(rest, Qt::LeftButton, {}, rest->actionGeometry(rest->actions().front()).center());
        user.settle();
        user.willFillIn({{"Across", "c"}}, "Use These Columns");
        user.pick("C&hoose Columns…");
        QCOMPARE(user.scene().data.classes(), (std::vector<std::string>{"rest", "x"}));
        QCOMPARE(user.scene().data.points()[0].position.x1, 700.0);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene().data.points()[0].position.x1 == 1.5 &&
                !user.canvasText().contains("out of view"));
    }

    void oneFeatureStaysOnItsLine() {
        User user;
        openInput(user, "inputs/one_feature_text_class.csv");
        const Vec2 first = user.scene().data.points().front().position;
        user.drag(first, first + Vec2{0.2, 0.4});
        const Vec2 moved = user.scene().data.points().front().position;
        QVERIFY(moved.x1 > first.x1 && moved.x2 == 0 && user.scene().data.isOnLine());
        user.press("Poly");
        CHECK_CONTAINS(user.cardText(), "φ = (x₁², √2x₁, 1)");
        user.press("3-D");
        CHECK_CONTAINS(user.viewText(), "The learned hyperplane");
    }

    void aTypedClassIsNoShortcut() {
        User user;
        user.press("Points");
        auto& table = user.find<QTableView>("Points");
        const Scene before = user.scene();
        user.clickInWindow(middleOf(user, *table.viewport(), table.visualRect(table.model()->index(1, 2))));
        for (const Qt::Key key : {Qt::Key_Minus, Qt::Key_1, Qt::Key_Return}) {
            user.key(key);
        }
        QVERIFY(before.data.label(1) == 1 && user.scene().data.label(1) == -1);
        QVERIFY(user.scene().kernel == before.kernel && user.scene().learner == before.learner);

        user.clickInWindow(middleOf(user, *table.viewport(), table.visualRect(table.model()->index(0, 0))));
        for (const Qt::Key key : {Qt::Key_5, Qt::Key_0, Qt::Key_Return}) {
            user.key(key);
        }
        QVERIFY(user.scene().data.points()[0].position.x1 == 50 &&
                !user.canvasText().contains("out of view"));
    }

    void aRowIsDraggedToAnotherPlace() {
        User user;
        user.press("Points");
        QHeaderView& numbers = *user.find<QTableView>("Points").verticalHeader();
        const auto inRow = [&](int row, int down) {
            return numbers.mapTo(&user.window(), QPoint(5, numbers.sectionViewportPosition(row) + down));
        };
        const Vec2 first = user.scene().data.points()[0].position;
        user.dragInWindow(inRow(0, 12), inRow(2, 22));
        QVERIFY(user.scene().data.points()[2].position == first && numbers.logicalIndex(2) == 2);
    }

    void theStepViewHasTheBooksTable() {
        User user;
        pasteText(user, "(0,0,-), (0,1,+), (1,0,+), (1,1,+)");
        user.press("Linear");
        user.type("C", "1/4");
        QCOMPARE(user.scene().learner.number("C"), 0.25);
        user.press("Perceptron");
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Right);
        CHECK_CONTAINS(user.cardText(),
                       "1 | (0, 0) | −1 | 0 | (0, 0) | −1\n2 | (0, 1) | +1 | −1 | (0, 1) | 0");
    }

    void theStepViewSaysThatOtherAlphaAreAsGood() {
        User user;
        openInput(user, "inputs/symmetric_square.csv");
        user.press("Linear");
        CHECK_CONTAINS(user.cardText(), "α is not unique here");
        QVERIFY(!user.canvasText().contains("not unique"));
    }
};

static const bool hasTablesTest = registerSuite<TablesTest>();

#include "tables_test.moc"
