#pragma once

#include "core/base/vec2.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

struct Atom;

/// A formula as data: a row of atoms, each with optional scripts.
struct Formula {
    std::vector<Atom> atoms;

    bool empty() const;
    /// It is a paragraph that may have formulas among its words, and not a formula on a line of its own.
    bool isProse() const;
    Formula& operator+=(const Formula& more);
    /// This formula with a script on its last atom.
    Formula sub(const Formula& script) const;
    Formula sup(const Formula& script) const;
};

struct Atom {
    enum class Kind {
        Variable, ///< italic
        Vector,   ///< bold
        Upright,  ///< digits, brackets, function names
        Root,     ///< the text under a radical sign
        Operator, ///< spaced on both sides; a line may break before it
        Words,    ///< prose, in the text font
        BoldWords,
        Bullet,        ///< begins an entry of a list
        Number,        ///< `value`, as its one part writes it
        Space,         ///< `value` ems wide
        Pause,         ///< what follows waits for the lecturer's next press
        Group,         ///< its one part, which scripts then take as a whole
        Fraction,      ///< its first part over its second
        SmallFraction, ///< the same, but small even on a line of its own
        Choose,        ///< the same without the bar, for a binomial coefficient
        Radical,       ///< its one part under a radical sign
        Limits,        ///< a sum or a minimum, whose scripts go above and below it on a line of its own
        Accent,        ///< `text` over its one part
        Fenced,        ///< its one part between `text` and `closing`, which grow with it
        // In these three each part is a row, and each atom of a row is a cell.
        Matrix,
        Cases,   ///< the cells are flush left
        Aligned, ///< the cells are flush right and flush left by turns
    };
    Kind kind = Kind::Upright;
    std::string text;
    Formula subscript;
    Formula superscript;
    std::vector<Formula> parts;
    std::string closing;
    double value = 0;
    bool isTyped = false;  ///< a number that someone wrote as a decimal, and that stays one
    bool isFactor = false; ///< a number inside a product
};

Formula operator+(Formula left, const Formula& right);

/// The formula in Unicode, for terminals and screen readers.
std::string plainText(const Formula& formula);

namespace math {

Formula var(std::string_view name);
Formula vec(std::string_view name);
Formula text(std::string_view upright);
Formula op(std::string_view sign);
Formula words(std::string_view prose);
Formula brackets(const Formula& inner);
/// A formula of one atom that is made of other formulas.
Formula compound(Atom::Kind kind, std::vector<Formula> parts, std::string_view text = {});
Formula fraction(const Formula& above, const Formula& below);
Formula root(const Formula& radicand);
Formula fenced(std::string_view opening, const Formula& inner, std::string_view closing);
Formula space(double ems);

/// The number that people know a point by, from its index.
Formula pointNumber(std::size_t index);
/// As `handText` writes it.
Formula number(double value);
/// As `decimalText` writes it: for coordinates and parameters, which were typed that way.
Formula decimal(double value);
/// (x₁, x₂), as decimals.
Formula coordinates(Vec2 x);
/// A number inside a product: in brackets if it is negative or a fraction.
Formula factor(double value);
/// Appends ± |coefficient|·term to a sum, leaving out a coefficient of 1.
void appendTerm(Formula& sum, double coefficient, const Formula& term);

/// Makes the numbers of these formulas all fractions or all decimals, if they are some of each.
void unifyNumbers(const std::vector<Formula*>& formulas);
/// Says whether `unifyNumbers` has anything to do.
bool mixesNumbers(const Formula& formula);
/// With its numbers in one style, and each fraction among them on two lines.
Formula stacked(Formula formula);
Formula asDecimals(Formula formula);
/// With its numbers as plain text, which nothing restyles.
Formula withFixedNumbers(const Formula& formula);

std::size_t pausesIn(const Formula& formula);
/// What is on show once this many pauses are over.
Formula upToPause(const Formula& formula, std::size_t pauses);

} // namespace math
} // namespace kernelscope
