#include "core/analysis/hand_solution.h"

#include "core/analysis/hand_numbers.h"
#include "core/data/item.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace kernelscope {

namespace paper {
namespace {

using namespace math;
using Subject = SolutionPart::Subject;
using Indices = std::vector<std::size_t>;

// A wider matrix is written row by row, so that its lines can break.
constexpr std::size_t mostMatrixColumns = 6;
// A longer sum is given by its value.
constexpr std::size_t mostProducts = 6;

/// A translated sentence that begins with a word, with these formulas for %1, %2 and so on.
Formula sentence(std::string_view pattern, const std::vector<Formula>& formulas = {}) {
    Formula line;
    for (std::size_t at = pattern.find('%'); at < pattern.size() - 1 && !pattern.empty();
         at = pattern.find('%')) {
        line += words(pattern.substr(0, at));
        if (const auto which = static_cast<std::size_t>(pattern[at + 1] - '1'); which < formulas.size()) {
            line += formulas[which];
        }
        pattern.remove_prefix(at + 2);
    }
    return pattern.empty() ? line : line + words(pattern);
}

Formula is(const Formula& right) {
    return op("=") + right;
}
Formula alphaAt(std::size_t i) {
    return var("α").sub(pointNumber(i));
}
Formula labelAt(std::size_t i) {
    return var("y").sub(pointNumber(i));
}
Formula xAt(std::size_t i) {
    return vec("x").sub(pointNumber(i));
}
Formula phiOf(const Formula& x) {
    return var("φ") + brackets(x);
}
Formula fAt(const Formula& x) {
    return var("f") + brackets(x);
}
Formula indexed(std::string_view name, std::string_view index) {
    return var(name).sub(var(index));
}
Formula sumOver(std::string_view index) {
    return text("Σ").sub(var(index)) + text(" ") + indexed("α", index) + indexed("y", index);
}
Formula normOfW() {
    return text("‖") + vec("w") + text("‖");
}
Formula squared(const Formula& base) {
    return base.sup(text("2"));
}
Formula orZero(const Formula& sum) {
    return sum.empty() ? number(0) : sum;
}
Formula oneHalf() {
    return compound(Atom::Kind::SmallFraction, {text("1"), text("2")});
}

Formula listOf(const std::vector<Formula>& entries) {
    Formula list;
    for (const Formula& entry : entries) {
        list += list.empty() ? entry : text(", ") + entry;
    }
    return list;
}

Formula tupleOf(const std::vector<double>& values) {
    std::vector<Formula> entries(values.size());
    std::ranges::transform(values, entries.begin(), number);
    return brackets(listOf(entries));
}

void addTerm(Formula& sum, double coefficient, const Formula& term = {}) {
    if (coefficient != 0) {
        appendTerm(sum, coefficient, term);
    }
}

/// a₁·b₁ + a₂·b₂ + …, without the terms whose first factor is 0.
Formula products(const std::vector<double>& left, const std::vector<double>& right) {
    Formula sum;
    for (std::size_t d = 0; d < left.size(); ++d) {
        if (left[d] != 0) {
            const char* sign = left[d] < 0 ? "−" : "+";
            sum += sum.empty() ? text(left[d] < 0 ? sign : "") : op(sign);
            sum += factor(std::abs(left[d])) + text("·") + factor(right[d]);
        }
    }
    return orZero(sum);
}

Indices pointsWhere(const HandNumbers& n, const std::function<bool(std::size_t)>& holds) {
    Indices points;
    for (std::size_t i = 0; i < n.size(); ++i) {
        if (holds(i)) {
            points.push_back(i);
        }
    }
    return points;
}

Indices supportOf(const HandNumbers& n) {
    return pointsWhere(n, [&n](std::size_t i) { return n.alpha[i] > 0; });
}
Indices freeOf(const HandNumbers& n) {
    return pointsWhere(n, [&n](std::size_t i) { return n.isFree(i); });
}

Formula eachOf(const Indices& points, const std::function<Formula(std::size_t)>& written) {
    std::vector<Formula> entries(points.size());
    std::ranges::transform(points, entries.begin(), written);
    return listOf(entries);
}

bool isInInputSpace(const HandNumbers& n) {
    return !n.w.empty() && n.features.empty();
}
Formula imageOf(const HandNumbers& n, const Formula& x) {
    return isInInputSpace(n) ? x : phiOf(x);
}

Formula capOf(const HandNumbers& n, double label) {
    return n.caps.differ() ? var("C").sub(text(label > 0 ? "+" : "−")) : var("C");
}

/// w·φ(xᵢ) with its numbers.
Formula scoreWritten(const HandNumbers& n, std::size_t i) {
    if (isInInputSpace(n)) {
        return products(n.w, n.images[i]);
    }
    std::vector<double> coef(n.size());
    for (std::size_t j = 0; j < n.size(); ++j) {
        coef[j] = n.coef(j);
    }
    return supportOf(n).size() > mostProducts ? number(n.scores[i]) : products(coef, n.k[i]);
}

Formula givenPoint(const HandNumbers& n, const TrainingSet& set, std::size_t i) {
    constexpr std::size_t mostLetters = 30;
    const Formula label = labelAt(i) + is(text(n.y[i] > 0 ? "+1" : "−1"));
    if (set.hasItems() && !isInInputSpace(n)) {
        return sentence(translated("Item %1 is %2, with %3."),
                        {pointNumber(i), words(itemText(*set.items[i], mostLetters)), label});
    }
    const Vec2 place = set.places[i];
    const std::vector<double> plain =
        set.hasOneFeature ? std::vector{place.x1} : std::vector{place.x1, place.x2};
    return xAt(i) + is(tupleOf(set.hasItems() ? n.images[i] : plain)) + text(", ") + space(0.6) + label;
}

SolutionPart kernelPart(const HandNumbers& n, const Run& run) {
    std::vector<Formula> lines;
    lines.reserve(2 * n.size() + 3);
    for (std::size_t i = 0; i < n.size(); ++i) {
        lines.push_back(givenPoint(n, *run.set, i));
    }
    lines.push_back(var("k") + brackets(vec("x") + text(", ") + vec("z")) + is(run.scene.kernel.formula()));
    lines.push_back(var("K").sub(text("12")) + is(var("k") + brackets(xAt(0) + text(", ") + xAt(1))) +
                    (isInInputSpace(n) ? is(products(n.images[0], n.images[1])) : Formula()) +
                    is(number(n.k[0][1])));
    std::vector<Formula> rows(n.size());
    for (std::size_t i = 0; i < n.size(); ++i) {
        for (const double value : n.k[i]) {
            rows[i] += compound(Atom::Kind::Group, {number(value)});
        }
        if (n.size() > mostMatrixColumns) {
            lines.push_back(
                sentence(translated("Row %1 of %2 is %3."), {pointNumber(i), var("K"), tupleOf(n.k[i])}));
        }
    }
    if (n.size() <= mostMatrixColumns) {
        lines.push_back(var("K") + is(fenced("(", compound(Atom::Kind::Matrix, rows), ")")));
    }
    return {Subject::Kernel, {translated("The kernel values"), lines}, {}};
}

Formula objectiveName() {
    return var("Q") + brackets(vec("α"));
}

SolutionPart dualPart(const HandNumbers& n) {
    const bool absorbs = n.bias == BiasMode::Absorbed;
    Formula linear;
    Formula squares;
    for (std::size_t i = 0; i < n.size(); ++i) {
        addTerm(linear, 1, alphaAt(i));
        addTerm(squares, n.trained(i, i), squared(alphaAt(i)));
    }
    for (std::size_t i = 0; i < n.size(); ++i) {
        for (std::size_t j = i + 1; j < n.size(); ++j) {
            addTerm(squares, 2 * n.y[i] * n.y[j] * n.trained(i, j), alphaAt(i) + alphaAt(j));
        }
    }
    const Formula entry = indexed("K", "ij");
    return {
        Subject::Dual,
        {translated("The dual"),
         {sentence(absorbs ? translated("The bias is absorbed, which adds 1 to each kernel value. Maximise")
                           : translated("Maximise")),
          objectiveName() + is(text("Σ").sub(var("i")) + text(" ") + indexed("α", "i")) + op("−") +
              oneHalf() + text(" ") + text("Σ").sub(var("ij")) + text(" ") + indexed("α", "i") +
              indexed("α", "j") + indexed("y", "i") + indexed("y", "j") +
              (absorbs ? brackets(entry + op("+") + text("1")) : entry),
          objectiveName() + is(linear) + op("−") + oneHalf() + brackets(orZero(squares))}},
        {}};
}

SolutionPart constraintPart(const HandNumbers& n) {
    std::vector<Formula> lines;
    const auto box = [&n](double label) {
        return text("0") + op("≤") + indexed("α", "i") + op("≤") + capOf(n, label) +
               is(number(n.caps.of(label)));
    };
    if (n.isHard()) {
        lines = {sentence(translated("The margin is hard, so %1, with no upper bound."),
                          {indexed("α", "i") + op("≥") + text("0")})};
    } else if (n.caps.differ()) {
        lines = {sentence(translated("The margin is soft, so %1 in the class +1, and %2 in the class −1."),
                          {box(1), box(-1)})};
    } else {
        lines = {sentence(translated("The margin is soft, so %1."), {box(1)})};
    }
    if (n.bias == BiasMode::Free) {
        Formula sum;
        for (std::size_t i = 0; i < n.size(); ++i) {
            addTerm(sum, n.y[i], alphaAt(i));
        }
        lines.push_back(sumOver("i") + is(sum) + is(number(0)));
    } else {
        lines.push_back(
            sentence(translated("There is no separate bias, so %1 need not be 0."), {sumOver("i")}));
    }
    return {Subject::Constraint, {translated("The constraints"), lines}, {}};
}

/// Σ weight(j)·αⱼ, with the α that are at a bound put in.
Formula inFreeAlphas(const HandNumbers& n, const std::function<double(std::size_t)>& weight) {
    Formula sum;
    std::vector<double> known;
    for (std::size_t j = 0; j < n.size(); ++j) {
        if (n.isFree(j)) {
            addTerm(sum, weight(j), alphaAt(j));
        } else {
            known.push_back(weight(j) * n.alpha[j]);
        }
    }
    addTerm(sum, sumByHand(known));
    return sum;
}

// Σαy = 0 gives the last free α, and the difference of two equations has no b.
void addElimination(const HandNumbers& n, const Indices& unknown, std::vector<Formula>& lines) {
    const std::size_t p = unknown.back();
    const Formula given =
        alphaAt(p) +
        is(orZero(inFreeAlphas(n, [&](std::size_t j) { return j == p ? 0 : -n.y[p] * n.y[j]; })));
    std::vector<Formula> reduced;
    for (const std::size_t i : unknown) {
        const Formula left = inFreeAlphas(n, [&](std::size_t j) {
            return n.y[j] * sumByHand({n.k[i][j], -n.k[p][j], -n.k[i][p], n.k[p][p]});
        });
        if (!left.empty()) {
            reduced.push_back(left + is(number(n.y[i] - n.y[p])));
        }
    }
    if (!reduced.empty()) {
        lines.push_back(sentence(
            translated("Put in %1, and subtract the equation of %2 from the others to be rid of %3:"),
            {given, xAt(p), var("b")}));
        lines.insert(lines.end(), reduced.begin(), reduced.end());
    }
}

void addEquations(const HandNumbers& n, const Indices& unknown, std::vector<Formula>& lines) {
    const bool hasB = n.bias == BiasMode::Free;
    lines.push_back(sentence(translated("On the margin: %1. There %2, which gives"),
                             {eachOf(unknown, xAt), fAt(vec("x").sub(var("i"))) + is(indexed("y", "i"))}));
    for (const std::size_t i : unknown) {
        Formula sum = inFreeAlphas(n, [&](std::size_t j) { return n.y[j] * n.trained(i, j); });
        addTerm(sum, hasB ? 1 : 0, var("b"));
        lines.push_back(fAt(xAt(i)) + is(orZero(sum)) + is(number(n.y[i])));
    }
    if (hasB) {
        lines.push_back(sumOver("i") + is(inFreeAlphas(n, [&n](std::size_t j) { return n.y[j]; })) +
                        is(number(0)));
        addElimination(n, unknown, lines);
    }
}

SolutionPart alphaPart(const HandNumbers& n, const Monitor& monitor) {
    const Indices support = supportOf(n);
    std::vector<Formula> lines{sentence(translated("Guess the support vectors, solve for their α, and check "
                                                   "the guess at the end. Here they are %1."),
                                        {eachOf(support, xAt)})};
    if (const Indices idle = pointsWhere(n, [&n](std::size_t i) { return n.alpha[i] == 0; }); !idle.empty()) {
        lines.push_back(sentence(translated("That leaves %1."),
                                 {eachOf(idle, [](std::size_t i) { return alphaAt(i) + is(number(0)); })}));
    }
    if (const Indices capped = pointsWhere(n, [&n](std::size_t i) { return n.isCapped(i); });
        !capped.empty()) {
        lines.push_back(sentence(translated("At the upper bound: %1."), {eachOf(capped, [&n](std::size_t i) {
                                     return alphaAt(i) + is(number(n.alpha[i]));
                                 })}));
    }
    const Indices unknown = freeOf(n);
    if (!unknown.empty()) {
        addEquations(n, unknown, lines);
    }
    const std::optional<std::vector<double>> other = otherOptimum(n, monitor);
    const char* solved = other ? translated("One solution is") : translated("The solution is");
    lines.push_back(sentence(unknown.empty() ? translated("No α is left to solve for:") : solved));
    lines.push_back(vec("α") + is(tupleOf(n.alpha)));
    std::vector<double> terms = n.alpha;
    terms.push_back(-(n.squaredNorm + (n.bias == BiasMode::Absorbed ? n.b * n.b : 0)) / 2);
    lines.push_back(objectiveName() + is(number(sumByHand(terms))));
    if (other) {
        lines.push_back(
            sentence(translated("Other α are just as good, and give the same %1. One of them is %2."),
                     {var("f"), tupleOf(*other)}));
    }
    return {Subject::Alpha, {translated("Finding α"), lines}, support};
}

SolutionPart weightsPart(const HandNumbers& n) {
    const Indices support = supportOf(n);
    std::vector<Formula> lines;
    if (!n.features.empty()) {
        std::vector<Formula> names(n.features.size());
        std::ranges::transform(n.features, names.begin(), &Feature::formula);
        lines.push_back(phiOf(vec("x")) + is(brackets(listOf(names))));
    }
    Formula sum;
    for (const std::size_t i : support) {
        addTerm(sum, n.coef(i),
                n.w.empty() ? var("k") + brackets(xAt(i) + text(", ") + vec("x")) : tupleOf(n.images[i]));
    }
    const Formula definition = vec("w") + is(sumOver("i") + imageOf(n, vec("x").sub(var("i"))));
    if (n.w.empty()) {
        lines.push_back(
            n.isSemidefinite
                ? sentence(translated("This kernel has no short feature map, so %1 stays a sum:"),
                           {definition})
                : sentence(translated("This kernel may have no feature map, so %1 only stands for a sum:"),
                           {vec("w") + text("·") + phiOf(vec("x"))}));
        lines.push_back(vec("w") + text("·") + phiOf(vec("x")) + is(orZero(sum)));
    } else {
        lines.push_back(definition + is(orZero(sum)) + is(tupleOf(n.w)));
    }
    return {Subject::Weights, {translated("The weight vector"), lines}, support};
}

/// Without a free support vector, each point bounds b from one side.
struct BiasBound {
    double value = 0;
    bool isLower = false;
};

BiasBound boundFrom(const HandNumbers& n, std::size_t i) {
    return {sumByHand({n.y[i], -n.scores[i]}), (n.y[i] > 0) != n.isCapped(i)};
}

Formula biasRange(const HandNumbers& n) {
    double low = -infinity;
    double high = infinity;
    for (std::size_t i = 0; i < n.size(); ++i) {
        const BiasBound bound = boundFrom(n, i);
        low = bound.isLower ? std::max(low, bound.value) : low;
        high = bound.isLower ? high : std::min(high, bound.value);
    }
    return high - low > 1e-9 ? number(low) + op("≤") + var("b") + op("≤") + number(high) : Formula();
}

Formula biasFrom(const HandNumbers& n, std::size_t i, std::string_view relation) {
    return var("b") + op(relation) + labelAt(i) + op("−") + vec("w") + text("·") + imageOf(n, xAt(i)) +
           is(number(n.y[i])) + op("−") + brackets(scoreWritten(n, i)) + is(number(boundFrom(n, i).value));
}

SolutionPart biasPart(const HandNumbers& n) {
    SolutionPart part{Subject::Bias, {translated("The bias"), {}}, {}};
    std::vector<Formula>& lines = part.card.lines;
    if (n.bias == BiasMode::None) {
        lines = {sentence(translated("This model has no bias: %1."), {var("b") + is(number(0))})};
    } else if (n.bias == BiasMode::Absorbed) {
        Formula sum;
        for (std::size_t i = 0; i < n.size(); ++i) {
            addTerm(sum, n.coef(i));
        }
        lines = {sentence(translated("An absorbed bias is the weight of the constant feature 1:")),
                 var("b") + is(sumOver("i")) + is(orZero(sum)) + is(number(n.b))};
    } else if (const Indices onMargin = freeOf(n); !onMargin.empty()) {
        const std::size_t s = onMargin.front();
        part.points = {s};
        lines = {sentence(translated("The support vector %1 is on its margin, so %2:"),
                          {xAt(s), fAt(xAt(s)) + is(labelAt(s))}),
                 biasFrom(n, s, "=")};
    } else {
        const Formula margin = var("y") + text("·") + var("f");
        lines = {sentence(translated("Every α is at a bound, so no point need be on its margin. Each only "
                                     "bounds %1, by %2 where α is 0 and by %3 elsewhere:"),
                          {var("b"), margin + op("≥") + text("1"), margin + op("≤") + text("1")})};
        for (std::size_t i = 0; i < n.size(); ++i) {
            lines.push_back(biasFrom(n, i, boundFrom(n, i).isLower ? "≥" : "≤"));
        }
        const Formula range = biasRange(n);
        const Formula taken = var("b") + is(number(n.b));
        lines.push_back(range.empty()
                            ? sentence(translated("These leave only %1."), {taken})
                            : sentence(translated("Any %1 is as good. We take %2."), {range, taken}));
    }
    lines.push_back(n.model);
    return part;
}

Formula kktCase(const HandNumbers& n, std::size_t i) {
    const Formula atCap = alphaAt(i) + is(capOf(n, n.y[i]));
    const Formula atZero = alphaAt(i) + is(number(0));
    const double margin = n.margins[i];
    if (margin > 1) {
        return sentence(translated("Beyond the margin, with %1."), {atZero});
    }
    if (margin == 1) {
        const Formula between = n.isHard() ? alphaAt(i) + op(">") + number(0)
                                           : number(0) + op("<") + alphaAt(i) + op("<") + capOf(n, n.y[i]);
        const Formula atBound = n.isCapped(i) ? atCap : atZero;
        return sentence(translated("On the margin, with %1."), {n.isFree(i) ? between : atBound});
    }
    const char* where = margin == 0 ? translated("On the boundary, with %1 and slack %2.")
                                    : translated("On the wrong side, with %1 and slack %2.");
    return sentence(margin > 0 ? translated("Inside the margin, with %1 and slack %2.") : where,
                    {atCap, var("ξ").sub(pointNumber(i)) + is(number(1 - margin))});
}

SolutionPart checkPart(const HandNumbers& n) {
    std::vector<Formula> lines;
    for (std::size_t i = 0; i < n.size(); ++i) {
        Formula f = scoreWritten(n, i);
        addTerm(f, n.b);
        lines.push_back(labelAt(i) + text(" ") + fAt(xAt(i)) + is(n.y[i] > 0 ? f : text("−") + brackets(f)) +
                        is(number(n.margins[i])));
        lines.push_back(kktCase(n, i));
    }
    lines.push_back(sentence(
        n.isSemidefinite
            ? translated("Every point meets its KKT condition, so the guess was right and α is optimal.")
            : translated("Every point meets its KKT condition. This kernel may be indefinite, so a better α "
                         "may still exist.")));
    return {Subject::Check, {translated("Checking each point"), lines}, {}};
}

Formula overNorm(double above, const HandNumbers& n) {
    return fraction(number(above), normOfW()) + is(number(above / std::sqrt(n.squaredNorm)));
}

Formula marginSentence(const HandNumbers& n) {
    if (n.squaredNorm <= 0) {
        return sentence(translated("There is no margin, since %1 is not positive."), {squared(normOfW())});
    }
    return sentence(isInInputSpace(n) ? translated("The margin is %1.")
                                      : translated("The margin in feature space is %1."),
                    {overNorm(1, n)});
}

SolutionPart marginPart(const HandNumbers& n) {
    Formula sum;
    if (n.w.empty()) {
        std::vector<double> coef(n.size());
        for (std::size_t i = 0; i < n.size(); ++i) {
            coef[i] = n.coef(i);
        }
        sum = sumOver("i") + text(" ") + vec("w") + text("·") + phiOf(vec("x").sub(var("i"))) +
              is(products(coef, n.scores));
    }
    for (const double entry : n.w) {
        const bool isBare = entry > 0 && handText(entry).find_first_not_of("0123456789") == std::string::npos;
        addTerm(sum, entry == 0 ? 0 : 1, squared(isBare ? number(entry) : fenced("(", number(entry), ")")));
    }
    std::vector<Formula> lines{squared(normOfW()) + (sum.empty() ? sum : is(sum)) + is(number(n.squaredNorm)),
                               marginSentence(n)};
    if (n.squaredNorm > 0) {
        lines.push_back(sentence(translated("The whole street is twice as wide: %1."), {overNorm(2, n)}));
    }
    return {Subject::Margin, {translated("The margin"), lines}, {}};
}

bool hasRoundedNumber(const Formula& formula) {
    return std::ranges::any_of(formula.atoms, [](const Atom& atom) {
        if (atom.kind != Atom::Kind::Number) {
            return std::ranges::any_of(atom.parts, hasRoundedNumber);
        }
        const double size = std::abs(atom.value);
        return atom.text == decimalText(atom.value) &&
               std::abs(parseNumber(atom.text).value_or(0) - atom.value) > 1e-9 * size;
    });
}

void unify(Card& card) {
    std::vector<Formula*> lines(card.lines.size());
    std::ranges::transform(card.lines, lines.begin(), [](Formula& line) { return &line; });
    unifyNumbers(lines);
}

std::vector<SolutionPart> partsOf(const HandNumbers& n, const Run& run, const Monitor& monitor) {
    std::vector<SolutionPart> parts{kernelPart(n, run), dualPart(n), constraintPart(n), alphaPart(n, monitor),
                                    weightsPart(n),     biasPart(n), checkPart(n),      marginPart(n)};
    bool saidRounded = false;
    for (SolutionPart& part : parts) {
        unify(part.card);
        if (!saidRounded && std::ranges::any_of(part.card.lines, hasRoundedNumber)) {
            part.card.lines.push_back(
                sentence(translated("Decimals are shown rounded, and carried on in full.")));
            saidRounded = true;
        }
    }
    return parts;
}

Card answerOf(const HandNumbers& n, const Monitor& monitor) {
    const Formula b = var("b") + is(number(n.b));
    Card card{translated("The answer"),
              {vec("α") + is(tupleOf(n.alpha)),
               n.w.empty() ? b : vec("w") + is(tupleOf(n.w)) + text(", ") + space(0.6) + b,
               marginSentence(n)},
              true};
    if (otherOptimum(n, monitor)) {
        card.lines.push_back(sentence(translated("Other α are just as good.")));
    }
    if (const Formula range = n.bias == BiasMode::Free && freeOf(n).empty() ? biasRange(n) : Formula();
        !range.empty()) {
        card.lines.push_back(sentence(translated("Any %1 is as good."), {range}));
    }
    unify(card);
    return card;
}

} // namespace
} // namespace paper

std::vector<SolutionPart> handSolution(const Run& run, const Monitor& monitor) {
    return paper::partsOf(HandNumbers(run, monitor), run, monitor);
}

Card handAnswer(const Run& run, const Monitor& monitor) {
    return paper::answerOf(HandNumbers(run, monitor), monitor);
}

} // namespace kernelscope
