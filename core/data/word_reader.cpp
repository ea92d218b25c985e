#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/formats.h"
#include "core/data/preamble.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace kernelscope {

namespace {

// A string may begin with # or %, so a line is a comment only if it does not have the table's width.
constexpr RowScanner::Comments noComments = RowScanner::Comments::None;

std::size_t filledCells(const TextRow& cells) {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
}

// Between tabs, text is seldom quoted and often holds quotes. There a quote counts only if it wraps a whole
// cell.
bool takeWordRow(RowScanner& scanner, char separator, TextRow& cells) {
    const std::string_view line = scanner.peekLine();
    bool hasStrayQuote = false;
    cells.clear();
    for (std::size_t start = 0; separator == '\t' && start <= line.size();) {
        const std::size_t tab = std::min(line.find('\t', start), line.size());
        const std::string& cell = cells.emplace_back(trimmedCell(line.substr(start, tab - start)));
        hasStrayQuote =
            hasStrayQuote || (cell.starts_with('"') && (cell.size() == 1 || !cell.ends_with('"') ||
                                                        std::ranges::count(cell, '"') % 2 == 1));
        start = tab + 1;
    }
    if (!hasStrayQuote || cells.size() > Cells::mostColumns) {
        return scanner.takeRow(separator, cells);
    }
    scanner.skipLine();
    return true;
}

/// Of the first column or the last, whichever has fewer. With the right separator, one of them is the class.
std::size_t fewestValues(const RowSample& sample) {
    std::array<std::set<std::string_view>, 2> values;
    for (const SampledRow& row : sample.rows) {
        if (row.cells.size() == sample.width) {
            values[0].insert(row.cells.front());
            values[1].insert(row.cells.back());
        }
    }
    return std::min(values[0].size(), values[1].size());
}

/// Its merit is the share of the rows that have the commonest width of two cells or more.
RowSample wordSample(RowScanner scanner, char separator) {
    RowSample sample{separator};
    std::map<std::size_t, std::size_t> widths;
    while (sample.rows.size() < 200 && scanner.findRow(noComments)) {
        SampledRow& row = sample.rows.emplace_back(SampledRow{scanner.line()});
        takeWordRow(scanner, separator, row.cells);
        ++widths[row.cells.size()];
    }
    std::size_t commonest = 0;
    for (const auto& [width, count] : widths) {
        if (width > 1 && count >= commonest) {
            sample.width = width;
            commonest = count;
        }
    }
    sample.merit =
        static_cast<double>(commonest) / static_cast<double>(std::max<std::size_t>(sample.rows.size(), 1));
    return sample;
}

// Strings may hold any separator. Of those that cut nearly all rows alike, the one that leaves the fewest
// classes wins, and then the rarer one. With none, a line is one string.
RowSample bestWordSample(const RowScanner& scanner) {
    constexpr double leastShare = 0.5;
    for (const double share : {0.9, leastShare}) {
        std::optional<RowSample> best;
        for (const char separator : {'\t', ';', '|', ','}) {
            if (RowSample sample = wordSample(scanner, separator);
                sample.merit >= share &&
                (!best || (best->separator != '\t' && fewestValues(sample) < fewestValues(*best)))) {
                best = std::move(sample);
            }
        }
        if (best) {
            return std::move(*best);
        }
    }
    RowSample sample = wordSample(scanner, ' ');
    if (sample.merit < leastShare || sample.width > 2) {
        sample = wordSample(scanner, '\0');
        sample.width = 1;
    }
    return sample;
}

// A heading stands over a column whose values repeat or are numbers, and is unlike them.
bool headsAColumn(std::span<const SampledRow> rows, std::size_t column) {
    std::map<std::string_view, std::size_t> counts;
    for (const SampledRow& row : rows.subspan(1)) {
        if (column < row.cells.size()) {
            ++counts[row.cells[column]];
        }
    }
    const std::string& first = rows.front().cells[column];
    const auto isNumber = [](const auto& entry) { return isNumberCell(entry.first); };
    if (counts.empty() || counts.contains(first) || isNumberCell(first)) {
        return false;
    }
    // A rare class may have one member only.
    const auto alone = static_cast<std::size_t>(
        std::ranges::count_if(counts, [](const auto& entry) { return entry.second == 1; }));
    const bool repeats = 10 * alone < rows.size();
    return std::ranges::all_of(counts, isNumber) || (repeats && counts.size() > 1 && first.size() > 1);
}

Preamble wordPreamble(const RowSample& sample, std::optional<bool> hasHeader) {
    std::span<const SampledRow> rows = sample.rows;
    // A spreadsheet pads a title with empty cells. An empty string leaves its class in a later one.
    const auto isTitle = [&sample](const TextRow& cells) {
        return cells.size() != sample.width ||
               (sample.width > 1 && filledCells(cells) == 1 && !cells.front().empty());
    };
    while (!rows.empty() && isTitle(rows.front().cells)) {
        rows = rows.subspan(1);
    }
    Preamble preamble{sample.rows.size() - rows.size()};
    if (rows.empty()) {
        return preamble;
    }
    const TextRow& first = rows.front().cells;
    const bool isNamed = std::ranges::any_of(first, [](const std::string& cell) {
        return namesAText(cell) || (cell.size() > 1 && hintsAtClass(cell));
    });
    bool standsOut = false;
    for (std::size_t column = 0; sample.width > 1 && column < sample.width; ++column) {
        standsOut = standsOut || headsAColumn(rows, column);
    }
    // A first row whose class comes again is data, whatever its words. The heading "word" may be among the
    // words.
    const auto recurs = [&rows](std::size_t column) {
        return !namesAText(rows.front().cells[column]) &&
               std::ranges::any_of(rows.subspan(1), [&](const SampledRow& row) {
                   return column < row.cells.size() && row.cells[column] == rows.front().cells[column];
               });
    };
    if (hasHeader.value_or((isNamed && !recurs(0) && !recurs(sample.width - 1)) || standsOut)) {
        preamble = {preamble.size + 1, first};
        if (!hasHeader && !isNamed && std::ranges::none_of(first, namesAText)) {
            preamble.note =
                translated("Line %1 was read as the header. If it is a string, say so, as with --header no.",
                           std::to_string(rows.front().line));
        }
    }
    return preamble;
}

} // namespace

Cells readWords(std::string_view text, std::optional<bool> hasHeader, std::optional<char> separator) {
    RowScanner scanner(text);
    separator = separator ? separator : scanner.takeStatedSeparator();
    const RowSample sample = separator ? wordSample(scanner, *separator) : bestWordSample(scanner);
    const Preamble preamble = wordPreamble(sample, hasHeader);
    Cells table;
    table.commaSeparates = sample.separator == ',';
    table.names = preamble.names;
    table.names.resize(sample.width);
    if (!preamble.note.empty()) {
        table.notes.push_back(preamble.note);
    }
    bool hasSpannedLines = false;
    TextRow cells;
    for (std::size_t count = 0; scanner.findRow(noComments); ++count) {
        const std::size_t line = scanner.line();
        const bool mayBeComment = RowScanner::isComment(trimmed(scanner.peekLine()));
        if (!takeWordRow(scanner, sample.separator, cells) && count >= preamble.size) {
            failAt(line, translated("a quote is opened and not closed."));
        }
        if (count < preamble.size || (mayBeComment && cells.size() != sample.width)) {
            continue;
        }
        while (cells.size() > sample.width && cells.back().empty()) {
            cells.pop_back();
        }
        if (cells.size() > sample.width) {
            failAt(line,
                   translated("expected %1, but found %2. Put a string that holds the separator in quotes.",
                              countText(sample.width, translated("cell"), translated("cells")),
                              countText(cells.size())));
        }
        if (scanner.line() > line + 1 && !std::exchange(hasSpannedLines, true)) {
            table.notes.push_back(
                translated("The quote on line %1 is closed on a later line, so those lines are one row.",
                           std::to_string(line)));
        }
        table.beginRow(line);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            table.add(column, cells[column]);
        }
    }
    return table;
}

} // namespace kernelscope
