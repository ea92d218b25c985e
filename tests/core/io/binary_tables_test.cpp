#include "core/io/files.h"
#include "core/io/open_file.h"
#include "tests/support/suite.h"

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

QByteArray sample(const QString& name) {
    return readFile(TEST_DATA_DIR "/" + name);
}

OpenedFile sampleOpened(const QString& name, const TableLayout& layout = {}) {
    return FileContents(sample(name), Expected::Anything, layout).open();
}

QStringList readableSamples() {
    return {"inputs/workbook.xlsx",
            "inputs/matlab_X_y.mat",
            "inputs/matlab_X_y_compressed.mat",
            "inputs/numpy_X_y.npz",
            "inputs/numpy_array.npy",
            "formats/sheets.xlsx",
            "formats/sheets.ods",
            "formats/version4.mat",
            "formats/points_in_columns.mat",
            "formats/with_test_points.mat",
            "formats/fortran_big_endian.npy",
            "formats/text_labels.npz",
            "formats/splits.npz",
            "formats/vectors.npz"};
}

} // namespace

class BinaryTablesTest : public QObject {
    Q_OBJECT

private slots:
    void eachHoldsTheEightPoints() {
        const Dataset expected = sampleOpened("inputs/reference_eight_points.csv").scene.data;
        for (const QString& name : readableSamples()) {
            const Dataset data = sampleOpened(name).scene.data;
            QVERIFY2(data.points() == expected.points() && data.classes() == expected.classes(),
                     qPrintable(name));
        }
    }

    void anySheetCanBeChosen() {
        for (const char* name : {"formats/sheets.xlsx", "formats/sheets.ods"}) {
            CHECK_CONTAINS(qt(sampleOpened(name).notes.at(0)), "\"Trees\"");
            QCOMPARE(sampleOpened(name).scene.data.axisNames()[1], std::string("height"));
            QCOMPARE(sampleOpened(name, {.sheet = "two"}).scene.data.size(), 2U);
            QCOMPARE(sampleOpened(name, {.sheet = "3"}).scene.data.size(), 2U);
            CHECK_CONTAINS(errorOf<InputError>([name] { sampleOpened(name, {.sheet = "Tres"}); }), "Trees");
        }
        QCOMPARE(sampleOpened("formats/with_test_points.mat", {.sheet = "Xtest"}).scene.data.size(), 3U);
    }

    void testPointsComeFromTheTestSplit() {
        const Dataset training = sampleOpened("formats/splits.npz").scene.data;
        const Dataset test = sampleOpened("formats/splits.npz", {.isForTesting = true}).scene.data;
        QVERIFY(test.points()[0].position == training.points()[0].position + (Vec2{1, 1}) &&
                test.label(0) == -training.label(0));
    }

    void aRowOfTotalsIsNoPoint() {
        const OpenedFile file =
            FileContents("name,x,y\na,1.5,2.5\nb,2.5,3.5\nc,3.5,1.5\n\nTotal,7.5,7.5\n").open();
        QCOMPARE(file.scene.data.size(), 3U);
        CHECK_CONTAINS(qt(file.notes.at(0)), "\"Total\"");
        QCOMPARE(FileContents("class,x,y\naverage,1,2\ngood,2,3\ngood,3,1\naverage,4,4\n")
                     .open()
                     .scene.data.size(),
                 4U);
    }

    void aSentenceAfterTheClassesAddsNoPoint() {
        for (const char* last : {"Classify the point (5,5).", "Start with w = (0, 1)"}) {
            CHECK_CONTAINS(errorOf<InputError>([last] {
                               FileContents(QByteArray("A: (1,1), (2,2)\nB: (0,0), (-1,0)\n") + last).open();
                           }),
                           "line 3");
        }
    }

    void refusalsNameTheCause() {
        for (const auto& [name, cause] :
             {std::pair("objects.npy", "Python objects"),
              {"huge_unpacked.npz", "unpacked, the file is larger than the limit of 64 MB"},
              {"too_few_labels.mat", "has 5 values"}}) {
            CHECK_CONTAINS(errorOf<InputError>([file = QString(name)] { sampleOpened("formats/" + file); }),
                           cause);
        }
    }

    // A cut may fall between two arrays, and leave a sound file without its labels.
    void aFileThatIsCutShortIsNeverMisread() {
        const std::vector<Vec2> expected =
            sampleOpened("inputs/reference_eight_points.csv").scene.data.positions();
        for (const QString& name : readableSamples()) {
            const QByteArray whole = sample(name);
            for (const qsizetype length : {whole.size() / 3, whole.size() * 2 / 3, whole.size() - 9}) {
                std::vector<Vec2> read;
                const QString error = errorOf<InputError>(
                    [&] { read = FileContents(whole.left(length)).open().scene.data.positions(); });
                QVERIFY2(error.contains("damaged") || read == expected,
                         qPrintable(QString("%1 at %2: %3").arg(name).arg(length).arg(error)));
            }
        }
    }

    void aMistypedPointIsNotDropped() {
        for (const char* last : {"(0,(1),-)", "(O,1,-)", "(0,1,-"}) {
            CHECK_CONTAINS(errorOf<InputError>(
                               [last] { FileContents(QByteArray("(1,1,+)\n(-1,1,-)\n") + last).open(); }),
                           "line 3");
        }
    }

    void octaveTextAndBrackets() {
        const char* const octave =
            "# Created by Octave 7.3.0\n# name: X\n# type: matrix\n# rows: 3\n# columns: 2\n 1 1\n 2 0.5\n "
            "-3 4\n\n\n# name: y\n# type: matrix\n# rows: 3\n# columns: 1\n 1\n -1\n 1\n";
        const std::vector<Vec2> expected{{1, 1}, {2, 0.5}, {-3, 4}};
        for (const char* text :
             {octave, "(1,1,+)\n(2,0.5,-)\n(-3,4,+)\n", "((1, 1), +1), ((2, 0.5), −1), ((−3, 4), +1)",
              "(1,1): positive\n(4/2,1/2): not positive\n(-3,4): positive",
              "Positive examples (1,1)\nNegative examples (2,0.5)\nPositive examples (-3,4)",
              "[[1, 1, 1], [2, 0.5, -1], [-3, 4, 1]]"}) {
            const Dataset data = FileContents(text).open().scene.data;
            QVERIFY2(data.positions() == expected && data.label(0) == 1 && data.label(1) == -1, text);
        }
    }
};

static const bool hasBinaryTablesTest = registerSuite<BinaryTablesTest>();

#include "binary_tables_test.moc"
