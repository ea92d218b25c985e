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
#include <span>

namespace kernelscope {

namespace {

using Comments = RowScanner::Comments;

RowSample sampleWith(RowScanner scanner, char separator, Comments comments) {
    RowSample sample{separator};
    std::map<std::size_t, std::size_t> widths;
    for (std::size_t cellsSeen = 0;
         sample.rows.size() < 200 && cellsSeen < 100'000 && scanner.findRow(comments);) {
        SampledRow row{scanner.line(), scanner.comment(), scanner.peekLine().starts_with('"'), {}};
        scanner.takeRow(separator, row.cells);
        widths[row.cells.size()] += countNumbers(row.cells) > 0 ? 1000 : 1;
        cellsSeen += row.cells.size();
        sample.rows.push_back(std::move(row));
    }
    std::size_t commonest = 0;
    for (const auto& [width, count] : widths) {
        sample.width = count >= commonest ? width : sample.width;
        commonest = std::max(commonest, count);
    }
    for (const SampledRow& row : sample.rows) {
        if (row.cells.size() == sample.width && sample.width > 1) {
            const auto filled =
                row.cells.size() - static_cast<std::size_t>(std::ranges::count_if(row.cells, isMissingCell));
            // A row without numbers still counts a little, so that consistent rows break a tie.
            constexpr double rowMerit = 1e-3;
            sample.merit += rowMerit + static_cast<double>(countNumbers(row.cells)) /
                                           static_cast<double>(std::max<std::size_t>(filled, 1));
        }
    }
    return sample;
}

// A wrong separator leaves numbers stuck together, or cuts them at a decimal comma. A tab or a semicolon is
// hardly ever there by chance, so a later candidate must do clearly better.
RowSample bestSample(const RowScanner& scanner, Comments comments) {
    RowSample best = sampleWith(scanner, '\t', comments);
    for (const char separator : {';', '|', ',', ' '}) {
        RowSample sample = sampleWith(scanner, separator, comments);
        const bool weak = best.separator == ',' || best.merit < 0.01 * static_cast<double>(best.rows.size());
        if (sample.merit > (weak ? 1 : 2) * best.merit || (best.merit == 0 && separator == ',')) {
            best = std::move(sample);
        }
    }
    return best;
}

// Where the first column holds names, "#2" is one of them. Among numbers it is a row that was commented out.
bool firstColumnHoldsNames(const RowSample& sample) {
    std::size_t names = 0;
    std::size_t numbers = 0;
    for (const SampledRow& row : sample.rows) {
        if (row.cells.size() == sample.width && countNumbers(row.cells) > 0) {
            ++(isNumberCell(row.cells.front()) ? numbers : names);
        }
    }
    return names > 0 && numbers == 0;
}

void addRow(Cells& table, TextRow& cells, char separator, std::size_t line) {
    while (cells.size() > table.columns() && cells.back().empty()) {
        cells.pop_back();
    }
    // Between spaces nothing shows which cell is the one left out.
    if (cells.size() > table.columns() || (separator == ' ' && cells.size() < table.columns())) {
        failAt(line, translated("expected %1, but found %2.",
                                countText(table.columns(), translated("cell"), translated("cells")),
                                countText(cells.size())));
    }
    table.beginRow(line);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        table.add(column, cells[column]);
    }
}

// The rows up to `lastAbove` are the preamble.
void addRows(Cells& table, RowScanner scanner, const RowSample& sample, std::size_t lastAbove) {
    const bool keepsHashRows = firstColumnHoldsNames(sample);
    std::vector<std::size_t> hashLines;
    for (TextRow cells; scanner.findRow(Comments::SpacedHash);) {
        const std::size_t line = scanner.line();
        if (const std::string_view content = trimmed(scanner.peekLine()); RowScanner::isComment(content)) {
            RowScanner(content).takeRow(sample.separator, cells);
            scanner.skipLine();
            if (line > lastAbove && cells.size() == sample.width && countNumbers(cells) > 0) {
                hashLines.push_back(line);
                if (keepsHashRows) {
                    addRow(table, cells, sample.separator, line);
                }
            }
            continue;
        }
        const bool closed = scanner.takeRow(sample.separator, cells);
        if (line > lastAbove && !closed) {
            failAt(line, translated("a quote is opened and not closed."));
        }
        if (line > lastAbove) {
            addRow(table, cells, sample.separator, line);
        }
    }
    if (!hashLines.empty()) {
        const std::string lines = countText(hashLines.size(), translated("row"), translated("rows"));
        const std::string first = std::to_string(hashLines.front());
        table.notes.push_back(
            keepsHashRows ? translated("The # that begins %1 was read as part of a name, first on line %2.",
                                       lines, first)
                          : translated("The # that begins %1 was read as a comment's mark, first on line %2.",
                                       lines, first));
    }
}

bool namesASummary(std::string_view cell) {
    cell.remove_suffix(cell.ends_with(':') ? 1 : 0);
    constexpr std::array words{"total",   "totals", "grand total", "sum",       "mean",
                               "average", "summe",  "gesamt",      "mittelwert"};
    return std::ranges::any_of(words,
                               [cell](std::string_view word) { return equalIgnoringCase(cell, word); });
}

} // namespace

// A spreadsheet often ends in totals. A word that also begins an earlier row is a class, as "average" can be.
void dropSummaryRows(Cells& table) {
    while (table.rows() > 2 && namesASummary(table.at(table.rows() - 1, 0))) {
        const std::size_t last = table.rows() - 1;
        for (std::size_t row = 0; row < last; ++row) {
            if (table.at(row, 0) == table.at(last, 0)) {
                return;
            }
        }
        table.notes.push_back(
            translated("The row %1 at the end was left out as a summary.", inQuotes(table.at(last, 0))));
        table.dropLastRow();
    }
}

Cells readDelimited(std::string_view text, std::optional<bool> hasHeader, std::optional<char> separator) {
    RowScanner scanner(text);
    separator = separator ? separator : scanner.takeStatedSeparator();
    const auto sampled = [&](Comments comments) {
        return separator ? sampleWith(scanner, *separator, comments) : bestSample(scanner, comments);
    };
    RowSample sample = sampled(Comments::Any);
    // Without the rows that begin with #, there may be no data left to look at.
    if (std::ranges::all_of(sample.rows,
                            [](const SampledRow& row) { return countNumbers(row.cells) == 0; })) {
        if (RowSample whole = sampled(Comments::SpacedHash); whole.merit >= 1) {
            sample = std::move(whole);
        }
    }
    const Preamble preamble = preambleOf(sample, hasHeader);
    Cells table;
    table.commaSeparates = sample.separator == ',';
    table.names = preamble.names;
    table.isDoubtful = preamble.isDoubtful;
    if (!preamble.note.empty()) {
        table.notes.push_back(preamble.note);
    }
    if (preamble.size == sample.rows.size() && !sample.rows.empty() &&
        (sample.rows.size() > 1 || table.names.empty())) {
        failAt(sample.rows.back().line,
               translated("up to here no row has two numbers. A table needs columns of numbers, "
                          "separated by commas, semicolons, tabs or spaces."));
    }
    table.names.resize(std::max(table.names.size(), sample.width));
    addRows(table, scanner, sample, preamble.size == 0 ? 0 : sample.rows[preamble.size - 1].line);
    dropSummaryRows(table);
    return table;
}

} // namespace kernelscope
