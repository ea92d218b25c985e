#include "core/base/error.h"
#include "core/io/files.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/homework/homework_writer.h"
#include "ui/homework/lecturer_dialog.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <stdexcept>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

/// Someone in one of the lecturer's dialogs. `User` cannot act there, since it waits for the main window.
class Lecturer {
public:
    explicit Lecturer(const QString& item) {
        for (QMenu* menu : user.window().findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->text() == item) {
                    menu->popup(user.window().pos());
                    menu->setActiveAction(action);
                    QTest::keyClick(menu, Qt::Key_Return);
                    return;
                }
            }
        }
        throw std::runtime_error("no menu has " + item.toStdString());
    }

    LecturerDialog& dialog() { return *user.window().findChild<LecturerDialog*>(); }
    void tick(const char* exercise) {
        QTest::mouseClick(&user.find<QCheckBox>(qt(std::string(exerciseCalled(exercise).title))),
                          Qt::LeftButton, {}, {8, 8});
    }
    void press(const QString& button) { QTest::mouseClick(&user.find<QPushButton>(button), Qt::LeftButton); }

    void type(const QString& field, const QString& text) {
        auto& edit = user.find<QLineEdit>(field);
        QTest::keyClick(&edit, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&edit, text);
    }

    /// The result or the problem, once the work is over.
    QString outcome() {
        if (!QTest::qWaitFor([this] { return !dialog().findChild<QProgressBar*>()->isVisible(); }, 120'000)) {
            throw std::runtime_error("the work never ended");
        }
        const auto* report = dialog().findChild<QPlainTextEdit*>();
        return report->isVisible() ? report->toPlainText() : user.find<QLabel>("Problem").text();
    }

    QString outcomeOf(const QString& button) {
        press(button);
        return outcome();
    }

    User user{{1024, 768}};
};

QStringList namesInFolder(const QString& path) {
    return QDir(path).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

class LecturerTest : public QObject {
    Q_OBJECT

private slots:
    void settingHomework() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("twice.csv"), "id,name\na1,Ada\nb2,Bob\nb2,Bea\n");
        writeFile(folder.filePath("roster.csv"), "id,name\na1,<b>Ada</b> %2\nb2,Bob\n");
        Lecturer lecturer("&Set Homework…");
        QCOMPARE(lecturer.outcomeOf("Write the Files"), "Tick at least one exercise.");
        lecturer.tick("gram");
        QCOMPARE(lecturer.outcomeOf("Write the Files"), "Choose a roster.");
        lecturer.type("Roster", folder.filePath("twice.csv"));
        const auto& news = lecturer.user.find<QLabel>("About the roster");
        QTRY_VERIFY(news.text().contains("b2"));
        const QColor errorColour = news.palette().color(QPalette::WindowText);
        lecturer.type("Folder", folder.filePath("out"));
        lecturer.press("Write the Files");
        CHECK_CONTAINS(lecturer.outcome(), "b2");
        QVERIFY(!QFileInfo::exists(folder.filePath("out")));
        QVERIFY(lecturer.dialog().focusWidget() != &lecturer.user.find<QPushButton>("Close"));

        lecturer.user.willPickFile(folder.filePath("roster.csv"));
        lecturer.press("Choose: Roster");
        QTRY_VERIFY(
            news.text().startsWith("2 students. The first has the id a1 and the name <b>Ada</b> %2."));
        QVERIFY(news.palette().color(QPalette::WindowText) != errorColour);
        lecturer.type("Secret", "walrus");
        lecturer.press("Write the Files");
        CHECK_CONTAINS(lecturer.outcome(), "Wrote sheets.pdf");
        QCOMPARE(namesInFolder(folder.filePath("out")),
                 (QStringList{"key.csv", "moodle.xml", "sheets.pdf", "solutions.pdf"}));
        writeHomework({{&exerciseCalled("gram")}, {{"a1", ""}, {"b2", ""}}, "walrus"},
                      folder.filePath("direct"));
        const QByteArray key = readFile(folder.filePath("out/key.csv"));
        QCOMPARE(key, readFile(folder.filePath("direct/key.csv")));

        lecturer.type("Secret", "otter");
        lecturer.user.willAnswer(QMessageBox::No);
        lecturer.press("Write the Files");
        CHECK_CONTAINS(lecturer.outcome(), "Nothing was written");
        QCOMPARE(readFile(folder.filePath("out/key.csv")), key);
        lecturer.user.willAnswer(QMessageBox::Yes);
        lecturer.press("Write the Files");
        CHECK_CONTAINS(lecturer.outcome(), "Wrote");
        QVERIFY(readFile(folder.filePath("out/key.csv")) != key);
        QCOMPARE(namesInFolder(folder.filePath("out")).size(), 4);
        lecturer.press("Close");
        QVERIFY(!lecturer.dialog().isVisible());
    }

    void cancellingOrQuittingWritesNothing() {
        const QTemporaryDir folder;
        QByteArray roster = "id\n";
        for (int k = 0; k < 500; ++k) {
            roster += "s" + QByteArray::number(k) + '\n';
        }
        writeFile(folder.filePath("roster.csv"), roster);
        {
            Lecturer lecturer("&Set Homework…");
            lecturer.tick("gram");
            lecturer.type("Roster", folder.filePath("roster.csv"));
            lecturer.type("Folder", folder.filePath("out"));
            lecturer.press("Write the Files");
            const auto& progress = lecturer.user.find<QProgressBar>("Progress");
            QTRY_VERIFY_WITH_TIMEOUT(progress.value() > 1, 60'000);
            QCOMPARE(progress.maximum(), 500);
            QCOMPARE(lecturer.outcomeOf("Cancel"), "Cancelled. Nothing was written.");
            lecturer.press("Write the Files");
            QTRY_VERIFY_WITH_TIMEOUT(progress.value() > 1, 60'000);
        }
        QCOMPARE(namesInFolder(folder.path()), QStringList{"roster.csv"});
    }

    void tooManySheetsAreRefused() {
        const QTemporaryDir folder;
        const Assignment crowd{{&exerciseCalled("gram"), &exerciseCalled("svm"), &exerciseCalled("score")},
                               std::vector<Student>(mostStudents),
                               ""};
        CHECK_CONTAINS(errorOf<InputError>([&] { writeHomework(crowd, folder.path()); }), "limit of 10,000");
    }

    void gradingCountsAndWarnsFirst() {
        const QTemporaryDir folder;
        writeHomework({{&exerciseCalled("gram")}, {{"a1", ""}}, "caf\u00E9"}, folder.path());
        writeFile(folder.filePath("roster.csv"), "id,email\na1,a@x\nb2,b@x\n");
        Lecturer lecturer("&Grade Answers…");
        lecturer.tick("gram");
        lecturer.type("Answers", folder.filePath("key.csv"));
        lecturer.type("Roster", folder.filePath("roster.csv"));
        const QSignalSpy counts(lecturer.dialog().findChild<QProgressBar*>(), &QProgressBar::valueChanged);
        const QStringList lines = lecturer.outcomeOf("Grade").split('\n');
        QVERIFY(counts.contains(QVariantList{2}));
        CHECK_CONTAINS(lines.value(2), "No secret");
        CHECK_CONTAINS(lines.back(), "The ids are those");
        QCOMPARE(lecturer.dialog().findChild<QPlainTextEdit*>()->verticalScrollBar()->maximum(), 0);
        QVERIFY(lecturer.dialog().frameGeometry().bottom() <=
                lecturer.dialog().screen()->availableGeometry().bottom());

        QGuiApplication::clipboard()->setText("cafe\u0301");
        QTest::keyClick(&lecturer.user.find<QLineEdit>("Secret"), Qt::Key_V, Qt::ControlModifier);
        lecturer.user.willAnswer(QMessageBox::Yes);
        lecturer.press("Grade");
        CHECK_CONTAINS(lecturer.outcome(), "2 of 4 answers right");
    }

    void tabGoesFromTopToBottom() {
        Lecturer lecturer("&Grade Answers…");
        QVERIFY(QTest::qWaitForWindowActive(&lecturer.dialog()));
        lecturer.tick("strings");
        for (const QString name : {"Answers", "Choose: Answers", "Roster", "Choose: Roster", "Secret", "Show",
                                   "Marks", "Choose: Marks", "Grade", "Close"}) {
            QTest::keyClick(lecturer.dialog().windowHandle(), Qt::Key_Tab);
            const QWidget* focus = lecturer.dialog().focusWidget();
            QVERIFY2(focus->accessibleName() == name || focus->property("text") == name, qPrintable(name));
        }
    }

    void gradingAnswers() {
        const QTemporaryDir folder;
        writeHomework({{&exerciseCalled("gram")}, {{"a1", ""}, {"<i>x</i>", ""}}, "walrus"}, folder.path());
        writeFile(folder.filePath("roster.csv"), "id\na1\nabsent7\n");
        const QByteArray key = readFile(folder.filePath("key.csv"));
        Lecturer lecturer("&Grade Answers…");
        lecturer.tick("gram");
        QCOMPARE(lecturer.outcomeOf("Grade"), "Choose the file of answers.");
        lecturer.type("Answers", folder.filePath("key.csv"));
        lecturer.type("Secret", "walrus");
        lecturer.press("Grade");
        CHECK_CONTAINS(lecturer.outcome(), "2 students");
        const QByteArray marks = readFile(folder.filePath("marks.csv"));
        QVERIFY(marks.contains(",1,") && !marks.contains(",0,"));

        lecturer.type("Roster", folder.filePath("roster.csv"));
        lecturer.user.willAnswer(QMessageBox::Yes);
        const QString report = lecturer.outcomeOf("Grade");
        CHECK_CONTAINS(report, "<i>x</i>");
        CHECK_CONTAINS(report, "absent7");

        lecturer.type("Marks", folder.filePath("key.csv"));
        QVERIFY(!lecturer.outcomeOf("Grade").contains("Wrote"));
        QCOMPARE(readFile(folder.filePath("key.csv")), key);
    }
};

static const bool hasLecturerTest = registerSuite<LecturerTest>();

#include "lecturer_test.moc"
