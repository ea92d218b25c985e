#include "core/homework/answer_tokens.h"

#include "core/base/error.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <numbers>
#include <optional>

namespace kernelscope::typing {

namespace {

using TokenKind = Token::Kind;

struct KnownToken {
    std::string_view text;
    TokenKind kind;
    double value = 0;
};

const std::vector<KnownToken>& knownTokens() {
    using enum Token::Kind;
    // clang-format off
    static const std::vector<KnownToken> known{
        {"(", Open}, {"[", Open}, {"{", Open}, {"<", Open}, {")", Close}, {"]", Close}, {"}", Close}, {">", Close},
        {"+", Plus}, {"-", Minus}, {"*", Times}, {"/", Over}, {"^", Power}, {":", Colon}, {"→", Arrow},
        {"=", Equals}, {"is", Equals}, {"about", Equals}, {"approx", Equals},
        {",", Comma}, {"and", Comma}, {";", RowEnd}, {"\n", RowEnd},
        {"√", Root}, {"sqrt", Root}, {"root", Root}, {"exp", Exp}, {"ln", Log}, {"frac", Frac},
        {"e", Constant, std::numbers::e}, {"pi", Constant, std::numbers::pi}, {"π", Constant, std::numbers::pi},
        {"½", Fraction, 1.0 / 2}, {"⅓", Fraction, 1.0 / 3}, {"⅔", Fraction, 2.0 / 3}, {"¼", Fraction, 1.0 / 4},
        {"¾", Fraction, 3.0 / 4}, {"⅕", Fraction, 1.0 / 5}, {"⅖", Fraction, 2.0 / 5}, {"⅗", Fraction, 3.0 / 5},
        {"⅘", Fraction, 4.0 / 5}, {"⅙", Fraction, 1.0 / 6}, {"⅚", Fraction, 5.0 / 6}, {"⅐", Fraction, 1.0 / 7},
        {"⅛", Fraction, 1.0 / 8}, {"⅜", Fraction, 3.0 / 8}, {"⅝", Fraction, 5.0 / 8}, {"⅞", Fraction, 7.0 / 8},
        {"⅑", Fraction, 1.0 / 9}, {"⅒", Fraction, 1.0 / 10}};
    // clang-format on
    return known;
}

class AnswerScanner {
public:
    explicit AnswerScanner(std::string_view plain) : rest_(plain) {}

    std::vector<Token> tokens() {
        while (!rest_.empty()) {
            if (skip(" ")) {
                followsSpace_ = true;
            } else if (!skip("...") && !takeNumber() && !takeVariable() && !takeTranspose()) {
                takeWordOrSign();
            }
        }
        while (follows(TokenKind::RowEnd) || follows(TokenKind::Comma) ||
               (!tokens_.empty() && tokens_.back().text == ".")) {
            tokens_.pop_back();
        }
        add(TokenKind::End, "");
        return tokens_;
    }

private:
    char at(std::size_t i) const { return i < rest_.size() ? rest_[i] : '\0'; }
    bool follows(TokenKind kind) const { return !tokens_.empty() && tokens_.back().kind == kind; }

    bool skip(std::string_view start) {
        const bool isThere = rest_.starts_with(start);
        rest_.remove_prefix(isThere ? start.size() : 0);
        return isThere;
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void add(TokenKind kind, std::string_view text, double value = 0) {
        tokens_.push_back({kind, std::string(text), value, followsSpace_});
        followsSpace_ = false;
    }

    std::size_t endOfDigits(std::size_t i) const {
        while (isDigit(at(i))) {
            ++i;
        }
        return i;
    }

    bool takeNumber() {
        if (!isDigit(at(0)) && !(at(0) == '.' && isDigit(at(1)))) {
            return false;
        }
        if (follows(TokenKind::Frac) && isDigit(at(0)) && isDigit(at(1))) {
            addNumber(take(1)); // \frac12
            addNumber(take(1));
            return true;
        }
        std::size_t end = endOfDigits(0);
        if (at(end) == '.' && at(end + 1) != '.') {
            end = endOfDigits(end + 1);
        }
        const std::size_t exponent = end + (at(end + 1) == '-' || at(end + 1) == '+' ? 2 : 1);
        if (lowered(at(end)) == 'e' && isDigit(at(exponent))) {
            end = endOfDigits(exponent);
        }
        addNumber(take(end));
        return true;
    }

    void addNumber(std::string_view text) {
        const std::optional<double> value = parseNumber(text);
        if (!value) {
            throw InputError(translated("The number %1 is too large or too small.", inQuotes(text)));
        }
        add(TokenKind::Number, text.ends_with('.') ? text.substr(0, text.size() - 1) : text, *value);
    }

    // The one digit of a script, which may be in braces.
    std::optional<char> takeScript(std::string_view mark) {
        const std::size_t i = mark.size();
        const bool isBraced = at(i) == '{' && isDigit(at(i + 1)) && at(i + 2) == '}';
        if (!rest_.starts_with(mark) || !(isBraced || (isDigit(at(i)) && !isDigit(at(i + 1))))) {
            return std::nullopt;
        }
        return take(i + (isBraced ? 3 : 1))[isBraced ? i + 1 : i];
    }

    // x1, x_1, x_{1} or x^2_1.
    bool takeVariable() {
        const std::string_view start = rest_;
        if (!skip("x") && !skip("X")) {
            return false;
        }
        const std::optional<char> power = takeScript("^");
        const char index = takeScript(at(0) == '_' ? "_" : "").value_or('0');
        if (index != '1' && index != '2') {
            rest_ = start;
            return false;
        }
        add(TokenKind::Variable, index == '1' ? "x1" : "x2", index - '0');
        if (power) {
            add(TokenKind::Power, "^");
            addNumber(std::string(1, *power));
        }
        return true;
    }

    bool takeTranspose() {
        if (!follows(TokenKind::Close)) {
            return false;
        }
        for (const std::string_view mark : {"^T", "^t", "^{T}", "^{t}", "^{{T}}", "^(T)", ".T", "'", "T"}) {
            if (!isLetter(at(mark.size())) && skip(mark)) {
                add(TokenKind::Transpose, mark);
                return true;
            }
        }
        return false;
    }

    void takeWordOrSign() {
        std::size_t end = 1;
        while (isLetter(at(0)) ? isLetter(at(end)) : (static_cast<unsigned char>(at(end)) & 0xC0U) == 0x80U) {
            ++end;
        }
        const std::string_view text = take(end);
        const auto known = std::ranges::find_if(
            knownTokens(), [text](const KnownToken& token) { return equalIgnoringCase(token.text, text); });
        // E₁ and e₁ are errors, and not Euler's number.
        const bool isError = text == "E" || (text == "e" && (isDigit(at(0)) || at(0) == '_'));
        if (known == knownTokens().end() || isError) {
            add(TokenKind::Name, text);
        } else {
            add(known->kind, text, known->value);
        }
    }

    std::string_view rest_;
    std::vector<Token> tokens_;
    bool followsSpace_ = false;
};

} // namespace

bool isWhole(const Token& token) {
    return token.kind == Token::Kind::Number && std::ranges::all_of(token.text, isDigit);
}

std::vector<Token> tokensOf(std::string_view typed) {
    const std::string plain = plainSpelling(typed);
    return AnswerScanner(plain).tokens();
}

} // namespace kernelscope::typing
