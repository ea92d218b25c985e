#include "core/lesson/prose.h"

#include "core/base/error.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace kernelscope {

namespace {

using namespace math;

// A byte from the middle of a character is no character.
bool isAmong(std::string_view character, std::string_view all) {
    if (character.empty() || (static_cast<unsigned char>(character.front()) & 0xC0U) == 0x80U) {
        return false;
    }
    return all.find(character) != std::string_view::npos;
}

constexpr std::string_view latin = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view greek = "αβγδεζηθικλμνξπρστυφχψω";

struct ScriptGlyphs {
    std::string_view small;
    std::string_view plain; ///< one byte for each of those
    Formula Atom::* place;
};

constexpr std::array<ScriptGlyphs, 2> scriptGlyphs{
    {{"₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₘₙ₊₋", "0123456789ijkmn+-", &Atom::subscript},
     {"⁰¹²³⁴⁵⁶⁷⁸⁹ᵀᵖⁿ⁻", "0123456789Tpn-", &Atom::superscript}}};

class ProseReader {
public:
    ProseReader(const Filler& fill, std::vector<std::string>& problems) : fill_(fill), problems_(problems) {}

    Formula paragraph(std::string_view rest) {
        const bool display = rest.starts_with('$') && rest.find('$', 1) == rest.size() - 1;
        Formula line = display ? Formula() : words("");
        while (!rest.empty()) {
            if (rest.starts_with('{')) {
                line += value(rest);
            } else if (const std::size_t end = rest.find('$', 1);
                       rest.starts_with('$') && end != std::string_view::npos) {
                line += row(take(rest, end + 1).substr(1, end - 1), 0);
            } else {
                if (rest.starts_with('$')) {
                    problems_.emplace_back(translated("A $ is not closed. Write \\$ for the sign itself."));
                }
                take(rest, rest.size() > 1 && rest[0] == '\\' && isAmong(rest.substr(1, 1), "${\\") ? 1 : 0);
                line += words(take(rest, rest.find_first_of("${\\", 1)));
            }
        }
        return line;
    }

private:
    static std::string_view take(std::string_view& rest, std::size_t count) {
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(taken.size());
        return taken;
    }

    Formula value(std::string_view& rest) {
        const std::size_t end = rest.find('}');
        if (end == std::string_view::npos) {
            problems_.emplace_back(translated("A { is not closed. Write \\{ for the sign itself."));
            return words(take(rest, 1));
        }
        const std::string_view written = take(rest, end + 1);
        try {
            return withFixedNumbers(fill_(placeholderOf(trimmed(written.substr(1, end - 1)))));
        } catch (const InputError& error) {
            problems_.push_back(translated("In %1, %2", inQuotes(written), error.what()));
            return words(written);
        }
    }

    Formula row(std::string_view rest, int depth) {
        Formula formula;
        while (!rest.empty()) {
            if (!formula.empty() && depth < 3 && takeScript(rest, formula.atoms.back(), depth)) {
                continue;
            }
            const bool afterOperand = !formula.empty() && formula.atoms.back().kind != Atom::Kind::Operator &&
                                      !formula.atoms.back().text.ends_with('(') &&
                                      !formula.atoms.back().text.ends_with(", ");
            const bool spaced = !take(rest, rest.find_first_not_of(' ')).empty();
            const Formula next = symbol(rest, afterOperand && depth == 0);
            if (spaced && afterOperand && !next.empty() && next.atoms.front().kind != Atom::Kind::Operator) {
                formula += text(" ");
            }
            formula += next;
        }
        return formula;
    }

    // x₁ and x², or for anything else x_k and e^(−2).
    bool takeScript(std::string_view& rest, Atom& base, int depth) {
        for (const ScriptGlyphs& glyphs : scriptGlyphs) {
            std::string script;
            while (isAmong(firstCharacter(rest), glyphs.small)) {
                const std::string_view before =
                    glyphs.small.substr(0, glyphs.small.find(take(rest, firstCharacter(rest).size())));
                script += glyphs.plain[static_cast<std::size_t>(
                    std::ranges::count_if(before, [](unsigned char c) { return c >= 0xC0U; }))];
            }
            if (!script.empty()) {
                base.*glyphs.place += row(script, depth + 1);
                return true;
            }
        }
        if (rest.size() < 2 || (rest[0] != '_' && rest[0] != '^')) {
            return false;
        }
        Formula& script = take(rest, 1) == "_" ? base.subscript : base.superscript;
        std::size_t end = 0;
        for (int open = 0; rest[0] == '(' && end < rest.size() && (end == 0 || open > 0); ++end) {
            open += (rest[end] == '(' ? 1 : 0) - (rest[end] == ')' ? 1 : 0);
        }
        script += end > 1 && rest[end - 1] == ')' ? row(take(rest, end).substr(1, end - 2), depth + 1)
                                                  : symbol(rest, false);
        return true;
    }

    Formula symbol(std::string_view& rest, bool mayBeOperator) {
        for (const std::string_view name :
             {"exp", "sgn", "tanh", "max", "min", "cos", "sin", "log", "coef"}) {
            if (rest.starts_with(name)) {
                return text(take(rest, name.size()));
            }
        }
        const auto digits = [&rest] { return take(rest, rest.find_first_not_of("0123456789.")); };
        if (const std::string_view number = digits(); !number.empty() || rest.empty()) {
            return text(number);
        }
        if (rest.starts_with('{')) {
            return value(rest);
        }
        const std::string_view sign = take(rest, firstCharacter(rest).size());
        if (sign == "*" && (isAmong(firstCharacter(rest), latin) || isAmong(firstCharacter(rest), greek))) {
            return vec(take(rest, firstCharacter(rest).size()));
        }
        if (isAmong(sign, latin) || isAmong(sign, greek)) {
            constexpr std::string_view tilde = "\u0303";
            return var(std::string(sign).append(take(rest, rest.starts_with(tilde) ? tilde.size() : 0)));
        }
        if (const std::string_view radicand = sign == "√" ? digits() : ""; !radicand.empty()) {
            return {{Atom{Atom::Kind::Root, std::string(radicand), {}, {}}}};
        }
        const std::string_view shown = sign == "-" ? "−" : (sign == "," ? ", " : sign);
        return mayBeOperator && isAmong(shown, "=≠<>≤≥+−±→←↦≈") ? op(shown) : text(shown);
    }

    const Filler& fill_;
    std::vector<std::string>& problems_;
};

} // namespace

std::string_view firstCharacter(std::string_view text) {
    std::size_t length = std::min<std::size_t>(1, text.size());
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        ++length;
    }
    return text.substr(0, length);
}

Placeholder placeholderOf(std::string_view inside) {
    Placeholder placeholder{std::string(inside.substr(0, inside.find(' '))), {}};
    for (inside = trimmed(inside.substr(placeholder.name.size())); !inside.empty();) {
        const auto [end, error] =
            std::from_chars(inside.data(), inside.data() + inside.size(), placeholder.numbers.emplace_back());
        if (error != std::errc()) {
            throw InputError(translated("only whole numbers may follow the name."));
        }
        inside = trimmed(inside.substr(static_cast<std::size_t>(end - inside.data())));
    }
    return placeholder;
}

Prose readProse(std::string_view text, const Filler& fill) {
    Prose prose;
    ProseReader reader(fill, prose.problems);
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        if (const std::string_view line = trimmed(text.substr(start, end - start)); !line.empty()) {
            prose.paragraphs.push_back(reader.paragraph(line));
        }
        start = end + 1;
    }
    std::erase_if(prose.paragraphs, [](const Formula& paragraph) { return paragraph.empty(); });
    return prose;
}

} // namespace kernelscope
