#include "core/homework/answer_parser.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>

namespace kernelscope::typing {

namespace {

// Whether one may be the other, rounded to a digit or two.
bool agreeRoughly(const Value& a, const Value& b) {
    const auto isNear = [](const auto& s, const auto& t) {
        constexpr double rounding = 0.11;
        return s.first == t.first &&
               std::abs(s.second - t.second) <= rounding * std::max(std::abs(s.second), std::abs(t.second));
    };
    return std::ranges::equal(a.entries, b.entries, [isNear](const Entry& x, const Entry& y) {
        return std::ranges::equal(x.terms, y.terms, isNear);
    });
}

/// list = equation {separator equation}; equation = {label "="} sum {"=" sum}; then the usual arithmetic.
class AnswerParser {
public:
    AnswerParser(std::span<const Token> tokens, Spaces spaces, Variables variables)
        : tokens_(tokens), spaces_(spaces), variables_(variables) {}

    Value all() {
        Value value = list();
        if (!is(Kind::End)) {
            refuse();
        }
        return value;
    }

private:
    using Kind = Token::Kind;

    const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
    }
    bool is(Kind kind) const { return peek().kind == kind; }
    bool isSign() const { return is(Kind::Plus) || is(Kind::Minus); }
    bool endsList() const { return is(Kind::Close) || is(Kind::End); }

    bool skip(Kind kind) {
        const bool isThere = is(kind);
        next_ += isThere ? 1 : 0;
        return isThere;
    }

    bool skipAll(Kind kind) {
        const std::size_t start = next_;
        while (skip(kind)) {
        }
        return next_ > start;
    }

    bool isName(const Token& token) const {
        return token.kind == Kind::Name || (token.kind == Kind::Variable && variables_ == Variables::Refused);
    }

    [[noreturn]] void refuse() const {
        if (is(Kind::End)) {
            throw InputError(translated("The answer ends where a number is needed."));
        }
        const std::string shown =
            peek().text == "\n" ? translated("the end of a line") : inQuotes(peek().text);
        if (!isName(peek())) {
            throw InputError(translated("Something is missing or wrong before %1.", shown));
        }
        throw InputError(
            variables_ == Variables::Allowed
                ? translated("%1 is not understood. Use numbers, x1 and x2.", shown)
                : translated("%1 is not understood. Use numbers, as in 3/7, 0.43 or sqrt(7).", shown));
    }

    Value list() {
        Value result;
        bool startsRow = true;
        skipAll(Kind::RowEnd);
        do {
            const bool mayScale = result.entries.size() == 1 && !startsRow && is(Kind::Open) &&
                                  tokens_[next_ - 1].kind != Kind::Comma;
            const Value item = equation();
            if (mayScale && item.isList()) {
                result = productOf(result, item); // 1/2 [1 1]
            } else {
                append(result, item, startsRow);
            }
            startsRow = separator(item.isList());
        } while (!endsList());
        return result;
    }

    static void append(Value& list, const Value& item, bool startsRow) {
        list.entries.insert(list.entries.end(), item.entries.begin(), item.entries.end());
        if (startsRow || item.isList()) {
            list.rows.insert(list.rows.end(), item.rows.begin(), item.rows.end());
        } else {
            ++list.rows.back();
        }
    }

    // Whether a row ends with it.
    bool separator(bool followsList) {
        const bool hasComma = skip(Kind::Comma);
        if (hasComma && peek().text == "and") {
            ++next_;
        }
        const bool endsRow = skipAll(Kind::RowEnd);
        const bool isSpace = spaces_ == Spaces::Separate && peek().followsSpace;
        if (!hasComma && !endsRow && !isSpace && !endsList() && !(followsList && is(Kind::Open))) {
            refuse();
        }
        return endsRow || followsList;
    }

    // Takes "w1 =", "f(x) =" or "1/‖w‖ =", and gives the digits that say which entry it names.
    std::optional<std::string> label() {
        std::string digits;
        bool hasName = false;
        bool isFormula = false;
        int depth = 0;
        for (std::size_t k = 0; peek(k).kind != Kind::End && depth >= 0; ++k) {
            const Token& token = peek(k);
            const Kind kind = token.kind;
            const Kind before = k > 0 ? peek(k - 1).kind : Kind::Open;
            if (depth == 0) {
                if (kind == Kind::Equals || kind == Kind::Colon || kind == Kind::Arrow) {
                    if (!hasName && !(kind == Kind::Arrow && variables_ == Variables::Allowed)) {
                        break;
                    }
                    next_ += k + 1;
                    return isFormula ? std::string() : digits;
                }
                const bool startsAnother = k > 0 && !hasName && isName(token) && token.followsSpace &&
                                           before != Kind::Over && before != Kind::Times &&
                                           before != Kind::Minus && before != Kind::Plus;
                if (kind == Kind::Comma || kind == Kind::RowEnd || startsAnother) {
                    break;
                }
            }
            depth += (kind == Kind::Open ? 1 : 0) - (kind == Kind::Close ? 1 : 0);
            hasName = hasName || isName(token);
            isFormula = isFormula || kind == Kind::Plus || kind == Kind::Minus || kind == Kind::Over;
            const bool isExponent =
                before == Kind::Power || (k > 1 && before == Kind::Open && peek(k - 2).kind == Kind::Power);
            if (hasName && !isExponent) {
                std::ranges::copy_if(token.text, std::back_inserter(digits), isDigit);
            }
        }
        return std::nullopt;
    }

    // Of several equal values the most precise counts, and of those the last.
    Value equation() {
        std::vector<std::string> indices;
        skipAll(Kind::Equals);
        const std::string& name = peek().text;
        for (bool isSameName = true; const std::optional<std::string> digits = label();
             isSameName = peek().text == name) {
            if (isSameName && !digits->empty()) {
                indices.push_back(*digits);
            }
            skipAll(Kind::Equals);
            skipAll(Kind::RowEnd);
        }
        std::size_t start = next_;
        Value value = sum();
        std::size_t decimals = decimalsSince(start);
        while (skipAll(Kind::Equals)) {
            start = next_;
            Value other = sum();
            if (!agreeRoughly(value, other)) {
                throw InputError(translated("The two sides of the equals sign differ. Give one answer."));
            }
            if (decimalsSince(start) >= decimals) {
                value = std::move(other);
                decimals = decimalsSince(start);
            }
        }
        if (value.isList() || indices.empty()) {
            return value;
        }
        // α1 = α2 = 1/4 gives two entries.
        Value named{{}, {indices.size()}};
        named.entries.reserve(indices.size());
        for (const std::string& index : indices) {
            named.entries.push_back({value.entries.front().terms, index});
        }
        return named;
    }

    // The fewest decimal places among the numbers that have any. Without such a number the value is exact.
    std::size_t decimalsSince(std::size_t start) const {
        std::size_t fewest = std::string::npos;
        for (const Token& token : tokens_.subspan(start, next_ - start)) {
            if (token.kind == Kind::Number && !isWhole(token)) {
                fewest =
                    std::min(fewest, token.text.size() - std::min(token.text.find('.'), token.text.size()));
            }
        }
        return fewest;
    }

    Value sum() {
        Value value = product();
        while (isSign() && (spaces_ == Spaces::MeanNothing || !peek().followsSpace || peek(1).followsSpace)) {
            value = sumOf(std::move(value), product());
        }
        return value;
    }

    bool startsFactor() const {
        const bool isOperand = is(Kind::Constant) || is(Kind::Root) || is(Kind::Exp) || is(Kind::Log) ||
                               is(Kind::Frac) || is(Kind::Open) || (is(Kind::Variable) && !isName(peek()));
        return isOperand && !(spaces_ == Spaces::Separate && peek().followsSpace);
    }

    Value product() {
        Value value = signedPower();
        bool followsDivisor = false;
        bool isDivisorSpaced = false;
        while (true) {
            if (skip(Kind::Times)) {
                value = productOf(value, signedPower());
                followsDivisor = false;
            } else if (skip(Kind::Over)) {
                isDivisorSpaced = peek().followsSpace;
                value = quotientOf(std::move(value), signedPower());
                followsDivisor = true;
            } else if (startsFactor() && !value.isList()) {
                const bool mayDivide = followsDivisor && (isDivisorSpaced || !peek().followsSpace);
                const Value factor = signedPower();
                if (mayDivide && factor.isNumber()) {
                    throw UnclearAnswer(
                        translated("It is not clear how much is under the slash. Use brackets, "
                                   "as in 1/(3√7) or (1/3)√7."));
                }
                value = productOf(value, factor);
                followsDivisor = false;
            } else {
                return value;
            }
        }
    }

    // Every nesting passes through here.
    Value signedPower() {
        if (depth_++ > limits::expressionDepth) {
            throw InputError(translated("An answer can be nested at most %1 levels deep.",
                                        std::to_string(limits::expressionDepth)));
        }
        Value value;
        if (isSign()) {
            const double sign = tokens_[next_++].kind == Kind::Minus ? -1 : 1;
            value = productOf(numberValue(sign), signedPower());
        } else {
            value = operand();
            if (skip(Kind::Transpose)) {
                value = transposed(value);
            } else if (skip(Kind::Power)) {
                if (const std::size_t digit = isSign() ? 1 : 0;
                    peek(digit).text == "1" && peek(digit + 1).kind == Kind::Over) {
                    throw UnclearAnswer(translated(
                        "It is not clear how much is in the exponent. Use brackets, as in 7^(1/3)."));
                }
                value = powerOf(value, signedPower());
            }
        }
        --depth_;
        return value;
    }

    Value operand() {
        if (is(Kind::Number)) {
            return mixedNumber();
        }
        if (is(Kind::Variable) && !isName(peek())) {
            return variableValue(static_cast<int>(tokens_[next_++].value));
        }
        if (skip(Kind::Frac)) {
            Value above = argument();
            return quotientOf(std::move(above), argument());
        }
        const bool isRoot = is(Kind::Root);
        const bool isExp = is(Kind::Exp);
        if (skip(Kind::Root) || skip(Kind::Exp) || skip(Kind::Log)) {
            const Value inner = is(Kind::Open) ? argument() : signedPower();
            return isRoot ? powerOf(inner, numberValue(0.5))
                          : numberValue(isExp ? std::exp(numberOf(inner)) : std::log(numberOf(inner)));
        }
        return argument();
    }

    // 2, 2½ or 2 1/2.
    Value mixedNumber() {
        const Token& whole = tokens_[next_++];
        const bool standsAlone =
            next_ < 2 || (tokens_[next_ - 2].kind != Kind::Over && tokens_[next_ - 2].kind != Kind::Power &&
                          tokens_[next_ - 2].kind != Kind::Root);
        if (standsAlone && isWhole(whole) && !(spaces_ == Spaces::Separate && peek().followsSpace)) {
            if (is(Kind::Fraction)) {
                return numberValue(whole.value + tokens_[next_++].value);
            }
            if (whole.value > 0 && isWhole(peek()) && peek(1).kind == Kind::Over && isWhole(peek(2)) &&
                peek().value < peek(2).value) {
                const double part = peek().value / peek(2).value;
                next_ += 3;
                return numberValue(whole.value + part);
            }
        }
        return numberValue(whole.value);
    }

    Value argument() {
        if (is(Kind::Number) || is(Kind::Fraction) || is(Kind::Constant)) {
            return numberValue(tokens_[next_++].value);
        }
        if (!skip(Kind::Open)) {
            refuse();
        }
        Value value = list();
        if (!skip(Kind::Close)) {
            throw InputError(translated("A bracket is not closed."));
        }
        return value;
    }

    std::span<const Token> tokens_;
    Spaces spaces_;
    Variables variables_;
    std::size_t next_ = 0;
    int depth_ = 0;
};

} // namespace

Value valueOf(std::span<const Token> tokens, Spaces spaces, Variables variables) {
    return AnswerParser(tokens, spaces, variables).all();
}

} // namespace kernelscope::typing
