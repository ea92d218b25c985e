#include "core/lesson/latex_reader.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>

namespace kernelscope {

using namespace math;

namespace {

using Role = LatexSymbol::Role;

struct Environment {
    std::string_view name;
    Atom::Kind kind;
    std::string_view opening;
    std::string_view closing;
};

constexpr std::array<Environment, 10> environments{{{"matrix", Atom::Kind::Matrix, "", ""},
                                                    {"bmatrix", Atom::Kind::Matrix, "[", "]"},
                                                    {"pmatrix", Atom::Kind::Matrix, "(", ")"},
                                                    {"vmatrix", Atom::Kind::Matrix, "|", "|"},
                                                    {"cases", Atom::Kind::Cases, "{", ""},
                                                    {"aligned", Atom::Kind::Aligned, "", ""},
                                                    {"align", Atom::Kind::Aligned, "", ""},
                                                    {"align*", Atom::Kind::Aligned, "", ""},
                                                    {"equation", Atom::Kind::Aligned, "", ""},
                                                    {"equation*", Atom::Kind::Aligned, "", ""}}};

constexpr std::array<std::pair<std::string_view, double>, 7> spaceCommands{
    {{",", 0.17}, {":", 0.22}, {";", 0.28}, {" ", 0.28}, {"!", -0.12}, {"quad", 1}, {"qquad", 2}}};

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> accentCommands{
    {{"tilde", "\u0303"},
     {"widetilde", "\u0303"},
     {"hat", "\u0302"},
     {"widehat", "\u0302"},
     {"bar", "\u0304"},
     {"overline", "\u0305"},
     {"dot", "\u0307"},
     {"vec", "\u20D7"}}};

/// These only adjust what the typesetter chooses for itself.
constexpr std::array<std::string_view, 13> ignoredCommands{
    "displaystyle", "textstyle", "limits", "nolimits", "nonumber", "big", "Big",
    "bigg",         "Bigg",      "bigl",   "bigr",     "Bigl",     "Bigr"};

bool isAsciiLetter(char c) {
    return lowered(c) >= 'a' && lowered(c) <= 'z';
}

bool endsInOperand(const Formula& row, bool ifEmpty) {
    using enum Atom::Kind;
    const auto last = std::find_if(row.atoms.rbegin(), row.atoms.rend(),
                                   [](const Atom& atom) { return atom.kind != Space && atom.kind != Pause; });
    if (last == row.atoms.rend()) {
        return ifEmpty;
    }
    constexpr std::array<std::string_view, 9> openers{"(", "[", "{", "⟨", ",", ", ", "−", "=", "·"};
    // A bar opens if it is the first, the third and so on.
    const bool isOpenBar = (last->text == "|" || last->text == "‖") &&
                           std::ranges::count(row.atoms, last->text, &Atom::text) % 2 == 1;
    const bool isFunction = last->text.size() > 1 && isAsciiLetter(last->text[0]) && last->kind == Upright &&
                            last->subscript.empty();
    if (isOpenBar || isFunction) {
        return false;
    }
    return last->kind != Operator && last->kind != Limits &&
           (last->kind != Upright || std::ranges::count(openers, last->text) == 0);
}

// A live number may turn out negative, or stand next to digits, and the formula must stay true.
Formula unambiguousAfter(const Formula& row, Formula next) {
    using enum Atom::Kind;
    const auto last = std::find_if(row.atoms.rbegin(), row.atoms.rend(),
                                   [](const Atom& atom) { return atom.kind != Space && atom.kind != Pause; });
    if (last == row.atoms.rend() || next.atoms.size() != 1) {
        return next;
    }
    const Atom& own = next.atoms.front();
    const auto isNumeral = [](const Atom& atom) {
        return atom.kind == Number || (atom.kind == Upright && atom.text.find_first_of("0123456789") == 0);
    };
    if (own.kind == Number && own.value < 0 &&
        (endsInOperand(row, false) || roleOfCharacter(last->text) == Role::Binary)) {
        return fenced("(", next, ")");
    }
    const bool runsOn = isNumeral(own) && isNumeral(*last) && (own.kind == Number || last->kind == Number);
    return runsOn ? text("·") + next : next;
}

Formula grouped(const Formula& inner) {
    return inner.atoms.size() == 1 && inner.atoms.front().kind != Atom::Kind::Operator &&
                   inner.atoms.front().subscript.empty() && inner.atoms.front().superscript.empty()
               ? inner
               : compound(Atom::Kind::Group, {inner});
}

// Scripts keep their own type, as the i of a bold xᵢ does.
void setLetters(Formula& formula, Atom::Kind kind) {
    for (Atom& atom : formula.atoms) {
        if (atom.kind == Atom::Kind::Variable || atom.kind == Atom::Kind::Upright) {
            atom.kind = kind;
        }
        for (Formula& part : atom.parts) {
            setLetters(part, kind);
        }
    }
}

std::vector<std::string_view> mathCommandNames() {
    std::vector<std::string_view> names{"frac",       "tfrac",  "binom",  "sqrt",    "left",         "right",
                                        "begin",      "end",    "live",   "pause",   "text",         "mathbf",
                                        "boldsymbol", "mathrm", "mathbb", "mathcal", "operatorname", "tilde",
                                        "hat",        "bar",    "quad"};
    std::ranges::transform(latexSymbols(), std::back_inserter(names), &LatexSymbol::name);
    return names;
}

} // namespace

std::string_view LatexReader::take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
}

bool LatexReader::skip(std::string_view start) {
    return rest_.starts_with(start) && !take(start.size()).empty();
}

void LatexReader::skipSpaces() {
    take(rest_.find_first_not_of(" \t\r\n"));
}

std::string_view LatexReader::nextCommand() const {
    if (!rest_.starts_with('\\')) {
        return {};
    }
    const std::string_view name = rest_.substr(1);
    const auto letters =
        static_cast<std::size_t>(std::ranges::find_if_not(name, isAsciiLetter) - name.begin());
    return letters > 0 ? name.substr(0, letters) : firstCharacter(name);
}

std::optional<std::string_view> LatexReader::takeBraced() {
    int open = 0;
    for (std::size_t k = 0; rest_.starts_with('{') && k < rest_.size(); k += rest_[k] == '\\' ? 2 : 1) {
        open += (rest_[k] == '{' ? 1 : 0) - (rest_[k] == '}' ? 1 : 0);
        if (open == 0) {
            return take(k + 1).substr(1, k - 1);
        }
    }
    return std::nullopt;
}

Formula LatexReader::live() {
    const std::optional<std::string_view> inside = takeBraced();
    if (!inside) {
        problems_.emplace_back(translated("\\live needs a name in braces, as in \\live{margin}."));
        return words("\\live");
    }
    try {
        return fill_(placeholderOf(trimmed(*inside)));
    } catch (const InputError& error) {
        const std::string written = std::string("\\live{").append(*inside).append("}");
        problems_.push_back(translated("In %1, %2", inQuotes(written), error.what()));
        return words(written);
    }
}

Formula LatexReader::unknown(std::string_view name, const std::vector<std::string_view>& known) {
    std::string written = std::string("\\").append(name);
    const std::string hint = name.size() > 2 ? suggestion(name, known) : "";
    problems_.push_back(translated("%1 is no command here.%2", inQuotes(written),
                                   !hint.empty() && hint.size() < 40 ? " " + hint : ""));
    while (const std::optional<std::string_view> inside = takeBraced()) {
        written.append("{").append(*inside).append("}");
    }
    return words(written);
}

Formula LatexReader::formula() {
    const std::string_view whole = rest_;
    try {
        Formula all = row();
        while (!rest_.empty()) {
            const std::string_view stray = take(nextCommand().size() + 1);
            problems_.push_back(translated("%1 is out of place in a formula.", inQuotes(stray)));
            all += words(stray);
            all += row();
        }
        return all;
    } catch (const TooDeep&) {
        problems_.push_back(
            translated("A formula may nest %1 levels deep at most.", std::to_string(limits::formulaDepth)));
        rest_ = {};
        return words(whole);
    }
}

bool LatexReader::atEndOfRow() const {
    const std::string_view name = nextCommand();
    return rest_.empty() || rest_[0] == '}' || rest_[0] == '&' || name == "\\" || name == "right" ||
           name == "end";
}

Formula LatexReader::row(bool followsOperand) {
    Formula formula;
    for (skipSpaces(); !atEndOfRow(); skipSpaces()) {
        if (rest_[0] == '_' || rest_[0] == '^') {
            addScript(formula);
        } else if (const std::string_view digits = take(rest_.find_first_not_of("0123456789."));
                   !digits.empty()) {
            formula += unambiguousAfter(formula, text(digits));
        } else {
            formula += unambiguousAfter(formula, item(endsInOperand(formula, followsOperand)));
        }
    }
    return formula;
}

Formula LatexReader::argument() {
    skipSpaces();
    if (atEndOfRow()) {
        problems_.emplace_back(translated("A command or a script lacks its argument."));
        return {};
    }
    const bool isBraced = rest_[0] == '{';
    Formula read = item(false);
    return isBraced && read.atoms.front().kind == Atom::Kind::Group ? read.atoms.front().parts.front() : read;
}

void LatexReader::addScript(Formula& row) {
    const bool isPower = take(1) == "^";
    if (row.empty() || row.atoms.back().kind == Atom::Kind::Pause) {
        row += space(0);
    }
    ++scripts_;
    const Formula script = argument();
    --scripts_;
    Atom& base = row.atoms.back();
    // The square of a live −2 must not read as −2².
    if (isPower && base.kind == Atom::Kind::Number &&
        base.text.find_first_not_of("0123456789.") != std::string::npos) {
        base = fenced("(", {{base}}, ")").atoms.front();
    }
    Formula& place = isPower ? base.superscript : base.subscript;
    if (!place.empty()) {
        problems_.emplace_back(
            translated("A sign has two powers or two subscripts. Use braces to say what is meant."));
    }
    place += script;
}

// Everything that nests comes through here.
Formula LatexReader::item(bool followsOperand) {
    if (++depth_ > limits::formulaDepth + 1) {
        throw TooDeep();
    }
    Formula read;
    if (skip("{")) {
        read = grouped(row());
        if (!skip("}")) {
            problems_.emplace_back(translated("A { is not closed. Write \\{ for the sign itself."));
        }
    } else if (rest_[0] == '\\') {
        read = command(followsOperand);
    } else if (skip("~")) {
        read = space(0.28);
    } else {
        std::string_view sign = take(firstCharacter(rest_).size());
        for (const auto& [typed, shown] :
             {std::pair("-", "−"), {"'", "′"}, {"*", "∗"}, {",", scripts_ > 0 ? "," : ", "}}) {
            sign = sign == typed ? shown : sign;
        }
        read = symbol(sign, roleOfCharacter(sign), followsOperand);
    }
    --depth_;
    return read;
}

Formula LatexReader::symbol(std::string_view sign, Role role, bool followsOperand) {
    const Formula gap = followsOperand ? space(0.17) : Formula();
    switch (role) {
    case Role::Letter:
        return var(sign);
    case Role::Relation:
        return scripts_ > 0 ? text(sign) : op(sign);
    case Role::Binary:
        if (sign == "·") {
            return space(0.1) + text(sign) + space(0.1);
        }
        return followsOperand && scripts_ == 0 ? op(sign) : text(sign);
    case Role::Function:
        skipSpaces();
        return gap + text(sign) +
               (rest_.find_first_of("(_^") == 0 || nextCommand() == "left" ? Formula() : space(0.17));
    case Role::Large:
        return gap + compound(Atom::Kind::Limits, {}, sign);
    case Role::Plain:
        break;
    }
    return text(sign);
}

Formula LatexReader::command(bool followsOperand) {
    const std::string_view name = nextCommand();
    take(name.size() + 1);
    if (const auto found = std::ranges::find(latexSymbols(), name, &LatexSymbol::name);
        found != latexSymbols().end()) {
        return symbol(found->text, found->role, followsOperand);
    }
    for (const auto& [own, ems] : spaceCommands) {
        if (name == own) {
            return space(ems);
        }
    }
    if (std::ranges::count(ignoredCommands, name) > 0) {
        return {};
    }
    if (std::optional<Formula> read = structure(name)) {
        return std::move(*read);
    }
    if (std::optional<Formula> read = lettering(name)) {
        return std::move(*read);
    }
    return unknown(name, mathCommandNames());
}

std::optional<Formula> LatexReader::structure(std::string_view name) {
    using enum Atom::Kind;
    for (const auto& [own, kind] :
         {std::pair("frac", Fraction), {"dfrac", Fraction}, {"tfrac", SmallFraction}, {"binom", Choose}}) {
        if (name == own) {
            const Formula above = argument();
            const Formula both = compound(kind, {above, argument()});
            return kind == Choose ? fenced("(", both, ")") : both;
        }
    }
    for (const auto& [own, sign] : accentCommands) {
        if (name == own) {
            return compound(Accent, {argument()}, sign);
        }
    }
    if (name == "sqrt") {
        Formula degree;
        if (skip("[")) {
            for (skipSpaces(); !atEndOfRow() && !skip("]"); skipSpaces()) {
                degree += item(false);
            }
            degree = space(0).sup(degree) + space(-0.3);
        }
        return degree + root(argument());
    }
    if (name == "not" && skip("=")) {
        return symbol("≠", Role::Relation, true);
    }
    if (name == "left") {
        return leftAndRight();
    }
    if (name == "begin") {
        return environment();
    }
    if (name == "live") {
        return live();
    }
    return name == "pause" && scripts_ == 0 ? std::optional(compound(Pause, {})) : std::nullopt;
}

std::optional<Formula> LatexReader::lettering(std::string_view name) {
    if (name == "operatorname" && skip("*")) {
        return compound(Atom::Kind::Limits, {}, plainText(argument()));
    }
    if (name == "mathit") {
        return argument();
    }
    const bool isBold = name == "mathbf" || name == "boldsymbol" || name == "bm";
    if (isBold || name == "mathrm" || name == "mathsf" || name == "operatorname") {
        Formula letters = argument();
        setLetters(letters, isBold ? Atom::Kind::Vector : Atom::Kind::Upright);
        return name == "operatorname" ? symbol(plainText(letters), Role::Function, false) : letters;
    }
    if (name == "mathbb" || name == "mathcal") {
        const std::string letter = plainText(argument());
        return text(name == "mathbb" ? blackboardLetter(letter) : scriptLetter(letter));
    }
    if (name == "text" || name == "textrm" || name == "textit" || name == "mbox" || name == "textbf") {
        if (std::optional<std::string_view> inside = takeBraced()) {
            return LatexReader(*inside, fill_, problems_)
                .wordsInFormula(name == "textbf" ? Atom::Kind::BoldWords : Atom::Kind::Words);
        }
    }
    return std::nullopt;
}

Formula LatexReader::wordsInFormula(Atom::Kind kind) {
    Formula read;
    while (!rest_.empty()) {
        const std::string_view name = nextCommand();
        if (name.empty()) {
            read += compound(kind, {}, take(rest_.find('\\', 1)));
            continue;
        }
        take(name.size() + 1);
        if (name == "live") {
            read += live();
        } else {
            read += isEscapedSign(name) ? compound(kind, {}, name) : unknown(name, {"live"});
        }
    }
    return read;
}

bool isEscapedSign(std::string_view command) {
    return command.size() == 1 && std::string_view("${}%&#_* ").find(command) != std::string_view::npos;
}

std::string LatexReader::fence() {
    skipSpaces();
    return skip(".") ? std::string() : plainText(argument());
}

Formula LatexReader::leftAndRight() {
    const std::string opening = fence();
    const Formula inner = row();
    if (nextCommand() != "right") {
        problems_.emplace_back(translated("A \\left has no \\right."));
        return fenced(opening, inner, "");
    }
    skip("\\right");
    return fenced(opening, inner, fence());
}

Formula LatexReader::environment() {
    const std::string name(takeBraced().value_or(""));
    const auto found = std::ranges::find(environments, name, &Environment::name);
    const std::string end = "\\end{" + name + "}";
    if (found == environments.end()) {
        problems_.push_back(translated(
            "%1 is no environment here. There are bmatrix, pmatrix, vmatrix, matrix, cases and aligned.",
            inQuotes(name)));
        const std::size_t at = rest_.find(end);
        return words("\\begin{" + name + "}") +
               words(take(at == std::string_view::npos ? 0 : at + end.size()));
    }
    const Formula cells = table(found->kind);
    if (!skip(end)) {
        problems_.push_back(translated("%1 is missing.", inQuotes(end)));
    }
    return found->opening.empty() ? cells : fenced(found->opening, cells, found->closing);
}

Formula LatexReader::table(Atom::Kind kind) {
    std::vector<Formula> rows(1);
    for (;;) {
        const bool continuesCell = kind == Atom::Kind::Aligned && rows.back().atoms.size() % 2 == 1;
        rows.back() += compound(Atom::Kind::Group, {row(continuesCell)});
        if (skip("\\\\")) {
            rows.emplace_back();
            // The rows are spaced by their contents, so a length such as [2pt] is left out.
            if (const std::size_t end = rest_.find(']');
                rest_.starts_with('[') && end != std::string_view::npos && end > 2 &&
                isAsciiLetter(rest_[end - 1]) && rest_.find_first_of("0123456789") < 3) {
                take(end + 1);
            }
        } else if (!skip("&")) {
            break;
        }
    }
    // The last row may end with \\ too.
    if (rows.size() > 1 && rows.back().atoms.size() == 1 && rows.back().atoms.front().parts.front().empty()) {
        rows.pop_back();
    }
    return compound(kind, std::move(rows));
}

} // namespace kernelscope
