#include "core/training/train.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "tests/ui/lesson/course_claims.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/library.h"
#include "ui/views/common/content_view.h"
#include "ui/window/lesson_actions.h"

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

QString allTextOf(User& user) {
    QStringList all{user.slideText()};
    if (std::ranges::any_of(user.window().findChildren<DecisionView*>(), &QWidget::isVisible)) {
        all << user.canvasText();
    }
    for (const ContentView* view : user.window().findChildren<ContentView*>()) {
        if (view->isVisible()) {
            all << view->record().text;
        }
    }
    return all.join('\n');
}

std::size_t lookOf(User& user) {
    const QImage image = user.window().grab().toImage();
    return qHashBits(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void releasedNumbersOpenTheSameSubjects() {
        int number = 0;
        for (const std::string_view name :
             {"perceptron", "xor", "xor-svm", "margin", "soft-margin", "kernel-trick", "cover", "gaussian",
              "mercer", "representer", "generalisation", "unlabelled"}) {
            QVERIFY(findLesson(std::to_string(++number)).name == name);
        }
    }

    void theMenuHasEachLessonOnce() {
        std::vector<std::string_view> listed;
        for (const CoursePart& part : courseParts()) {
            listed.insert(listed.end(), part.lessons.begin(), part.lessons.end());
        }
        QCOMPARE(listed.size(), builtInLessons().size());
        for (const BuiltInLesson& lesson : builtInLessons()) {
            QCOMPARE(std::ranges::count(listed, lesson.name), 1);
        }
    }

    void eachOpensWithAQuestionAndEndsWithWhatToRemember() {
        QString everything;
        for (const BuiltInLesson& builtIn : builtInLessons()) {
            const Lesson lesson = builtIn.load();
            QVERIFY2(!lesson.slides.front().words.question.isEmpty(), builtIn.name.c_str());
            QCOMPARE(lesson.slides.back().words.title, "What to remember");
            for (const Slide& slide : lesson.slides) {
                QCOMPARE(slide.words.question.isEmpty(), slide.words.answer.isEmpty());
                everything += slide.words.text + slide.words.answer;
            }
            QVERIFY2(std::ranges::count(courseClaims, builtIn.name, &Claim::lesson) > 0,
                     builtIn.name.c_str());
        }
        for (const char* name :
             {"Lagrangian", "primal", "KKT", "quadratic program", "SMO", "hinge loss", "regularisation",
              "positive semidefinite", "Hilbert space", "VC dimension", "PAC", "cycling theorem"}) {
            QVERIFY2(everything.contains(name), name);
        }
        for (const Claim& claim : courseClaims) {
            QVERIFY(findLesson(claim.lesson).name == claim.lesson);
            QVERIFY(claim.slide <= findLesson(claim.lesson).load().slides.size());
        }
    }

    void eachPlaysForwardsAndExactlyBack_data() {
        QTest::addColumn<QString>("name");
        for (const BuiltInLesson& lesson : builtInLessons()) {
            QTest::newRow(lesson.name.c_str()) << qt(lesson.name);
        }
    }

    void eachPlaysForwardsAndExactlyBack() {
        QFETCH(const QString, name);
        const auto lesson = std::make_shared<const Lesson>(findLesson(name.toStdString()).load());
        QVERIFY(lesson->slides.size() >= 5 && lesson->slides.size() <= 12);
        QCOMPARE(lessonToJson(lessonFromJson(lessonToJson(*lesson))), lessonToJson(*lesson));
        User user;
        user.window().lessons().open(lesson, {});
        user.key(Qt::Key_F5);
        user.key(Qt::Key_PageUp); // a first press takes the hint about the keys away

        LessonPlayer& player = user.window().player();
        std::vector<std::pair<QString, std::size_t>> seen;
        std::vector<QString> lastOfSlide(lesson->slides.size());
        for (; seen.empty() || seen.back().second != lookOf(user); user.key(Qt::Key_PageDown)) {
            seen.emplace_back(allTextOf(user), lookOf(user));
            lastOfSlide[player.lessons().current()] = seen.back().first;
            for (const Formula& answer : player.words().answer) {
                QCOMPARE(seen.back().first.contains(qt(plainText(answer))),
                         player.reveal() == Reveal::Answer);
            }
            QCOMPARE(player.words().problems, QStringList());
            QVERIFY2(!user.slideText().contains("—") && !user.slideText().contains("…"),
                     qPrintable(user.slideText()));
            for (const QSize screen : {QSize(1920, 1080), QSize(1024, 768)}) {
                QVERIFY2(shareOfFullSize(*player.lessons().slide(), player.words(), screen) >= 0.89,
                         qPrintable(player.words().title));
            }
        }
        QCOMPARE(player.lessons().current() + 1, lesson->slides.size());
        for (const Claim& claim : courseClaims) {
            if (claim.lesson == name.toStdString()) {
                CHECK_CONTAINS(lastOfSlide[claim.slide - 1], claim.text);
            }
        }
        for (; !seen.empty(); seen.pop_back(), user.key(Qt::Key_PageUp)) {
            QCOMPARE(allTextOf(user), seen.back().first);
            QVERIFY2(lookOf(user) == seen.back().second, qPrintable(seen.back().first));
        }
        QVERIFY(!user.window().isWindowModified());
    }
};

static const bool hasCourseTest = registerSuite<CourseTest>();

#include "course_test.moc"
