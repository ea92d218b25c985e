#include "core/analysis/hand_numbers.h"
#include "core/analysis/hand_solution.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <map>
#include <valarray>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

using HandValue = std::valarray<double>;
using HandSymbols = std::map<std::string, HandValue>;

/// Does the arithmetic of one side of an equation, as a reader would. What it cannot read gives no value.
class SideReader {
public:
    SideReader(const Formula& side, const HandSymbols& symbols) : rest_(side.atoms), symbols_(symbols) {}

    HandValue whole() {
        if (const auto known = symbols_.find(plainText({{rest_.begin(), rest_.end()}}));
            known != symbols_.end()) {
            return known->second;
        }
        const HandValue value = sum();
        return rest_.empty() && isRead_ ? value : HandValue();
    }

private:
    bool skip(std::string_view text) {
        const bool isNext = !rest_.empty() && rest_.front().text == text && rest_.front().parts.empty();
        rest_ = rest_.subspan(isNext ? 1 : 0);
        return isNext;
    }

    HandValue sum() {
        HandValue total = skip("−") ? HandValue(-product()) : product();
        for (bool adds = false; isRead_ && ((adds = skip("+")) || skip("−"));) {
            const HandValue term = product();
            isRead_ = isRead_ && term.size() == total.size();
            if (isRead_) {
                total += adds ? term : HandValue(-term);
            }
        }
        return total;
    }

    HandValue product() {
        HandValue total = single();
        while (isRead_ && !rest_.empty() && rest_.front().kind != Atom::Kind::Operator &&
               rest_.front().text != ")" && rest_.front().text != ", ") {
            skip("·");
            const HandValue next = single();
            isRead_ = isRead_ && total.size() == 1;
            total = HandValue(next * total[0]);
        }
        return total;
    }

    HandValue single() {
        if (skip("(")) {
            const HandValue first = sum();
            std::vector<double> entries(std::begin(first), std::end(first));
            while (skip(", ")) {
                entries.push_back(sum()[0]);
            }
            isRead_ = skip(")") && isRead_;
            return {entries.data(), entries.size()};
        }
        Atom atom = rest_.empty() ? Atom() : rest_.front();
        rest_ = rest_.subspan(rest_.empty() ? 0 : 1);
        const bool isSquared = plainText(std::exchange(atom.superscript, {})) == "2";
        const HandValue value = valueOf(atom);
        isRead_ = isRead_ && value.size() > 0;
        return isRead_ ? HandValue(std::pow(value, isSquared ? 2.0 : 1.0)) : HandValue(0.0, 1);
    }

    HandValue valueOf(const Atom& atom) const {
        if (atom.kind == Atom::Kind::Number) {
            return HandValue(atom.value, 1);
        }
        if (atom.kind == Atom::Kind::Fenced) {
            return SideReader(atom.parts.front(), symbols_).whole();
        }
        const std::string text = plainText({{atom}});
        if (const auto known = symbols_.find(text); known != symbols_.end()) {
            return known->second;
        }
        const std::optional<double> number = text == "1/2" ? 0.5 : parseNumber(text);
        return number ? HandValue(*number, 1) : HandValue();
    }

    std::span<const Atom> rest_;
    const HandSymbols& symbols_;
    bool isRead_ = true;
};

/// What the letters stand for, from the trained model.
HandSymbols symbolsOf(const Run& run) {
    const Snapshot last = lastSnapshot(run);
    const Weights& weights = *last.weights;
    HandSymbols symbols;
    const auto set = [&symbols](const std::string& name, double value) {
        symbols[name] = HandValue(value, 1);
    };
    HandValue alpha(run.set->size());
    double sum = 0;
    for (std::size_t i = 0; i < alpha.size(); ++i) {
        const std::array index{subscriptText(std::to_string(i + 1))};
        const double y = run.set->labels[i];
        alpha[i] = weights.alpha(i);
        sum += weights.coef[i];
        set(filled("α%1", index), alpha[i]);
        set(filled("y%1", index), y);
        set(filled("f(x%1)", index), last.f[i]);
        set(filled("y%1 f(x%1)", index), y * last.f[i]);
        set(filled("ξ%1", index), 1 - y * last.f[i]);
    }
    symbols["α"] = alpha;
    set("Σ_i α_iy_i", sum);
    set("b", weights.expansion.bias());
    set("Q(α)", last.dual->objective.value_or(missingNumber));
    set("‖w‖²", weights.squaredNorm);
    set("1/(‖w‖)", 1 / std::sqrt(weights.squaredNorm));
    set("2/(‖w‖)", 2 / std::sqrt(weights.squaredNorm));
    set(last.dual->caps.differ() ? "C_+" : "C", last.dual->caps.positive);
    if (const std::vector<double> w = weightVector(last); !w.empty()) {
        symbols["w"] = HandValue(w.data(), w.size());
    }
    return symbols;
}

bool relationHolds(const HandValue& left, const std::string& relation, const HandValue& right) {
    const double slack = 1e-6 * (1 + std::abs(left).max());
    if (relation == "=") {
        return left.size() == right.size() && std::abs(left - right).max() <= slack;
    }
    if (relation == "<" || relation == ">") {
        return relation == "<" ? left[0] < right[0] : left[0] > right[0];
    }
    return (relation == "≤" ? left[0] - right[0] : right[0] - left[0]) <= slack;
}

/// Counts the relations of a line that can be read, and says whether they all hold.
bool lineHolds(const Formula& line, const HandSymbols& symbols, int& checked) {
    Formula side;
    HandValue left;
    std::string relation;
    bool holds = true;
    int depth = 0;
    for (const Atom& atom : (line + math::words(".")).atoms) {
        depth +=
            static_cast<int>(atom.text == "(" && atom.parts.empty()) - static_cast<int>(atom.text == ")");
        const bool relates = atom.kind == Atom::Kind::Operator && atom.text != "+" && atom.text != "−";
        if (!relates && atom.kind != Atom::Kind::Words && !(depth == 0 && atom.text == ", ")) {
            side.atoms.resize(side.atoms.size() + (atom.kind == Atom::Kind::Space ? 0 : 1), atom);
            continue;
        }
        const HandValue right = SideReader(side, symbols).whole();
        if (left.size() > 0 && right.size() > 0) {
            holds = holds && relationHolds(left, relation, right);
            ++checked;
        }
        // A side that cannot be read is passed over, as in "b ≥ y − w·x = 2".
        if (right.size() > 0 || !relates) {
            left = relates ? right : HandValue();
            relation = atom.text;
        }
        side = {};
    }
    return holds;
}

QString workingOf(const Scene& scene) {
    QStringList lines;
    for (const SolutionPart& part : handSolution(train(scene))) {
        for (const Formula& line : part.card.lines) {
            lines << qt(plainText(line));
        }
    }
    return lines.join('\n');
}

Scene smallRandomScene(Random& random) {
    const std::array kernels{"linear", "linear", "poly(p=2)", "poly(p=4, gamma=0.1)", "gaussian(sigma=2)",
                             "tanh"};
    const std::array costs{"inf", "inf", "1", "0.05", "2, weight=3"};
    const std::array biases{"free", "free", "absorbed", "none"};
    std::vector<Labelled> points(2 + random.below(random.below(4) == 0 ? mostHandPoints - 1 : 4));
    for (std::size_t i = 0; i < points.size(); ++i) {
        const int label = i % 2 == 0 ? 1 : -1;
        points[i] = {static_cast<double>(random.below(4)) + label, static_cast<double>(random.below(4)) - 1,
                     label};
    }
    const char* kernel = kernels.at(random.below(kernels.size()));
    const std::array<std::string, 2> settings{costs.at(random.below(costs.size())),
                                              biases.at(random.below(biases.size()))};
    return sceneOf(points, kernel, filled("svm(C=%1, bias=%2)", settings));
}

} // namespace

class HandSolutionTest : public QObject {
    Q_OBJECT

private slots:
    void theTextbookCase() {
        const QString working =
            workingOf(sceneOf({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}, "linear", "svm(C=inf)"));
        for (const char* line :
             {"(18 21 6; 21 25 7; 6 7 2)",
              "α₁ + α₂ + α₃ − 1/2(18α₁² + 25α₂² + 2α₃² + 42α₁α₂ − 12α₁α₃ − 14α₂α₃)", "α₁ + α₂ − α₃ = 0",
              "18α₁ − 6α₃ + b = 1", "8α₁ = 2", "The solution is\nα = (1/4, 0, 1/4)",
              "(1/4)(3, 3) − (1/4)(1, 1) = (1/2, 1/2)", ") = −2", "= 3/2\nBeyond the margin", "= √2.",
              "= 2√2."}) {
            CHECK_CONTAINS(working, line);
        }
        QVERIFY(!working.contains("rounded"));
    }

    void everyEquationIsTrue() {
        Random random(16);
        int checked = 0;
        int rivals = 0;
        for (int trial = 0; trial < 250; ++trial) {
            const Run run = train(smallRandomScene(random));
            if (run.verdict.outcome != Outcome::Converged && run.verdict.outcome != Outcome::NoBoundary) {
                CHECK_CONTAINS(errorOf<InputError>([&] { handSolution(run); }), qt(run.verdict.headline));
                continue;
            }
            const HandSymbols symbols = symbolsOf(run);
            std::vector<SolutionPart> parts = handSolution(run);
            QCOMPARE(parts.size(), 8U);
            parts.push_back({.card = handAnswer(run)});
            for (const SolutionPart& part : parts) {
                for (const Formula& line : part.card.lines) {
                    QVERIFY2(lineHolds(line, symbols, checked),
                             qPrintable(QString("%1: %2").arg(trial).arg(qt(plainText(line)))));
                }
            }
            const HandNumbers numbers(run, {});
            const std::vector<double> other = otherOptimum(numbers, {}).value_or(numbers.alpha);
            rivals += other != numbers.alpha ? 1 : 0;
            double objective = 0;
            double balance = 0;
            for (std::size_t i = 0; i < other.size(); ++i) {
                QVERIFY(other[i] >= 0 && other[i] <= numbers.cap(i) + 1e-12);
                balance += other[i] * numbers.y[i];
                objective += other[i];
                for (std::size_t j = 0; j < other.size(); ++j) {
                    objective -=
                        other[i] * other[j] * numbers.y[i] * numbers.y[j] * numbers.trained(i, j) / 2;
                }
            }
            CHECK_NEAR(objective, symbols.at("Q(α)")[0], 1e-6);
            QVERIFY(numbers.bias != BiasMode::Free || std::abs(balance) < 1e-6);
        }
        QVERIFY2(checked > 8000 && rivals > 5, qPrintable(QString("%1, %2").arg(checked).arg(rivals)));
    }

    void aFalseEquationWouldBeNoticed() {
        using namespace math;
        int checked = 0;
        const Formula left = number(2) + text("·") + factor(-3) + op("+") + var("b") + op("=");
        const HandSymbols symbols{{"b", HandValue(1.0, 1)}};
        QVERIFY(lineHolds(left + number(-5), symbols, checked) &&
                !lineHolds(left + number(7), symbols, checked));
    }

    void tiesAreSaid() {
        const auto linear = [](const std::vector<Labelled>& points, const char* learner = "svm(C=inf)") {
            return workingOf(sceneOf(points, "linear", learner));
        };
        CHECK_CONTAINS(linear({{0, 1, 1}, {2, 1, 1}, {0, -1, -1}, {2, -1, -1}}), "Other α are just as good");
        // Four points lie on the margins here too, but no weight can move to the outer two.
        QVERIFY(!linear({{0, 1, 1}, {2, 1, 1}, {0, -1, -1}, {-2, -1, -1}}).contains("Other α"));
        CHECK_CONTAINS(linear({{1, 0, 1}, {-1, 0, -1}}, "svm(C=0.25)"),
                       "Any −1/2 ≤ b ≤ 1/2 is as good. We take b = 0.");
    }

    void featuresAndItems() {
        CHECK_CONTAINS(workingOf(example("xor")), "φ(x) = (x₁², x₂², √2x₁x₂, √2x₁, √2x₂, 1)");
        CHECK_CONTAINS(workingOf(example("xor", "gaussian")), "shown rounded");
        const Scene strings{itemsOf({std::string("abab"), std::string("bbba"), std::string("aab")}),
                            parseKernel("spectrum(p=2)"), parseLearner("svm(C=inf)")};
        CHECK_CONTAINS(workingOf(strings), "abab");
        int checked = 0;
        const Run run = train(strings);
        for (const SolutionPart& part : handSolution(run)) {
            for (const Formula& line : part.card.lines) {
                QVERIFY2(lineHolds(line, symbolsOf(run), checked), plainText(line).c_str());
            }
        }
    }

    void refusalsSayWhatToDo() {
        const auto reason = [](const Scene& scene) { return errorOf<InputError>([&] { workingOf(scene); }); };
        CHECK_CONTAINS(reason(example("xor", "linear", "svm(C=inf)")), "lower C");
        CHECK_CONTAINS(reason(sceneOf({{1, 1, 1}}, "linear", "svm")), "one class");
        CHECK_CONTAINS(reason(example("moons(n=14)", "linear", "svm")), "up to 12 points");
        for (const char* learner : {"perceptron", "nu-svm", "ridge", "knn", "mkl"}) {
            CHECK_CONTAINS(reason(example("xor", "poly(p=2)", learner)), "only the SVM");
        }
    }
};

static const bool hasHandSolutionTest = registerSuite<HandSolutionTest>();

#include "hand_solution_test.moc"
