#include "core/text/formula.h"
#include "core/text/number_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope::math {

namespace {

constexpr std::string_view timesTen = "×10";

// Splits the text of a number at its radical sign, or at its power of ten.
Formula onOneLine(std::string_view written, double value) {
    constexpr std::string_view radical = "√";
    if (const std::size_t at = written.find(radical); at != std::string::npos) {
        const std::size_t begin = at + radical.size();
        const std::size_t end = std::min(written.find('/', begin), written.size());
        return text(written.substr(0, at)) +
               compound(Atom::Kind::Root, {}, written.substr(begin, end - begin)) + text(written.substr(end));
    }
    if (const std::size_t at = written.find(timesTen); at != std::string::npos) {
        const double mantissa = parseNumber(written.substr(0, at)).value_or(1);
        const double exponent = std::round(std::log10(value / mantissa));
        return text(written.substr(0, at + timesTen.size())).sup(text(decimalText(exponent)));
    }
    return text(written);
}

void rewrite(Atom& number, std::string written) {
    number.text = std::move(written);
    const Formula line = onOneLine(number.text, number.value);
    const bool needsBrackets =
        number.isFactor && (number.value < 0 || number.text.find('/') != std::string::npos);
    number.parts = {needsBrackets ? brackets(line) : line};
}

Formula numberAs(std::string written, Atom atom) {
    atom.kind = Atom::Kind::Number;
    rewrite(atom, std::move(written));
    return {{std::move(atom)}};
}

template <class AnyFormula, class Visit>
void forEachNumber(AnyFormula& formula, const Visit& visit) {
    for (auto& atom : formula.atoms) {
        if (atom.kind == Atom::Kind::Number) {
            visit(atom);
        } else {
            for (auto& part : atom.parts) {
                forEachNumber(part, visit);
            }
        }
        forEachNumber(atom.subscript, visit);
        forEachNumber(atom.superscript, visit);
    }
}

bool isDecimal(const Atom& number) {
    return number.text.find('.') != std::string::npos || number.text.find(timesTen) != std::string::npos;
}

bool isFractionOrRoot(const Atom& number) {
    return number.text.find('/') != std::string::npos || number.text.find("√") != std::string::npos;
}

struct NumberStyles {
    void add(const Formula& formula) {
        forEachNumber(formula, [this](const Atom& number) {
            hasFractions = hasFractions || isFractionOrRoot(number);
            if (isDecimal(number)) {
                decimals.push_back(&number);
            }
        });
    }
    bool areMixed() const { return hasFractions && !decimals.empty(); }

    bool hasFractions = false;
    std::vector<const Atom*> decimals;
};

// The sign stands before the bar. A bar needs no brackets, unless there is a sign or a power.
void stack(Atom& number) {
    const std::size_t slash = number.text.find('/');
    if (slash == std::string::npos) {
        return;
    }
    const std::string_view sign = number.value < 0 ? "−" : "";
    const std::string_view written = number.text;
    const Formula both =
        text(sign) +
        compound(Atom::Kind::SmallFraction, {onOneLine(written.substr(sign.size(), slash - sign.size()), 1),
                                             onOneLine(written.substr(slash + 1), 1)});
    const bool needsBrackets = (number.isFactor && number.value < 0) || !number.superscript.empty();
    number.parts = {needsBrackets ? fenced("(", both, ")") : both};
}

} // namespace

Formula number(double value) {
    return numberAs(handText(value), {.value = value});
}

Formula decimal(double value) {
    return numberAs(decimalText(value), {.value = value, .isTyped = true});
}

Formula factor(double value) {
    return numberAs(handText(value), {.value = value, .isFactor = true});
}

bool mixesNumbers(const Formula& formula) {
    NumberStyles styles;
    styles.add(formula);
    return styles.areMixed();
}

// Fractions win if every decimal is one, since they are exact.
void unifyNumbers(const std::vector<Formula*>& formulas) {
    NumberStyles styles;
    for (const Formula* formula : formulas) {
        styles.add(*formula);
    }
    if (!styles.areMixed()) {
        return;
    }
    const bool exact = std::ranges::all_of(
        styles.decimals, [](const Atom* number) { return !number->isTyped && exactText(number->value); });
    for (Formula* formula : formulas) {
        forEachNumber(*formula, [exact](Atom& number) {
            const std::string decimals = decimalText(number.value);
            rewrite(number, exact ? exactText(number.value).value_or(decimals) : decimals);
        });
    }
}

Formula stacked(Formula formula) {
    unifyNumbers({&formula});
    forEachNumber(formula, stack);
    return formula;
}

Formula asDecimals(Formula formula) {
    forEachNumber(formula, [](Atom& number) {
        number.isTyped = true;
        rewrite(number, decimalText(number.value));
    });
    return formula;
}

Formula withFixedNumbers(const Formula& formula) {
    Formula fixed;
    for (const Atom& atom : formula.atoms) {
        fixed += atom.kind == Atom::Kind::Number ? atom.parts.front() : Formula{{atom}};
        if (!atom.subscript.empty()) {
            fixed.atoms.back().subscript = withFixedNumbers(atom.subscript);
        }
        if (!atom.superscript.empty()) {
            fixed.atoms.back().superscript = withFixedNumbers(atom.superscript);
        }
    }
    return fixed;
}

} // namespace kernelscope::math
