#pragma once

#include "core/kernels/kernel.h"

namespace kernelscope {

/// Whether every Gram matrix of a kernel is positive semidefinite, and the argument.
struct Validity {
    bool guaranteed = false;
    /// If guaranteed, the closure rules used, from the inside out. If not, the parts that break the chain.
    std::vector<std::string_view> reasons;
};

Validity validityOf(const Kernel& kernel);

} // namespace kernelscope
