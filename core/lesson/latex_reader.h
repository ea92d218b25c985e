#pragma once

#include "core/lesson/latex_symbols.h"
#include "core/lesson/prose.h"

#include <optional>

namespace kernelscope {

/// Reads LaTeX from the front of a text, which it shortens. No command loads, defines or runs anything.
class LatexReader {
public:
    LatexReader(std::string_view& rest, const Filler& fill, std::vector<std::string>& problems)
        : rest_(rest), fill_(fill), problems_(problems) {}

    /// All of the text, as mathematics. If it nests too deeply, it is given as it was typed.
    Formula formula();
    /// The name of the command at the front, without its backslash; empty if there is none.
    std::string_view nextCommand() const;
    /// Takes `start` from the front, if it is there.
    bool skip(std::string_view start);
    /// The text between the braces at the front, which are taken with it.
    std::optional<std::string_view> takeBraced();
    /// The value of the placeholder in the braces at the front, which follow `\live`.
    Formula live();
    /// Names a problem with the command that was just taken, and gives it as typed, with its arguments.
    Formula unknown(std::string_view name, const std::vector<std::string_view>& known);

private:
    struct TooDeep {};

    std::string_view take(std::size_t count);
    void skipSpaces();
    bool atEndOfRow() const;
    Formula row(bool followsOperand = false);
    Formula argument();
    void addScript(Formula& row);
    Formula item(bool followsOperand);
    Formula symbol(std::string_view sign, LatexSymbol::Role role, bool followsOperand);
    Formula command(bool followsOperand);
    std::optional<Formula> structure(std::string_view name);
    std::optional<Formula> lettering(std::string_view name);
    Formula wordsInFormula(Atom::Kind kind);
    std::string fence();
    Formula leftAndRight();
    Formula environment();
    Formula table(Atom::Kind kind);

    std::string_view& rest_;
    const Filler& fill_;
    std::vector<std::string>& problems_;
    int depth_ = 0;
    int scripts_ = 0; ///< that are open; signs in a script are not spaced
};

/// The command only stands for a sign that would otherwise have a meaning, as `\%` does.
bool isEscapedSign(std::string_view command);

} // namespace kernelscope
