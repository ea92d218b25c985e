#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace kernelscope;
using namespace kernelscope::testing;

class ItemsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void stringsTrainTestProbeAndSave() {
        const QString words = fileOf("words.csv", "word,class\ncat,a\ncar,b\nbar,a\nbat,b\n");
        const QString saved = folder_.filePath("words.kscope");
        const QJsonObject report =
            kernelscopeRun({"train", words, "--kernel", "spectrum", "--json", "--gram", "--trace", "--folds",
                            "2", "--probe", "a cat", "--test",
                            fileOf("test.fasta", ">1 a\ncats\n>2 a\ncart\n"), "--save", saved})
                .json();
        QCOMPARE(report["items"].toArray(), (QJsonArray{"cat", "car", "bar", "bat"}));
        QVERIFY(!report.contains("points") && !report["trace"].toArray().isEmpty() &&
                report.contains("cv_errors"));
        QCOMPARE(report["gram"][1].toArray(), (QJsonArray{0, 1, 0, 0}));
        QCOMPARE(report["probe"].toArray(), QJsonArray{-1});
        QCOMPARE(numberIn(report["test_errors"]), 1);
        QCOMPARE(kernelscopeRun({"train", saved, "--json"}).json()["f"], report["f"]);
    }

    // scikit-learn's SVC(kernel="linear", tol=1e-9) gives this w for versicolor against virginica.
    void allFeaturesGiveAWeightEach() {
        const QJsonObject report =
            kernelscopeRun({"train", QString(TEST_DATA_DIR) + "/../../resources/data/iris.csv", "--features",
                            "all", "--pair", "2,3", "--kernel", "linear", "--json"})
                .json();
        QCOMPARE(report["columns"]["features"].toArray(),
                 (QJsonArray{"sepal length", "sepal width", "petal length", "petal width"}));
        QCOMPARE(report["points"][0].toArray(), (QJsonArray{7, 3.2, 4.7, 1.4}));
        const std::array w{-0.595485, -0.975911, 2.032169, 2.006109};
        for (std::size_t k = 0; k < w.size(); ++k) {
            CHECK_NEAR(numberIn(report["w"][static_cast<int>(k)]), w[k], 1e-4);
        }
    }

    void testRowsOfAGivenMatrixNeedNotBeSquare() {
        const QJsonObject report =
            kernelscopeRun({"train", fileOf("gram.txt", "1 0:1 1:2\n-1 0:2 2:2\n"), "--kernel", "precomputed",
                            "--json", "--test", fileOf("rows.txt", "1 0:0 1:1\n-1 0:0 1:3\n1 0:0 1:5\n")})
                .json();
        QCOMPARE(report["alpha"].toArray(), (QJsonArray{0.5, 0.5}));
        QVERIFY(numberIn(report["test_n"]) == 3 && numberIn(report["test_errors"]) == 1);
    }

    void aMismatchNamesWhatWouldFit() {
        const QString points = fileOf("points.csv", "x1,x2,class\n0.5,1,a\n2,3.5,b\n");
        for (const auto& [file, kernel, fitting] :
             {std::tuple(fileOf("w.csv", "word,class\ncat,a\ncar,b\n"), "gaussian", "spectrum"),
              {fileOf("s.fasta", ">1 a\nAC\n"), "wl", "spectrum"},
              {fileOf("g.json", R"({"graphs": [{"edges": [[1, 2]]}]})"), "spectrum", "shortest-path"},
              {points, "spectrum", "gaussian"},
              {points, "wl", "gaussian"},
              {points, "product", "gaussian"}}) {
            const Result result = kernelscopeRun({"train", file, "--kernel", kernel});
            QCOMPARE(result.status, 2);
            CHECK_CONTAINS(result.error, fitting);
        }
        const Result slow =
            kernelscopeRun({"train", "--example", "dna(n=5000)", "--kernel", "subsequence(p=12)"});
        QCOMPARE(slow.status, 2);
        CHECK_CONTAINS(slow.error, "past the limit on work");
    }

    void aStringStaysTextInAPicture() {
        const QString out = folder_.filePath("words.svg");
        const QString words = fileOf("markup.csv", "text,class\n<b>&x</b>,a\n]]><!--,b\n");
        for (const char* view : {"decision", "gram", "probe", "support"}) {
            QCOMPARE(kernelscopeRun({"render", words, "--kernel", "spectrum(p=2)", "--view", view, "-o", out})
                         .status,
                     0);
            QXmlStreamReader xml(readFile(out));
            while (!xml.atEnd()) {
                QVERIFY(xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"b");
            }
            QVERIFY2(!xml.hasError(), view);
        }
    }

private:
    QString fileOf(const QString& name, const QByteArray& text) const {
        writeFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;
};

static const bool hasItemsCommandTest = registerSuite<ItemsCommandTest>();

#include "items_command_test.moc"
