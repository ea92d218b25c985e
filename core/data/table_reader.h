#pragma once

#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/columns.h"
#include "core/data/dataset.h"

namespace kernelscope {

/// The class column has too many values. Another column may do.
class TooManyClasses : public InputError {
public:
    using InputError::InputError;
};

/// The names of the columns that were read, or their numbers where the file has no header.
struct ColumnNames {
    std::string x1;
    std::string x2;
    std::string label; ///< empty if there is no class
};

struct Table {
    Dataset data;
    ColumnNames columns;
    std::vector<std::size_t> skippedLines; ///< where a chosen cell is missing
    std::vector<std::string> notes;        ///< what was left out or had to be guessed, in sentences
    bool guessedDecimal = false;
};

struct TableOptions {
    ColumnWishes columns;
    std::optional<std::size_t> sample; ///< keep this many rows, drawn with a fixed seed
    std::optional<DecimalMark> decimal;
    /// If not, a default class column with too many values is passed over.
    bool needsClass = true;
};

// These throw InputError, naming the line.

/// `options.columns` is not looked at.
Table tableOf(const Cells& cells, const ColumnChoice& choice, const TableOptions& options = {});
Table tableOf(const Cells& cells, const TableOptions& options);
/// Reads UTF-8 text in any of the formats of `readCells`.
Table readTable(std::string_view text, const TableOptions& options = {});

} // namespace kernelscope
