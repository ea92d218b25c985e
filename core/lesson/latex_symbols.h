#pragma once

#include <span>
#include <string>
#include <string_view>

namespace kernelscope {

/// A command of LaTeX that takes no argument.
struct LatexSymbol {
    enum class Role {
        Letter, ///< italic
        Plain,
        Relation, ///< always spaced
        Binary,   ///< spaced after an operand
        Function, ///< such as exp
        Large,    ///< it takes limits
    };

    std::string_view name; ///< without the backslash
    std::string_view text;
    Role role;
};

std::span<const LatexSymbol> latexSymbols();
/// The role of a character that is typed as itself.
LatexSymbol::Role roleOfCharacter(std::string_view character);
/// A capital letter in blackboard bold, and in script. Other text stays as it is.
std::string blackboardLetter(std::string_view letter);
std::string scriptLetter(std::string_view letter);

} // namespace kernelscope
