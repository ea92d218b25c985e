#include "core/params/expression.h"

#include "core/base/limits.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

namespace kernelscope {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

class Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {}

    Expression whole() {
        Expression result = sum();
        if (!atEnd()) {
            fail(translated("\"+\", \"*\" or the end"));
        }
        return result;
    }

private:
    Expression sum() {
        if (++depth_ > limits::expressionDepth + 1) {
            throw ExpressionError(at_, translated("an expression may nest %1 levels at most.",
                                                  std::to_string(limits::expressionDepth)));
        }
        Expression result = chain(Expression::Kind::Sum, '+', &Parser::product);
        --depth_;
        return result;
    }

    Expression product() { return chain(Expression::Kind::Product, '*', &Parser::factor); }

    Expression chain(Expression::Kind kind, char sign, Expression (Parser::*operand)()) {
        Expression first = (this->*operand)();
        if (peek() != sign) {
            return first;
        }
        Expression result{kind, {std::string(1, sign), at_ + 1}, {}, {}};
        result.operands.push_back(std::move(first));
        while (accept(sign)) {
            result.operands.push_back((this->*operand)());
        }
        return result;
    }

    Expression factor() {
        if (accept('(')) {
            Expression inner = sum();
            expect(')', "\")\"");
            return inner;
        }
        if (!isLetter(peek())) {
            return {Expression::Kind::Number, number(translated("a name or a number")), {}, {}};
        }
        Expression call{Expression::Kind::Call, name(), {}, {}};
        if (accept('(') && !accept(')')) {
            if (atKey()) {
                call.arguments = arguments();
            } else {
                call.operands.push_back(sum());
            }
            expect(')', call.arguments.empty() ? translated("\")\" (parameters are written key=value)")
                                               : translated("\",\" or \")\""));
        }
        return call;
    }

    std::vector<Argument> arguments() {
        std::vector<Argument> result;
        do {
            if (!isLetter(peek())) {
                fail("key=value");
            }
            Token key = name();
            expect('=', "\"=\"");
            result.push_back({std::move(key), isLetter(peek()) ? name() : number(translated("a value"))});
        } while (accept(','));
        return result;
    }

    bool atKey() {
        const std::size_t start = at_;
        const bool found = isLetter(peek()) && !name().text.empty() && peek() == '=';
        at_ = start;
        return found;
    }

    // A hyphen between letters belongs to the name, as in "noisy-xor".
    Token name() {
        const std::size_t start = at_;
        while (isLetter(here()) || isDigit(here()) || (here() == '-' && isLetter(here(1)))) {
            ++at_;
        }
        return {std::string(text_.substr(start, at_ - start)), start + 1};
    }

    Token number(std::string_view expected) {
        peek();
        const std::size_t start = at_;
        const std::size_t sign = here() == '-' || here() == '+' ? 1 : 0;
        if (!isDigit(here(sign)) && here(sign) != '.') {
            fail(expected);
        }
        at_ += sign;
        while (isDigit(here()) || here() == '.') {
            ++at_;
        }
        const std::size_t exponentSign = here(1) == '-' || here(1) == '+' ? 1 : 0;
        if ((here() == 'e' || here() == 'E') && isDigit(here(1 + exponentSign))) {
            at_ += 1 + exponentSign;
            while (isDigit(here())) {
                ++at_;
            }
        }
        Token token{std::string(text_.substr(start, at_ - start)), start + 1};
        if (!parseNumber(token.text)) {
            throw ExpressionError(
                token.column, translated("%1 is not a number that a double can hold.", inQuotes(token.text)));
        }
        return token;
    }

    char here(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

    char peek() {
        while (here() == ' ' || here() == '\t' || here() == '\n' || here() == '\r') {
            ++at_;
        }
        return here();
    }

    bool atEnd() { return peek() == '\0' && at_ >= text_.size(); }

    bool accept(char c) {
        const bool found = peek() == c;
        at_ += found ? 1 : 0;
        return found;
    }

    void expect(char c, std::string_view expected) {
        if (!accept(c)) {
            fail(expected);
        }
    }

    [[noreturn]] void fail(std::string_view expected) {
        const std::string found =
            atEnd() ? translated("the expression ends") : translated("found %1", inQuotes(text_.substr(at_)));
        throw ExpressionError(at_ + 1, translated("expected %1, but %2.", std::string(expected), found));
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

} // namespace

ExpressionError::ExpressionError(std::size_t column, const std::string& sentence)
    : InputError(translated("column %1: %2", std::to_string(column), sentence)), column_(column) {}

Expression parseExpression(std::string_view text) {
    if (text.size() > limits::expressionLength) {
        throw ExpressionError(
            limits::expressionLength + 1,
            translated("an expression may have %1 characters at most.", countText(limits::expressionLength)));
    }
    return Parser(text).whole();
}

} // namespace kernelscope
