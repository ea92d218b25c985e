#include "core/text/formula.h"

#include "core/text/number_text.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {
namespace {

Formula single(Atom::Kind kind, std::string_view text) {
    return {{Atom{kind, std::string(text), {}, {}}}};
}

std::string scriptText(const Formula& script, char mark, std::string (*digitGlyphs)(std::string_view)) {
    std::string text = plainText(script);
    if (constexpr std::string_view minus = "−"; text.starts_with(minus)) {
        text.replace(0, minus.size(), "-");
    }
    const bool digits = std::ranges::all_of(text, [](char c) { return (c >= '0' && c <= '9') || c == '-'; });
    return digits ? digitGlyphs(text) : mark + text;
}

// Splits the text of a number at its radical sign, or at its power of ten.
Formula typeset(const std::string& text, double value) {
    constexpr std::string_view radical = "√";
    constexpr std::string_view timesTen = "×10";
    if (const std::size_t at = text.find(radical); at != std::string::npos) {
        const std::size_t begin = at + radical.size();
        const std::size_t end = std::min(text.find('/', begin), text.size());
        return math::text(text.substr(0, at)) + single(Atom::Kind::Root, text.substr(begin, end - begin)) +
               math::text(text.substr(end));
    }
    if (const std::size_t at = text.find(timesTen); at != std::string::npos) {
        const double mantissa = parseNumber(text.substr(0, at)).value_or(1);
        const double exponent = std::round(std::log10(value / mantissa));
        return math::text(text.substr(0, at + timesTen.size())).sup(math::text(decimalText(exponent)));
    }
    return math::text(text);
}

} // namespace

bool Formula::empty() const {
    return atoms.empty();
}

Formula& Formula::operator+=(const Formula& more) {
    atoms.insert(atoms.end(), more.atoms.begin(), more.atoms.end());
    return *this;
}

Formula Formula::sub(const Formula& script) const {
    Formula result = *this;
    result.atoms.back().subscript = script;
    return result;
}

Formula Formula::sup(const Formula& script) const {
    Formula result = *this;
    result.atoms.back().superscript = script;
    return result;
}

Formula operator+(Formula left, const Formula& right) {
    left += right;
    return left;
}

std::string plainText(const Formula& formula) {
    std::string result;
    for (const Atom& atom : formula.atoms) {
        if (atom.kind == Atom::Kind::Operator) {
            result += (result.empty() ? "" : " ") + atom.text + " ";
            continue;
        }
        result += (atom.kind == Atom::Kind::Root ? "√" : "") + atom.text;
        result += scriptText(atom.subscript, '_', subscriptText);
        result += scriptText(atom.superscript, '^', superscriptText);
    }
    return result;
}

namespace math {

Formula var(std::string_view name) {
    return single(Atom::Kind::Variable, name);
}

Formula vec(std::string_view name) {
    return single(Atom::Kind::Vector, name);
}

Formula text(std::string_view upright) {
    return upright.empty() ? Formula() : single(Atom::Kind::Upright, upright);
}

Formula op(std::string_view sign) {
    return single(Atom::Kind::Operator, sign);
}

Formula words(std::string_view prose) {
    return single(Atom::Kind::Words, prose);
}

Formula brackets(const Formula& inner) {
    return text("(") + inner + text(")");
}

Formula pointNumber(std::size_t index) {
    return text(std::to_string(index + 1));
}

Formula number(double value) {
    return typeset(handText(value), value);
}

Formula decimal(double value) {
    return typeset(decimalText(value), value);
}

Formula coordinates(Vec2 x) {
    return brackets(decimal(x.x1) + text(", ") + decimal(x.x2));
}

Formula factor(double value) {
    const bool bare = value >= 0 && handText(value).find('/') == std::string::npos;
    return bare ? number(value) : brackets(number(value));
}

void appendTerm(Formula& sum, double coefficient, const Formula& term) {
    if (!sum.empty()) {
        sum += op(coefficient < 0 ? "−" : "+");
    } else if (coefficient < 0) {
        sum += text("−");
    }
    const double size = std::abs(coefficient);
    if (term.empty()) {
        sum += number(size);
    } else if (handText(size) == "1") {
        sum += term;
    } else {
        sum += factor(size) + term;
    }
}

} // namespace math
} // namespace kernelscope
