#pragma once

#include "core/base/error.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// The one grammar of kernels, learners and examples:
//
//     sum     = product { "+" product }
//     product = factor { "*" factor }
//     factor  = number | "(" sum ")" | name [ "(" [ sum | key "=" value { "," key "=" value } ] ")" ]
namespace kernelscope {

class ExpressionError : public InputError {
public:
    ExpressionError(std::size_t column, const std::string& sentence);
    /// Counted from 1.
    std::size_t column() const { return column_; }

private:
    std::size_t column_;
};

struct Token {
    std::string text;
    std::size_t column = 1;
};

struct Argument {
    Token key;
    Token value;
};

struct Expression {
    enum class Kind { Number, Call, Sum, Product };
    Kind kind = Kind::Call;
    Token token; ///< the number, the name called, or the first operator
    std::vector<Argument> arguments;
    std::vector<Expression> operands; ///< of a sum or product, or the one inside `exp(…)`
};

Expression parseExpression(std::string_view text);

} // namespace kernelscope
