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
    std::string x2;                    ///< empty if there is one feature
    std::string label;                 ///< empty if there is no class
    std::vector<std::string> features; ///< if those were asked for
    std::string text;                  ///< of strings
};

/// How a table was read.
struct Reading {
    ColumnChoice choice;
    ColumnNames names;
    std::size_t columnCount = 0;
    std::size_t firstIndex = 0;            ///< of a sparse table
    std::vector<std::size_t> skippedLines; ///< where a chosen cell is missing
    std::string sentence;                  ///< about the choice of columns, if there was one to make
    bool isDoubtful = false;               ///< another reading is plausible
};

struct Table {
    Dataset data;
    Reading reading;
    std::vector<std::string> notes; ///< what else was left out or had to be guessed, in sentences
};

struct TableOptions {
    ColumnWishes columns;
    std::optional<std::size_t> sample; ///< keep this many rows, drawn with a fixed seed
    std::optional<DecimalMark> decimal;
    Purpose purpose = Purpose::Classes;
    TableLayout layout;
    ItemKind kind = ItemKind::Point; ///< what a row is read as
};

// These throw InputError, naming the line.

/// `options.columns` is not looked at.
Table tableOf(const Cells& cells, const ColumnChoice& choice, const TableOptions& options = {});
Table tableOf(const Cells& cells, const TableOptions& options);
/// Reads test points from the same columns as `data`, going by their names, or else by `trained`.
Table testTableOf(Cells cells, const Dataset& data, TableOptions options,
                  const std::optional<Reading>& trained);
/// Reads UTF-8 text in any of the formats of `readCells`.
Table readTable(std::string_view text, const TableOptions& options = {});

} // namespace kernelscope
