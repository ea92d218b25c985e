#include "core/homework/answer_value.h"

#include "core/base/error.h"
#include "core/text/translation.h"

#include <algorithm>
#include <cmath>

namespace kernelscope::typing {

namespace {

Terms checkedTerms(Terms terms) {
    std::erase_if(terms, [](const auto& term) { return term.second == 0; });
    for (const auto& [powers, coefficient] : terms) {
        if (!std::isfinite(coefficient)) {
            throw InputError(translated("A value in this answer is undefined or too large."));
        }
        if (powers.first + powers.second > highestDegree) {
            throw InputError(
                translated("A feature can have a degree of at most %1.", std::to_string(highestDegree)));
        }
    }
    return terms;
}

Value singleValue(Terms terms) {
    return {{Entry{checkedTerms(std::move(terms)), {}}}, {1}};
}

} // namespace

bool Value::isNumber() const {
    const Terms& terms = entries.front().terms;
    return !isList() && terms.size() == terms.count({0, 0});
}

Value numberValue(double number) {
    return singleValue({{{0, 0}, number}});
}

Value variableValue(int index) {
    return singleValue({{{2 - index, index - 1}, 1.0}});
}

double constantOf(const Terms& terms) {
    const auto constant = terms.find({0, 0});
    return constant == terms.end() ? 0 : constant->second;
}

double numberOf(const Value& value) {
    if (!value.isNumber()) {
        throw InputError(
            value.isList() ? translated("There is a list where one number is needed.")
                           : translated("x1 and x2 can only be added, multiplied and raised to whole powers. "
                                        "A root covers only the number, as in sqrt(2) x1 x2."));
    }
    return constantOf(value.entries.front().terms);
}

Value sumOf(Value a, const Value& b) {
    if (a.entries.size() != b.entries.size()) {
        throw InputError(translated("Only lists of the same length can be added."));
    }
    for (std::size_t i = 0; i < a.entries.size(); ++i) {
        Terms& terms = a.entries[i].terms;
        for (const auto& [powers, coefficient] : b.entries[i].terms) {
            terms[powers] += coefficient;
        }
        terms = checkedTerms(terms);
    }
    return a;
}

Value productOf(const Value& a, const Value& b) {
    if (a.isList() && b.isList()) {
        throw InputError(translated("Work out the product of two lists yourself, and type the result."));
    }
    Value result = a.isList() ? a : b;
    const Terms& factor = (a.isList() ? b : a).entries.front().terms;
    for (Entry& entry : result.entries) {
        Terms product;
        for (const auto& [p, x] : entry.terms) {
            for (const auto& [q, y] : factor) {
                product[{p.first + q.first, p.second + q.second}] += x * y;
            }
        }
        entry.terms = checkedTerms(std::move(product));
    }
    return result;
}

Value quotientOf(Value a, const Value& b) {
    const double divisor = numberOf(b);
    if (divisor == 0) {
        throw InputError(translated("This answer divides by zero."));
    }
    for (Entry& entry : a.entries) {
        for (auto& term : entry.terms) {
            term.second /= divisor;
        }
        entry.terms = checkedTerms(entry.terms);
    }
    return a;
}

Value powerOf(const Value& base, const Value& exponent) {
    const double power = numberOf(exponent);
    if (base.isNumber() || base.isList() || power < 0 || power != std::floor(power)) {
        const double number = numberOf(base);
        if (number < 0 && power != std::floor(power)) {
            throw InputError(translated("This answer takes the root of a negative number."));
        }
        return numberValue(std::pow(number, power));
    }
    // One factor past the highest degree is enough to be refused.
    const int factors = static_cast<int>(std::min(power, highestDegree + 1.0));
    Value result = numberValue(1);
    for (int k = 0; k < factors; ++k) {
        result = productOf(result, base);
    }
    return result;
}

Value transposed(const Value& value) {
    Value result = value;
    const std::size_t side = value.rows.size();
    if (std::ranges::all_of(value.rows, [side](std::size_t length) { return length == side; })) {
        for (std::size_t k = 0; k < side * side; ++k) {
            result.entries[k] = value.entries[k % side * side + k / side];
        }
    }
    return result;
}

} // namespace kernelscope::typing
