#include "core/kernels/validity.h"

#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

bool isGuaranteed(const Kernel& kernel) {
    if (const KernelPointer function = kernel.function()) {
        return function->traits().definiteness != Definiteness::Unknown;
    }
    return kernel.itemKind() != ItemKind::GramRow;
}

void addOnce(std::vector<std::string_view>& reasons, std::string_view reason) {
    if (std::ranges::count(reasons, reason) == 0) {
        reasons.push_back(reason);
    }
}

void addFaults(const Kernel& kernel, std::vector<std::string_view>& reasons) {
    if (kernel.base) {
        addOnce(reasons, kernel.base->type().whyNot);
    }
    for (const Kernel& operand : kernel.operands) {
        if (!isGuaranteed(operand)) {
            addFaults(operand, reasons);
        }
    }
}

void addRules(const Kernel& kernel, std::vector<std::string_view>& reasons) {
    using enum Kernel::Kind;
    if (!std::ranges::all_of(kernel.operands, isGuaranteed)) {
        addOnce(reasons, translated("0 times anything is the kernel 0."));
        return;
    }
    for (const Kernel& operand : kernel.operands) {
        if (!operand.base && (operand.kind != Constant || kernel.kind != Product)) {
            addRules(operand, reasons);
        }
    }
    const auto numbers = std::ranges::count(kernel.operands, Constant, &Kernel::kind);
    switch (kernel.kind) {
    case Base:
        addOnce(reasons, kernel.base ? kernel.base->type().why : "");
        break;
    case Constant:
        addOnce(reasons, translated("A constant a ≥ 0 is a kernel."));
        break;
    case Sum:
        addOnce(reasons, translated("A sum of kernels is a kernel."));
        break;
    case Product:
        if (numbers > 0) {
            addOnce(reasons, translated("A kernel times a ≥ 0 is a kernel."));
        }
        if (std::ssize(kernel.operands) - numbers > 1) {
            addOnce(reasons, translated("A product of kernels is a kernel."));
        }
        break;
    case Exp:
        addOnce(reasons, translated("exp of a kernel is a kernel: its series has only sums and products."));
        break;
    case Normalize:
        addOnce(reasons, translated("g(x) k(x, z) g(z) is a kernel, here with g(x) = 1/√k(x, x)."));
        break;
    }
}

} // namespace

Validity validityOf(const Kernel& kernel) {
    Validity validity{isGuaranteed(kernel), {}};
    (validity.guaranteed ? addRules : addFaults)(kernel, validity.reasons);
    return validity;
}

} // namespace kernelscope
