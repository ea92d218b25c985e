#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/homework/answer_tokens.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <utility>

namespace kernelscope::typing {

namespace {

using Respelling = std::pair<std::string_view, std::string_view>;

// The first that fits is taken.
const std::vector<Respelling>& signSpellings() {
    // clang-format off
    static const std::vector<Respelling> spellings{
        {"\r\n", "\n"}, {"\r", "\n"}, {"\\\\", "\n"}, {"\u2028", "\n"}, {"&", ", "}, {"{,}", "."},
        {"$", ""}, {"\\(", ""}, {"\\)", ""}, {"\\[", ""}, {"\\]", ""}, {"\\!", ""}, {"\\,", " "},
        {"\\;", " "}, {"\\:", " "}, {"\\ ", " "}, {"\\{", "{"}, {"\\}", "}"}, {"\\|", "|"}, {"\\sqrt[", "∛["},
        {"**", "^"}, {"×", "*"}, {"·", "*"}, {"⋅", "*"}, {"∙", "*"}, {"•", "*"}, {"∗", "*"},
        {"÷", "/"}, {"⁄", "/"}, {"∕", "/"}, {"≈", "="}, {"≃", "="}, {"≅", "="}, {"~", "="}, {":=", "="},
        {"|->", "→"}, {"->", "→"}, {"↦", "→"}, {"⟨", "<"}, {"⟩", ">"}, {"〈", "<"}, {"〉", ">"},
        {"ᵀ", "^T"}, {"⊤", "T"}, {"′", "'"}, {"’", "'"}, {"‘", "'"}, {"approx.", "="}, {"about ", "="}, {"…", "..."}, {"。", "."}, {"、", ", "},
        {"\"", ""}, {"“", ""}, {"”", ""}, {"„", ""}, {"`", ""}, {"𝑥", "x"}, {"𝑒", "e"}};
    // clang-format on
    return spellings;
}

const std::vector<Respelling>& commandSpellings() {
    // clang-format off
    static const std::vector<Respelling> spellings{
        {"left", ""}, {"right", ""}, {"big", ""}, {"bigl", ""}, {"bigr", ""}, {"Big", ""}, {"displaystyle", ""},
        {"text", ""}, {"mathrm", ""}, {"mathbf", ""}, {"mathsf", ""}, {"boldsymbol", ""}, {"vec", ""},
        {"boxed", ""}, {"quad", " "}, {"qquad", " "}, {"cdot", "*"}, {"times", "*"}, {"div", "/"},
        {"approx", "="}, {"mapsto", "→"}, {"to", "→"}, {"langle", "<"}, {"rangle", ">"}, {"top", "T"},
        {"intercal", "T"}, {"sqrt", "√"}, {"pi", "π"}, {"alpha", "α"}, {"dfrac", "frac"}, {"tfrac", "frac"},
        {"begin", "["}, {"end", "]"}};
    // clang-format on
    return spellings;
}

// Spaces, dashes, scripts and the wide forms of East Asian keyboards.
std::u32string withPlainCharacters(std::u32string_view codes) {
    constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
    constexpr std::u32string_view level = U"0123456789-+";
    const auto isAmong = [](char32_t code, std::u32string_view set) { return set.find(code) != set.npos; };
    const auto isLowered = [](char32_t code) { return code >= U'₀' && code <= U'₉'; };
    std::u32string plain;
    for (std::size_t i = 0; i < codes.size(); ++i) {
        const char32_t code = codes[i];
        const char32_t before = i > 0 ? codes[i - 1] : U' ';
        if (isAmong(code, raised)) {
            plain += isAmong(before, raised) ? U"" : U"^{";
            plain += level[raised.find(code)];
            plain += i + 1 < codes.size() && isAmong(codes[i + 1], raised) ? U"" : U"}";
        } else if (isLowered(code)) {
            plain += isLowered(before) ? U"" : U"_";
            plain += level[code - U'₀'];
        } else if (isAmong(code, U"\t\u00A0\u202F\u205F\u3000") || (code >= 0x2000 && code <= 0x200A)) {
            plain += U' ';
        } else if (isAmong(code, U"\u2212\uFE63") || (code >= 0x2010 && code <= 0x2015)) {
            plain += U'-';
        } else if (code >= 0xFF01 && code <= 0xFF5E) {
            plain += static_cast<char32_t>(code - 0xFF01 + U'!');
        } else if (!isAmong(code, U"\u200B\u200E\u200F\u2060\u2061\u2062\uFEFF")) {
            plain += code;
        }
    }
    return plain;
}

void skipBraced(std::string_view& rest) {
    if (rest.starts_with('{') && rest.find('}') != std::string_view::npos) {
        rest.remove_prefix(rest.find('}') + 1);
    }
}

// Takes a backslash and its letters from the front.
std::string_view takeCommand(std::string_view& rest) {
    rest.remove_prefix(1);
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, isLetter));
    rest.remove_prefix(name.size());
    if (name == "begin" && rest.starts_with("{array}")) {
        skipBraced(rest);
    }
    if (name == "begin" || name == "end") {
        skipBraced(rest);
    }
    const auto known = std::ranges::find(commandSpellings(), name, &Respelling::first);
    return known == commandSpellings().end() ? name : known->second;
}

} // namespace

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string plainSpelling(std::string_view typed) {
    constexpr std::size_t longestCode = 4;
    if (codePointCount(typed.substr(0, longestCode * (limits::expressionLength + 1))) >
            limits::expressionLength ||
        typed.size() > longestCode * limits::expressionLength) {
        throw InputError(
            translated("An answer can have at most %1 characters.", countText(limits::expressionLength)));
    }
    const std::u32string codes = codePoints(typed);
    if (utf8Of(codes) != typed) {
        throw InputError(translated("The answer is not text in UTF-8."));
    }
    const std::string characters = utf8Of(withPlainCharacters(codes));
    std::string plain;
    for (std::string_view rest = characters; !rest.empty();) {
        const auto sign = std::ranges::find_if(signSpellings(), [rest](const Respelling& spelling) {
            return rest.front() == spelling.first.front() && rest.starts_with(spelling.first);
        });
        if (sign != signSpellings().end()) {
            plain += sign->second;
            rest.remove_prefix(sign->first.size());
        } else if (rest.size() > 1 && rest[0] == '\\' && isLetter(rest[1])) {
            plain += takeCommand(rest);
        } else {
            plain += rest.front();
            rest.remove_prefix(1);
        }
    }
    return plain;
}

} // namespace kernelscope::typing
