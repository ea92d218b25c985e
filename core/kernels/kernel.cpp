#include "core/kernels/kernel.h"

#include "core/base/limits.h"
#include "core/kernels/functions.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

namespace kernelscope {
namespace {

using Kind = Kernel::Kind;

constexpr std::string_view expName = "exp";
constexpr std::string_view normalizeName = "normalize";

Kernel build(const Expression& expression);

Kernel joined(Kind kind, const Expression& expression) {
    Kernel result{kind, std::nullopt, 0, {}};
    for (const Expression& operand : expression.operands) {
        result.operands.push_back(build(operand));
    }
    return result;
}

Kernel build(const Expression& expression) {
    const Token& token = expression.token;
    switch (expression.kind) {
    case Expression::Kind::Number: {
        const double value = parseNumber(token.text).value_or(0);
        if (value < 0) {
            throw ExpressionError(
                token.column,
                translated("a negative number is not a kernel, and neither is a negative multiple of one."));
        }
        return {Kind::Constant, std::nullopt, value, {}};
    }
    case Expression::Kind::Sum:
        return joined(Kind::Sum, expression);
    case Expression::Kind::Product:
        return joined(Kind::Product, expression);
    case Expression::Kind::Call:
        break;
    }
    const bool isExp = equalIgnoringCase(token.text, expName);
    if (!isExp && !equalIgnoringCase(token.text, normalizeName)) {
        return Kernel::of(choose(kernelCatalog(), expression, "kernel", {expName, normalizeName}));
    }
    if (expression.operands.empty()) {
        throw ExpressionError(token.column,
                              translated("%1 takes one kernel, as in %2(linear).", token.text, token.text));
    }
    return joined(isExp ? Kind::Exp : Kind::Normalize, expression);
}

bool needsBrackets(const Kernel& operand, Kind parent) {
    return operand.kind == Kind::Sum || (operand.kind == Kind::Product && parent == Kind::Product);
}

} // namespace

std::string Kernel::text() const {
    if (base) {
        return base->text();
    }
    if (kind == Kind::Constant) {
        return roundTripText(constant);
    }
    if (kind == Kind::Exp || kind == Kind::Normalize) {
        return std::string(kind == Kind::Exp ? expName : normalizeName) + "(" + operands.front().text() + ")";
    }
    std::string result;
    for (const Kernel& operand : operands) {
        if (!result.empty()) {
            result += kind == Kind::Sum ? " + " : "*";
        }
        result += needsBrackets(operand, kind) ? "(" + operand.text() + ")" : operand.text();
    }
    return result;
}

Formula Kernel::formula() const {
    if (base) {
        return base->type().formula(*base);
    }
    if (kind == Kind::Constant) {
        return math::decimal(constant);
    }
    if (kind == Kind::Exp || kind == Kind::Normalize) {
        return math::text(kind == Kind::Exp ? expName : normalizeName) +
               math::brackets(operands.front().formula());
    }
    Formula result;
    for (const Kernel& operand : operands) {
        if (!result.empty()) {
            result += math::op(kind == Kind::Sum ? "+" : "×");
        }
        result += needsBrackets(operand, kind) ? math::brackets(operand.formula()) : operand.formula();
    }
    return result;
}

KernelPointer Kernel::function() const {
    if (base) {
        return base->type().function(*base);
    }
    if (kind == Kind::Constant) {
        return constantKernel(constant);
    }
    KernelPointer result = operands.front().function();
    if (kind == Kind::Exp || kind == Kind::Normalize) {
        return kind == Kind::Exp ? expKernel(result) : normalizedKernel(result);
    }
    for (std::size_t i = 1; i < operands.size(); ++i) {
        result = (kind == Kind::Sum ? sumKernel : productKernel)(result, operands[i].function());
    }
    return result;
}

Kernel parseKernel(std::string_view text) {
    Kernel kernel = build(parseExpression(text));
    // A scene saves the long form, and must open again.
    if (kernel.text().size() > limits::expressionLength) {
        throw ExpressionError(
            1, translated("with every parameter written out, this kernel is past the limit of %1 characters.",
                          countText(limits::expressionLength)));
    }
    return kernel;
}

} // namespace kernelscope
