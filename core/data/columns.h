#pragma once

#include "core/data/cells.h"

#include <optional>

namespace kernelscope {

/// Which column holds what, counted from 0.
struct ColumnChoice {
    std::size_t x1 = 0;
    std::size_t x2 = 1;
    std::optional<std::size_t> label;

    bool operator==(const ColumnChoice&) const = default;
};

/// Columns as a user asks for them: by name, or by number from 1. Empty means the default, and a class of
/// "none" means that there is none.
struct ColumnWishes {
    std::string x1;
    std::string x2;
    std::string label;
};

/// Its name, or else its number.
std::string columnTitle(const Cells& cells, std::size_t column);

/// An id column is set aside where there are columns to spare. The class is the column named so, or else the
/// last one, and the axes are the first two numeric columns that remain. Throws InputError.
ColumnChoice chooseColumns(const Cells& cells, const ColumnWishes& wishes = {});

} // namespace kernelscope
