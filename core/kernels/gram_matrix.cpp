#include "core/kernels/gram_matrix.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

void checkStorable(const KernelMatrix& kernel) {
    checkGramLimit(kernel.size());

    const auto found =
        std::ranges::find_if(kernel.sizes(), [](double size) { return !(size < limits::gramSize); });
    if (found != kernel.sizes().end()) {
        throw InputError(translated("the kernel overflows or has no value at point %1, so there is no Gram "
                                    "matrix. Lower its degree or scale, or use smaller coordinates.",
                                    std::to_string(found - kernel.sizes().begin() + 1)));
    }
}

void checkGramLimit(std::size_t points) {
    if (points > limits::gramPoints) {
        throw InputError(translated(
            "the whole Gram matrix is needed, and %1 points are past its limit of %2. Use fewer points.",
            countText(points), countText(limits::gramPoints)));
    }
}

GramMatrix::GramMatrix(const KernelMatrix& kernel, const Monitor& monitor)
    : size_(kernel.size()), stride_(kernel.paddedSize()) {
    checkStorable(kernel);
    values_.resize(size_ * stride_);
    for (std::size_t i = 0; i < size_; ++i) {
        monitor.throwIfCancelled();
        kernel.row(i, Precision::Double, row(i));
        std::ranges::fill(row(i).subspan(size_), 0);
    }
}

std::vector<double> GramMatrix::diagonal() const {
    std::vector<double> entries(size_);
    for (std::size_t i = 0; i < size_; ++i) {
        entries[i] = row(i)[i];
    }
    return entries;
}

std::vector<double> GramMatrix::times(const std::vector<double>& vector) const {
    std::vector<double> result(stride_);
    std::vector<const double*> rows(size_);
    for (std::size_t i = 0; i < size_; ++i) {
        rows[i] = row(i).data();
    }
    simd::addRows(rows, vector.data(), result);
    return result;
}

} // namespace kernelscope
