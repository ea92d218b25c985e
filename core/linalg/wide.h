#pragma once

#include <boost/multiprecision/cpp_bin_float.hpp>

#include <vector>

namespace kernelscope {

/// A number of 512 bits, or 154 digits. A sum of polynomial kernels on unscaled points can cancel in dozens.
using Wide = boost::multiprecision::number<
    boost::multiprecision::cpp_bin_float<512, boost::multiprecision::digit_base_2>,
    boost::multiprecision::et_off>;
using WideVector = std::vector<Wide>;

/// The factors LDLᵀ of a positive definite matrix that gains and loses rows.
class WideFactor {
public:
    /// What a new last row would add to L and to D.
    struct Border {
        WideVector lower;
        Wide pivot;
    };

    /// `products` are the new row's entries left of its `diagonal`.
    Border borderOf(WideVector products, Wide diagonal) const;
    void append(Border border) { rows_.push_back(std::move(border)); }
    /// Removes a row of the matrix, and the same column.
    void remove(std::size_t index);
    /// The x for which the matrix times x is the `products` that gave this border.
    WideVector solutionFor(const Border& border) const;

private:
    std::vector<Border> rows_;
};

} // namespace kernelscope
