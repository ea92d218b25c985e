#pragma once

#include "core/data/item.h"

#include <functional>

namespace kernelscope {

/// Names the entry in this row and column for a message.
using CellNamer = std::function<std::string(std::size_t row, std::size_t column)>;

/// Throws InputError, naming a cell, unless the rows make a square and symmetric matrix of finite numbers.
/// Each row must have a column of its own. Two entries that differ only in their last digits are made equal.
void checkGivenGram(std::vector<GramRow>& rows, const CellNamer& nameOf);

/// "row 2, column 3"
std::string cellByNumbers(std::size_t row, std::size_t column);

} // namespace kernelscope
