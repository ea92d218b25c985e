#include "core/io/files.h"
#include "core/lesson/prose.h"
#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/library.h"
#include "ui/lesson/slide_layout.h"
#include "ui/panels/point_model.h"
#include "ui/panels/point_table.h"
#include "ui/style/typeset.h"
#include "ui/window/lesson_actions.h"
#include <QTableView>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Lesson sampleLesson(const QString& name) {
    return lessonFromJson(readFile(QString(TEST_DATA_DIR) + "/" + name));
}

Typeset typesetLatex(std::string_view text) {
    return {readLatexProse(text, {}).paragraphs.at(0), 40};
}

QImage inkOf(const Typeset& typeset, std::size_t pauses = Typeset::allPauses) {
    constexpr int border = 30;
    QImage image(typeset.size().toSize() + 2 * QSize(border, border), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    typeset.paint(painter, {border, border}, Qt::black, pauses);
    return image;
}

QRect boundsOfInk(const QImage& image) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qGray(image.pixel(x, y)) < 128) {
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
    return bounds;
}

} // namespace

class SlidePartsTest : public QObject {
    Q_OBJECT

private slots:
    void pressesShowLinesThenTheAnswerAndItsPicture() {
        User user;
        user.window().lessons().open(std::make_shared<const Lesson>(sampleLesson("lesson-v4.klesson")), {});
        user.key(Qt::Key_F5);
        QCOMPARE(user.slideText().simplified(), "A derivation a = 1/2;");
        user.key(Qt::Key_PageDown);
        QCOMPARE(user.slideText().simplified(), "A derivation a = 1/2; = √b");
        user.key(Qt::Key_PageDown);
        const QString asked = user.slideText();
        QVERIFY(asked.endsWith("The margin is √2.\nAnd with a line?"));
        user.key(Qt::Key_PageDown);
        QVERIFY(user.scene().kernel == parseKernel("linear"));
        QCOMPARE(user.slideText(), asked + "\nThen 4 are wrong.");
        CHECK_CONTAINS(user.viewText(), "Gram matrix");
        user.key(Qt::Key_PageDown);
        QCOMPARE(user.slideText(), "Text alone\n• one\n• two");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.canvas());
        user.key(Qt::Key_PageDown);
        CHECK_CONTAINS(user.slideText(), "4 points, and x²");
        user.key(Qt::Key_PageUp);
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.slideText(), asked + "\nThen 4 are wrong.");
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.slideText(), asked);
        QVERIFY(user.scene().kernel == parseKernel("poly(p=2, c=1)"));
    }

    void theWindowGivesNoAnswerAwayAndClosesToTheUsualView() {
        User user;
        user.window().lessons().open(std::make_shared<const Lesson>(findLesson("dual").load()), {});
        user.settle();
        const QAbstractItemModel& points =
            *user.window().findChild<PointTable*>()->findChild<QTableView*>()->model();
        QCOMPARE(points.index(0, PointModel::Alpha).data().toString(), "");
        user.key(Qt::Key_PageDown);
        QCOMPARE(points.index(0, PointModel::Alpha).data().toString(), "1/4");
        user.window().player().showSlide(5);
        user.settle();
        user.press("Close");
        CHECK_CONTAINS(user.canvasText(), "Converged");
    }

    void everyVersionIsSavedWhole() {
        for (const QString name :
             {"lesson-v1.klesson", "lesson-v2.klesson", "lesson-v3.klesson", "lesson-v4.klesson"}) {
            const Lesson lesson = sampleLesson(name);
            const Lesson again = lessonFromJson(lessonToJson(lesson));
            QCOMPARE(lessonToJson(again), lessonToJson(lesson));
            QVERIFY(std::ranges::equal(again.slides, lesson.slides, {}, &Slide::words, &Slide::words));
            QVERIFY(
                std::ranges::equal(again.slides, lesson.slides, {}, &Slide::hasPicture, &Slide::hasPicture));
            QCOMPARE(again.slides.front().revealed != nullptr, name == "lesson-v4.klesson");
            QCOMPARE(again.slides.back().words.notation, Notation::Unicode);
        }
    }

    void anOlderNotationIsNeverRestyled() {
        const FilledWords words =
            fillWords({.text = R"($\frac{n}{n}$ **a**)", .notation = Notation::Unicode}, nullptr);
        QCOMPARE(words.plain(Reveal::Answer).trimmed(), R"(\frac…… **a**)");
    }

    void inkStaysWithinTheSizeOfItsFormula() {
        for (const char* text :
             {R"($\frac{\frac{1}{g}}{\sqrt{\frac{a}{y}}}$)",
              R"($\sum_{i=1}^{n} \left( \frac{R}{\gamma} \right)^2$)", R"(so $\binom{n}{j} \tilde{K}$ is)",
              R"($\begin{bmatrix} 1 \\ \frac12 \\ y \end{bmatrix}$)",
              R"($\int_0^1 e^{-\frac{x^2}{2}} \begin{cases} a \\ g \end{cases}$)"}) {
            const Typeset typeset = typesetLatex(text);
            QVERIFY2(
                QRectF({30, 30}, typeset.size()).adjusted(-2, -2, 2, 2).contains(boundsOfInk(inkOf(typeset))),
                text);
        }
    }

    void fractionsAndLimitsAreStacked() {
        const QSizeF slashed = typesetLatex("$abc/abc$").size();
        const QSizeF stacked = typesetLatex(R"($\frac{abc}{abc}$)").size();
        QVERIFY(stacked.height() > 1.6 * slashed.height() && stacked.width() < 0.7 * slashed.width());
        QVERIFY(typesetLatex(R"($\sum_{i=1}^n$)").size().height() >
                1.5 * typesetLatex(R"(a $\sum_{i=1}^n$)").size().height());
    }

    void aLaterLineMovesNothing() {
        const Typeset lines =
            typesetLatex(R"($\begin{aligned} a &= b \\ \pause longer &= \frac{c}{d} \end{aligned}$)");
        const QRect first = boundsOfInk(inkOf(lines, 0));
        QVERIFY(boundsOfInk(inkOf(lines)).height() > 2 * first.height());
        QCOMPARE(inkOf(lines).copy(first), inkOf(lines, 0).copy(first));
    }

    void theViewMenuSwitchesToDecimals() {
        User user;
        CHECK_CONTAINS(user.canvasText(), "α₁ = 1/8");
        user.pick("Decimals in Place of Fractions");
        const QString decimals = user.canvasText();
        user.pick("Decimals in Place of Fractions");
        CHECK_CONTAINS(decimals, "α₁ = 0.125");
        QVERIFY(!decimals.contains("√"));
        CHECK_CONTAINS(user.canvasText(), "α₁ = 1/8");
    }
};

static const bool hasSlidePartsTest = registerSuite<SlidePartsTest>();

#include "slide_parts_test.moc"
