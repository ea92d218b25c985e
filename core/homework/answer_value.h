#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace kernelscope::typing {

/// A polynomial's coefficients, by the powers of x₁ and x₂. None of them is zero.
using Terms = std::map<std::pair<int, int>, double>;

inline constexpr int highestDegree = 10;

struct Entry {
    Terms terms;
    std::string index; ///< the digits of its label, as in "w2 = 1"
};

/// A number or a polynomial, or a list of them.
struct Value {
    std::vector<Entry> entries;
    std::vector<std::size_t> rows; ///< their lengths

    bool isList() const { return entries.size() > 1; }
    bool isNumber() const;
};

Value numberValue(double number);
Value variableValue(int index);
double constantOf(const Terms& terms);

// All of these throw InputError where the result is not a finite polynomial, or a list of such.
double numberOf(const Value& value);
Value sumOf(Value a, const Value& b);
Value productOf(const Value& a, const Value& b);
Value quotientOf(Value a, const Value& b);
Value powerOf(const Value& base, const Value& exponent);
Value transposed(const Value& value);

} // namespace kernelscope::typing
