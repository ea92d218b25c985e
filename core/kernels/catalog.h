#pragma once

#include "core/kernels/item_kernel.h"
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
    KernelPointer (*function)(const Settings&) = nullptr; ///< null unless it is a kernel of the plane
    /// The right side of k(x, z) = …, with the numbers filled in.
    Formula (*formula)(const Settings&) = nullptr;
    PythonKernel (*python)(const Settings&) = nullptr;
    std::string_view why;    ///< it is positive semidefinite, with the settings for which it is
    std::string_view whyNot; ///< with the others
    /// Optional: the kernel that this one approximates.
    KernelPointer (*limit)(const Settings&) = nullptr;
    /// What it compares. A kernel of the plane also takes vectors, and the means of Gaussians.
    ItemKind kind = ItemKind::Point;
    /// For any other kind: the kernel for these items.
    ItemKernelPointer (*onItems)(const Settings&, Items) = nullptr;
};

using BaseKernel = Chosen<KernelType>;

const std::vector<KernelType>& kernelCatalog();

/// The rows of that catalog for strings, graphs, distributions and a given matrix.
std::vector<KernelType> itemKernelTypes();

} // namespace kernelscope
