#pragma once

#include "core/data/cells.h"

namespace kernelscope {

// The formats of data files. Each reader throws InputError, naming the line.

/// A column's number, and its cell.
using SparseEntry = std::pair<std::size_t, std::string_view>;
/// The entries may come in any order.
void addSparseRow(Cells& cells, std::vector<SparseEntry> entries, std::size_t line);

bool looksLikeArff(std::string_view text);
/// Weka's format, with dense and sparse rows, and KEEL's variant of it.
Cells readArff(std::string_view text);

bool looksLikeLibsvm(std::string_view text);
/// `label index:value …`, as LIBSVM and svm-toy write it.
Cells readLibsvm(std::string_view text);

bool looksLikeBrackets(std::string_view text);
/// Points as an exercise prints them: `(1, 1, +)`, `((1, 1), +1)` or `Positive: (3, 1), (6, 1)`.
Cells readBrackets(std::string_view text);

bool looksLikeOctaveText(std::string_view text);
/// What Octave's `save` writes by default.
Cells readOctaveText(std::string_view text, const TableLayout& layout);

/// CSV and its relatives. Finds the separator, and the header under any title.
Cells readDelimited(std::string_view text, std::optional<bool> hasHeader,
                    std::optional<char> separator = std::nullopt);

/// A table of strings and their classes, with any of those separators. Rows of one width show where it
/// begins.
Cells readWords(std::string_view text, std::optional<bool> hasHeader,
                std::optional<char> separator = std::nullopt);

/// A table of text, with any of those separators. Its cells stay as they are, and it may have one column.
Cells readRecords(std::string_view text, const RecordForm& form, std::optional<bool> hasHeader,
                  std::optional<char> separator = std::nullopt);

/// Leaves out the totals at the end of a table, with a note.
void dropSummaryRows(Cells& table);

} // namespace kernelscope
