#pragma once

#include "core/data/cells.h"

#include <functional>

namespace kernelscope {

/// A matrix or a vector from a file of arrays, such as MATLAB's or NumPy's.
struct NamedArray {
    std::string name;
    std::size_t rows = 0;
    std::size_t columns = 1;
    /// The text of an element. It is empty for an array that cannot be read.
    std::function<std::string(std::size_t row, std::size_t column)> at;
    std::string problem; ///< why it cannot be read
};

/// Throws InputError if so many values, as doubles, are past the limit on a file's size.
void checkArraySize(double values);

/// The shortest text that reads back as this float, so that 1.2 stays 1.2.
std::string floatText(float value);

/// Joins a matrix of features, such as X, to its labels, such as y. Vectors of one length can be the columns
/// too. Of several, `layout` may name one. Throws InputError.
Cells cellsOfArrays(const std::vector<NamedArray>& arrays, const TableLayout& layout);

} // namespace kernelscope
