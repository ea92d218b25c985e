#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void besideIsAWholeReport() {
        const QStringList first{"train",     "--example", "moons(n=20)", "--kernel",
                                "poly(p=3)", "--json",    "--folds",     "4"};
        const auto reportOf = [&first](const QStringList& more, bool beside) {
            QJsonObject report = kernelscopeRun(first + more).json();
            report = beside ? report["beside"].toObject() : report;
            report.remove("seconds");
            report.remove("beside");
            return report;
        };
        QCOMPARE(reportOf({"--beside", "ridge-classifier"}, true),
                 reportOf({"--learner", "ridge-classifier"}, false));
        QCOMPARE(reportOf({"--beside-kernel", "linear"}, true), reportOf({"--kernel", "linear"}, false));
        QCOMPARE(reportOf({"--beside-kernel", "linear"}, false), reportOf({}, false));
        CHECK_CONTAINS(kernelscopeRun({"train", "--example", "xor", "--beside", "perceptron"}).out,
                       "Beside it\nConverged: a whole pass");
        CHECK_CONTAINS(kernelscopeRun({"train", "--example", "xor", "--beside", "poly"}).error, "--beside: ");
    }

    void aSavedComparisonRendersTheSame() {
        const QTemporaryDir folder;
        const auto at = [&folder](const char* name) { return folder.filePath(name); };
        QCOMPARE(
            kernelscopeRun({"render", "--example", "xor", "--beside", "perceptron", "--pin", "svm(C=0.01)",
                            "--view", "decision(slack=on)", "--save", at("a.kscope"), "-o", at("a.png")})
                .status,
            0);
        QCOMPARE(kernelscopeRun({"render", at("a.kscope"), "-o", at("b.png")}).status, 0);
        const QImage picture(at("a.png"));
        QVERIFY(!picture.isNull() && picture == QImage(at("b.png")));
        QVERIFY(picture.copy(0, 200, 639, 400) != picture.copy(641, 200, 639, 400));
        // The SVM ends first, and the pictures go on to the perceptron's eighth step.
        QCOMPARE(
            kernelscopeRun({"render", at("a.kscope"), "--all-steps", "--size", "400x200", "-o", at("s.svg")})
                .status,
            0);
        QCOMPARE(QDir(folder.path()).entryList({"s-*.svg"}).size(), 9);
        QCOMPARE(kernelscopeRun({"render", at("a.kscope"), "-o", at("a.tex")}).status, 0);
        CHECK_CONTAINS(readFile(at("a.tex")), "Beside it}\nThe learner is \\texttt{perceptron");
    }

    void trainReportsXor() {
        const Result table = kernelscopeRun({"train", "--example", "xor"});
        QCOMPARE(table.status, 0);
        QCOMPARE(table.error, "");
        for (const char* fact : {"1/8", "√2", "f(x) = −x₁x₂"}) {
            CHECK_CONTAINS(table.out, fact);
        }
        const QJsonObject report =
            kernelscopeRun({"train", "--example=xor", "--json", "--probe", "-2,3", "--probe", "0,1"}).json();
        QCOMPARE(report["probe"].toArray(), QJsonArray({6, 0}));
        QCOMPARE(report["labels"].toArray(), QJsonArray({"-1", "1", "1", "-1"}));
        QCOMPARE(report["predicted"], report["labels"]);
        QCOMPARE(report["features"][2].toString(), "√2x₁x₂");
    }

    void stepAndTrace() {
        const QJsonObject report = kernelscopeRun({"train", "--example", "xor", "--learner", "perceptron",
                                                   "--step", "3", "--trace", "--json"})
                                       .json();
        QCOMPARE(report["alpha"].toArray(), QJsonArray({1, 1, 1, 0}));
        QCOMPARE(report["trace"][1].toObject(), QJsonObject({{"step", 2},
                                                             {"points", QJsonArray{2}},
                                                             {"alpha_before", QJsonArray{0}},
                                                             {"alpha_after", QJsonArray{1}},
                                                             {"b", 0},
                                                             {"pass", 1},
                                                             {"f", -2},
                                                             {"mistake", true}}));
        QVERIFY(!report.contains("margin") && !report.contains("objective"));
    }

    void everyOutcomeIsAnAnswer() {
        const Result cycle = kernelscopeRun(
            {"train", "--example", "xor", "--kernel", "linear", "--learner", "perceptron", "--json"});
        QCOMPARE(cycle.status, 0);
        QCOMPARE(cycle.json()["outcome"].toString(), "cycling");
        writeFile(path("empty.csv"), "x1,x2,class\n");
        const Result empty = kernelscopeRun({"train", path("empty.csv"), "--json"});
        QCOMPARE(empty.status, 0);
        QCOMPARE(empty.json()["outcome"].toString(), "needs_data");
        QVERIFY(!empty.json().contains("b"));
    }

    void aSavedSceneGivesTheSameReport() {
        writeFile(path("größe.csv"), "0,0,no\n1,0.1,yes\n0.3,2,no\n");
        QJsonObject first = kernelscopeRun({"train", path("größe.csv"), "--learner", "svm(C=3)", "--save",
                                            path("s.kscope"), "--json"})
                                .json();
        QJsonObject second = kernelscopeRun({"train", path("s.kscope"), "--json"}).json();
        QCOMPARE(first["kernel"].toString(), "gaussian(sigma=1)");
        for (const char* differs : {"seconds", "columns", "skipped_rows"}) {
            first.remove(differs);
            second.remove(differs);
        }
        QCOMPARE(first, second);
    }

    void renderDrawsAtAnySize() {
        for (const QSize size : {QSize(1280, 720), QSize(333, 777), QSize(2500, 1500), QSize(1, 1)}) {
            for (const char* view : {"step", "decision"}) {
                const Result result = kernelscopeRun({"render", "--example", "and", "--view", view, "--size",
                                                      QString("%1x%2").arg(size.width()).arg(size.height()),
                                                      "-o", path("p.png")});
                QCOMPARE(result.status, 0);
                QCOMPARE(QImage(path("p.png")).size(), size);
            }
            if (size.width() > 1000) {
                const QImage image(path("p.png"));
                const QColor left = image.pixelColor(size.width() / 5, 2 * size.height() / 3);
                const QColor right = image.pixelColor(9 * size.width() / 10, size.height() / 4);
                QVERIFY(left.red() > left.blue() + 30 && right.blue() > right.red() + 30);
            }
        }
    }

    void aTableIsReportedAsItWasRead() {
        writeFile(path("t.csv"), "n;Art;a;b;c\n1;x;0;0;5\n2;y;NA;0;6\n3;y;4;0;7,5\n4;z;8;0;9\n");
        const QJsonObject report =
            kernelscopeRun({"train", path("t.csv"), "--x2", "c", "--class", "2", "--standardize", "--kernel",
                            "linear", "--probe", "2,2", "--json"})
                .json();
        QCOMPARE(report["columns"].toObject(), QJsonObject({{"x1", "a"}, {"x2", "c"}, {"class", "Art"}}));
        QCOMPARE(report["skipped_rows"].toArray(), QJsonArray{3});
        QCOMPARE(numberIn(report["points"][1][0]), 0.0);
        QCOMPARE(report["labels"].toArray(), QJsonArray({"x", "y", "z"}));
        QCOMPARE(report["predicted"], report["labels"]);
        QCOMPARE(report["probe_classes"].toArray(), QJsonArray{"z"});
        QCOMPARE(report["pairs"][1]["classes"].toArray(), QJsonArray({"x", "z"}));
    }

    void testAndValidationErrorsAreCounted() {
        writeFile(path("test.csv"), "2,2,-1\n2,-2,-1\n-3,1,1\n");
        const QJsonObject report = kernelscopeRun({"train", "--example", "xor", "--test", path("test.csv"),
                                                   "--folds", "4", "--json"})
                                       .json();
        QCOMPARE(report["test_errors"].toInt(-1), 1);
        QCOMPARE(report["cv_errors"].toInt(-1), 4);
        writeFile(path("two.csv"), "t,y\n0,1\n1,3\n2,5\n");
        const QJsonObject line = kernelscopeRun({"train", path("two.csv"), "--kernel", "linear", "--learner",
                                                 "svr(C=100, epsilon=0)", "--probe", "10,99", "--json"})
                                     .json();
        CHECK_NEAR(line["probe"][0].toDouble(), 21, 1e-9);
        QVERIFY(!line.contains("labels") && !line.contains("training_errors") &&
                line["w"].toArray().size() == 1);
    }

    void gramAddsTheMatrixAndItsEigenvalues() {
        const QJsonObject report = kernelscopeRun({"train", "--example", "xor", "--gram", "--json"}).json();
        QCOMPARE(report["gram"][1].toArray(), QJsonArray({1, 9, 1, 1}));
        for (int k = 0; k < 4; ++k) {
            CHECK_NEAR(report["eigenvalues"][k].toDouble(), k == 0 ? 12 : 8, 1e-12);
        }
        CHECK_CONTAINS(kernelscopeRun({"train", "--example", "xor", "--gram"}).out,
                       "eigenvalues  12  8  8  8");
    }

    void everyViewRendersWithOrWithoutAModel() {
        writeFile(path("none.csv"), "x1,x2,class\n");
        const QStringList views = kernelscopeRun({"list", "views"}).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(views.size(), 35);
        for (const QString& line : views) {
            for (const QStringList& source : {QStringList{"--example", "moons(n=30)"},
                                              {"--example", "wave(n=20)"},
                                              {"--example", "arc(n=20)"},
                                              {path("none.csv")}}) {
                const Result result = kernelscopeRun(QStringList{"render", "--view", line.section(' ', 0, 0),
                                                                 "--size", "640x480", "-o", path("v.png")} +
                                                     source);
                QVERIFY2(result.status == 0, qPrintable(line + result.error));
                const QImage image(path("v.png"));
                QVERIFY(image.size() == QSize(640, 480) &&
                        image.convertToFormat(QImage::Format_Indexed8).colorCount() > 20);
            }
        }
    }

    void listsPutTheNameFirst() {
        QCOMPARE(kernelscopeRun({"list", "examples"}).out.count('\n'), 40);
        QVERIFY(kernelscopeRun({"list", "kernels"}).out.startsWith("linear "));
        CHECK_CONTAINS(kernelscopeRun({"list", "learners"}).out, "\nsvm ");
        CHECK_CONTAINS(kernelscopeRun({"--help"}).out, "--probe X1,X2");
    }

    void errorsNameTheCause_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QString& arguments, int status, const char* cause) {
            QTest::newRow(cause) << arguments.split(' ', Qt::SkipEmptyParts) << status << cause;
        };

#ifdef Q_OS_LINUX
        add("", 2, "no display");
#endif
        add("train", 2, "nothing to train on");
        add("train missing.csv", 2, "missing.csv: cannot be read");
        add("train --example moon", 2, "Did you mean \"moons\"?");
        add("train --example xor --kernal linear", 2, "Did you mean \"--kernel\"?");
        add("train --example xor --kernel poly(q=1)", 2, "--kernel: column 6");
        add("train --example xor --step -1", 2, "--step: expected a whole number");
        add("train --example xor --probe 1", 2, "two numbers");
        add("train --example xor --probe 1e300,1e300", 2, "overflows at the probe");
        add("train --example moons(n=50001)", 2, "50000");
        add("render --example xor", 2, "give -o");
        add("render --example xor -o a.png --size 9000x9", 2, "8,192");
        add("render --example xor -o no/such/folder.png", 1, "folder.png: cannot be written");
        add("train --example xor --save no/such/folder.kscope", 1, "folder.kscope: cannot be written");
        add("train --example moons(n=5001) --gram", 2, "limit of 5,000");
        add("render --example xor --select 5 -o a.png", 2, "from 1 to 4");
        add("render --example xor -o a.jpg", 2, "ends in .png, .svg");
        add("render --example three-classes --all-steps -o a.pdf", 2, "--pair");
        add("train --example three-classes --pair A,D", 2, "two different classes");
        add("train --example xor --x1 2", 2, "has no columns");
        add("render --example xor --learner perceptron -o a.py", 2, "no kernel perceptron");
        add("render --example xor --all-steps -o no/such/run.png", 1, "run.png: cannot be written");
        add("train --example xor --folds 5", 2, "from 2 to the number of points, 4");
        add("train --example xor --learner nu-svm(nu=2)", 2, "nu must be a positive number from 1e-09 to 1");
        add("train --example moons(n=5001) --learner kpca", 2, "5,001 points are past");
        add("list things", 2, "no list of \"things\"");
    }

    void errorsNameTheCause() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        const Result result = kernelscopeRun(arguments);
        QTEST(result.status, "status");
        QCOMPARE(result.out, "");
        CHECK_CONTAINS(result.error, cause);
    }

private:
    QString path(const QString& name) const { return folder_.filePath(name); }

    QTemporaryDir folder_;
};

static const bool hasCommandLineTest = registerSuite<CommandLineTest>();

#include "command_line_test.moc"
