#include "core/io/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

const QByteArray quizLesson =
    R"json({"format": "kernelscope-lesson", "version": 4, "title": "Quiz", "slides": [
    {"title": "Riddle", "question": "Which one?", "answer": "Mercer", "notes": "Whisper", "example": "xor",
     "reveal": {"example": "moons(n=37)"}},
    {"title": "Remember", "text": "Only words.", "text_alone": true}]})json";

} // namespace

class PaperTest : public QObject {
    Q_OBJECT

private slots:
    void aPageHasExactlyItsSize() {
        for (const char* name : {"a.pdf", "a.svg", "a.png"}) {
            QCOMPARE(draw({"--example", "xor", "--size", "8.5x6cm"}, name).status, 0);
        }
        const QRegularExpressionMatch box =
            QRegularExpression(R"(/MediaBox \[0 0 ([\d.]+) ([\d.]+))")
                .match(QString::fromLatin1(readFile(folder_.filePath("a.pdf"))));
        CHECK_NEAR(box.captured(1).toDouble(), 8.5 / 2.54 * 72, 1e-5);
        CHECK_NEAR(box.captured(2).toDouble(), 6 / 2.54 * 72, 1e-5);
        CHECK_CONTAINS(readFile(folder_.filePath("a.svg")), R"(width="8.5cm" height="6cm")");
        const QImage image(folder_.filePath("a.png"));
        QCOMPARE(image.size(), QSize(1004, 709));
        QVERIFY(image.dotsPerMeterX() == 11811 && image.dotsPerMeterY() == 11811);
    }

    void partsComeAndGo() {
        QCOMPARE(
            draw({"--example", "xor", "--without", "headline,legend,shading", "--caption"}, "b.svg").status,
            0);
        const QString svg = readFile(folder_.filePath("b.svg"));
        QVERIFY(!svg.contains("Converged") && !svg.contains("boundary"));
        CHECK_CONTAINS(svg, "polynomial kernel");
        QCOMPARE(draw({"--example", "xor", "--view", "decision(bare=on)"}, "b.svg").status, 0);
        QVERIFY(!readFile(folder_.filePath("b.svg")).contains("H shows it"));
    }

    void aViewThatMustShrinkSaysSo() {
        CHECK_CONTAINS(draw({"--example", "xor", "--view", "step", "--size", "6x4cm"}, "c.pdf").error,
                       "fits only with text of");
    }

    void copiedTextKeepsItsSigns() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed");
        }
        const QString text = textOf({"--example", "xor", "--size", "17x10cm", "--caption"});
        CHECK_CONTAINS(text, "f = ±1");
        CHECK_CONTAINS(text, "+1");
        CHECK_CONTAINS(text, "−1");
        CHECK_CONTAINS(text, "C = 10");
        const QString lesson = folder_.filePath("signs.klesson");
        writeFile(lesson,
                  QByteArray(quizLesson).replace("Only words.", R"(Take (A) at ±1, 2:3 or $\\sqrt{2}$.)"));
        CHECK_CONTAINS(textOf({lesson, "--slide", "2"}).remove(' '), "Take(A)at±1,2:3or√2.");
    }

    void aHandoutCanLeaveTheAnswersOut() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed");
        }
        const QString lesson = folder_.filePath("quiz.klesson");
        writeFile(lesson, quizLesson);
        const QString asked = textOf({lesson, "--slide", "1", "--no-answers"});
        CHECK_CONTAINS(asked, "Which one?");
        CHECK_CONTAINS(asked, "of 4");
        QVERIFY(!asked.contains("Mercer") && !asked.contains("Whisper") && !asked.contains("of 37"));
        const QString answered = textOf({lesson, "--slide", "1"});
        CHECK_CONTAINS(answered, "Mercer");
        CHECK_CONTAINS(answered, "of 37");
        QVERIFY(!answered.contains("Whisper"));
        QCOMPARE(textOf({lesson, "--slide", "2"}), "Remember Only words. 2/2 · Quiz");
    }

    void mistakesAreNamed() {
        for (const auto& [arguments, sentence] :
             {std::pair(QStringList{"--example", "xor", "--size", "1x6cm"}, "from 2 to 60 cm"),
              {{"--example", "xor", "--size", "8cm"}, "such as 8.5x6cm"},
              {{"--example", "xor", "--text-size", "9"}, "needs a size on paper"},
              {{"--example", "xor", "--size", "8x6cm", "--text-size", "0"}, "from 4 to 48"},
              {{"--example", "xor", "--without", "axes"}, "headline, legend or shading"},
              {{"--example", "xor", "--no-answers"}, "is for a lesson"},
              {{"--lesson", "xor", "--caption"}, "are for a figure"}}) {
            const Result result = draw(arguments, "never.pdf");
            QCOMPARE(result.status, 2);
            CHECK_CONTAINS(result.error, sentence);
            QVERIFY(!QFile::exists(folder_.filePath("never.pdf")));
        }
    }

private:
    Result draw(const QStringList& arguments, const QString& name) const {
        return kernelscopeRun(QStringList{"render", "-o", folder_.filePath(name)} + arguments);
    }

    QString textOf(const QStringList& arguments) const {
        const Result drawn = draw(arguments, "text.pdf");
        return drawn.status != 0
                   ? drawn.error
                   : runProgram("pdftotext", {"-raw", "-enc", "UTF-8", folder_.filePath("text.pdf"), "-"})
                         .out.simplified();
    }

    QTemporaryDir folder_;
};

static const bool hasPaperTest = registerSuite<PaperTest>();

#include "paper_test.moc"
