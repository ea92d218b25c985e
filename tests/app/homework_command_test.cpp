#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

class HomeworkCommandTest : public QObject {
    Q_OBJECT

private slots:
    void exercisesAreListedByName() {
        const QString list = kernelscopeRun({"list", "exercises"}).out;
        QVERIFY(list.count('\n') >= 10);
        CHECK_CONTAINS(list, "\nsvm ");
    }

    void aSheetHoldsAnswersOnlyOnRequest() {
        const QStringList sheet{"exercise", "svm", "--student", "s1", "--secret", "plum"};
        const QJsonObject plain = kernelscopeRun(sheet + QStringList{"--json"}).json();
        QCOMPARE(plain["text"].toString(), kernelscopeRun(sheet).out);
        QVERIFY(!plain["text"].toString().contains("Answer:"));
        QCOMPARE(plain["kernel"].toString(), "linear");
        QCOMPARE(plain["labels"].toArray().size(), plain["points"].toArray().size());
        QCOMPARE(plain["questions"][0].toObject().keys(), QStringList({"id", "prompt"}));

        const QJsonObject solved = kernelscopeRun(sheet + QStringList{"--json", "--solutions"})
                                       .json()["questions"]
                                       .toArray()
                                       .at(0)
                                       .toObject();
        QVERIFY(!solved["working"].toString().isEmpty());
        const QString id = solved["id"].toString() + '=';
        const QJsonArray marks =
            kernelscopeRun(sheet + QStringList{"--json", "--answer", id + solved["answer"].toString(),
                                               "--answer", id + "(("})
                .json()["marks"]
                .toArray();
        QCOMPARE(marks[0]["right"], QJsonValue(true));
        QCOMPARE(marks[1]["right"], QJsonValue(false));
        QVERIFY(!marks[1]["comment"].toString().isEmpty());
    }

    void homeworkIsSetAndMarked() {
        const QTemporaryDir folder;
        const QString roster = folder.filePath("class.csv");
        const QString key = folder.filePath("week/key.csv");
        writeFile(roster, "Name;ID\nAda;007\nAlan;NA\n");
        const Result set =
            kernelscopeRun({"homework", "svm", "gram", "--roster", roster, "-o", folder.filePath("week")});
        QCOMPARE(set.status, 0);
        CHECK_CONTAINS(set.error, "anyone can print the solutions");
        QCOMPARE(QDir(folder.filePath("week")).entryList(QDir::Files),
                 QStringList({"key.csv", "moodle.xml", "sheets.pdf", "solutions.pdf"}));

        const QByteArray before = readFile(key);
        const QStringList grade{"grade", "svm", "gram", "--answers", key, "--roster", roster, "-o"};
        const Result graded = kernelscopeRun(grade + QStringList{folder.filePath("marks.csv")});
        QCOMPARE(
            graded.error,
            "kernelscope: No secret was given. These marks hold only if the homework was set without one.\n");
        QCOMPARE(graded.out, QString("2 students: %1 of %1 answers right.\n").arg(before.count('\n') - 1));
        QVERIFY(readFile(folder.filePath("marks.csv"))
                    .startsWith("student,exercise,question,answer,right,comment\n007,svm,"));
        for (const QString& input : {roster, folder.filePath("week/../week/key.csv")}) {
            CHECK_CONTAINS(kernelscopeRun(grade + QStringList{input}).error, "overwritten");
        }
        QCOMPARE(readFile(key), before);
        QCOMPARE(kernelscopeRun(grade + QStringList{folder.filePath("none/marks.csv")}).status, 1);
    }

    void mistakesAreNamedAndNothingIsWritten() {
        const QTemporaryDir folder;
        const QString twice = folder.filePath("twice.csv");
        const QString key = folder.filePath("key.csv");
        const QString out = folder.filePath("out");
        writeFile(twice, "id\na\nA\n");
        writeFile(key, "id\na\n");
        for (const auto& [arguments, sentence] : std::vector<std::pair<QStringList, QString>>{
                 {{"exercise", "svm"}, "--student"},
                 {{"exercise", "gramm", "--student", "1"}, "\"gram\""},
                 {{"exercise", "svm", "--student", "1", "--answer", "q=1"}, "no question \"q\""},
                 {{"homework", "svm", "--roster", twice, "-o", out}, "(lines 2, 3)"},
                 {{"homework", "svm", "svm", "--roster", key, "-o", out}, "named twice"},
                 {{"homework", "svm", "--roster", key, "-o", folder.path()}, "overwritten"},
                 {{"grade", "svm", "--answers", key, "-o", out + ".csv"}, "\"question\" is missing"},
                 {{"train", "--roster", key}, "kernelscope homework"}}) {
            const Result result = kernelscopeRun(arguments);
            QCOMPARE(result.status, 2);
            QCOMPARE(result.out, "");
            CHECK_CONTAINS(result.error, sentence);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 2);
    }
};

static const bool hasHomeworkCommandTest = registerSuite<HomeworkCommandTest>();

#include "homework_command_test.moc"
