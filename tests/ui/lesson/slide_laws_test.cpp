#include "core/io/files.h"
#include "tests/support/suite.h"
#include "tests/support/text_laws.h"
#include "ui/lesson/handout.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/library.h"
#include "ui/style/typeset.h"

#include <QDir>
#include <QPainter>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

struct HallScreen {
    QSize size;
    double leastText;
    const Theme* theme;
};

std::vector<HallScreen> hallScreens() {
    std::vector<HallScreen> screens{{{1920, 1080}, 24, &lightTheme()},
                                    {{1920, 1080}, 24, &darkTheme()},
                                    {{1024, 768}, 15, &lightTheme()},
                                    {{1024, 768}, 15, &darkTheme()}};
#ifdef KERNELSCOPE_SANITIZED
    screens.erase(screens.begin(), screens.end() - 1);
#endif
    return screens;
}

// A fault that shows in both themes, or before and after the answer, is told once.
QStringList faultsOfSlide(const Lesson& lesson, std::size_t index, FigurePainter& figures) {
    const Slide& slide = lesson.slides[index];
    SlidePage slidePage(lesson, index);
    Monitor monitor;
    QStringList faults;
    QSet<QString> told;
    for (const HallScreen& screen : hallScreens()) {
        for (const Answers answers : {Answers::LeftOut, Answers::Shown}) {
            if (answers == Answers::Shown && !slide.hasReveal()) {
                continue;
            }
            const Painting painting = slidePage.prepare(slidePage.plan(screen.size, answers), *screen.theme,
                                                        Page::Medium::Vectors, monitor);
            const QString where =
                QString("slide %1, %2x%3").arg(index + 1).arg(screen.size.width()).arg(screen.size.height());
            for (const QString& fault : textFaults(screen.size, *screen.theme, screen.leastText,
                                                   [&](Page& page) { painting(page, figures); })) {
                if (!told.contains(where + fault)) {
                    told.insert(where + fault);
                    faults << QString("%1%2%3: %4")
                                  .arg(where, screen.theme->isDark() ? ", dark" : "",
                                       answers == Answers::Shown ? ", answered" : "", fault);
                }
            }
        }
    }
    return faults;
}

QString faultsOfPainting(const std::function<void(QPainter&)>& painting) {
    return textFaults({400, 200}, lightTheme(), 24,
                      [&painting](Page& page) {
                          page.painter().setFont(theme::textFont(24));
                          painting(page.painter());
                      })
        .join('\n');
}

} // namespace

class SlideLawsTest : public QObject {
    Q_OBJECT

private slots:
    // KERNELSCOPE_LESSONS names a folder whose lessons are checked in place of the built-in ones.
    void allTextCanBeRead_data() {
        QTest::addColumn<QString>("path");
        if (const QString folder = qEnvironmentVariable("KERNELSCOPE_LESSONS"); !folder.isEmpty()) {
            const QFileInfoList files = QDir(folder).entryInfoList({"*.klesson"});
            QVERIFY2(!files.isEmpty(), "KERNELSCOPE_LESSONS holds no .klesson file");
            for (const QFileInfo& file : files) {
                QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath();
            }
            return;
        }
        for (const BuiltInLesson& lesson : builtInLessons()) {
            QTest::newRow(lesson.name.c_str()) << lesson.path;
        }
    }

    void allTextCanBeRead() {
        const QFETCH(QString, path);
        const Lesson lesson = lessonFromJson(readFile(path));
        FigurePainter figures;
        QStringList faults;
        for (const std::size_t index : allSlides(lesson)) {
            faults << faultsOfSlide(lesson, index, figures);
        }
        // Qt Test would cut so long a message short.
        QTextStream(stdout) << faults.join('\n') << (faults.isEmpty() ? "" : "\n");
        QCOMPARE(faults.size(), 0);
    }

    void soundTextHasNoFault() {
        QCOMPARE(faultsOfPainting([](QPainter& painter) {
                     painter.drawText(10, 30, "first line");
                     painter.drawStaticText(10, 36, laidOutText("second line", painter.font()));
                     painter.scale(2, 2);
                     Typeset(math::var("f") + math::brackets(math::var("x").sub(math::var("i"))), 16)
                         .paint(painter, {10, 40}, Qt::black);
                     painter.setFont(theme::textFont(12));
                     painter.rotate(-90);
                     painter.drawText(-90, 150, "upright");
                 }),
                 "");
    }

    void overlapsAreCaught() {
        CHECK_CONTAINS(faultsOfPainting([](QPainter& painter) {
                           painter.drawText(10, 30, "margin");
                           painter.drawText(40, 36, "boundary");
                       }),
                       "overlap: \"margin\"");
        CHECK_CONTAINS(faultsOfPainting([](QPainter& painter) {
                           painter.drawStaticText(10, 10, laidOutText("margin", painter.font()));
                           Typeset(math::text("1234"), 32).paint(painter, {20, 0}, Qt::black);
                       }),
                       "and \"1234\"");
    }

    void cutTextIsCaught() {
        CHECK_CONTAINS(faultsOfPainting([](QPainter& painter) { painter.drawText(360, 30, "margin"); }),
                       "off the page: \"margin\"");
        CHECK_CONTAINS(
            faultsOfPainting([](QPainter& painter) { painter.drawText(QRect(10, 10, 40, 40), 0, "margin"); }),
            "clipped: \"margin\"");
        CHECK_CONTAINS(faultsOfPainting([](QPainter& painter) {
                           painter.translate(100, 100);
                           painter.setClipRect(0, 0, 200, 20);
                           Typeset(math::text("1234"), 32).paint(painter, {}, Qt::black);
                       }),
                       "clipped: \"1234\"");
    }

    void smallTextIsCaught() {
        const auto faultsOf = [](const Formula& formula, int size) {
            return faultsOfPainting(
                [&](QPainter& painter) { Typeset(formula, size).paint(painter, {10, 10}, Qt::black); });
        };
        CHECK_CONTAINS(faultsOfPainting([](QPainter& painter) {
                           painter.scale(0.75, 0.75);
                           painter.drawText(10, 30, "margin");
                       }),
                       "too small, 18 pixels: \"margin\"");
        CHECK_CONTAINS(faultsOf(math::text("12"), 23), "too small, 23 pixels: \"12\"");
        CHECK_CONTAINS(faultsOf(math::words("prose"), 26), "\"prose\"");
        QCOMPARE(faultsOf(math::var("x").sup(math::text("2")), 24), "");
        CHECK_CONTAINS(faultsOf(math::var("e").sup(math::var("x").sup(math::text("2"))), 24), "\"2\"");
    }
};

static const bool hasSlideLawsTest = registerSuite<SlideLawsTest>();

#include "slide_laws_test.moc"
