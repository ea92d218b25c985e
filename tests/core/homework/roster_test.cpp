#include "core/base/error.h"
#include "core/homework/records.h"
#include "core/io/files.h"
#include "core/io/homework_files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Roster rosterFromText(const QByteArray& text, const TableLayout& layout = {}) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("roster.csv"), text);
    return readRoster(folder.filePath("roster.csv"), layout);
}

QString studentsOf(const Roster& roster) {
    QStringList students;
    for (const Student& student : roster.students) {
        students << qt(student.id) + '=' + qt(student.name);
    }
    return students.join('|');
}

} // namespace

class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void rostersAreReadAsPeopleSaveThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("students");
        const QString both = "007=Ada King|12=Alan Turing";
        QTest::newRow("plain") << "id,name\n007,Ada King\n12,Alan Turing\n" << both;
        QTest::newRow("title and gaps") << "Kernels, winter term;;\r\n;;\r\nGroup;NAME;Matr.-Nr.\r\nA;Ada "
                                           "King;007\r\n;;\r\nB;Alan Turing;12"
                                        << both;
        QTest::newRow("Moodle")
            << "Surname,First name,ID number,Email address\nKing,Ada,007,a@x\nTuring,Alan,12,t@x\n"
            << both;
        QTest::newRow("empty ids") << "Name,ID number,E-mail\nAda,,a@x\nAlan,,t@x\n" << "a@x=Ada|t@x=Alan";
        QTest::newRow("Canvas") << "Student\tID\nAda King\t007\nAlan Turing\t12\n" << both;
        QTest::newRow("commas in names") << "Student number;Name\n1;King, Ada\n2;Turing, Alan\n"
                                         << "1=King, Ada|2=Turing, Alan";
        QTest::newRow("no header") << "007,Ada King\n12,Alan Turing\n" << both;
        QTest::newRow("no header, counted") << "Class list\n1,Ada,King,007\n2,Alan,Turing,12\n" << both;
        QTest::newRow("unknown heading") << "Name,Code\nAda King,007\nAlan Turing,12\n" << both;
        QTest::newRow("total") << "id,name\n007,Ada King\n12,Alan Turing\nTotal,2\nPrinted on Monday\n"
                               << both;
        QTest::newRow("spreadsheet's ids") << "id,name\n=\"007\",Ada King\n12.0,Alan Turing\n" << both;
        QTest::newRow("one column") << "Student ID\nNA\nnull\n#2\n" << "NA=|null=|#2=";
        QTest::newRow("bare") << "NA\n1001\n1002\n" << "NA=|1001=|1002=";
        QTest::newRow("a space in the last id") << "```csv\nid\n1\n2\nAB 3\n```\n" << "1=|2=|AB 3=";
        QTest::newRow("one name") << "Name\nAda Augusta King\n" << "Ada Augusta King=";
        QTest::newRow("one student") << "s1" << "s1=";
        QTest::newRow("names only") << "Ada King\nAlan Turing\n" << "Ada King=|Alan Turing=";
        QTest::newRow("a name like a heading") << "1,Ada\n2,Last\n3,Alan\n" << "1=Ada|2=Last|3=Alan";
        QTest::newRow("decomposed") << "id\nzoe\u0308\n" << "zo\u00EB=";
    }

    void rostersAreReadAsPeopleSaveThem() {
        QFETCH(QString, text);
        QFETCH(QString, students);
        QCOMPARE(studentsOf(rosterFromText(text.toUtf8())), students);
    }

    void theHeaderCanBeStated() {
        const QByteArray text = "Kod;Osoba\n1;Ada\n2;Alan\n";
        CHECK_CONTAINS(qt(rosterFromText(text).notes.back()), "change it to ID");
        QCOMPARE(studentsOf(rosterFromText("ID;Osoba\n1;Ada\n2;Alan\n")), "1=|2=");
        QCOMPARE(studentsOf(rosterFromText(text, {.hasHeader = true})), "1=Ada|2=Alan");
        QCOMPARE(studentsOf(rosterFromText("id\nmail\n", {.hasHeader = false})), "id=|mail=");
    }

    void theRowsThatCanvasAddsAreLeftOut() {
        const Roster roster =
            rosterFromText("Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
                           "\"Lee, Ann\",551,A001,alee,ML1\n\"Student, Test\",999,,abc,ML1\n");
        QCOMPARE(studentsOf(roster), "A001=Lee, Ann");
        CHECK_CONTAINS(qt(namedInTurn(roster.notes)), "Line 2, \"Points Possible\"");
        CHECK_CONTAINS(qt(namedInTurn(roster.notes)), "Line 4");
    }

    void workbooksAreRead() {
        for (const char* path : {TEST_DATA_DIR "/formats/class.xlsx", TEST_DATA_DIR "/formats/class.ods"}) {
            QCOMPARE(studentsOf(readRoster(path)), "007=Ada King|20250012345=Zoë Ng");
            QCOMPARE(studentsOf(readRoster(path, {.sheet = "Late"})), "NA=|31=");
        }
    }

    void faultsAreNamed() {
        QByteArray crowd = "id\n";
        for (std::size_t k = 0; k <= mostStudents; ++k) {
            crowd += QByteArray::number(qulonglong{k}) + '\n';
        }
        for (const auto& fault : std::vector<std::pair<QByteArray, QString>>{
                 {"id\nab1\n7\n\nAB1\n007\n", R"("ab1" (lines 2, 5), "7" (lines 3, 6))"},
                 {"id\nzoe\u0308\nzo\u00EB\n", "(lines 2, 3)"},
                 {"id,name\n1,Ada\n,Alan King\n3,Bo\n", "line 3: the student's id is missing"},
                 {"id,name\n1,Ada\n2,Bo\n,Alan King\n", "line 4: the student's id is missing"},
                 {"id,name\n1,King, Ada\n", "line 2: expected 2 cells, but found 3"},
                 {"id,name\n,Ada\n2,Bo\n,Cy\n", "line 2: the student's id is missing.\nline 4"},
                 {"Student,ID\nPoints Possible,\nAda King,7\nBo Li,7\n", "(lines 3, 4)"},
                 {"id,ID\n1,2\n", "columns 1 and 2"},
                 {"name,code,key\nAda,a1,b1\nBo,a2,b2\n", "column 2 or 3"},
                 {"id\n2.02501E+11\n", "rounded"},
                 {"1001 Ada\n1002 Alan\n", "both an id and a name"},
                 {"id,name\n", "no student"},
                 {"", "no student"},
                 {crowd, "limit of 5,000"}}) {
            CHECK_CONTAINS(errorOf<InputError>([&fault] { rosterFromText(fault.first); }), fault.second);
        }
    }

    void cellsStayText() {
        QCOMPARE(qt(recordLine({"=1+1", "@a", "+1", "-1/2", "1/2", "-2", "-0.5", "(1, 2)", "a\"b", "x\ay"})),
                 "'=1+1,'@a,'+1,\"'-1/2\",\"'1/2\",-2,-0.5,\"(1, 2)\",\"a\"\"b\",x y\n");
        for (const std::string_view text :
             {"=A1", "'=A1", "''1", "'t Hooft", "3-4", "123456789012345678", "a;b", "# 1", "\"x\""}) {
            const Cells cells =
                readCells(recordLine({"id", "name"}) + recordLine({text, "x"}), {.records = &rosterForm()});
            QCOMPARE(cells.rows(), 1U);
            QCOMPARE(qt(std::string(recordText(cells.at(0, 0)))), qt(std::string(text)));
        }
    }
};

static const bool hasRosterTest = registerSuite<RosterTest>();

#include "roster_test.moc"
