#pragma once

#include "core/catalog.h"
#include "core/kernels/kernel_function.h"
#include "core/text/formula.h"

namespace kernelscope {

struct KernelType : CatalogEntry {
    KernelPointer (*function)(const Settings&) = nullptr;
    /// The right side of k(x, z) = …, with the numbers filled in.
    Formula (*formula)(const Settings&) = nullptr;
};

using BaseKernel = Chosen<KernelType>;

const std::vector<KernelType>& kernelCatalog();

} // namespace kernelscope
