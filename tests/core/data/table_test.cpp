#include "core/formats/point_files.h"
#include "core/io/files.h"
#include "core/io/open_file.h"
#include "tests/fuzz/laws.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

OpenedFile opened(const QByteArray& bytes, const TableOptions& options = {}) {
    return FileContents(bytes).open(options);
}

Reading readingOf(const OpenedFile& file) {
    return file.reading.value_or(Reading());
}

QString tableError(const QByteArray& bytes, const TableOptions& options = {}) {
    return errorOf<InputError>([&] { opened(bytes, options); });
}

QString columnsOf(const QByteArray& bytes, const TableOptions& options = {}) {
    const ColumnNames columns = opened(bytes, options).reading.value_or(Reading()).names;
    return qt(columns.x1 + "|" + columns.x2 + "|" + columns.label);
}

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding, bool withMark) {
    return QStringEncoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                             : QStringConverter::Flag::Default)(text);
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void tablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const QString plain = "a,b,c\n0.5,-2,-1\n3,0,1\n1250.25,4,1\n";
        add("no header", "0.5,-2,-1\n3,0,1\n1250.25,4,1");
        add("CRLF and blank rows", "x1,x2,class\r\n0.5,-2,-1\r\n\r\n,,\r\n3,0,1\r\n1250.25,4,1\r\n");
        add("CR", "a,b,c\r0.5,-2,-1\r3,0,1\r1250.25,4,1\r");
        add("BOM, minus, labels", "\xEF\xBB\xBF.5, −2, -1.0\n3e0,0,+1\n1250.25,4,1.0\n");
        add("UTF-16", encoded(plain, QStringConverter::Utf16BE, true));
        add("UTF-16 unmarked", encoded(plain, QStringConverter::Utf16LE, false));
        add("Windows-1252", "Gr\xF6\xDF\x65;b;c\n0,5;\x96\x32;-1\n3;0;1\n1250,25;4;1\n");
        add("semicolons", "a;b;c\n0,5;-2;-1,0\n3;0;1\n1.250,25;4;1\n");
        add("sep line", "sep=;\na;b;c\n0,5;-2;-1\n3;0;1\n1 250,25;4;1\n");
        add("quotes", "\"a\nb\",\"c,d\",e\n\"0.5\",\"-2\",\"-1\"\n3,0,1\n\"1,250.25\",4,1\n");
        add("quoted decimal commas", "a,b,c\n\"0,5\",-2,-1\n3,0,1\n\"1250,25\",4,1\n");
        add("comments, class first",
            "#note\n% more\n\"Label\"\tx\ty\n-1\t0.5\t-2\n# here\n1\t3\t0\n1\t1250.25\t4");
        add("title and units",
            "Trial 7, week 2\n\nLab data,,\na,b,c\ncm,cm,\n0.5,-2,-1\n3,0,1\n1250.25,4,1\n");
        add("spaces", "My own data\n  a   b c\n 0.5  -2 -1\n3\t0 1 \n1250.25 4 1\n");
        add("spaces and decimal commas", "0,5 -2 -1\n3 0 1\n1250,25 4 1\n");
        add("pandas index", ",a,b,c\n7,0.5,-2,-1\n2,3,0,1\n9,1250.25,4,1\n");
        add("R row names", "\"a\" \"b\" \"c\"\n\"1\" 0.5 -2 -1\n\"2\" 3 0 1\n\"3\" 1250.25 4 1\n");
        add("id and text", "User ID,who,a,b,bought\n81,x,0.5,-2,-1\n17,y,3,0,1\n55,z,1250.25,4,1\n");
        add("counting column", "1,0.5,-2,-1\n2,3,0,1\n3,1250.25,4,1\n");
        add("trailing separator", "a,b,c\n0.5,-2,-1,\n3,0,1,\n1250.25,4,1,\n");
        add("missing elsewhere", "a,b,extra,target\n0.5,-2,NA,-1\n3,0,,1\n1250.25,4,7,1\n");
        add("LIBSVM", "-1 1:0.5 2:-2 \n+1 1:3\n+1 2:4 1:1250.25 # swapped\n");
        add("LIBSVM from 0", "-1 0:0.5 1:-2\n1 0:3\n1 0:1250.25 1:4\n");
        add("ARFF", "% c\n@RELATION r\n@ATTRIBUTE 'a b' REAL\n@attribute c real[-2,4]\n\n@attribute Class "
                    "{-1.0,1.0}\n@inputs a, c\n@data\n0.5, -2, -1.0\n\n3,0,'1'\n1250.25,4,1.0\n");
        add("sparse ARFF", "@relation r\n@attribute a real\n@attribute b real\n@attribute c "
                           "{-1,1}\n@data\n{0 0.5, 1 -2}\n{0 3, 2 1}\n{0 1250.25,1 4,2 1}\n");
    }

    void tablesAsPeopleSaveThem() {
        QFETCH(const QByteArray, text);
        const Dataset expected = sceneOf({{0.5, -2, -1}, {3, 0, 1}, {1250.25, 4, 1}}, "linear", "svm").data;
        const OpenedFile file = opened(text);
        QVERIFY(file.scene.data.points() == expected.points() &&
                file.scene.data.classes() == expected.classes());
        QVERIFY(readingOf(file).skippedLines.empty() && !readingOf(file).isDoubtful);
    }

    void columnsAreChosenByTheRule() {
        const QByteArray birds =
            "Species,island,bill,depth,year\nA,x,39.1,18.7,2007\nB,y,39.5,17.4,2007\nA,y,40,18,2008\n";
        QCOMPARE(columnsOf(birds), "bill|depth|Species");
        QCOMPARE(columnsOf(birds, {{"YEAR", "3", "island"}}), "year|bill|island");
        QCOMPARE(columnsOf(birds, {{"", "bill", "none"}}), "depth|bill|");
        QCOMPARE(opened(birds).scene.data.axisNames()[1], std::string("depth"));
        QCOMPARE(columnsOf("1,5,0\n2,6,1\n3,4,1\n"), "1|2|3");
        QCOMPARE(columnsOf("a,1,5\nb,7,6\n"), "2|3|1");
        QCOMPARE(columnsOf("t,y\n0,5\n1,6\n2,4\n"), "t|y|");
        QVERIFY(opened("0.3 1:0.7\n0.5 1:0.1\n").scene.data.positions() ==
                (std::vector<Vec2>{{0.7, 0.3}, {0.1, 0.5}}));
        CHECK_CONTAINS(tableError(birds, {{"bil", "", ""}}), "Did you mean \"bill\"?");
        CHECK_CONTAINS(tableError(birds, {{"bill", "3", ""}}), "cannot serve twice");
        CHECK_CONTAINS(tableError(birds, {{"island", "", ""}}), "line 2: cell 2 should be a finite number");
    }

    void onlyRowsWithAChosenCellMissingAreSkipped() {
        const OpenedFile file = opened("a,b,c\n#VALUE!,#REF!,-\n1,2,-\n\nNA,2,+\n1,2,\n1,2\n3,4,+\n");
        QCOMPARE(readingOf(file).skippedLines, (std::vector<std::size_t>{2, 5, 6, 7}));
        QCOMPARE(file.scene.data.size(), 2U);
        CHECK_CONTAINS(qt(file.notes.at(0)),
                       "4 rows were skipped because a chosen cell is missing: lines 2, 5, 6, 7.");
    }

    void whatIsAmbiguousIsSaid() {
        const QByteArray text = "a;b;c\n1,234;2;x\n5,678;3;y\n";
        QCOMPARE(opened(text).scene.data.points()[0].position.x1, 1.234);
        CHECK_CONTAINS(qt(opened(text).notes.at(0)), "\"1,234\" on line 2 was read as 1.234");
        QCOMPARE(opened(text, {.decimal = DecimalMark::Point}).scene.data.points()[0].position.x1, 1234.0);
        const OpenedFile german = opened("19.000;2,5;x\n20.000;3,5;y\n");
        QVERIFY(german.scene.data.points()[0].position.x1 == 19000 && readingOf(german).isDoubtful);
        CHECK_CONTAINS(qt(opened("1,2,yes\n3,4,Yes\n").notes.at(0)), "differ only in case");
        CHECK_CONTAINS(tableError("a;b;c\n0,5;2;x\n1,5;2;x\n0.25;3;y\n"),
                       "line 4: cell 1 should have a decimal comma");
        CHECK_CONTAINS(tableError("a,b,c\n0,5,1,5,x\n2,5,3,5,y\n"), "decimal marks");
    }

    void badTablesNameTheLine() {
        CHECK_CONTAINS(tableError("1,2,a\n\n1,x,b"),
                       "line 3: cell 2 should be a finite number, but is \"x\"");
        CHECK_CONTAINS(tableError("1.2x,2,a\n1,3,b\n2,2,a"), "line 1: cell 1");
        CHECK_CONTAINS(tableError("nan,nan,a"), "line 1");
        CHECK_CONTAINS(tableError("1,2,a\ninf,2,b"), "line 2: cell 1");
        CHECK_CONTAINS(tableError("1 2 a\n3 4 b\n1 2"), "line 3: expected 3 cells");
        CHECK_CONTAINS(tableError("1,2,a\n3,4,b\n1,2,c,d"), "line 3: expected 3 cells");
        CHECK_CONTAINS(tableError("1,2,\"a"), "line 1: a quote");
        CHECK_CONTAINS(tableError("1 1:2 2:3\n1 1:2 x"), "line 2: expected index:value");
        CHECK_CONTAINS(tableError("Dear all,\nsee the attachment.\nBye"), "no row has two numbers");
        CHECK_CONTAINS(tableError("PK\x03\x04 and so on"), "damaged or cut short");
    }

    void limitsAreNamed() {
        QByteArray classes;
        for (int k = 0; k < 11; ++k) {
            classes += "0.5,2.5,c" + QByteArray::number(k) + "\n";
        }
        CHECK_CONTAINS(tableError(classes), "line 11: \"c10\" is one value too many");
        QVERIFY(!opened(classes, {.purpose = Purpose::Places}).scene.data.hasLabels());
        const QByteArray many = QByteArray("1,2,a\n3,4,b\n").repeated(25001);
        CHECK_CONTAINS(tableError(many), "limit of 50,000 points. Keep a sample of them, as with --sample");
        const Dataset sample = opened(many, {.sample = 1000}).scene.data;
        QCOMPARE(sample.size(), 1000U);
        QVERIFY(std::abs(std::ranges::count(sample.points(), 0U, &Point::classIndex) - 500) < 60);
        QVERIFY(sample == opened(many, {.sample = 1000}).scene.data);
    }

    void standardisingCanBeTakenBack() {
        const Dataset raw = opened("19,19000,a\n35.5,20000,b\n0,43000.25,b\n").scene.data;
        QVERIFY(raw.hasUnequalRanges());
        Dataset scaled = raw;
        scaled.setStandardised(true);
        Vec2 sum;
        Vec2 squares;
        for (const Vec2 x : scaled.positions()) {
            sum = sum + x;
            squares = squares + Vec2{x.x1 * x.x1, x.x2 * x.x2};
        }
        CHECK_NEAR(length(sum) + length(squares - Vec2{3, 3}), 0, 1e-14);
        scaled.setStandardised(false);
        QVERIFY(scaled == raw);
    }

    void exportedPointsReadBack() {
        Dataset points({"=SUM(A1)", "<b>\"x\", y", "-", "セトサ", "'@", "a\nb"});
        for (ClassIndex index = 0; index < 6; ++index) {
            points.add({0.1 * index + 0.05, 1.0 / (index + 3)}, index);
        }
        points.setAxisNames({"+cost; $", "x_2"});
        const QByteArray csv = QByteArray::fromStdString(pointsAsCsv(points));
        QVERIFY(csv.contains(",'=SUM(A1)\n") && csv.startsWith("\"'+cost"));
        QVERIFY(opened(csv).scene.data == points);
        QVERIFY(opened(QByteArray::fromStdString(pointsAsLibsvm(points))).scene.data.points() ==
                points.points());
    }

    void theFuzzersLawsHoldOnTheKeptInputs() {
        const QFileInfoList finds = QDir(TEST_DATA_DIR "/fuzz").entryInfoList(QDir::Files);
        QVERIFY(!finds.isEmpty());
        // The laws hold of anything that is refused, so the seeds must be read.
        for (const QString seed : {"arff", "libsvm", "table"}) {
            QVERIFY(opened(readFile(TEST_DATA_DIR "/fuzz/seed-" + seed)).scene.data.size() > 0);
        }
        for (const QFileInfo& file : finds) {
            const std::string bytes = readFile(file.filePath()).toStdString();
            QVERIFY2(tableLawsHold(bytes) && itemLawsHold(bytes) && sceneLawsHold(bytes) &&
                         expressionLawsHold(bytes) && formulaLawsHold(bytes),
                     qPrintable(file.fileName()));
        }
    }
};

static const bool hasTableTest = registerSuite<TableTest>();

#include "table_test.moc"
