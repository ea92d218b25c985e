#include "core/base/random.h"
#include "core/homework/marking.h"
#include "core/text/number_text.h"
#include "tests/fuzz/laws.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <array>
#include <cmath>
#include <numbers>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

constexpr double rootOfTwo = std::numbers::sqrt2;

Question askingFor(std::vector<double> answer) {
    return {.form = answer.size() == 1 ? AnswerForm::Number : AnswerForm::Vector,
            .answer = std::move(answer)};
}

Question askingForMatrix(std::vector<double> answer) {
    return {.form = AnswerForm::Matrix, .answer = std::move(answer)};
}

Question askingForCases(std::vector<double> answer) {
    return {
        .form = AnswerForm::Words,
        .answer = std::move(answer),
        .choices = {{"zero", {"0"}}, {"free", {"between", "0 < α < C"}}, {"bound", {"C", "at the bound"}}}};
}

// Of (x·z + c)².
Question askingForMap(double c) {
    Question question{.form = AnswerForm::FeatureMap, .features = {{{2, 0}, 1}, {{0, 2}, 1}, {{1, 1}, 2}}};
    if (c > 0) {
        question.features.insert(question.features.end(),
                                 {{{1, 0}, 2 * c}, {{0, 1}, 2 * c}, {{0, 0}, c * c}});
    }
    return question;
}

using Spellings = std::vector<std::string>;

// Those that get another result, or whose comment lacks `reason`.
QString exceptionsAmong(const Question& question, const Spellings& spellings, Marking::Result result,
                        std::string_view reason = {}) {
    QString exceptions;
    for (const std::string& typed : spellings) {
        const Marking marking = markAnswer(question, typed);
        if (marking.result != result || marking.comment.find(reason) == std::string::npos ||
            !answerLawsHold(typed)) {
            exceptions += QString("\n%1 gets %2 %3")
                              .arg(qt(typed).left(80), QString::number(static_cast<int>(marking.result)),
                                   qt(marking.comment));
        }
    }
    return exceptions;
}

void expectNoExceptions(const QString& exceptions) {
    QVERIFY2(exceptions.isEmpty(), qPrintable(exceptions));
}

void expectRight(const Question& question, const Spellings& spellings) {
    expectNoExceptions(exceptionsAmong(question, spellings, Marking::Result::Right));
}

void expectWrong(const Question& question, std::string_view comment, const Spellings& spellings) {
    expectNoExceptions(exceptionsAmong(question, spellings, Marking::Result::Wrong, comment));
}

void expectUnreadable(const Question& question, std::string_view reason, const Spellings& spellings) {
    expectNoExceptions(exceptionsAmong(question, spellings, Marking::Result::Unreadable, reason));
}

struct SpeltNumber {
    double value = 0;
    QString text;
};

SpeltNumber randomSpelling(Random& random, bool hasDecimalCommas) {
    const int above = static_cast<int>(random.below(13));
    const int below = 1 + static_cast<int>(random.below(12));
    const int radicand = random.below(2) == 0 ? 1 : 2 + static_cast<int>(random.below(9));
    const double size = above * std::sqrt(radicand) / below;
    const std::array patterns{"%1√%3/%2", "%1*sqrt(%3)/%2", "(%1/%2)*%3^(1/2)", R"(\frac{%1\sqrt{%3}}{%2})",
                              "%1*%3/(%2√%3)"};
    QString text = QString(patterns.at(random.below(patterns.size()))).arg(above).arg(below).arg(radicand);
    if (random.below(2) == 0) {
        text = QString::number(size, random.below(4) == 0 ? 'e' : 'g', 3)
                   .replace('.', hasDecimalCommas ? ',' : '.');
    } else if (radicand == 1) {
        text = QString("%1/%2").arg(above).arg(below);
    }
    const std::array signs{"", "", "", "-", "−", "–"};
    const QString sign = signs.at(random.below(signs.size()));
    return {sign.isEmpty() ? size : -size, sign + text};
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumbers() {
        expectRight(askingFor({0.125}), {"1/8",      "0,125",   ".125",           "0.125.",
                                         "1 / 8",    "⅛",       R"(\frac{1}{8})", R"($\dfrac18$)",
                                         "1.25e-1",  "1,25E-1", "1.25×10⁻¹",      "2^-3",
                                         "2**(-3)",  "(1/2)³",  "+1/8",           "\u00A01/8\u202F",
                                         "1⁄8",      "１／８",  "0{,}125",        "1/8\r\n",
                                         "α3 = 1/8", "1 - 7/8", "1 -7/8",         "(1/8)",
                                         "0,5/4"});
        expectRight(askingFor({1 / rootOfTwo}),
                    {"sqrt(2)/2", "1/√2", "√2/2", "SQRT(0,5)", "√½", "½√2", "1/2 √2", "2^(-1/2)", "≈0.71",
                     "~ 0,71", "1/√2 = 0.707", "1/√2 ≈ 0.7", "0.7 = 1/√2", "margin = 1/‖w‖ = 1/sqrt 2.",
                     "margin: 0.707", R"(\frac{\sqrt{2}}{2})", "0.707...", "0.707…",
                     "the margin is about 0.71"});
        expectRight(askingFor({2 * rootOfTwo}), {"2√2", "2 √2", "2*sqrt 2", "2sqrt2", "2·2^(1/2)",
                                                 R"(2\sqrt{2})", "√8", "√(4 + 4)", "sqrt(4 +4)"});
        expectRight(askingFor({-2}), {"-2", "−2", "–2", "—2", "- 2", "b = -2", "b=-2.", "b = y1 - w·x1 = -2",
                                      "f(1,2) = -2", "f1 = K12 = -2", "-2^2/2"});
        expectRight(askingFor({std::exp(-0.5)}),
                    {"exp(-1/2)", "e^(-1/2)", "e^-0,5", R"(e^{-\frac12})", "1/√e", "0.61"});
        expectRight(askingFor({2 - 2 / std::numbers::e}), {"2-2e^-1", "2 - 2 exp(-1)", "2(1 - 1/e)"});
        expectRight(askingFor({1.5}), {"1½", "1 ½", "1 1/2", "1,5", "1,500"});
    }

    void readsVectors() {
        expectRight(askingFor({1, -2}), {"(1, -2)",
                                         "[1 -2]",
                                         "1;-2",
                                         "<1,-2>",
                                         "⟨1, −2⟩",
                                         "1\n-2\n",
                                         "1 -2",
                                         "1\t-2",
                                         "(1,-2)^T",
                                         "(1, -2)ᵀ",
                                         "[1; -2]'",
                                         "w = (1, -2).",
                                         "w1=1, w2=-2",
                                         "w2=-2, w1=1",
                                         "w₂ = −2; w₁ = 1",
                                         "w_1=1 w_2=-2",
                                         "w1=-2,w0=1",
                                         "(w1, w2) = (1, -2)",
                                         "[[1], [-2]]",
                                         "[1. -2.]",
                                         "1 and -2",
                                         "1, -2,",
                                         R"(\begin{pmatrix} 1 \\ -2 \end{pmatrix})",
                                         R"(\mathbf{w} = \left(1,\,-2\right)^\top)",
                                         "(1, 0) - 2(0, 1)",
                                         "E2 = -2, E1 = 1",
                                         "(1, - 2)"});
        expectRight(askingFor({1, 2}), {"(1,2)", "1,2", "1 2", "1 , 2", "1,0 2,0"});
        expectRight(askingFor({0.5, 0.5}),
                    {"(0,5; 0,5)", "0,5 0,5", "(0,5, 0,5)", "0,5,0,5", "0,5;0,5", "1/2,1/2", "1/2 1/2",
                     "1/2*(1,1)", "(1,1)/2", "½(1, 1)", "1/2 [1 1]", "1/2(1,1)", "0,5*(1; 1)", ".5,.5",
                     "w1=0,5,w2=0,5", "w1 = w2 = 1/2", "(1/2, 1/2) = (0.5, 0.5)", "(1/2 = 0.5, 1/2 = 0.5)"});
        expectRight(askingFor({0.25, 0, 0.25}),
                    {"(0,25, 0, 0,25)", "0,25 0 0,25", "0,25,0,0,25", "1/4,0,1/4", "α1 = α3 = 1/4, α2 = 0",
                     R"(\alpha_3=¼, \alpha_{1}=¼, \alpha_2=0)"});
        expectRight(askingFor({0.5, -1}), {"0,5 -1"});
    }

    void readsMatrices() {
        expectRight(askingForMatrix({1, 2, 3, 4}), {"[[1,2],[3,4]]",
                                                    "[1 2; 3 4]",
                                                    "1,2;3,4",
                                                    "1 2\n3 4",
                                                    "1,2\r\n3,4\r\n",
                                                    "1\t2\n\n3\t4",
                                                    "1 2 3 4",
                                                    "1,2,3,4",
                                                    "1;2;3;4",
                                                    "(1,2)(3,4)",
                                                    "[[1 2]\n [3 4]]",
                                                    "[\n[1, 2],\n[3, 4],\n]",
                                                    "K =\n1 2\n3 4",
                                                    "1 2, 3 4",
                                                    R"(\begin{bmatrix}1&2\\3&4\\\end{bmatrix})",
                                                    R"(\left[\begin{array}{cc}1&2\\3&4\end{array}\right])",
                                                    "[1 3; 2 4]^T",
                                                    "2*[0,5 1; 1,5 2]",
                                                    "K22=4, K11=1, K12=2, K21=3",
                                                    "k(x1,x1)=1; k(x2,x1)=3; k(x1,x2)=2; k(x2,x2)=4"});
        expectUnreadable(askingForMatrix({1, 2, 3, 4}), "each needs 2", {"1 2 3; 4"});
        expectUnreadable(askingForMatrix({1, 2, 3, 4}),
                         "4 entries are wanted, in 2 rows of 2, and this answer has 3", {"1 2; 4"});
    }

    void theCountSettlesCommasAndSpaces() {
        expectRight(askingFor({1.2, 3.4}), {"1,2; 3,4"});
        expectRight(askingFor({1, 2, 3, 4}), {"1,2; 3,4"});
        expectRight(askingFor({2, rootOfTwo}), {"2 √2"});
        expectRight(askingFor({2 * rootOfTwo, 1}), {"2 √2, 1"});
        expectUnreadable(askingFor({1.2, rootOfTwo}), "not clear", {"1,2 √2"});
        expectUnreadable(askingFor({1, 2 * rootOfTwo}), "not clear", {"1,2 √2"});
        expectUnreadable(askingFor({rootOfTwo / 4}), "under the slash", {"1/2√2", "1/2sqrt(2)", "1 / 2 √2"});
        expectUnreadable(askingFor({1, 2}), "2 entries are wanted",
                         {"1", "1,2,3", "1,2,3,4", "1,0,2", "1,2,-3", "1 -2 3", "(1, 2, 0)", "1 - 2"});
        expectUnreadable(askingFor({1.2}), "One number is wanted",
                         {"(1,2)", "1 2", "1, 2", "1/2,1/2", "b = 1 or b = 2"});
    }

    void saysWhyItCannotRead() {
        const Question question = askingFor({1});
        expectUnreadable(question, "No answer", {"", " \n", ".", "$$"});
        expectUnreadable(
            question, "not understood",
            {"one", "nan", "inf", "±1", "x1", "1 m", "1%", R"(\sqrt[3]{1})", std::string("1\0", 2)});
        expectUnreadable(question, "divides by zero", {"1/0", "0/0"});
        expectUnreadable(question, "negative", {"sqrt(-1)"});
        expectUnreadable(question, "too large", {"1e999", "9^9^9", "ln(0)"});
        expectUnreadable(question, "not closed", {"(1", "sqrt(1"});
        expectUnreadable(question, "ends where", {"1 +", "b =", "√"});
        expectUnreadable(question, "before", {"1)", "1:8", "1.0.0", "1,,1", "()"});
        expectUnreadable(question, "differ", {"1 = 2"});
        expectUnreadable(question, "UTF-8", {std::string("\x96").append("1")});
        expectUnreadable(askingFor({1, 2}), "labels", {"w1=1, w1=2", "2, w1=1"});
    }

    void doesNotGuessAtWhatIsUnclear() {
        expectUnreadable(askingFor({1, -2}), "labels", {"α2 = 1, α5 = -2", "E3 = -2, E2 = 1"});
        expectUnreadable(askingFor({1, 2}), "2 entries", {"w=(1,2), b=3", "w = (1,2); b = 3"});
        expectUnreadable(askingFor({1 / rootOfTwo}), "exponent", {"2^-1/2", "0.5^1/2"});
        expectRight(askingFor({1 / rootOfTwo}), {"2^(-1/2)", "√2^2/2/√2", "approx. 0.71", "about 0.71"});
        expectRight(askingFor({0.447}), {"0.447 = 0.45", "0.447 ≈ 0.49", "0.48 = 0.447"});
    }

    void hasLimits() {
        const auto nested = [](std::size_t depth) {
            return std::string(depth, '(').append("1").append(depth, ')');
        };
        expectRight(askingFor({1}), {nested(32), std::string(999, ' ').append("1")});
        expectUnreadable(askingFor({1}), "32 levels", {nested(33), std::string(900, '-').append("1")});
        expectUnreadable(askingFor({1}), "1,000 characters",
                         {std::string(1001, '1'), std::string(1'000'000, '(')});
        expectUnreadable(askingForMap(0), "degree", {"(x1 + x2)^1000000, 1", "x1^11"});
    }

    void allowsOnePerCent() {
        expectRight(askingFor({1.0 / 3}), {"0.33", "0.3366"});
        expectRight(askingFor({100, 0}), {"99, 0", "101, -0.001"});
        expectWrong(askingFor({1.0 / 3}), "more digits", {"0.3299", "0.34", "0.32"});
        expectWrong(askingFor({1.0 / 3}), "not the answer", {"0.3"});
        expectWrong(askingFor({100, 0.01}), "One of the 2", {"100, 0.02"});
        expectWrong(askingFor({100, 0}), "", {"100, 0.002"});
        expectRight(askingFor({1e-17}), {"0", "-0"});
    }

    void namesSlips() {
        Question margin = askingFor({0.5});
        margin.slips = {{{0.501}, "The same."}, {{1}, "The whole street."}, {{-0.5}, "A forgotten bias."}};
        expectRight(margin, {"0.501"});
        expectWrong(margin, "more digits", {"0.5055"});
        expectWrong(margin, "whole street", {"1", "0.995"});
        expectWrong(margin, "bias", {"-1/2"});
        const Question w = askingFor({1, -2, 3});
        expectWrong(w, "all flipped", {"-1, 2, -3"});
        expectWrong(w, "one is flipped", {"1, 2, 3"});
        expectWrong(w, "order", {"3, 1, -2", "w1=-2, w2=1, w3=3"});
        expectWrong(w, "2 of the 3", {"1, 5, 5"});
        expectWrong(w, "None", {"5, 5, 5"});
    }

    void acceptsOtherOptima() {
        Question alpha = askingFor({0.5, 0.5});
        alpha.isAlsoRight = [](std::span<const double> given) { return given[0] + given[1] == 1; };
        expectRight(alpha, {"1/2, 1/2", "1/4, 3/4"});
        expectWrong(alpha, "Several answers", {"1, 1"});
        expectUnreadable(alpha, "2 entries", {"1"});
    }

    void readsWords() {
        const Question cases = askingForCases({0, 1, 2});
        expectRight(cases, {"zero, free, bound", "ZERO Free bound.", "(zero;free;bound)", "zero\nfree\nbound",
                            "zero/free/bound", "zero-free-bound", "<zero, free, bound>", "0,between,C",
                            "zero, free and bound", "0, 0<α<C, at the bound", "x3: bound, x1: zero, x2: free",
                            "α₁ = 0, α₂ is free, α₃ = C", "1. zero 2. free 3. bound",
                            "a) zero b) free c) bound", "point 1: zero, point 2: free, point 3: C",
                            "['zero', 'free', 'bound']", "x1 zero x2 free x3 bound"});
        expectWrong(cases, "order", {"free zero bound"});
        expectWrong(cases, "One of the 3", {"zero zero bound"});
        expectUnreadable(cases, "3 words are wanted", {"zero free"});
        expectUnreadable(
            cases, "zero, free or bound",
            {"zero, fre, bound", "zero, not free, bound", "0, 0.5, C", "zerofree bound", "x1 > 0, free, C"});
        const Question isKernel{
            .form = AnswerForm::Words, .answer = {0}, .choices = {{"no", {"n"}}, {"yes", {"y"}}}};
        expectRight(isKernel, {"no", "No.", "N", "\"no\"", "answer: NO!"});
        expectWrong(isKernel, "", {"yes"});
        expectUnreadable(isKernel, "", {"yes no", "not sure", ""});
    }

    void acceptsAnyValidFeatureMap() {
        expectRight(askingForMap(0),
                    {"(x1^2, x2^2, √2x1x2)", "φ(x) = (x₁², √2 x₁x₂, x₂²)", "x_1^2; sqrt(2)*x_1*x_2; x_2^2",
                     "x1**2, 1.414 x1 x2, x2*x2", "(x1^2, 1,414 x1x2, x2^2)", "x1^2,x2^2,1.41x1x2",
                     "[x1^2 x2^2 √2x1x2]", "-x2^2, -√2 x2x1, x1^2, 0", "(x1x1, x1x2, x2x1, x2x2)",
                     "(x1^2 - x2^2, 2x1x2, x1^2 + x2^2)/√2", "1/√2 (x1² −x2², 2 x1 x2, x1² +x2²)",
                     R"(\phi(x_1,x_2)=(x^2_1,\sqrt{2}\,x_{1}x_{2},x_2^{2})^\top)",
                     "(x1, x2) -> (x1^2, x2^2, 2/√2 x1 x2)", "φ1 = X1^2\nφ2 = X2^2\nφ3 = sqrt 2 X1 X2"});
        expectRight(askingForMap(2), {"(2,2x1,2x2,x1^2,x2^2,√2x1x2)", "(x1^2,x2^2,√2x1x2,2x1,2x2,2)",
                                      "x1^2, x2^2, √2x1x2, √2(x1 + x2), √2(x1 - x2), √2, √2"});
    }

    void namesSlipsInFeatureMaps() {
        expectWrong(askingForMap(0), "Square roots", {"x1^2, x2^2, 2x1x2"});
        expectWrong(askingForMap(3), "Square roots", {"x1^2, x2^2, 2x1x2, 6x1, 6x2, 9"});
        expectWrong(askingForMap(1), "constant", {"x1^2, x2^2, √2x1x2, √2x1, √2x2"});
        expectWrong(askingForMap(0), "one has the wrong factor", {"x1^2, x2^2, x1x2"});
        expectWrong(askingForMap(0), "no feature", {"x1^2, x2^2"});
        expectWrong(askingForMap(0), "does not have",
                    {"x1^2, x2^2, √2x1x2, 0.1", "x1^2, x2^2, √2x1x2 + 0.01x1^3"});
        expectWrong(askingForMap(0), "mixed terms", {"x1^2 + x2^2, √2x1x2", "x1^2 + x2^2 + √2x1x2"});
        expectWrong(askingForMap(0), "more digits", {"x1^2, x2^2, 1.45x1x2"});
        expectWrong(askingForMap(200), "wrong factor", {"1.1x1^2, x2^2, √2x1x2, 20x1, 20x2, 200"});
        expectUnreadable(askingForMap(0), "not understood", {"x^2, y^2, √2xy", "x1^2, x3^2"});
        expectUnreadable(askingForMap(0), "root covers", {"x1^2, x2^2, sqrt(2x1x2)", "1/x1, x2"});
        expectUnreadable(askingForMap(0), "not clear", {"x1^2 x2^2 √2 x1 x2", "x1^2,1,414x1x2,x2^2"});
    }

    void rotatedFeatureMapsAreRight() {
        Random random(3);
        for (int trial = 0; trial < 40; ++trial) {
            const double angle = random.uniform(0.3, 1.2);
            const auto rotated = [angle](double error) {
                return QString("%1 x1^2 + %2 √2 x1 x2, -%2 x1^2 + %3 √2 x1 x2, x2^2")
                    .arg(std::cos(angle))
                    .arg(std::sin(angle))
                    .arg(std::cos(angle) + error)
                    .toStdString();
            };
            expectRight(askingForMap(0), {rotated(0)});
            expectWrong(askingForMap(0), "", {rotated(0.1)});
        }
    }

    void randomListsAreReadInEverySpelling() {
        Random random(16);
        const std::array separators{"; ", ";", " ", "\n", ", ", "\u00A0", ","};
        const std::array frames{"%1", "(%1)", "[ %1 ]^T", "w = <%1>."};
        for (int trial = 0; trial < 600; ++trial) {
            const bool hasDecimalCommas = random.below(2) == 0;
            std::vector<double> values(1 + random.below(5));
            QStringList texts;
            for (double& value : values) {
                const SpeltNumber number = randomSpelling(random, hasDecimalCommas);
                value = number.value;
                texts.push_back(number.text);
            }
            const QString list =
                texts.join(separators.at(random.below(separators.size() - (hasDecimalCommas ? 1 : 0))));
            const std::string typed = QString(frames.at(values.size() == 1 ? 0 : random.below(frames.size())))
                                          .arg(list)
                                          .toStdString();
            const Marking marking = markAnswer(askingFor(values), typed);
            // "1,5 (2/3)" might be 1 and 5·(2/3).
            if (hasDecimalCommas && !list.contains(QRegularExpression("[;\\n]|, ")) &&
                qt(marking.comment).contains("which commas")) {
                continue;
            }
            QVERIFY2(marking.result == Marking::Result::Right,
                     qPrintable(qt(typed) + ": " + qt(marking.comment)));
            double& changed = values[random.below(values.size())];
            changed = changed == 0 ? 0.1 : changed * 1.02;
            QVERIFY2(markAnswer(askingFor(values), typed).result == Marking::Result::Wrong, typed.c_str());
        }
    }

    void writesAnswersExactly() {
        setWritesDecimals(true);
        const auto restore = qScopeGuard([] { setWritesDecimals(false); });
        QCOMPARE(qt(answerText(askingFor({0.25, -1e-17, -1 / rootOfTwo}))), "(1/4, 0, -1/√2)");
        QCOMPARE(qt(answerText(askingFor({-1234, 7.0 / 145, std::exp(-1)}))), "(-1234, 7/145, 0.36788)");
        QCOMPARE(qt(answerText(askingForMatrix({1, -2, 3, 4}))), "[1, -2; 3, 4]");
        QCOMPARE(qt(answerText(askingForCases({2, 0}))), "bound, zero");
        QCOMPARE(qt(answerText(askingForMap(1))), "(x1^2, x2^2, √2 x1 x2, √2 x1, √2 x2, 1)");
        Random random(5);
        for (int trial = 0; trial < 100; ++trial) {
            const double exact = randomSpelling(random, false).value;
            const double any = random.normal() * std::pow(10, random.uniform(-12, 12));
            for (const Question& question :
                 {askingFor({any}), askingForMatrix({exact, any, -any, 0}), askingForMap(std::abs(exact))}) {
                const std::string typed = answerText(question);
                QVERIFY2(markAnswer(question, typed).result == Marking::Result::Right, typed.c_str());
            }
        }
    }

    void adviceDoesNotDependOnTheAnswer() {
        QCOMPARE(typingAdvice(askingFor({1, 2, 3})), typingAdvice(askingFor({0, 0, 5})));
        QCOMPARE(typingAdvice(askingForMap(0)), typingAdvice(askingForMap(1)));
        CHECK_CONTAINS(qt(typingAdvice(askingForMatrix({1, 2, 3, 4}))), "2 rows of 2");
        CHECK_CONTAINS(qt(typingAdvice(askingForCases({0, 1}))), "zero, free or bound");
    }

    void theFuzzersFindsAreHarmless() {
        const QFileInfoList finds = QDir(TEST_DATA_DIR "/fuzz").entryInfoList(QDir::Files);
        QVERIFY(!finds.empty());
        for (const QFileInfo& find : finds) {
            QFile file(find.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(answerLawsHold(file.readAll().toStdString()), qPrintable(find.fileName()));
        }
    }
};

static const bool hasMarkingTest = registerSuite<MarkingTest>();

#include "marking_test.moc"
