#include "core/base/error.h"
#include "core/homework/marking.h"
#include "core/io/files.h"
#include "tests/support/suite.h"

#include "core/training/train.h"
#include "ui/homework/file_set.h"
#include "ui/homework/homework_writer.h"
#include "ui/homework/paper_flow.h"
#include "ui/homework/paper_sheet.h"

#include <QDirIterator>
#include <QImage>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <algorithm>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

QStringList everythingUnder(const QTemporaryDir& folder) {
    QStringList found;
    for (QDirIterator each(folder.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         each.hasNext();) {
        found << QDir(folder.path()).relativeFilePath(each.next());
    }
    found.sort();
    return found;
}

QStringList textOfPages(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {"-raw", "-enc", "UTF-8", path, "-"});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput()).split('\f', Qt::SkipEmptyParts);
}

QString withoutSpaces(QString text) {
    return text.remove(QRegularExpression(R"(\s)"));
}

Assignment smallAssignment() {
    return {{&exerciseCalled("gram")}, {{"a1", "Ada"}, {"b2", "Bob"}}, "walrus"};
}

constexpr int paperBorder = 20;

/// With a border around it that should stay white.
QImage imageOfBlock(const PaperBlock& block, QSize area) {
    QImage image(area + 2 * QSize(paperBorder, paperBorder), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    block.paintAt(painter, {paperBorder, paperBorder});
    return image;
}

bool staysInside(const PaperBlock& block, QSize area) {
    QImage image = imageOfBlock(block, area);
    QImage blank = image.copy();
    blank.fill(Qt::white);
    const bool hasInk = image != blank;
    QPainter(&image).fillRect(QRect(QPoint(paperBorder, paperBorder), area).adjusted(-4, -4, 4, 4),
                              Qt::white);
    return hasInk && image == blank;
}

QList<QImage> imagesOfSheet(const Worksheet& sheet) {
    const PaperSheet paper(sheet, {});
    QList<QImage> images;
    for (const PaperBlocks& blocks : {paper.setting(990), paper.questions(990)}) {
        for (const PaperBlock& page : pagesOf(blocks, 1400)) {
            images << imageOfBlock(page, {990, 1400});
        }
    }
    return images;
}

class CancelsAfter final : public Monitor {
public:
    explicit CancelsAfter(int questions) : left_(questions) {}
    bool cancelled() const override { return left_-- <= 0; }

private:
    mutable int left_;
};

} // namespace

class HomeworkPaperTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageSaysWhoseItIs() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed");
        }
        const QTemporaryDir folder;
        const Assignment assignment{
            {&exerciseCalled("svm"), &exerciseCalled("strings")},
            {{"12x34", "<b>Zoë</b> & %1 $x$ ->"}, {"%2", "Ирина Ковалёва"}, {"s3", std::string(200, 'W')}},
            "walrus"};
        std::vector<std::size_t> progress;
        writeHomework(assignment, folder.filePath("new/week 1"),
                      [&progress](std::size_t done, std::size_t) { progress.push_back(done); });
        QCOMPARE(progress, (std::vector<std::size_t>{1, 2, 3, 4, 5, 6}));
        QCOMPARE(everythingUnder(folder).size(), 6);
        for (const QString name : {"sheets.pdf", "solutions.pdf"}) {
            const QString path = folder.filePath("new/week 1/" + name);
            const QByteArray bytes = readFile(path);
            QVERIFY(bytes.contains("/MediaBox [0 0 595") && !bytes.contains("/Subtype /Image") &&
                    !bytes.contains("walrus"));
            QStringList pages = textOfPages(path);
            QVERIFY(!pages.join(' ').contains("walrus"));
            for (const Student& student : assignment.students) {
                const int count =
                    QRegularExpression(R"(Page 1 of (\d+))").match(pages.value(0)).captured(1).toInt();
                QVERIFY(count >= 2 && count <= pages.size());
                const QString all = withoutSpaces(pages.mid(0, count).join(' '));
                for (int number = 1; number <= count; ++number) {
                    const QString page = withoutSpaces(pages.takeFirst());
                    CHECK_CONTAINS(page, withoutSpaces(qt(student.name)));
                    CHECK_CONTAINS(page, qt(student.id));
                    CHECK_CONTAINS(page, QString("Page%1of%2").arg(number).arg(count));
                    QVERIFY(std::ranges::any_of(assignment.exercises, [&page](const Exercise* exercise) {
                        return page.contains(withoutSpaces(qt(std::string(exercise->title))));
                    }));
                    QVERIFY(name != "sheets.pdf" || page.contains("within1%"));
                }
                for (const Exercise* exercise : assignment.exercises) {
                    for (const Question& question :
                         worksheetFor(*exercise, student.id, assignment.secret).questions) {
                        QCOMPARE(all.contains("Answer:" + withoutSpaces(qt(answerText(question)))),
                                 name == "solutions.pdf");
                        for (const WorkingStep& step : question.working) {
                            QVERIFY(name == "sheets.pdf" || all.contains(withoutSpaces(qt(step.card.title))));
                        }
                    }
                }
            }
            QVERIFY(pages.isEmpty());
        }
    }

    void aSheetDoesNotDependOnItsAnswers() {
        const Worksheet sheet = worksheetFor(exerciseCalled("svm"), "a1", "");
        Worksheet blank = sheet;
        blank.scene.learner = parseLearner("perceptron");
        for (Question& question : blank.questions) {
            question = {.id = question.id, .prompt = question.prompt, .form = question.form};
        }
        QVERIFY(imagesOfSheet(sheet) == imagesOfSheet(blank));
    }

    void everyExerciseStaysOnItsPagesInGrey() {
        for (const Exercise& exercise : exerciseCatalog()) {
            const PaperSheet paper(worksheetFor(exercise, "a1", ""), {});
            PaperBlocks blocks = paper.setting(990);
            QVERIFY(imageOfBlock(blocks.front(), {990, 500}).allGray());
            for (const PaperBlocks& more : {paper.questions(990), paper.solutions(990)}) {
                blocks.insert(blocks.end(), more.begin(), more.end());
            }
            for (const PaperBlock& page : pagesOf(blocks, 1400)) {
                QVERIFY2(staysInside(page, {990, 1400}), std::string(exercise.name).c_str());
            }
        }
    }

    void thePictureOfAModelHasItsLinesInPlace() {
        Worksheet sheet;
        sheet.scene = {{}, parseKernel("linear"), parseLearner("svm(C=1000)")};
        sheet.scene.data.add({1, 1}, 0);
        sheet.scene.data.add({4, 1}, 1);
        PaperPicture picture(sheet, 300);
        QVERIFY(!picture.showsModel());
        picture.addModel(lastSnapshot(train(sheet.scene)), true, {});
        // The grid runs from −1 to 5 across and from 2 down to −1, at 50 units a step.
        const QImage image = imageOfBlock(picture.block(), {400, 300});
        const auto isBlackAt = [&image](double x1, double x2) {
            return qGray(image.pixel(paperBorder + 32 + qRound(50 * (x1 + 1)),
                                     paperBorder + 30 + qRound(50 * (2 - x2)))) < 60;
        };
        QVERIFY(isBlackAt(2.5, 1.7) && isBlackAt(2.5, -0.7) && !isBlackAt(2.3, -0.7));
        QVERIFY(isBlackAt(4, 1) && !isBlackAt(1, 1));
    }

    void whatCannotBreakIsMadeSmaller() {
        const PaperBlock wide = formulaBlock(math::text(std::string(200, '8')), 300);
        QVERIFY(staysInside(wide, {300, 40}));
        const PaperBlocks pages = pagesOf({wide, plainBlock(QString(900, 'W'), 300, 20), wide}, 200);
        QCOMPARE(pages.size(), 3U);
        QVERIFY(staysInside(pages[1], {300, 200}));
    }

    void aHeadingStaysWithItsText() {
        const PaperBlocks pages = pagesOf(
            {{.size = {1, 50}, .grows = true}, {.size = {1, 20}, .staysWithNext = true}, {.size = {1, 40}}},
            100);
        QCOMPARE(pages.size(), 2U);
        QCOMPARE(pages[0].size.height(), 100.0);
        QCOMPARE(pages[1].size.height(), 60.0);
    }

    void givingUpLeavesNothing() {
        const QTemporaryDir folder;
        CancelsAfter whileWriting(std::numeric_limits<int>::max());
        const auto onProgress = [&whileWriting](std::size_t done, std::size_t total) {
            whileWriting = done == total ? CancelsAfter(2) : whileWriting;
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, writeHomework(smallAssignment(), folder.filePath("a/b"), onProgress, whileWriting));
        QCOMPARE(everythingUnder(folder), QStringList());
    }

    void aFailureLeavesTheOldFiles() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("sheets.pdf"), "old");
        QVERIFY(QDir(folder.path()).mkpath("moodle.xml/mine"));
        const QStringList before = everythingUnder(folder);
        CHECK_CONTAINS(errorOf<WriteError>([&] { writeHomework(smallAssignment(), folder.path()); }),
                       "moodle.xml: cannot be written: it is not a file.");
        CHECK_CONTAINS(
            errorOf<WriteError>([&] { writeHomework(smallAssignment(), folder.filePath("sheets.pdf/a")); }),
            "sheets.pdf is a file, not a folder");

        QCOMPARE(everythingUnder(folder), before);
        QCOMPARE(readFile(folder.filePath("sheets.pdf")), "old");
    }

    void aMoveThatFailsIsTakenBack() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), "old");
        // The second b has been moved already when its turn comes.
        QVERIFY_THROWS_EXCEPTION(WriteError,
                                 writeFileSet(folder.path(), {{"a", "new"}, {"b", "new"}, {"b", "new"}}));
        QCOMPARE(everythingUnder(folder), QStringList{"a"});
        QCOMPARE(readFile(folder.filePath("a")), "old");
    }
};

static const bool hasHomeworkPaperTest = registerSuite<HomeworkPaperTest>();

#include "paper_test.moc"
