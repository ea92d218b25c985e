#include "core/base/error.h"
#include "core/homework/grading.h"
#include "core/homework/marking.h"
#include "core/homework/records.h"
#include "core/io/files.h"
#include "core/io/homework_files.h"
#include "core/io/moodle_xml.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <algorithm>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

GradedFile gradedText(const QByteArray& text, const Assignment& assignment) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("answers.csv"), text);
    return gradeFile(folder.filePath("answers.csv"), assignment);
}

KeyAndQuiz filesFor(const Assignment& assignment) {
    KeyAndQuiz files;
    for (const Student& student : assignment.students) {
        for (const Exercise* exercise : assignment.exercises) {
            files.add(student, worksheetFor(*exercise, student.id, assignment.secret));
        }
    }
    return files;
}

Assignment everyExercise() {
    Assignment assignment{
        {}, {{"007", "Zoë <b>&</b> ]]> {1:SA:=x}\a"}, {"=1+1", ""}, {"a,\"b\"", "Bo"}}, "plum"};
    for (const Exercise& exercise : exerciseCatalog()) {
        assignment.exercises.push_back(&exercise);
    }
    return assignment;
}

/// With the right answer of student 1 in place of each {exercise question}.
QByteArray withRightAnswers(QString table) {
    for (auto matches = QRegularExpression(R"(\{(\S+) (\w+)\})").globalMatch(QString(table));
         matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        for (const Question& question :
             worksheetFor(exerciseCalled(match.captured(1).toStdString()), "1", "plum").questions) {
            if (qt(question.id) == match.captured(2)) {
                table.replace(match.captured(), '"' + qt(answerText(question)) + '"');
            }
        }
    }
    return table.toUtf8();
}

/// Each question's texts by their elements, and its type. Empty unless the XML is well formed.
QList<QMap<QString, QString>> quizEntries(const QByteArray& bytes) {
    QList<QMap<QString, QString>> entries;
    QXmlStreamReader xml(bytes);
    for (QString element; !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"question") {
            entries.append({{"type", xml.attributes().value("type").toString()}});
        } else if (xml.name() == u"text") {
            entries.back()[element] = xml.readElementText();
        } else {
            element = xml.name().toString();
        }
    }
    return xml.hasError() ? QList<QMap<QString, QString>>() : entries;
}

} // namespace

class HomeworkFilesTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyIsAllRight() {
        Assignment assignment = everyExercise();
        const QByteArray key = filesFor(assignment).keyCsv();
        for (const bool hasRoster : {true, false}) {
            assignment.students.resize(hasRoster ? 3 : 0);
            const GradedFile graded = gradedText(key, assignment);
            QCOMPARE(qt(namedInTurn(graded.notes)), "");
            const Cells marks = readCells(graded.marksCsv.toStdString(), {.records = &answerTableForm()});
            QCOMPARE(marks.rows() + 1, static_cast<std::size_t>(key.count('\n')));
            for (std::size_t row = 0; row < marks.rows(); ++row) {
                QVERIFY(marks.at(row, 4) == "1");
            }
            QCOMPARE(gradedText(graded.marksCsv, assignment).marksCsv, graded.marksCsv);
        }
        assignment.secret = "pear";
        CHECK_CONTAINS(qt(gradedText(key, assignment).notes.front()), "Is the secret");
        assignment.secret = " ";
        CHECK_CONTAINS(
            qt(gradedText(filesFor(assignment).keyCsv().append("1,svm,b,1\n"), assignment).notes.front()),
            "No secret");
    }

    void everyOddRowIsNamed() {
        const Exercise& svm = exerciseCalled("svm");
        const Worksheet sheet = worksheetFor(svm, "007", "");
        const std::string w = answerText(*questionCalled(sheet, "w"));
        const std::string table =
            "Week 3\n\nAnswer,Task,Remark,QUESTION,Student ID\n" +
            recordLine({"(99, 0,5)", "svm", "", "w", "007"}) + recordLine({w, "SVM", "", "[W]", "7"}) +
            "2025-01-02,svm,,b,7\n,svm,,margin,7\n1,svm,,q,7\n1,smv,,b,7\n1,gram,,gram,7\n1,svm,,b,8\n";
        const GradedFile graded =
            gradedText(QByteArray::fromStdString(table), {{&svm}, {{"007", ""}, {"9", ""}}, ""});
        QString notes;
        for (const std::string& note : graded.notes) {
            notes += qt(note);
        }
        for (const char* part : {"roster: \"8\" (line 11)", "exercises: \"smv\" (line 9)",
                                 "left out: \"gram\"", "questions: \"q\" (line 8)",
                                 "\"007\" svm w (lines 4 and 5)", "\"9\" svm (", "\"2025-01-02\" (line 6)"}) {
            CHECK_CONTAINS(notes, part);
        }
        for (const char* row :
             {"\n007,svm,margin,,0,Missing", "\n007,svm,alpha,,0,Missing", "\n9,svm,w,,0,Missing",
              "\n8,svm,b,1,0,Unknown student", "\",0,Given twice"}) {
            CHECK_CONTAINS(graded.marksCsv, row);
        }
        CHECK_CONTAINS(qt(graded.summary), "2 students: 1 of ");
    }

    void labelsAreReadAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("exercises");
        QTest::addColumn<QString>("table");
        QTest::addColumn<int>("right");
        const QString head = "student,exercise,question,answer\n";
        QTest::newRow("spellings")
            << "strings smo-step feature-map"
            << head + "1,A string kernel,Normalised,{strings normalized}\n1,SMO step,η,{smo-step eta}\n"
                      "1,smo_step,α,{smo-step alpha}\n1,feature map,φ,{feature-map phi}\n"
            << 4;
        QTest::newRow("letters")
            << "svm"
            << head + "1,svm,(a),{svm alpha}\n1,svm,(b),{svm w}\n1,svm,(c),{svm b}\n1,svm,D),{svm margin}\n"
            << 4;
        QTest::newRow("the bias beside w")
            << "svm" << head + "1,svm,(a),{svm alpha}\n1,svm,w,{svm w}\n1,svm,(b),{svm b}\n"
            << 3;
        QTest::newRow("the bias beside a letter") << "svm" << head + "1,svm,a),{svm alpha}\n1,svm,b,{svm b}\n"
                                                  << 2;
        QTest::newRow("fillers") << "svm"
                                 << head + "1,svm,b,?\n1,svm,b,{svm b}\n1,svm,b,-\n1,svm,b,—\n1,svm,b,N/A\n"
                                 << 1;
        QTest::newRow("a form")
            << "svm" << "Timestamp,Student ID,alpha,w,b,margin\nnoon,1,{svm alpha},{svm w},{svm b},\n"
            << 3;
        QTest::newRow("a form with letters") << "svm" << "student;a;b;c\n1;{svm alpha};{svm w};{svm b}\n"
                                             << 3;
        QTest::newRow("a form for three")
            << "svm svm-ties gram"
            << "student,svm b,svm-ties: b,svm_ties_w,gram\n1,{svm b},{svm-ties b},{svm-ties w},{gram gram}\n"
            << 4;
        QTest::newRow("a row for each sheet")
            << "svm perceptron"
            << "student,exercise,b,margin\n1,svm,{svm b},{svm margin}\n1,perceptron,{perceptron b},\n"
            << 3;
    }

    void labelsAreReadAsPeopleWriteThem() {
        QFETCH(QString, exercises);
        QFETCH(QString, table);
        QFETCH(int, right);
        Assignment assignment{.secret = "plum"};
        for (const QString& name : exercises.split(' ')) {
            assignment.exercises.push_back(&exerciseCalled(name.toStdString()));
        }
        const GradedFile graded = gradedText(withRightAnswers(table), assignment);
        CHECK_CONTAINS(qt(graded.summary), QString("1 student: %1 of").arg(right));
        QVERIFY(!graded.marksCsv.contains("Unknown"));
    }

    void unclearColumnsAreNamed() {
        const Assignment assignment{{&exerciseCalled("svm"), &exerciseCalled("perceptron")}, {}, "plum"};
        CHECK_CONTAINS(errorOf<InputError>([&] { gradedText("student,alpha,w,b\n1,1,1,1\n", assignment); }),
                       R"("w" (column 3), "b" (column 4))");
        CHECK_CONTAINS(qt(gradedText("student,alpha,margni\n1,1,1\n", assignment).notes.back()), "margni");
    }

    void gradingHasNoLimitOnSheets() {
        Assignment assignment = everyExercise();
        assignment.students.resize(mostStudents);
        checkAssignment(assignment);
    }

    void aTableThatCannotBeMarkedIsRefused() {
        const Assignment assignment{{&exerciseCalled("svm")}, {}, ""};
        for (const auto& fault : std::vector<std::pair<QByteArray, QString>>{
                 {"student,exercise,question,answer\n1,svm,b,0,5\n", "line 2: expected 4 cells"},
                 {"student,exercise,answer\n1,svm,2\n", "\"question\" is missing"},
                 {"student,question,answer\n1,b,1\n,w,1\n", "line 3"},
                 {"student,b,w\n,1,1\n2,1,1\n,1,1\n", "line 2: the student's id is missing.\nline 4"},
                 {"student,b,b\n1,1,1\n", "(column 3)"},
                 {"1,gram,gram,1\n", "no row is for"},
                 {"student,exercise,question,answer\n", "no answer"}}) {
            CHECK_CONTAINS(errorOf<InputError>([&] { gradedText(fault.first, assignment); }), fault.second);
        }
    }

    void aQuizHasACategoryForEachExercise() {
        const Assignment assignment = everyExercise();
        const auto entries = quizEntries(filesFor(assignment).moodleXml());
        QCOMPARE(entries.size(), 4 * std::ssize(assignment.exercises));
        const QRegularExpression field(R"(\{1:NUMERICAL:=(-?[0-9.e-]+):([0-9.e-]+)\})");
        qsizetype at = 0;
        for (const Exercise* exercise : assignment.exercises) {
            const QString name = qt(std::string(exercise->name));
            QCOMPARE(entries[at]["category"], "$course$/top/Kernelscope/" + name);
            const QMap<QString, QString>& first = entries[at + 1];
            at += 4;
            QCOMPARE(first["name"], name + ": 007, Zoë &lt;b&gt;&&lt;/b&gt; ]]&gt; {1:SA:=x} ");
            CHECK_CONTAINS(first["generalfeedback"], "Answer: ");
            CHECK_CONTAINS(first["questiontext"], "{1:");
            auto fields = field.globalMatch(first["questiontext"]);
            for (const Question& question : worksheetFor(*exercise, "007", "plum").questions) {
                if (question.form == AnswerForm::Words || !moodleCanMark(question)) {
                    continue;
                }
                for (const double value : question.answer) {
                    QVERIFY(fields.hasNext());
                    const QRegularExpressionMatch match = fields.next();
                    CHECK_NEAR(match.captured(1).toDouble(), value, 1e-6);
                    CHECK_NEAR(match.captured(2).toDouble(), std::abs(value) / 100, 1e-6);
                }
            }
            QVERIFY(!fields.hasNext());
        }
    }

    void moodleMarksOnlyWhatItCanJudge() {
        Worksheet sheet{&exerciseCalled("svm")};
        sheet.text = {math::words("a {1:SA:=x} \\( & ") + math::var("x") + math::op("<") + math::text("1")};
        sheet.questions = {{.id = "alpha",
                            .form = AnswerForm::Vector,
                            .answer = {1, 2},
                            .isAlsoRight = [](std::span<const double>) { return true; }}};
        const auto entry = [&sheet] { return quizEntries(moodleQuestion({"1", ""}, sheet)).value(0); };
        sheet.questions.push_back(
            {.id = "case", .form = AnswerForm::Words, .answer = {1}, .choices = {{"=a~}"}, {"b"}}});
        QCOMPARE(entry()["type"], "cloze");
        const QString text = entry()["questiontext"];
        CHECK_CONTAINS(text, "<p>a &#123;1:SA:=x&#125; &#92;( &amp; \\(x &lt; 1\\)</p>");
        CHECK_CONTAINS(text, "{1:MULTICHOICE:&#61;a&#126;&#125;~=b}");
        CHECK_CONTAINS(text, "on paper");
        QVERIFY(!text.contains("NUMERICAL"));
    }
};

static const bool hasHomeworkFilesTest = registerSuite<HomeworkFilesTest>();

#include "homework_files_test.moc"
