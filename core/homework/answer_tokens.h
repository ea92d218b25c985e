#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kernelscope::typing {

struct Token {
    enum class Kind {
        Number,
        Fraction, ///< such as ½
        Constant, ///< e or π
        Variable, ///< x₁ or x₂, whose index is the value
        Root,
        Exp,
        Log,
        Frac, ///< of LaTeX
        Name, ///< anything else, which can only be part of a label
        Open,
        Close,
        Transpose,
        Plus,
        Minus,
        Times,
        Over,
        Power,
        Equals,
        Colon,
        Arrow,
        Comma,
        RowEnd,
        End,
    };

    Kind kind = Kind::End;
    std::string text;
    double value = 0;
    bool followsSpace = false;
};

bool isDigit(char c);
bool isLetter(char c);
/// It has digits, and nothing else.
bool isWhole(const Token& token);

/// The text with one spelling for each sign, in place of those of Unicode and LaTeX. Throws InputError if it
/// is too long or not UTF-8.
std::string plainSpelling(std::string_view typed);

/// Every comma is a token, and the last token is `End`. Throws InputError.
std::vector<Token> tokensOf(std::string_view typed);

} // namespace kernelscope::typing
