#pragma once

#include "core/kernels/kernel_matrix.h"

namespace kernelscope {

/// Throws InputError if the points are too many for what needs the whole Gram matrix.
void checkGramLimit(std::size_t points);

/// Throws InputError past that limit, or where the squares of the entries would overflow.
void checkStorable(const KernelMatrix& kernel);

/// A square matrix of kernel values, all in memory. Rows are padded with zeros.
class GramMatrix {
public:
    /// Throws InputError past the limit, or where the kernel overflows.
    GramMatrix(const KernelMatrix& kernel, const Monitor& monitor);

    std::size_t size() const { return size_; }
    std::span<const double> row(std::size_t i) const { return {&values_[i * stride_], stride_}; }
    std::span<double> row(std::size_t i) { return {&values_[i * stride_], stride_}; }
    std::vector<double> diagonal() const;
    /// `vector` and the result have the padded size.
    std::vector<double> times(const std::vector<double>& vector) const;

private:
    std::size_t size_;
    std::size_t stride_;
    simd::Array<double> values_;
};

} // namespace kernelscope
