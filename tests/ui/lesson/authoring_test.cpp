#include "core/base/error.h"
#include "core/io/files.h"
#include "tests/fuzz/laws.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/lesson/insert_menu.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/library.h"
#include "ui/panes/view_catalog.h"
#include "ui/window/lesson_actions.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

const Lesson& lessonOf(User& user) {
    return *user.window().player().lessons().lesson();
}

QStringList titlesOf(User& user) {
    QStringList titles;
    for (const Slide& slide : lessonOf(user).slides) {
        titles << slide.words.title;
    }
    return titles;
}

void addTitledSlide(User& user, const QString& title) {
    user.key(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
    QTest::keyClicks(QApplication::focusWidget(), title);
    user.settle();
}

QByteArray sampleLesson() {
    return readFile(TEST_DATA_DIR "/lesson-v1.klesson");
}

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonIsMadeSavedAndOpened() {
        const QTemporaryDir folder;
        User user;
        addTitledSlide(user, "Solved <b>");
        QTest::keyClicks(&user.find<QPlainTextEdit>("Text"), "It is \\live{margin}, for free.");
        user.type("Question", "And $w$?");
        user.type("Answer", "\\live{w}");
        CHECK_CONTAINS(user.slideText(), "Solved <b>\nIt is √2, for free.\nAnd w?\n(0, 0, −1/√2, 0, 0, 0)");
        user.press("Perceptron");
        user.press("Gram");
        user.click({0.5, 0.25});
        user.key(Qt::Key_P);
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Right);
        const Scene second = user.scene();
        addTitledSlide(user, "Learning");
        user.willPickFile(folder.filePath("Übung"));
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.window().isWindowModified());

        User student;
        student.window().files().open(folder.filePath("Übung.klesson"));
        student.settle();
        QCOMPARE(lessonToJson(lessonOf(student)), lessonToJson(lessonOf(user)));
        student.key(Qt::Key_PageDown);
        student.key(Qt::Key_PageDown);
        QVERIFY(student.scene() == second);
        QCOMPARE(student.step(), 1U);
        QCOMPARE(student.frame().request.pins.size(), 1U);
        CHECK_CONTAINS(student.viewText(), "Gram matrix");
    }

    void slidesAreReorderedDeletedAndBroughtBack() {
        User user({1024, 768});
        for (const char* title : {"a", "b", "c"}) {
            addTitledSlide(user, title);
        }
        user.press("Earlier");
        QCOMPARE(titlesOf(user), QStringList({"a", "c", "b"}));
        user.key(Qt::Key_Up);
        user.key(Qt::Key_Backspace);
        QCOMPARE(titlesOf(user), QStringList({"c", "b"}));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_Delete);
        QCOMPARE(titlesOf(user), QStringList({"c", "b"}));
        QCOMPARE(user.scene().data.size(), 4U);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.press("Undo");
        QCOMPARE(titlesOf(user), QStringList({"a", "b", "c"}));
        user.press("Redo");
        user.press("Gauss");
        user.press("Update Slide");
        QVERIFY(lessonOf(user).slides[1].setup->scene == user.scene());
        QCOMPARE(titlesOf(user), QStringList({"a", "c", "b"}));
        for (int press = 0; press < 3; ++press) {
            user.press("Delete");
        }
        QVERIFY(lessonOf(user).slides.empty());
        QCOMPARE(user.window().size(), QSize(1024, 768));
    }

    void theEditorFitsALaptop() {
        User user({1366, 732});
        addTitledSlide(user, "Long");
        QVERIFY(user.canvas().canvasLayout().plot.height() >= 290);
        user.find<QPlainTextEdit>("Text").setPlainText(QString("Far too many words.\n").repeated(40));
        user.settle();
        CHECK_CONTAINS(user.find<QLabel>("Problem of the slide").text(), "So much text");
        addTitledSlide(user, "");
        QCOMPARE(errorOf<std::runtime_error>([&user] { user.find<QLabel>("Problem of the slide"); }),
                 "nothing in the window is called Problem of the slide");

        const auto places = [&user] {
            QList<QRect> all{user.find<QPlainTextEdit>("Text").geometry()};
            for (const char* name : {"Title of the slide", "Question", "Answer", "Notes"}) {
                const auto& line = user.find<QLineEdit>(name);
                all << QRect(line.mapTo(&user.window(), QPoint()), line.size());
            }
            return all;
        };
        const QList<QRect> before = places();
        user.type("Question", "Is $\\frak{a}$ known?");
        CHECK_CONTAINS(user.find<QLabel>("Problem of the slide").text(), "frak");
        QCOMPARE(places(), before);
        for (const char* label : {"Title", "Text", "Question", "Answer", "Notes"}) {
            QVERIFY(user.find<QLabel>(label).isVisible());
        }
        QCOMPARE(user.window().size(), QSize(1366, 732));
    }

    void aSlideHasNotesAndCanBeTextAlone() {
        User user;
        addTitledSlide(user, "Words");
        user.type("Notes", "Ask the back row.");
        QCOMPARE(lessonOf(user).slides[0].words.notes, "Ask the back row.");
        QVERIFY(!user.slideText().contains("back row"));
        QTest::mouseClick(&user.find<QCheckBox>("Text alone"), Qt::LeftButton, {},
                          {6, user.find<QCheckBox>("Text alone").height() / 2});
        QVERIFY(!lessonOf(user).slides[0].hasPicture);
        user.press("Undo");
        QVERIFY(lessonOf(user).slides[0].hasPicture && !user.find<QCheckBox>("Text alone").isChecked());
    }

    void theAnswerGetsAPictureAndLosesIt() {
        User user;
        addTitledSlide(user, "Which kernel?");
        const Scene asked = user.scene();
        user.type("Answer", "This one.");
        user.press("Gauss");
        const Scene answered = user.scene();
        user.choose(user.find<QPushButton>("Picture of the answer"), "Show This Window with the Answer");
        const Slide slide = lessonOf(user).slides[0];
        QVERIFY(slide.setup->scene == asked && slide.revealed && slide.revealed->scene == answered);
        user.choose(user.find<QPushButton>("Picture of the answer"), "Drop the Answer's Picture");
        QVERIFY(!lessonOf(user).slides[0].revealed && user.scene() == asked);
    }

    void insertionsFollowTheNotation() {
        User user;
        user.window().files().open(TEST_DATA_DIR "/lesson-v1.klesson");
        user.settle();
        user.press("Edit");
        const auto insert = [&user](const QString& item) {
            user.choose(user.find<QPushButton>("Insert ▾"), item);
        };
        const QString help = toQString(std::ranges::find(factCatalog(), "margin", &Fact::name)->help);
        user.type("Answer", "It is ");
        insert(help + "\t{margin}");
        QCOMPARE(lessonOf(user).slides[0].words.answer, "It is {margin}");
        QVERIFY(!user.find<QPlainTextEdit>("Text").placeholderText().contains("\\live"));
        addTitledSlide(user, "New");
        CHECK_CONTAINS(user.find<QPlainTextEdit>("Text").placeholderText(), "\\live{margin}");
        user.type("Answer", "It is ");
        insert(help + "\t\\live{margin}");
        insert("Fraction\t\\frac{a}{b}");
        QCOMPARE(lessonOf(user).slides[1].words.answer, "It is \\live{margin}$\\frac{a}{b}$");
    }

    void everyInsertionCanBeRead() {
        QMenu menu;
        SlideWords words;
        fillInsertMenu(menu, words.notation,
                       [&words](const Snippet& snippet) { words.text = "So " + snippet.after("So "); });
        for (QAction* action : menu.findChildren<QAction*>()) {
            action->trigger();
            QCOMPARE(fillWords(words, nullptr).problems.join(' '), "");
        }
        QVERIFY(!words.text.isEmpty());
    }

    void nothingIsLost() {
        const QTemporaryDir folder;
        const QTemporaryDir afterCrash;
        User user;
        user.window().startAutosave(folder.path());
        addTitledSlide(user, "first");
        addTitledSlide(user, "second");
        user.click({0.5, 0.25});
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.scene().data.size(), 4U);
        user.key(Qt::Key_0, Qt::ControlModifier);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().data.size(), 4U);
        user.press("Bring Them Back");
        QCOMPARE(user.window().player().lessons().current(), 1U);
        QCOMPARE(user.scene().data.size(), 5U);
        user.willAnswer(QMessageBox::Cancel);
        user.press("Close");
        QCOMPARE(titlesOf(user), QStringList({"first", "second"}));

        const QFileInfoList kept = QDir(folder.path()).entryInfoList({"*.klesson"});
        QCOMPARE(kept.size(), 1);
        QVERIFY(QFile::copy(kept.front().filePath(), afterCrash.filePath("left.klesson")));
        User later;
        later.window().startAutosave(afterCrash.path());
        later.press("Restore");
        QCOMPARE(titlesOf(later), QStringList({"first", "second"}));
        QVERIFY(later.window().isWindowModified());
    }

    void changesThatAreInNoSlideAreNotDroppedInSilence() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.klesson");
        const auto pointsSaved = [&path] {
            return lessonFromJson(readFile(path)).slides.at(1).setup->scene.data.size();
        };
        User user;
        addTitledSlide(user, "first");
        addTitledSlide(user, "second");
        user.click({0.5, 0.25});
        user.willPickFile(path);
        user.key(Qt::Key_S, Qt::ControlModifier);
        user.press("Update Slide and Save");
        QCOMPARE(pointsSaved(), 5U);
        user.click({-0.5, 0.25});
        user.key(Qt::Key_PageUp);
        user.willAnswer(QMessageBox::Save);
        user.press("Close");
        QCOMPARE(pointsSaved(), 6U);
    }

    void theHandoutComesFromTheMenu() {
        const QTemporaryDir folder;
        User user;
        const BuiltInLesson& first = builtInLessons().front();
        user.window().files().open(first.path);
        user.settle();
        QList<QByteArray> files;
        for (const char* item : {"Export a &Handout…", "Export a Handout &without Answers…"}) {
            const QString path = folder.filePath(QString("handout%1").arg(files.size()));
            user.willPickFile(path);
            user.pick(item);
            files << readFile(path + ".pdf");
            QVERIFY(files.back().contains("/Count " + QByteArray::number(first.load().slides.size()) + '\n'));
        }
        QVERIFY(files.back().size() != files.front().size());
    }

    void formatVersionOneOpensWhole() {
        const Lesson lesson = lessonFromJson(sampleLesson());
        QCOMPARE(lesson.title, "Every field");
        const Slide& slide = lesson.slides.at(0);
        const Setup& first = *slide.setup;
        QCOMPARE(slide.words.text, "The margin is {margin}.\n$f(*x) = 0$");
        QVERIFY(slide.stride == Stride::Beat && slide.until == 3U && slide.tunable == 2 && first.step == 1U);
        QVERIFY(first.tab == parseView("gram(matrix=folded)") &&
                first.canvas == parseView("decision(slack=on)"));
        QVERIFY(first.pins.at(0).learner == parseLearner("svm(C=inf)") && first.probe == Vec2(0.5, 0.25) &&
                first.selected == 1U);
        QVERIFY(first.cell == (std::array<std::size_t, 2>{0, 2}) && first.pair == ClassPair(0, 2) &&
                first.trial == Segment({0, 0}, {1, 1}));
        QVERIFY(first.camera == Camera({{0, 0}, {3, 2}}, false) &&
                first.scene.data.testPoints().size() == 1 && first.scene.data.axisNames()[1] == "weight");
        QVERIFY(lesson.slides.at(1).setup->scene.data == first.scene.data);
        QCOMPARE(lesson.slides.at(2).setup->scene.data.testPoints().size(), 6U);
        QCOMPARE(lessonToJson(lessonFromJson(lessonToJson(lesson))), lessonToJson(lesson));
    }

    void theLessonFuzzersLawsHoldOnTheKeptInputs() {
        QVERIFY(lessonLawsHold(sampleLesson().toStdString()));
        const QFileInfoList finds = QDir(TEST_DATA_DIR "/fuzz").entryInfoList(QDir::Files);
        QVERIFY(!finds.isEmpty());
        for (const QFileInfo& file : finds) {
            QVERIFY2(lessonLawsHold(readFile(file.filePath()).toStdString()), qPrintable(file.fileName()));
        }
    }

    void aDamagedLessonNamesTheSlide() {
        const std::vector<std::array<const char*, 3>> damages{
            {R"("select": 2)", R"("select": 9)",
             R"(at slide 1, "One": "select" takes whole numbers from 1 to 3)"},
            {R"("points": "same")", R"("pionts": "same")",
             R"(at slide 2, "Two": a slide has no field "pionts". Did you mean "points"?)"},
            {R"("points": "same")", R"("points" "same")", "at slide 2: line "},
            {"moons(n=6)", "mons(n=6)", R"(at slide 3, "Three": in its example)"},
            {"gram(matrix=folded)", "decision", "at slide 1"},
            {R"("presses": "beat")", R"("presses": 4)", "step, update, pass or beat"},
            {R"("version": 1)", R"("version": 5)", "newer Kernelscope"}};
        for (const auto& damage : damages) {
            CHECK_CONTAINS(errorOf<InputError>(
                               [&damage] { lessonFromJson(sampleLesson().replace(damage[0], damage[1])); }),
                           damage[2]);
        }
        const QByteArray whole = sampleLesson().trimmed();
        for (qsizetype length = 0; length < whole.size(); ++length) {
            CHECK_CONTAINS(errorOf<InputError>([&] { lessonFromJson(whole.left(length)); }), "damaged");
        }
        const QTemporaryDir folder;
        writeFile(folder.filePath("bad.klesson"), sampleLesson().replace("moons", "mons"));
        User user;
        user.window().files().open(folder.filePath("bad.klesson"));
        user.settle();
        CHECK_CONTAINS(user.noticeText(), "slide 3");
        QCOMPARE(user.scene().data.size(), 4U);
    }
};

static const bool hasAuthoringTest = registerSuite<AuthoringTest>();

#include "authoring_test.moc"
