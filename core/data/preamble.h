#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

using TextRow = std::vector<std::string>;

std::size_t countNumbers(const TextRow& cells);

struct SampledRow {
    std::size_t line;
    std::string_view comment;
    bool beginsWithQuote;
    TextRow cells;
};

/// The first rows, cut by one separator.
struct RowSample {
    char separator = ',';
    std::vector<SampledRow> rows;
    std::size_t width = 0; ///< the commonest among rows that hold a number
    double merit = 0;      ///< the share of cells that are numbers, in rows of that width
};

/// What stands above the data: titles, a header and units.
struct Preamble {
    std::size_t size = 0; ///< in rows
    TextRow names;        ///< empty if there is no header
    std::string note;     ///< about a row that could be either a header or data
    bool isDoubtful = false;
};

/// `hasHeader` overrules the guess. Throws InputError.
Preamble preambleOf(const RowSample& sample, std::optional<bool> hasHeader);

} // namespace kernelscope
