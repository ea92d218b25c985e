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

/// The first catalog kernel in it, from the left, for which `holds` does.
template <class Predicate>
const KernelType* findType(const Kernel& kernel, const Predicate& holds) {
    const KernelType* found = kernel.base && holds(*kernel.base) ? &kernel.base->type() : nullptr;
    for (std::size_t k = 0; found == nullptr && k < kernel.operands.size(); ++k) {
        found = findType(kernel.operands[k], holds);
    }
    return found;
}

// The waves of the Fourier kernel lie in the plane.
const KernelType* firstUnfit(const Kernel& kernel, ItemKind data) {
    return findType(kernel, [data](const BaseKernel& base) {
        if (base.type().kind != ItemKind::Point) {
            return base.type().kind != data;
        }
        return data == ItemKind::Vector ? base.has("waves")
                                        : data != ItemKind::Point && data != ItemKind::Gaussian;
    });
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

ItemKind Kernel::itemKind() const {
    const KernelType* first = findType(*this, [](const BaseKernel&) { return true; });
    return first != nullptr ? first->kind : ItemKind::Point;
}

bool Kernel::fits(ItemKind data) const {
    return firstUnfit(*this, data) == nullptr;
}

KernelPointer Kernel::function() const {
    if (itemKind() != ItemKind::Point) {
        return nullptr;
    }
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
    const ItemKind kind = kernel.itemKind();
    if (const KernelType* other =
            findType(kernel, [kind](const BaseKernel& base) { return base.type().kind != kind; })) {
        throw ExpressionError(1, translated("%1 compares %2, so it cannot be joined to a kernel on %3.",
                                            other->name, pluralOf(other->kind), pluralOf(kind)));
    }
    // A scene saves the long form, and must open again.
    if (kernel.text().size() > limits::expressionLength) {
        throw ExpressionError(
            1, translated("with every parameter written out, this kernel is past the limit of %1 characters.",
                          countText(limits::expressionLength)));
    }
    return kernel;
}

Kernel usualKernel(ItemKind data) {
    constexpr std::array texts{
        "gaussian", "gaussian(sigma=auto)", "normalize(spectrum(p=2))", "normalize(wl)",
        "product",  "precomputed"};
    return parseKernel(texts[static_cast<std::size_t>(data)]);
}

std::string kernelNamesFor(ItemKind data) {
    std::vector<std::string_view> names;
    for (const KernelType& type : kernelCatalog()) {
        if (data == ItemKind::Vector ? Kernel::of(BaseKernel(type)).fits(data) : type.kind == data) {
            names.push_back(type.name);
        }
    }
    return alternativesText(names);
}

void checkFit(const Kernel& kernel, ItemKind data) {
    if (const KernelType* unfit = firstUnfit(kernel, data)) {
        throw InputError(translated("the kernel %1 compares %2, and these are %3. Use %4.", unfit->name,
                                    pluralOf(unfit->kind), pluralOf(data), kernelNamesFor(data)));
    }
}

} // namespace kernelscope
