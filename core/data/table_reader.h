#pragma once

#include "core/data/dataset.h"

namespace kernelscope {

/// The names of the columns that were read, or their numbers where the file has no header.
struct ColumnNames {
    std::string x1;
    std::string x2;
    std::string label;
};

struct Table {
    Dataset data;
    ColumnNames columns;
};

/// Reads UTF-8 rows of x₁, x₂ and class, with or without a header. Throws InputError, naming the line.
Table readTable(std::string_view text);

} // namespace kernelscope
