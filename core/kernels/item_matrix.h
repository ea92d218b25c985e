#pragma once

#include "core/data/dataset.h"
#include "core/kernels/kernel.h"
#include "core/kernels/kernel_matrix.h"

namespace kernelscope {

class ItemMatrix;
using ItemMatrixPointer = std::shared_ptr<const ItemMatrix>;

/// Kernel values among items, and between them and any other item of their kind.
class ItemMatrix : public KernelMatrix {
public:
    /// k(x, xᵢ) for each i.
    virtual std::vector<double> against(const ItemPointer& x) const = 0;
    /// k(x, x)
    virtual double own(const ItemPointer& x) const = 0;
    virtual ItemMatrixPointer among(std::span<const std::size_t> indices) const = 0;
    /// Whether it is positive semidefinite: by the closure rules, and by a test where the values were given.
    virtual bool isSemidefinite(const Monitor& monitor) const = 0;
    /// The rows that its catalog kernels had to be asked for, since no earlier matrix had them.
    virtual std::size_t freshRows() const = 0;

    std::shared_ptr<const KernelMatrix> subset(std::span<const std::size_t> indices) const final {
        return among(indices);
    }
    std::vector<double> times(std::span<const double> coef, Precision precision,
                              const Monitor& monitor) const final;
};

/// Among the data's items. Throws InputError if the kernel does not fit them, or the work is past the limit.
ItemMatrixPointer itemMatrix(const Kernel& kernel, const Dataset& data, Monitor& monitor);

/// A catalog kernel for these items, which are of a kind that it fits.
ItemKernelPointer itemKernelOf(const BaseKernel& base, Items items);

/// Gives each mismatch kernel the size of the data's alphabet, so that a part of the data has the same
/// kernel.
Kernel withLettersOf(const Dataset& data, Kernel kernel);

/// A closure rule applied to these matrices, entry by entry. A sum also adds `constant`. So does
/// `Kind::Constant`, which has no operands and needs the `size`.
ItemMatrixPointer combinedMatrix(Kernel::Kind kind, std::vector<ItemMatrixPointer> operands,
                                 double constant = 0, std::size_t size = 0);

} // namespace kernelscope
