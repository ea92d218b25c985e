#include "core/training/train.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/library.h"
#include "ui/window/lesson_actions.h"

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

struct Claim {
    std::string_view lesson;
    std::size_t slide;
    const char* text; ///< in the words, on the canvas or in the view, at the slide's last press
};

// The facts of the textbooks, and those on which a slide's sentences rest.
const std::vector<Claim>& claims() {
    static const std::vector<Claim> all{
        {"perceptron", 4, "the count of updates is 3"},
        {"perceptron", 4, "f(x) = 3x₁ − x₂"},
        {"perceptron", 5, "R = √5, and the best u has the margin γ = 1, so the bound is 5. The run made 3"},
        {"xor", 2, "After step 4: w = (0, 0) and b = 0"},
        {"xor", 3, "The 4 updates cancel"},
        {"xor", 7, "k = 9 with itself, and k = 1"},
        {"xor", 8, "4 updates in 8 steps,\nf(x) = −8x₁x₂"},
        {"xor-svm", 2, "(x₁², x₂², √2x₁x₂, √2x₁, √2x₂, 1)"},
        {"xor-svm", 3, "12, 8, 8, 8"},
        {"xor-svm", 4, "9 − 1 − 1 + 1 = 8"},
        {"mercer", 3, "= −0.1671"},
        {"xor-svm", 5, "9α₁ − 1α₂ − 1α₃ + 1α₄ = 1"},
        {"xor-svm", 5, "(1/8, 1/8, 1/8, 1/8)"},
        {"xor-svm", 6, "α₄ = 1/8, with Q = 1/4"},
        {"xor-svm", 7, "w = (0, 0, −1/√2, 0, 0, 0)"},
        {"xor-svm", 7, "f(x) = −x₁x₂"},
        {"xor-svm", 8, "‖w‖² = 1/2, so the margin is 1/‖w‖ = √2"},
        {"xor-svm", 9, "(1/2, 1/4, 1/4, 3/2, −1/2)"},
        {"xor-svm", 10, "α₅ = 0 and f(x₅) = −4, and\nf(x) = −x₁x₂"},
        {"soft-margin", 5, "C = 0.05, and α₁ = 0.05"},
        {"kernel-trick", 2, "with 0 points wrong"},
        {"kernel-trick", 3, "both ways give 16"},
        {"kernel-trick", 5, "its rank is 6"},
        {"kernel-trick", 6, "there are 10 features"},
        {"cover", 1, "16 labellings, and a line separates 14"},
        {"cover", 2, "Of all 256, a line separates only 58"},
        {"cover", 2, "0 of 8 points wrong"},
        {"cover", 3, "separates 240 of the 256"},
        {"cover", 3, "0 of 8 points wrong"},
        {"cover", 4, "it gives 240, and we counted 240"},
        {"cover", 6, "gets 0 of these 30"},
        {"gaussian", 2, "γ = 0.125. On XOR each point then needs α = 6.459"},
        {"mercer", 3, "the eigenvalue −0.09087"},
        {"mercer", 6, "K has rank 6"},
        {"representer", 2, "g(x) = x₁² − x₂²"},
        {"representer", 2, "‖w‖² = 1/2"},
        {"representer", 2, "‖w + tg‖² = 5/2"},
        {"representer", 2, "f + tg = f at the points"},
        {"representer", 4, "c₂ = 1/12"},
        {"representer", 5, "30 of the 30"},
        {"generalisation", 1, "gets 0 of its 80"},
        {"generalisation", 7, "end at (0, "},
        {"generalisation", 8, "(0, 1), and the margin is √2/3"},
        {"unlabelled", 3, "α = 1/4"},
        {"unlabelled", 3, "b = −0.3222"},
        {"unlabelled", 6, "8, 8, 8, 0"},
        {"unlabelled", 8, "→ (1.463, 0)"}};
    return all;
}

QString allTextOf(User& user) {
    const bool hasView = user.window().session().views().tab() != nullptr;
    return user.slideText() + "\n" + user.canvasText() + "\n" + (hasView ? user.viewText() : QString());
}

std::size_t lookOf(User& user) {
    const QImage image = user.window().grab().toImage();
    return qHashBits(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void thereAreTwelveLessons() {
        QCOMPARE(builtInLessons().size(), 12U);
        for (const Claim& claim : claims()) {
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
        LessonPlayer& player = user.window().player();
        std::vector<std::pair<QString, std::size_t>> seen;
        std::vector<QString> lastOfSlide(lesson->slides.size());
        for (; seen.empty() || seen.back().second != lookOf(user); user.key(Qt::Key_PageDown)) {
            seen.emplace_back(allTextOf(user), lookOf(user));
            lastOfSlide[player.lessons().current()] = seen.back().first;
            QCOMPARE(player.words().problems, QStringList());
            QVERIFY2(!user.slideText().contains("—") && !user.slideText().contains("…"),
                     qPrintable(user.slideText()));
            for (const QSize screen : {QSize(1920, 1080), QSize(1024, 768)}) {
                QVERIFY2(shareOfFullSize(*player.lessons().slide(), player.words(), screen) >= 0.89,
                         qPrintable(player.words().title));
            }
        }
        QCOMPARE(player.lessons().current() + 1, lesson->slides.size());
        for (const Claim& claim : claims()) {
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

    void theComparisonsPointTheWayThatTheTextSays() {
        const auto runOf = [](std::string_view lesson, std::size_t slide) {
            return train(findLesson(lesson).load().slides.at(slide - 1).setup->scene);
        };
        const auto marginOf = [](const Run& run) { return lastSnapshot(run).margin.value_or(missingNumber); };
        const auto testErrors = [](const Run& run) {
            return scoreOf(run, run.scene.data.testPoints(), {}).errors;
        };
        QVERIFY(marginOf(runOf("margin", 2)) < marginOf(runOf("margin", 3)) / 2);
        QVERIFY(marginOf(runOf("margin", 7)) < 0.95 * marginOf(runOf("margin", 6)));
        const Run street = runOf("margin", 5);
        CHECK_NEAR(classHulls(street.scene.data, {}).bridge.value_or(Segment()).length(),
                   2 * marginOf(street), 1e-9);
        QVERIFY(marginOf(runOf("soft-margin", 1)) < marginOf(runOf("soft-margin", 2)) / 2);
        QVERIFY(2 * testErrors(runOf("generalisation", 2)) > 3 * testErrors(runOf("generalisation", 3)));
        QVERIFY(testErrors(runOf("cover", 6)) >= 10);
        Scene conic = runOf("cover", 3).scene;
        conic.kernel = parseKernel("linear");
        QCOMPARE(train(conic).verdict.outcome, Outcome::NotSeparable);
        Scene built = runOf("mercer", 7).scene;
        built.kernel = parseKernel("gaussian(sigma=1)");
        CHECK_NEAR(marginOf(train(built)), marginOf(runOf("mercer", 7)), 1e-9);
    }
};

static const bool hasCourseTest = registerSuite<CourseTest>();

#include "course_test.moc"
