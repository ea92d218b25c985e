#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/formats.h"
#include "core/data/preamble.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <span>
#include <utility>

namespace kernelscope {

namespace {

/// The first rows, cut by one separator, and the one that is most like a header.
struct RecordSample {
    char separator = ',';
    std::vector<SampledRow> rows;
    std::optional<std::size_t> header;
    std::size_t headings = 0; ///< the known ones in that row
    std::size_t rowsCut = 0;  ///< those with more than one cell
};

std::size_t filledIn(const TextRow& cells) {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
}

RecordSample recordSample(RowScanner scanner, char separator, const RecordForm& form) {
    RecordSample sample{separator};
    std::size_t widest = 0;
    while (sample.rows.size() < 200 && scanner.findRow(RowScanner::Comments::None)) {
        TextRow& cells = sample.rows.emplace_back(SampledRow{scanner.line()}).cells;
        scanner.takeRow(separator, cells);
        const auto headings = static_cast<std::size_t>(std::ranges::count_if(cells, form.isHeading));
        // One known word under rows that are as wide may be somebody's name.
        const bool standsOut = headings > 1 || filledIn(cells) > widest ||
                               (headings == filledIn(cells) && sample.rows.size() <= 4);
        if (headings > sample.headings && standsOut) {
            sample.header = sample.rows.size() - 1;
            sample.headings = headings;
        }
        widest = std::max(widest, filledIn(cells));
        sample.rowsCut += cells.size() > 1 ? 1 : 0;
    }
    return sample;
}

// Names and answers hold commas, so the header decides. Spaces separate only where they cut all rows alike.
RecordSample bestRecordSample(const RowScanner& scanner, const RecordForm& form) {
    RecordSample best = recordSample(scanner, '\t', form);
    for (const char separator : {';', '|', ','}) {
        if (RecordSample sample = recordSample(scanner, separator, form);
            std::pair(sample.headings, sample.rowsCut) > std::pair(best.headings, best.rowsCut)) {
            best = std::move(sample);
        }
    }
    RecordSample spaced = recordSample(scanner, ' ', form);
    const auto table = std::span(spaced.rows).subspan(spaced.header.value_or(0));
    const bool isEven = std::ranges::all_of(
        table, [&table](const SampledRow& row) { return row.cells.size() == table.front().cells.size(); });
    return best.headings == 0 && spaced.headings > 1 && isEven ? spaced : best;
}

/// A title or a footnote: a phrase on its own, where most rows have more cells or a single word.
bool isLonePhrase(const TextRow& cells, const RecordSample& sample) {
    const auto isPhrase = [](const TextRow& row) {
        return filledIn(row) == 1 && std::ranges::any_of(row, [](const std::string& cell) {
                   return cell.find(' ') != std::string::npos;
               });
    };
    const auto isAlike = [&isPhrase](const SampledRow& row) { return isPhrase(row.cells); };
    return isPhrase(cells) && 2 * std::ranges::count_if(sample.rows, isAlike) < std::ssize(sample.rows);
}

std::optional<std::size_t> headerRowOf(const RecordSample& sample, std::optional<bool> hasHeader) {
    if (hasHeader != true || sample.header) {
        return hasHeader == false ? std::nullopt : sample.header;
    }
    const auto first = std::ranges::find_if(sample.rows, [&sample](const SampledRow& row) {
        return sample.rowsCut == 0 || !isLonePhrase(row.cells, sample);
    });
    return first == sample.rows.end() ? std::nullopt
                                      : std::optional(static_cast<std::size_t>(first - sample.rows.begin()));
}

void addRecord(Cells& table, TextRow& cells, std::size_t line, const RecordForm& form) {
    while (cells.size() > table.columns() && cells.back().empty()) {
        cells.pop_back();
    }
    if (cells.size() > table.columns()) {
        failAt(line, translated("expected %1, but found %2. Put a cell that holds the separator in quotes.",
                                countText(table.columns(), translated("cell"), translated("cells")),
                                countText(cells.size())));
    }
    if (table.rows() == form.mostRows) {
        throw InputError(translated("there are more rows than the limit of %1.", countText(form.mostRows)));
    }
    table.beginRow(line);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        table.add(column, cells[column]);
    }
}

} // namespace

Cells readRecords(std::string_view text, const RecordForm& form, std::optional<bool> hasHeader,
                  std::optional<char> separator) {
    RowScanner scanner(text);
    separator = separator ? separator : scanner.takeStatedSeparator();
    const RecordSample sample =
        separator ? recordSample(scanner, *separator, form) : bestRecordSample(scanner, form);
    const std::optional<std::size_t> header = headerRowOf(sample, hasHeader);
    const std::size_t rowsAbove = header ? *header + 1 : 0;
    Cells table;
    table.commaSeparates = sample.separator == ',';
    if (header) {
        table.names = sample.rows[*header].cells;
    }
    std::vector<std::size_t> phrases;
    TextRow cells;
    for (std::size_t count = 0; scanner.findRow(RowScanner::Comments::None); ++count) {
        const std::size_t line = scanner.line();
        const std::string_view content = trimmed(scanner.peekLine());
        const bool isComment = content.starts_with("# ") || content.starts_with("```");
        const bool closed = scanner.takeRow(sample.separator, cells);
        if (count < rowsAbove || isComment || filledIn(cells) == 0 || cells == table.names) {
            continue;
        }
        if (!closed) {
            failAt(line, translated("a quote is opened and not closed."));
        }
        if (scanner.line() > line + 1 && table.notes.empty()) {
            table.notes.push_back(
                translated("The quote on line %1 is closed on a later line, so those lines are one row.",
                           std::to_string(line)));
        }
        const bool mayBeTitle = !header && table.rows() == 0 && !cells.front().empty();
        // Two words on the last line may well be an id or a name.
        const bool mayBeRemark =
            (std::ranges::count(cells.front(), ' ') > 1 || cells.front().find(':') != std::string::npos) &&
            !RowScanner(scanner).findRow(RowScanner::Comments::None);
        if ((mayBeTitle || mayBeRemark) && isLonePhrase(cells, sample)) {
            phrases.push_back(line);
            continue;
        }
        table.names.resize(header ? table.columns() : std::max(table.columns(), cells.size()));
        addRecord(table, cells, line, form);
    }
    for (const std::size_t line : phrases) {
        table.notes.push_back(
            translated("Line %1 was left out as a title or a remark.", std::to_string(line)));
    }
    dropSummaryRows(table);
    return table;
}

} // namespace kernelscope
