#pragma once

#include "core/base/vec2.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

struct Atom;

/// A formula as data: a row of atoms, each with optional scripts. It is built, never parsed.
struct Formula {
    std::vector<Atom> atoms;

    bool empty() const;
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
    };
    Kind kind = Kind::Upright;
    std::string text;
    Formula subscript;
    Formula superscript;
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

} // namespace math
} // namespace kernelscope
