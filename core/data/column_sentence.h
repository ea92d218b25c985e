#pragma once

#include "core/data/columns.h"

#include <vector>

namespace kernelscope {

/// Says which columns were read and which were not. A `rival` is a column that could be the class too.
std::string columnSentence(const Cells& cells, const ColumnChoice& choice,
                           const std::vector<std::size_t>& unused, std::optional<std::size_t> rival);

} // namespace kernelscope
