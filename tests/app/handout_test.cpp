#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

class HandoutTest : public QObject {
    Q_OBJECT

private slots:
    void lessonsAreListedByName() {
        const QStringList lines = kernelscopeRun({"list", "lessons"}).out.trimmed().split('\n');
        QCOMPARE(lines.size(), 22);
        QVERIFY(lines[2].startsWith("xor-svm "));
    }

    void aHandoutHasAPageForEachSlide() {
        const QTemporaryDir folder;
        for (const auto& [source, pages] : {std::pair(QStringList{"--lesson", "xor-svm"}, "/Count 11"),
                                            {QStringList{TEST_DATA_DIR "/lesson-v1.klesson"}, "/Count 3"}}) {
            const Result result =
                kernelscopeRun(QStringList{"render", "-o", folder.filePath("out.pdf")} + source);
            QCOMPARE(result.status, 0);
            QVERIFY(readFile(folder.filePath("out.pdf")).contains(pages));
        }
        QCOMPARE(kernelscopeRun({"render", "--lesson", "2", "--slide", "5", "--size", "800x600", "-o",
                                 folder.filePath("one.png")})
                     .status,
                 0);
        QCOMPARE(QImage(folder.filePath("one.png")).size(), QSize(800, 600));
    }

    void aSlideCanBeTrained() {
        const QJsonObject report =
            kernelscopeRun({"train", "--lesson", "xor-svm", "--slide", "10", "--json"}).json();
        QCOMPARE(report["n"].toInt(), 5);
        CHECK_NEAR(report["objective"].toDouble(), 0.25, 1e-12);
    }

    void mistakesAreNamed() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("out.pdf");
        writeFile(folder.filePath("bad.json"),
                  readFile(TEST_DATA_DIR "/lesson-v1.klesson").replace("moons", "mons"));
        for (const auto& [arguments, sentence] :
             {std::pair(QStringList{"--lesson", "xorsvm"}, "Did you mean \"xor-svm\"?"),
              {{"--lesson", "xor", "--slide", "10"}, "the lesson has 9 slides"},
              {{"--lesson", "xor", "--all-steps"}, "its own step"},
              {{"--example", "xor", "--slide", "1"}, "is for a lesson"},
              {{folder.filePath("bad.json")}, "bad.json: the lesson is damaged at slide 3"}}) {
            const Result result = kernelscopeRun(QStringList{"render", "-o", out} + arguments);
            QCOMPARE(result.status, 2);
            CHECK_CONTAINS(result.error, sentence);
            QVERIFY(result.out.isEmpty() && !QFile::exists(out));
        }
    }
};

static const bool hasHandoutTest = registerSuite<HandoutTest>();

#include "handout_test.moc"
