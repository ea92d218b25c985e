#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QOperatingSystemVersion>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

// The Qt of the Windows package has no reader for GIF, so tests/windows_test looks at one with ImageMagick.
constexpr bool readsGif = QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;

const QByteArray awkwardTable = "\"<b>$x_1$ & 100%\",\"a\\b \"\"{c}\"\"\",class\n0,0,=1+1\n1,0.2,\"it's "
                                "\"\"#1\"\"\"\n0.1,1,セトサ_ö\n1,1,=1+1\n";

bool isMostlyDark(const QString& path) {
    const QImage image(path);
    int bright = 0;
    for (int k = 0; k < image.width() * image.height(); ++k) {
        bright += image.pixelColor(k % image.width(), k / image.width()).lightness() > 200 ? 1 : 0;
    }
    return image.pixelColor(1, 1).lightness() < 40 && 20 * bright < image.width() * image.height();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { writeFile(path("awkward.csv"), awkwardTable); }

    void svgKeepsTextAsTextAndClips() {
        QCOMPARE(kernelscopeRun({"render", path("awkward.csv"), "-o", path("a.svg")}).status, 0);
        QXmlStreamReader xml(readFile(path("a.svg")));
        QString text;
        QStringList elements;
        while (xml.readNext() != QXmlStreamReader::EndDocument) {
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
            text += xml.isWhitespace() ? QString() : xml.text().toString();
            elements << (xml.isStartElement() ? xml.name().toString() : QString());
        }
        for (const char* name : {"<b>$x_1$ & 100%", "it's \"#1\"", "=1+1"}) {
            CHECK_CONTAINS(text, name);
        }
        QVERIFY(elements.contains("clipPath") && !elements.contains("b") && elements.count("image") == 1 &&
                elements.count("path") > 20);
    }

    void aRunBecomesPagesAndFrames() {
        const QStringList run{"render", "--example", "xor", "--learner", "perceptron", "--size", "640x480"};
        QCOMPARE(kernelscopeRun(run + QStringList{"--all-steps", "-o", path("run.pdf")}).status, 0);
        const QByteArray pdf = readFile(path("run.pdf"));
        QVERIFY(pdf.count("/Type /Page\n") == 9 && !pdf.contains("DCTDecode") && pdf.contains("/FontFile"));

        QCOMPARE(kernelscopeRun(run + QStringList{"--stride", "3", "-o", path("run.png")}).status, 0);
        QCOMPARE(QDir(folder_.path()).entryList({"run-*"}),
                 (QStringList{"run-000.png", "run-003.png", "run-006.png", "run-008.png"}));
        QCOMPARE(kernelscopeRun(run + QStringList{"--stride", "update", "-o", path("run.gif")}).status, 0);
        if (!readsGif) {
            QSKIP("this Qt cannot read GIF");
        }
        QImageReader gif(path("run.gif"));
        QCOMPARE(gif.imageCount(), 6);
        QImage last;
        for (int k = 0; k < 6; ++k) {
            last = gif.read();
        }
        QCOMPARE(last.size(), QSize(640, 480));
        QVERIFY(std::abs(last.pixelColor(150, 130).red() -
                         QImage(path("run-008.png")).pixelColor(150, 130).red()) < 6);
    }

    void everyViewCanBeDark() {
        const QStringList dark{"render", "--theme", "dark", "--size", "640x480", "-o"};
        const QStringList views = kernelscopeRun({"list", "views"}).out.split('\n', Qt::SkipEmptyParts);
        QVERIFY(views.size() >= 15);
        for (const QString& line : views) {
            const QString view = line.section(' ', 0, 0);
            const bool pca = view == "components" || view == "pre-image";
            QCOMPARE(kernelscopeRun(dark + QStringList{path("dark.png"), "--view", view, "--example",
                                                       view == "representer" ? "xor" : "moons(n=40)",
                                                       "--learner", pca ? "kpca" : "svm"})
                         .status,
                     0);
            QVERIFY2(isMostlyDark(path("dark.png")), qPrintable(view));
        }
        QCOMPARE(
            kernelscopeRun(dark + QStringList{path("slide.png"), "--lesson", "xor", "--slide", "2"}).status,
            0);
        QCOMPARE(kernelscopeRun(dark + QStringList{path("dark.gif"), "--example", "xor"}).status, 0);
        QVERIFY(isMostlyDark(path("slide.png")) && (!readsGif || isMostlyDark(path("dark.gif"))));
        QCOMPARE(kernelscopeRun(dark + QStringList{path("dark.svg"), "--example", "xor"}).status, 0);
        const QByteArray svg = readFile(path("dark.svg")).toLower();
        QVERIFY(svg.contains("#13171e") && !svg.contains("#ffffff") && !svg.contains("#1b2430"));
        const Result refused = kernelscopeRun({"render", "--theme", "blue"});
        QCOMPARE(refused.status, 2);
        CHECK_CONTAINS(refused.error, "--theme: expected light or dark");
    }

    void aLongRunStatesItsStride() {
        const Result result = kernelscopeRun({"render", "--example", "overlap", "--learner", "perceptron",
                                              "--view", "step", "--size", "60x60", "-o", path("long.gif")});
        CHECK_CONTAINS(result.error, "8,000 steps, so there is one picture every 50 steps");
    }

    void latexCompiles() {
        QCOMPARE(kernelscopeRun({"render", "--example", "xor", "-o", path("xor.tex")}).status, 0);
        for (const char* part :
             {"9 & 1 & 1 & 1", "9 & -1 & -1 & 1", "1 & 2, 1 & $0$, $0$ & $\\tfrac{1}{8}$, $\\tfrac{1}{8}$",
              "f(\\boldsymbol{\\mathbf{x}}) = -x_{1}x_{2}"}) {
            CHECK_CONTAINS(readFile(path("xor.tex")), part);
        }
        if (QStandardPaths::findExecutable("pdflatex").isEmpty()) {
            QSKIP("needs texlive-latex-base");
        }
        QCOMPARE(kernelscopeRun({"render", path("awkward.csv"), "--kernel",
                                 "1e-7*normalize(fourier) + exp(tanh) + gaussian", "-o", path("awkward.tex")})
                     .status,
                 0);
        for (const char* name : {"xor.tex", "awkward.tex"}) {
            const Result result = runProgram("env", {"-C", folder_.path(), "pdflatex", "-halt-on-error",
                                                     "-interaction=nonstopmode", name});
            QVERIFY2(result.status == 0, qPrintable(result.out.right(900)));
        }
    }

    void theSolutionTakesAsManyPagesAsItNeeds() {
        const QStringList longest{"render",    "--example", "moons(n=12)", "--kernel", "gaussian",
                                  "--learner", "svm(C=2)",  "--view",      "solution", "-o"};
        QCOMPARE(kernelscopeRun(longest + QStringList{path("long.pdf")}).status, 0);
        QVERIFY(readFile(path("long.pdf")).count("/Type /Page\n") > 1);
        QCOMPARE(kernelscopeRun(longest + QStringList{path("long.tex")}).status, 0);
        QCOMPARE(kernelscopeRun({"render", "--example", "xor", "--view", "solution", "-o", path("short.tex")})
                     .status,
                 0);
        const Result refused =
            kernelscopeRun({"render", "--example", "moons", "--view", "solution", "-o", path("none.tex")});
        QVERIFY(refused.status != 0 && refused.error.contains("up to 12 points") &&
                !QFile::exists(path("none.tex")));
        if (QStandardPaths::findExecutable("pdflatex").isEmpty()) {
            QSKIP("needs texlive-latex-base");
        }
        for (const char* name : {"long.tex", "short.tex"}) {
            const Result result = runProgram("env", {"-C", folder_.path(), "pdflatex", "-halt-on-error",
                                                     "-interaction=nonstopmode", name});
            QVERIFY2(result.status == 0 && !result.out.contains("Overfull"),
                     qPrintable(result.out.right(900)));
        }
    }

    void theScriptReproducesF_data() {
        QTest::addColumn<QStringList>("scene");
        const auto add = [](const char* data, const char* kernel, const char* learner) {
            QTest::addRow("%s %s", kernel, learner)
                << QStringList{"--example", data, "--kernel", kernel, "--learner", learner};
        };
        add("moons", "gaussian(sigma=0.7)", "svm(C=10)");
        add("rings", "poly(p=2, gamma=0.5)", "svm(C=inf)");
        add("moons", "0.5*normalize(exp(linear)) + laplacian*(1 + fourier(waves=9))", "svm");
        add("overlap", "gaussian", "nu-svm");
        add("horseshoe", "gaussian", "one-class");
        add("wave", "laplacian", "svr");
        add("wave", "gaussian", "nu-svr");
        add("wave", "poly(p=3)", "ridge");
        add("moons", "gaussian", "ridge-classifier");
        add("arc", "gaussian", "kpca(component=2)");
        QTest::newRow("many classes") << QStringList{path("awkward.csv")};
    }

    void theScriptReproducesF() {
        if (!hasScikitLearn()) {
            QSKIP("needs python3-sklearn");
        }
        QFETCH(const QStringList, scene);
        const QJsonObject report =
            kernelscopeRun(QStringList{"render", "--json", "-o", path("model.py")} + scene).json();
        const Result result = runProgram("/usr/bin/python3", {path("model.py")});
        QVERIFY2(result.status == 0, qPrintable(result.error));
        const QJsonArray theirs = parsedJson(result.out.toUtf8()).array();
        QCOMPARE(theirs.size(), report["n"].toInt(-1));
        if (report.contains("pairs")) {
            CHECK_NEAR(numberIn(theirs[0][1]), numberIn(report["pairs"][1]["f"][0]), 1e-4);
            return;
        }
        for (qsizetype i = 0; i < theirs.size(); ++i) {
            CHECK_NEAR(numberIn(theirs[i]), numberIn(report["f"][i]), 1e-4);
        }
    }

    // A limit on file size stands in for a full disk.
    void aFailedWriteLeavesWhatWasThere() {
#ifndef Q_OS_UNIX
        QSKIP("only Unix can limit the size of files");
#endif
        for (const QString name : {"kept.png", "kept.svg", "kept.pdf", "kept.gif", "kept.tex", "kept.csv",
                                   "kept.libsvm", "kept.py", "steps.png"}) {
            const QTemporaryDir folder;
            writeFile(folder.filePath(name), "old");
            const QStringList limited{"-c",
                                      "ulimit -f 1; exec \"$@\"",
                                      "sh",
                                      PROGRAM_PATH,
                                      "render",
                                      "--example",
                                      "blobs(n=200)",
                                      "--size",
                                      "200x200",
                                      "-o",
                                      folder.filePath(name)};
            const Result result = runProgram(
                "sh", limited + (name == "steps.png" ? QStringList{"--all-steps"} : QStringList()));
            QVERIFY2(result.status == 1 && result.error.contains("cannot be written"),
                     qPrintable(name + result.error));
            QCOMPARE(readFile(folder.filePath(name)), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList{name});
        }
    }

private:
    QString path(const QString& name) const { return folder_.filePath(name); }

    QTemporaryDir folder_;
};

static const bool hasExportTest = registerSuite<ExportTest>();

#include "export_test.moc"
