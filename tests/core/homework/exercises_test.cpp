#include "core/base/error.h"
#include "core/homework/catalog.h"
#include "core/homework/marking.h"
#include "core/io/files.h"
#include "core/text/number_text.h"
#include "core/training/train.h"
#include "tests/core/homework/paper_solutions.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QTest>
#include <map>
#include <set>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr int seeds = 100;
#else
constexpr int seeds = 1000;
#endif
constexpr int classSize = 300;

QString printedText(const Worksheet& sheet) {
    QStringList lines;
    for (const Formula& line : sheet.text) {
        lines << qt(plainText(line));
    }
    for (const Question& question : sheet.questions) {
        lines << qt(question.id) + ": " + qt(plainText(question.prompt));
    }
    return lines.join('\n') + '\n';
}

QString withAnswers(const Worksheet& sheet) {
    QString text = printedText(sheet);
    for (const Question& question : sheet.questions) {
        text += qt(question.id) + " = " + qt(answerText(question)) + '\n';
    }
    return text;
}

Worksheet sheetOf(std::string_view exercise, int student) {
    return worksheetFor(exerciseCalled(exercise), std::to_string(student), "chalk");
}

const Question& questionOf(const Worksheet& sheet, std::string_view id) {
    return *std::ranges::find(sheet.questions, id, &Question::id);
}

bool agree(const std::vector<double>& a, const std::vector<double>& b) {
    return std::ranges::equal(a, b, [](double x, double y) { return std::abs(x - y) < 1e-9; });
}

std::string typedList(const std::vector<double>& numbers) {
    std::string text;
    for (const double number : numbers) {
        text.append(text.empty() ? "" : "; ").append(roundTripText(number));
    }
    return text;
}

void addExerciseRows() {
    QTest::addColumn<QString>("name");
    for (const Exercise& exercise : exerciseCatalog()) {
        QTest::newRow(std::string(exercise.name).c_str()) << qt(std::string(exercise.name));
    }
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void everySheetCanBeWorkedFromItsText_data() { addExerciseRows(); }
    void everySheetCanBeWorkedFromItsText() {
        QFETCH(const QString, name);
        std::set<QString> inClass;
        for (int student = 0; student < seeds; ++student) {
            const Worksheet sheet = sheetOf(name.toStdString(), student);
            const QString page = printedText(sheet);
            const PaperAnswers expected = workOnPaper(name, page);
            QCOMPARE(expected.size(), sheet.questions.size());
            for (const Question& question : sheet.questions) {
                const std::string& worked = expected.at(question.id);
                const QString about =
                    page + qt(question.id + " is " + worked + ", not " + answerText(question));
                QVERIFY2(markAnswer(question, worked).result == Marking::Result::Right, qPrintable(about));
                QVERIFY2(question.isAlsoRight || question.form == AnswerForm::FeatureMap ||
                             question.form == AnswerForm::Words ||
                             agree(numbersOnPaper(worked), question.answer),
                         qPrintable(about));
                QVERIFY2(markAnswer(question, answerText(question)).result == Marking::Result::Right,
                         qPrintable(about));
                QVERIFY2(answerText(question).find('.') == std::string::npos, qPrintable(about));
                QVERIFY(!question.hint.empty() && !question.working.empty());
            }
            inClass.insert(page);
            if (student % classSize == classSize - 1) {
                QVERIFY(inClass.size() >= 290);
                inClass.clear();
            }
        }
    }

    // Sheets that were handed out must be marked alike by every later release. Never make this file again.
    void sheetsNeverChange() {
        QString text;
        for (const Exercise& exercise : exerciseCatalog()) {
            QCryptographicHash digest(QCryptographicHash::Sha256);
            for (int student = 1; student <= 50; ++student) {
                digest.addData(withAnswers(sheetOf(exercise.name, student)).toUtf8());
            }
            text += "# " + qt(std::string(exercise.name)) + '\n' +
                    withAnswers(worksheetFor(exercise, "Zoë 17", "chalk")) +
                    "Students 1 to 50: " + digest.result().toHex() + "\n\n";
        }
        QCOMPARE(text.split('\n'),
                 QString::fromUtf8(readFile(TEST_DATA_DIR "/pinned-sheets.txt")).split('\n'));
    }

    void aSheetDependsOnStudentAndSecretAlone_data() { addExerciseRows(); }
    void aSheetDependsOnStudentAndSecretAlone() {
        QFETCH(const QString, name);
        const Exercise& exercise = exerciseCalled(name.toUpper().toStdString());
        const auto page = [&exercise](std::string_view student, std::string_view secret) {
            return withAnswers(worksheetFor(exercise, student, secret));
        };
        const QString usual = page("ab", "c");
        QCOMPARE(page(" AB ", "c"), usual);
        QCOMPARE(page("007", ""), page("7", ""));
        QVERIFY(page("a", "bc") != usual && page("ab", "C") != usual && page("ab", "") != usual);
        QVERIFY(withAnswers(practiceWorksheet(exercise, 7)) != page("7", ""));
        setWritesDecimals(true);
        const auto restore = qScopeGuard([] { setWritesDecimals(false); });
        QCOMPARE(page("ab", "c"), usual);
    }

    void questionsWithAReportsNameHaveItsValue_data() { addExerciseRows(); }
    void questionsWithAReportsNameHaveItsValue() {
        QFETCH(const QString, name);
        const Worksheet sheet = sheetOf(name.toStdString(), 1);
        const Run run = train(sheet.scene);
        QVERIFY(run.hasModel());
        const Snapshot last = lastSnapshot(run);
        std::vector<double> alpha = last.weights->coef;
        std::ranges::for_each(alpha, [](double& value) { value = std::abs(value); });
        const std::map<std::string, std::vector<double>> fields{
            {"w", weightVector(last)},
            {"alpha", alpha},
            {"margin", {last.margin.value_or(0)}},
            {"objective", {last.dual ? last.dual->objective.value_or(0) : 0}}};
        for (const Question& question : sheet.questions) {
            QVERIFY2(!fields.contains(question.id) || agree(fields.at(question.id), question.answer),
                     question.id.c_str());
        }
    }

    void theUsualSlipsAreNamed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("id");
        QTest::addColumn<double>("factor");
        QTest::addColumn<QString>("word");
        QTest::newRow("street") << "svm" << "margin" << 2.0 << "whole street";
        QTest::newRow("sign of w") << "svm" << "w" << -1.0 << "sign";
        QTest::newRow("sign of b") << "svm" << "b" << -1.0 << "sign";
        QTest::newRow("no bias") << "perceptron" << "b" << 0.0 << "bias";
    }
    void theUsualSlipsAreNamed() {
        QFETCH(const QString, name);
        QFETCH(const QString, id);
        QFETCH(const double, factor);
        QFETCH(const QString, word);
        for (int student = 0; student < 10; ++student) {
            const Worksheet sheet = sheetOf(name.toStdString(), student);
            const Question& question = questionOf(sheet, id.toStdString());
            std::vector<double> slip = question.answer;
            std::ranges::for_each(slip, [factor](double& value) { value *= factor; });
            const Marking marking = markAnswer(question, typedList(slip));
            QVERIFY(marking.result == Marking::Result::Wrong);
            QVERIFY2(qt(marking.comment).contains(word), marking.comment.c_str());
        }
    }

    void aForgottenBiasAndAnUnsquaredSigmaAreNamed() {
        for (int student = 0; student < 10; ++student) {
            const Worksheet score = sheetOf("score", student);
            const Question& f = questionOf(score, "score");
            const double b = lastSnapshot(train(score.scene)).weights->expansion.bias();
            QVERIFY(
                qt(markAnswer(f, typedList({f.answer.front() - b})).comment).contains("bias was forgotten"));
            const Worksheet gram = sheetOf("gram", student);
            const Question& t = questionOf(gram, "exponent");
            const double sigma = printedText(gram).contains("σ = 4") ? 4 : 3;
            QVERIFY(
                qt(markAnswer(t, typedList({t.answer.front() * sigma})).comment).contains("divided by 2σ."));
        }
    }

    // The paper solution is an end of the segment of optimal α, and the sheet's own answer lies inside it.
    void everyOptimalAlphaIsRightAndNoOther() {
        for (int student = 0; student < 20; ++student) {
            const Worksheet sheet = sheetOf("svm-ties", student);
            const Question& question = questionOf(sheet, "alpha");
            const std::vector<double> end =
                numbersOnPaper(workOnPaper("svm-ties", printedText(sheet)).at("alpha"));
            QVERIFY(!agree(end, question.answer));
            const auto isRight = [&](double share, double error) {
                std::vector<double> alpha = end;
                std::ranges::transform(end, question.answer, alpha.begin(),
                                       [share](double a, double b) { return std::lerp(a, b, share); });
                *std::ranges::max_element(alpha) *= error;
                return markAnswer(question, typedList(alpha)).result == Marking::Result::Right;
            };
            QVERIFY(isRight(0, 1) && isRight(0.3, 1) && isRight(0.5, 1.009));
            QVERIFY(!isRight(-0.2, 1) && !isRight(0.5, 1.1));
        }
    }

    void aPositiveDeterminantDoesNotMakeAKernel() {
        std::set<std::pair<bool, double>> cases;
        for (int student = 0; student < 40; ++student) {
            const Worksheet sheet = sheetOf("is-kernel", student);
            const Question& valid = questionOf(sheet, "valid");
            cases.emplace(questionOf(sheet, "determinant").answer.front() > 0, valid.answer.front());
            const Marking marking = markAnswer(valid, valid.answer.front() > 0 ? "Yes, it is a kernel."
                                                                               : "No, it is not a kernel");
            QVERIFY2(marking.result == Marking::Result::Right, marking.comment.c_str());
        }
        QVERIFY(cases == (std::set<std::pair<bool, double>>{{false, 0}, {true, 0}, {true, 1}}));
    }

    void anUnknownExerciseGetsTheNearestName() {
        try {
            exerciseCalled("percepton");
            QFAIL("It was accepted.");
        } catch (const InputError& error) {
            QVERIFY2(qt(error.what()).contains("perceptron"), error.what());
        }
    }
};

static const bool hasExercisesTest = registerSuite<ExercisesTest>();

#include "exercises_test.moc"
