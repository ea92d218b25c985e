#pragma once

#include "core/kernels/kernel_function.h"
#include "core/params/catalog.h"
#include "core/text/formula.h"

namespace kernelscope {

/// A kernel for a scikit-learn script.
struct PythonKernel {
    std::string numpy;     ///< the matrix of values between the rows of A and of B
    std::string arguments; ///< that select it, where scikit-learn has it built in
};

struct KernelType : CatalogEntry {
    KernelPointer (*function)(const Settings&) = nullptr;
    /// The right side of k(x, z) = …, with the numbers filled in.
    Formula (*formula)(const Settings&) = nullptr;
    PythonKernel (*python)(const Settings&) = nullptr;
    std::string_view why;    ///< it is positive semidefinite, with the settings for which it is
    std::string_view whyNot; ///< with the others
    /// Optional: the kernel that this one approximates.
    KernelPointer (*limit)(const Settings&) = nullptr;
};

using BaseKernel = Chosen<KernelType>;

const std::vector<KernelType>& kernelCatalog();

} // namespace kernelscope
