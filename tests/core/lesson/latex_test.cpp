#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/kernelscope.h"
#include "core/lesson/facts.h"
#include "core/text/number_text.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Prose latexOnXor(std::string_view text) {
    static const Run run = train(example("xor"));
    static const Snapshot last = lastOf(run);
    Monitor monitor;
    const FactSource source{run, &last, nullptr, {2, 3}, {}, monitor};
    return readLatexProse(
        text, [&source](const Placeholder& placeholder) { return fillPlaceholder(placeholder, &source); });
}

QString readAloud(std::string_view text) {
    QStringList lines;
    for (const Formula& paragraph : latexOnXor(text).paragraphs) {
        lines << qt(plainText(paragraph)).simplified();
    }
    return lines.join('\n');
}

QString unified(Formula formula) {
    math::unifyNumbers({&formula});
    return qt(plainText(formula));
}

} // namespace

class LatexTest : public QObject {
    Q_OBJECT

private slots:
    void formulasAreRead_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* typed, const char* read) {
            QTest::newRow(typed) << QString(typed) << QString(read);
        };
        row(R"($\frac{a+b}{2} - \frac12$)", "(a + b)/2 − 1/2");
        row(R"($\sum_{i=1}^{n} \alpha_i$)", "∑_i=1^nα_i");
        row(R"($\sqrt{x^2+1} \le -\sqrt2$)", "√(x² + 1) ≤ −√2");
        row(R"($\begin{bmatrix} 1 & -2 \\ 3 & 4 \\ \end{bmatrix}$)", "[1 −2; 3 4]");
        row(R"($\begin{cases} 1 & \text{if } x>0 \\ 0 \end{cases}$)", "{1 if x > 0; 0");
        row("\\begin{align*}\n a &= b \\\\\n &= c\n\\end{align*}", "a = b; = c");
        row(R"($\left\| \mathbf{w} \right\|^2 \in \mathbb{R}$)", "‖w‖² ∈ ℝ");
        row(R"($\binom{n}{2}$)", "(n choose 2)");
        row(R"($\begin{matrix} a \\[2pt] b \end{matrix}$)", "a; b");
        row(R"($\sqrt[\alpha]{x} \text{ 5\% of \live{n}}$)", "^α√x 5% of 4");
        row(R"($\|-w\| - a \cdot -b$)", "‖−w‖ − a·−b");
        row("2**3 and 4**2", "2**3 and 4**2");
        row(R"($\operatorname*{argmax}_k f \coloneqq a \not= b$)", "argmax_kf := a ≠ b");
        row(R"($3 \live{folded 1 2} - \live{folded 1 2} = \live{folded 1 2}$)", "3(−1) − (−1) = −1");
        row(R"($2 \live{k 1 1} \live{alpha 1} 3$)", "2·9·1/8·3");
        row(R"(so \(α ≥ 0\) and \[x\] then)", "so α ≥ 0 and\nx\nthen");
        row(R"(\$5, 50\% and {n})", "$5, 50% and {n}");
    }

    void formulasAreRead() {
        QFETCH(const QString, typed);
        QFETCH(const QString, read);
        QCOMPARE(readAloud(typed.toStdString()), read);
        QVERIFY(latexOnXor(typed.toStdString()).problems.empty());
    }

    void onlyLiveNamesAreFilledIn() {
        QCOMPARE(
            readAloud(R"($x^{n} = \frac{\live{n}}{\live{k 1 1}}$, \live{alpha 1}, \live{decimal_alpha 1})"),
            "x^n = 4/9, 1/8, 0.125");
        QCOMPARE(readAloud(R"($\live{coef 1}^2$)"), "(−1/8)²");
        QCOMPARE(
            readAloud(R"(\live{folded 1 2} \live{weight 3} \live{feature 1 4} \live{slack 1} \live{length})"),
            "−1 −1/√2 −√2 0 1/√2");
        QCOMPARE(readAloud(R"(\live{probe_distance} \live{total_slack})"), "−6√2 0");
    }

    void listsAndBoldWords() {
        QCOMPARE(readAloud("- a\n2. b\n\\begin{enumerate}\n\\item c \\item d\n\\end{enumerate}"),
                 "• a\n2. b\n1. c\n2. d");
        for (const char* typed : {R"(a \textbf{b} c)", "a **b** c"}) {
            const Formula line = latexOnXor(typed).paragraphs.at(0);
            QCOMPARE(qt(plainText(line)), "a b c");
            for (const Atom& atom : line.atoms) {
                QVERIFY(atom.text.empty() || (atom.kind == Atom::Kind::BoldWords) == (atom.text == "b"));
            }
        }
    }

    void aPauseHoldsBackWhatFollows() {
        const Formula lines =
            latexOnXor(R"($\begin{aligned} a &= b \\ \pause &= c \end{aligned}$)").paragraphs.at(0);
        QCOMPARE(math::pausesIn(lines), 1U);
        QVERIFY(!qt(plainText(math::upToPause(lines, 0))).contains('c'));
        QVERIFY(qt(plainText(math::upToPause(lines, 1))).contains('c'));
    }

    void whatIsUnknownIsShownAsTypedAndNamed() {
        for (const auto& [typed, shown, named] :
             {std::tuple(R"($\alhpa$)", R"(\alhpa)", R"("\alhpa" is no command here. Did you mean "alpha"?)"),
              {R"(\input{figure} x)", R"(\input{figure} x)", R"("\input")"},
              {R"($\href{a}{b}$)", R"(\href{a}{b})", R"("\href")"},
              {R"(\begin{tabular}a\end{tabular})", R"(\begin{tabular}a\end{tabular})",
               "\"tabular\" is no environment"},
              {R"(\live{margn})", R"(\live{margn})", "\"margin\""},
              {R"(\alpha)", R"(\alpha)", "belongs in a formula"},
              {"costs $5", "costs $5", "not closed"},
              {"$a & b$", "a&b", "out of place"},
              {"$x^$", "x", "lacks its argument"},
              {"$x^2^3$", "x²³", "two powers"},
              {"$5\n$x$", "$5\nx", "not closed"}}) {
            QCOMPARE(readAloud(typed), shown);
            CHECK_CONTAINS(qt(latexOnXor(typed).problems.at(0)), named);
        }
        QCOMPARE(readAloud("<img src='a'> & #1_a"), "<img src='a'> & #1_a");
    }

    void nestingHasALimit() {
        const auto nested = [](int depth) {
            return QString("$%1x%2$").arg(QString(depth, '{'), QString(depth, '}')).toStdString();
        };
        QCOMPARE(readAloud(nested(limits::formulaDepth)), "x");
        for (const int depth : {limits::formulaDepth + 1, 100'000}) {
            CHECK_CONTAINS(qt(latexOnXor(nested(depth)).problems.at(0)), "16 levels");
        }
    }

    void anyTextCanBeRead() {
        const std::vector<std::string> pieces{"$",
                                              "$",
                                              "{",
                                              "}",
                                              "x",
                                              "_",
                                              "^",
                                              " ",
                                              "\\",
                                              "&",
                                              "\\\\",
                                              "**",
                                              "- ",
                                              "\n",
                                              "\xE2",
                                              "1",
                                              "[",
                                              "\\frac",
                                              "\\sqrt",
                                              "\\left",
                                              "\\right",
                                              "\\live",
                                              "{n}",
                                              "\\pause",
                                              "\\textbf{",
                                              "\\begin{cases}",
                                              "\\end{cases}",
                                              "\\begin{",
                                              "\\tilde",
                                              "\\sum"};
        Random random(1);
        for (int trial = 0; trial < 20'000; ++trial) {
            std::string text;
            for (std::size_t k = random.below(24); k > 0; --k) {
                text += pieces[random.below(pieces.size())];
            }
            QVERIFY2(std::ranges::none_of(latexOnXor(text).paragraphs, &Formula::empty), text.c_str());
        }
    }

    void aFormulaIsAllFractionsOrAllDecimals() {
        using namespace math;
        const Formula comma = text(", ");
        QCOMPARE(unified(number(0.125) + comma + number(3)), "1/8, 3");
        QCOMPARE(unified(number(0.125) + comma + number(0.4)), "1/8, 2/5");
        QCOMPARE(unified(number(0.125) + comma + number(3.14159)), "0.125, 3.142");
        QCOMPARE(unified(factor(2.5) + var("x") + comma + decimal(1.5)), "2.5x, 1.5");
        QCOMPARE(qt(plainText(stacked(factor(2.5) + var("x")))), "(5/2)x");
        QCOMPARE(unified(withFixedNumbers(number(0.125) + comma + number(3.14159))), "1/8, 3.142");
    }
};

static const bool hasLatexTest = registerSuite<LatexTest>();

#include "latex_test.moc"
