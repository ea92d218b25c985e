#include "core/homework/catalog.h"
#include "core/homework/marking.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/homework/practice_canvas.h"
#include "ui/homework/practice_page.h"
#include "ui/homework/practice_question.h"
#include "ui/homework/practice_working.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>
#include <QUndoStack>
#include <algorithm>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

class Learning {
public:
    explicit Learning(QSize size = {1024, 768}) : user(size) {}

    void enter() {
        user.pick("&Practice…");
        page().seed(1);
    }
    PracticePage& page() { return *user.window().findChild<PracticePage*>(); }
    PracticeCanvas& canvas() { return *user.window().findChild<PracticeCanvas*>(); }
    const Worksheet& sheet() { return *page().sheet(); }
    PracticeQuestion& question(std::size_t index) { return *page().questions().at(index); }
    QString working() { return user.find<QWidget>("Worked solution").accessibleDescription(); }
    bool showsWorking() { return user.window().findChild<PracticeWorking*>()->isOpen(); }

    void choose(std::string_view name) {
        auto& list = user.find<QComboBox>("Exercise");
        list.setFocus();
        while (list.currentIndex() < &exerciseCalled(name) - exerciseCatalog().data()) {
            QTest::keyClick(user.window().windowHandle(), Qt::Key_Down);
        }
        user.press("&Another one");
    }

    /// Into the field that has the keyboard.
    void answer(const QString& text) {
        QTest::keyClick(user.window().windowHandle(), Qt::Key_A, Qt::ControlModifier);
        QTest::sendKeyEvent(QTest::Click, user.window().windowHandle(), Qt::Key_unknown, text, {});
        user.key(Qt::Key_Return);
    }

    /// A long card takes a press for each further page of it.
    void nextStep(Qt::Key key) {
        const QString before = working();
        for (int pages = 0; pages < 5 && working() == before; ++pages) {
            user.key(key);
        }
    }

    QStringList onCanvas() {
        canvas().repaint();
        return canvas().writing();
    }

    User user;
};

QString practiceLetter(std::size_t index) {
    return QString(" (%1)").arg(QChar(static_cast<char16_t>(u'a' + index)));
}

void checkHiddenModel(Learning& student) {
    const Worksheet& sheet = student.sheet();
    QVERIFY(!student.canvas().frame() && student.canvas().litPoints().empty());
    QCOMPARE(student.canvas().isVisible(), sheet.scene.data.liesInPlane());
    if (!student.canvas().isVisible()) {
        return;
    }
    QStringList written = student.onCanvas();
    for (std::size_t i = 0; i < sheet.scene.data.size(); ++i) {
        QVERIFY(written.removeOne(qt(plainText(math::pointNumber(i)))));
    }
    QVERIFY(!sheet.probe || written.removeOne("z"));
    QCOMPARE(written.removeAll("+1") + written.removeAll("−1") > 0, sheet.usesClasses);
    QCOMPARE(written, QStringList());
}

void checkWorking(Learning& student, std::size_t index) {
    const Question& question = student.sheet().questions[index];
    // In a small window the last answer has scrolled the page, and the button may be out of view.
    auto& button = student.user.find<QAbstractButton>("Solution" + practiceLetter(index));
    for (QScrollArea* area : student.page().findChildren<QScrollArea*>()) {
        area->ensureWidgetVisible(&button);
    }
    student.user.press("Solution" + practiceLetter(index));
    for (const WorkingStep& step : question.working) {
        QVERIFY(student.working().endsWith(qt(plainText(step.card.lines.back()))));
        QVERIFY(student.canvas().litPoints() == step.points);
        const FramePointer frame = student.canvas().frame();
        QCOMPARE(frame != nullptr, step.modelStep && student.canvas().isVisible());
        if (frame) {
            QVERIFY(frame->run().scene == student.sheet().scene);
            QCOMPARE(frame->now->step, std::min(step.modelStep.value_or(0), frame->run().stepCount()));
            QVERIFY(!student.onCanvas().join(' ').contains("limit"));
        }
        student.nextStep(Qt::Key_Right);
    }
    QVERIFY(student.working().endsWith(qt(answerText(question))));
    QVERIFY(!student.user.find<QPushButton>("Next →").isEnabled());
    student.user.key(Qt::Key_Escape);
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void everyExerciseIsAnsweredAndWorked() {
        Learning student;
        student.enter();
        for (const Exercise& exercise : exerciseCatalog()) {
            student.choose(exercise.name);
            QCOMPARE(student.sheet().exercise, &exercise);
            checkHiddenModel(student);
            const std::vector<Question>& questions = student.sheet().questions;
            for (std::size_t k = 0; k < questions.size(); ++k) {
                QVERIFY(student.question(k).field().hasFocus());
                student.answer(qt(answerText(questions[k])));
                QVERIFY2(student.question(k).isRight(), qPrintable(student.question(k).comment().text()));
            }
            student.user.find<QLabel>(QString("%1 of %1 right").arg(questions.size()));
            QTest::qWait(60); // the page scrolls to an answer after 30 ms
            checkHiddenModel(student);
            for (std::size_t k = 0; k < questions.size(); ++k) {
                checkWorking(student, k);
            }
            checkHiddenModel(student);
        }
    }

    void onlyAReadableAndNewAnswerIsAnAttempt() {
        Learning student;
        student.enter();
        student.choose("svm");
        const PracticeQuestion& first = student.question(0);
        const Question& asked = student.sheet().questions.front();
        QCOMPARE(first.comment().text(), qt(typingAdvice(asked)));
        student.user.key(Qt::Key_Return);
        student.answer("<b>no idea</b>");
        QCOMPARE(first.attempts(), 0);
        QCOMPARE(first.comment().text(), qt(markAnswer(asked, "<b>no idea</b>").comment));
        QCOMPARE(first.comment().textFormat(), Qt::PlainText);

        Question other = asked;
        std::ranges::fill(other.answer, 77);
        student.answer(qt(answerText(other)));
        student.user.key(Qt::Key_Return);
        QVERIFY(first.attempts() == 1 && !first.isRight() && first.field().hasFocus());
        CHECK_CONTAINS(first.comment().text(), qt(markAnswer(asked, answerText(other)).comment));
        first.field().setText(qt(answerText(asked)));
        student.user.press("Check");
        QVERIFY(first.attempts() == 2 && first.isRight());
        student.user.find<QLabel>("2 attempts");

        const Scene before = student.sheet().scene;
        student.user.key(Qt::Key_A, Qt::AltModifier);
        QTRY_VERIFY(student.sheet().scene != before);
        QVERIFY(student.question(0).attempts() == 0 && student.question(0).field().text().isEmpty());
    }

    void eachExerciseKeepsItsNumbersAndAnswers() {
        Learning student;
        student.enter();
        student.choose("svm");
        const Scene set = student.sheet().scene;
        student.answer(qt(answerText(student.sheet().questions.front())));
        for (const char* wrong : {"(77, 77)", "(78, 78)", "(77, 77)"}) {
            student.answer(wrong);
        }
        student.user.find<QComboBox>("Exercise").setFocus();
        student.user.key(Qt::Key_Down);
        QVERIFY(student.sheet().scene != set && !student.question(0).isRight());
        student.user.key(Qt::Key_Up);
        QVERIFY(student.sheet().scene == set && student.question(0).isRight());
        student.user.find<QLabel>("1 of 4 right");
        const QLineEdit& field = student.user.find<QLineEdit>("Answer (b)");
        QCOMPARE(field.text(), "(77, 77)");
        QCOMPARE(student.question(1).attempts(), 2);
        QVERIFY(field.width() > student.question(1).width() - 30);
    }

    // Two texts look alike only if the font has replaced a letter.
    void anXAmongDigitsIsShownAsTyped() {
        const Learning student;
        QLineEdit field;
        QLabel label;
        QPlainTextEdit report;
        QTableWidget table(1, 1);
        field.setReadOnly(true);
        report.setReadOnly(true);
        table.setItem(0, 0, new QTableWidgetItem);
        const auto picture = [&](QWidget& widget, const QString& text) {
            field.setText(text);
            label.setText(text);
            report.setPlainText(text);
            table.item(0, 0)->setText(text);
            widget.resize(200, 80);
            widget.grab();
            return widget.grab().toImage();
        };
        for (QWidget* widget : std::initializer_list<QWidget*>{&field, &label, &report, &table}) {
            QVERIFY(picture(*widget, "12x34") != picture(*widget, "12×34"));
            for (const auto& [text, isShaped] :
                 {std::pair<QString, bool>("2x1^2", false), {"محمد 12x34", true}}) {
                picture(*widget, text);
                QCOMPARE((widget->font().styleStrategy() & QFont::PreferNoShaping) == 0, isShaped);
            }
        }
    }

    void theKeyboardReachesTheHintAndTheSolution() {
        Learning student;
        student.enter();
        student.choose("svm");
        const QString hint = qt(plainText(student.sheet().questions.front().hint));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, student.user.find<QWidget>(hint));
        student.user.key(Qt::Key_Tab);
        student.user.key(Qt::Key_Space);
        student.user.find<QWidget>(hint);
        checkHiddenModel(student);

        student.user.key(Qt::Key_Tab);
        student.user.key(Qt::Key_Return);
        const QString first = student.working();
        student.nextStep(Qt::Key_Space);
        const QString second = student.working();
        QVERIFY(second.startsWith(first) && second != first);
        student.user.key(Qt::Key_Left);
        student.user.key(Qt::Key_PageUp);
        QCOMPARE(student.working(), first);
        for (int pages = 0; pages < 5 && student.working() == first; ++pages) {
            student.user.press("Next →");
        }
        QCOMPARE(student.working(), second);

        student.user.key(Qt::Key_Escape);
        QVERIFY(!student.showsWorking() && student.question(0).field().hasFocus());
        student.user.press("Solution (a)");
        student.user.press("&Another one");
        QVERIFY(!student.showsWorking());
        checkHiddenModel(student);
    }

    void theOwnSceneWaitsUntouched() {
        Learning student;
        User& user = student.user;
        user.click({0.3, 0.4});
        const Scene own = user.scene();
        const std::size_t step = user.step();
        const QUndoStack& history = user.window().session().document().history();
        const int edits = history.index();
        student.enter();
        student.choose("svm");
        const Scene set = student.sheet().scene;
        const QPoint centre = student.canvas().mapTo(&user.window(), student.canvas().rect().center());
        user.clickInWindow(centre);
        user.clickInWindow(centre, Qt::RightButton);
        user.dragInWindow(centre, centre + QPoint(40, 40));
        student.page().setFocus();
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Delete, Qt::Key_Home, Qt::Key_Left, Qt::Key_Space,
                                  Qt::Key_Plus, Qt::Key_H, Qt::Key_F5}) {
            user.key(key);
        }
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_M, Qt::Key_N}) {
            user.key(key, Qt::ControlModifier);
        }
        QVERIFY(student.page().isVisible() && !user.window().acceptDrops() && student.sheet().scene == set);
        checkHiddenModel(student);

        user.key(Qt::Key_Escape);
        QVERIFY(user.canvas().hasFocus() && user.window().menuBar()->isVisible() &&
                user.window().acceptDrops());
        QVERIFY(user.scene() == own && user.step() == step && history.index() == edits &&
                history.count() == edits);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().data.size(), own.data.size() - 1);
        user.pick("&Practice…");
        QVERIFY(student.sheet().scene == set);
    }

    void aSolutionSkipsNoLineAndFollowsTheTheme() {
        Learning student;
        student.enter();
        student.choose("svm");
        student.user.press("Solution (a)");
        const QWidget& cards = student.user.find<QWidget>("Worked solution");
        for (std::size_t k = 0; k < student.sheet().questions.front().working.size(); ++k) {
            const QString before = student.working();
            int seen = 0;
            const int height = cards.minimumHeight();
            for (int pages = 0; pages < 5 && student.working() == before; ++pages) {
                seen = cards.visibleRegion().boundingRect().bottom();
                student.user.key(Qt::Key_PageDown);
            }
            QVERIFY(seen >= height - 21);
        }
        student.user.press("&Leave Practice");
        student.user.window().session().setTheme(darkTheme());
        student.user.pick("&Practice…");
        const QColor mean = student.page()
                                .grab()
                                .toImage()
                                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                .pixelColor(0, 0);
        const FramePointer frame = student.canvas().frame();
        student.user.window().session().setTheme(lightTheme());
        QVERIFY(mean.lightness() < 80 && frame && frame->request.theme == &darkTheme());
    }
};

static const bool hasPracticeTest = registerSuite<PracticeTest>();

#include "practice_test.moc"
