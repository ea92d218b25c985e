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

std::string partText(const Formula& part) {
    const std::string text = plainText(part);
    return part.atoms.size() > 1 || text.find('/') != std::string::npos ? "(" + text + ")" : text;
}

std::string tableText(const Atom& table) {
    std::string text;
    for (const Formula& row : table.parts) {
        text += &row == table.parts.data() ? "" : "; ";
        for (const Atom& cell : row.atoms) {
            text += &cell == row.atoms.data() ? "" : " ";
            text += plainText(cell.parts.front());
        }
    }
    return text;
}

std::string baseText(const Atom& atom) {
    using enum Atom::Kind;
    switch (atom.kind) {
    case Root:
        return "√" + atom.text;
    case Bullet:
        return atom.text + " ";
    case Space:
        return atom.value > 0.2 ? " " : atom.text;
    case Number:
        if (atom.isFactor && atom.text.find('/') != std::string::npos) {
            return "(" + atom.text + ")";
        }
        [[fallthrough]];
    case Group:
        return plainText(atom.parts.front());
    case Fraction:
    case SmallFraction:
        return partText(atom.parts.front()) + "/" + partText(atom.parts.back());
    case Choose:
        return plainText(atom.parts.front()) + " choose " + plainText(atom.parts.back());
    case Radical:
        return "√" + partText(atom.parts.front());
    case Accent:
        return plainText(atom.parts.front()) + atom.text;
    case Fenced:
        return atom.text + plainText(atom.parts.front()) + atom.closing;
    case Matrix:
    case Cases:
    case Aligned:
        return tableText(atom);
    default:
        return atom.text;
    }
}

// `left` counts the pauses that may still be passed, and is negative once one has been reached.
Formula beforePause(const Formula& formula, std::ptrdiff_t& left) {
    Formula shown;
    for (const Atom& atom : formula.atoms) {
        left -= atom.kind == Atom::Kind::Pause ? 1 : 0;
        if (left < 0) {
            break;
        }
        for (Formula& part : shown.atoms.emplace_back(atom).parts) {
            part = beforePause(part, left);
        }
    }
    return shown;
}

} // namespace

bool Formula::empty() const {
    return atoms.empty();
}

bool Formula::isProse() const {
    using enum Atom::Kind;
    const auto first = std::ranges::find_if(atoms, [](const Atom& atom) { return atom.kind != Pause; });
    return first != atoms.end() &&
           (first->kind == Words || first->kind == BoldWords || first->kind == Bullet);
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
        result += baseText(atom);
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

Formula compound(Atom::Kind kind, std::vector<Formula> parts, std::string_view text) {
    Formula formula = single(kind, text);
    formula.atoms.front().parts = std::move(parts);
    return formula;
}

Formula fraction(const Formula& above, const Formula& below) {
    return compound(Atom::Kind::Fraction, {above, below});
}

Formula root(const Formula& radicand) {
    return compound(Atom::Kind::Radical, {radicand});
}

Formula fenced(std::string_view opening, const Formula& inner, std::string_view closing) {
    Formula formula = compound(Atom::Kind::Fenced, {inner}, opening);
    formula.atoms.front().closing = closing;
    return formula;
}

Formula space(double ems) {
    Formula formula = single(Atom::Kind::Space, "");
    formula.atoms.front().value = ems;
    return formula;
}

Formula coordinates(Vec2 x) {
    return brackets(decimal(x.x1) + text(", ") + decimal(x.x2));
}

std::size_t pausesIn(const Formula& formula) {
    std::size_t count = 0;
    for (const Atom& atom : formula.atoms) {
        count += atom.kind == Atom::Kind::Pause ? 1 : 0;
        for (const Formula& part : atom.parts) {
            count += pausesIn(part);
        }
    }
    return count;
}

Formula upToPause(const Formula& formula, std::size_t pauses) {
    auto left = static_cast<std::ptrdiff_t>(std::min(pauses, pausesIn(formula)));
    return beforePause(formula, left);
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
