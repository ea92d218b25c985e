#pragma once

#include "core/kernels/catalog.h"

namespace kernelscope {

/// A kernel as the user wrote it: catalog kernels and constants, joined by the closure rules.
struct Kernel {
    enum class Kind { Base, Constant, Sum, Product, Exp, Normalize };

    Kind kind = Kind::Constant;
    std::optional<BaseKernel> base;
    double constant = 0;
    std::vector<Kernel> operands;

    static Kernel of(const BaseKernel& base) { return {Kind::Base, base, 0, {}}; }

    /// In the grammar, with every parameter. It parses back to an equal kernel.
    std::string text() const;
    /// The right side of k(x, z) = …
    Formula formula() const;
    /// Null unless it is a kernel of the plane.
    KernelPointer function() const;
    /// What its catalog kernels compare. A mere number counts as a kernel of the plane.
    ItemKind itemKind() const;
    bool fits(ItemKind data) const;
    /// Those of a sum, or else the kernel itself.
    std::vector<Kernel> terms() const { return kind == Kind::Sum ? operands : std::vector{*this}; }

    bool operator==(const Kernel&) const = default;
};

/// Throws ExpressionError.
Kernel parseKernel(std::string_view text);

/// What a window gives data of this kind when its kernel does not fit them.
Kernel usualKernel(ItemKind data);
/// "spectrum, mismatch or subsequence"
std::string kernelNamesFor(ItemKind data);
/// Throws InputError, naming the kernels that would fit.
void checkFit(const Kernel& kernel, ItemKind data);

} // namespace kernelscope
