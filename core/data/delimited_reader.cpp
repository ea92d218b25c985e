#include "core/data/cell_values.h"
#include "core/data/formats.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <map>
#include <span>

namespace kernelscope {

namespace {

using TextRow = std::vector<std::string>;

struct SampledRow {
    std::size_t line;
    std::string_view comment;
    TextRow cells;
};

/// The first rows, cut by one separator.
struct RowSample {
    char separator = ',';
    std::vector<SampledRow> rows;
    std::size_t width = 0; ///< the commonest among rows that hold a number
    double merit = 0;      ///< the share of cells that are numbers, in rows of that width
};

std::size_t countNumbers(const TextRow& cells) {
    return static_cast<std::size_t>(std::ranges::count_if(cells, isNumberCell));
}

RowSample sampleWith(RowScanner scanner, char separator) {
    RowSample sample{separator};
    std::map<std::size_t, std::size_t> widths;
    for (std::size_t cellsSeen = 0; sample.rows.size() < 200 && cellsSeen < 100'000 && scanner.findRow();) {
        SampledRow row{scanner.line(), scanner.comment(), {}};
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
RowSample bestSample(RowScanner& scanner) {
    if (scanner.findRow() && scanner.peekLine().size() == 5 &&
        equalIgnoringCase(scanner.peekLine().substr(0, 4), "sep=")) {
        const char stated = scanner.peekLine().back();
        scanner.skipLine();
        return sampleWith(scanner, stated);
    }
    RowSample best = sampleWith(scanner, '\t');
    for (const char separator : {';', '|', ',', ' '}) {
        RowSample sample = sampleWith(scanner, separator);
        const bool weak = best.separator == ',' || best.merit < 0.01 * static_cast<double>(best.rows.size());
        if (sample.merit > (weak ? 1 : 2) * best.merit || (best.merit == 0 && separator == ',')) {
            best = std::move(sample);
        }
    }
    return best;
}

/// Tells the rows above the data from the data.
class Preamble {
public:
    explicit Preamble(const RowSample& sample) : sample_(sample), numeric_(sample.width) {
        for (std::size_t column = 0; column < sample.width; ++column) {
            std::size_t numbers = 0;
            std::size_t texts = 0;
            for (const SampledRow& row : sample.rows) {
                if (row.cells.size() == sample.width && countNumbers(row.cells) > 0 &&
                    !isMissingNumber(row.cells[column])) {
                    ++(isNumberCell(row.cells[column]) ? numbers : texts);
                }
            }
            numeric_[column] = numbers > 0 && numbers >= texts;
        }
        while (size_ < sample.rows.size() && !isData(size_)) {
            ++size_;
        }
    }

    /// In rows.
    std::size_t size() const { return size_; }

    /// Empty if there is no header.
    TextRow names() const {
        // Of full rows of names, the one that names the class; else the first, since units stand below it.
        // Between spaces a title has as many cells as words, so there it is the last.
        const TextRow* best = nullptr;
        const auto merit = [](const TextRow& cells) {
            return std::pair(std::ranges::any_of(cells, namesTheClass),
                             std::ssize(cells) - std::ranges::count(cells, ""));
        };
        for (const SampledRow& row : std::span(sample_.rows).first(size_)) {
            const bool fits =
                row.cells.size() == sample_.width ||
                (row.cells.size() > sample_.width && !spaced() && &row == &sample_.rows[size_ - 1] &&
                 std::ranges::any_of(row.cells, namesTheClass));
            if (fits && merit(row.cells).second >= 2 &&
                (best == nullptr || merit(row.cells) > merit(*best) ||
                 (spaced() && merit(row.cells) == merit(*best)))) {
                best = &row.cells;
            }
        }
        if (best != nullptr || size_ == sample_.rows.size()) {
            return best != nullptr ? *best : TextRow();
        }
        return size_ > 0 && !isTitle(sample_.rows[size_ - 1]) ? shortHeader(sample_.rows[size_ - 1])
                                                              : commentedHeader();
    }

private:
    bool spaced() const { return sample_.separator == ' '; }

    // One bad cell does not make a row a header: it must be refused, not dropped.
    bool isData(std::size_t index) const {
        const TextRow& cells = sample_.rows[index].cells;
        const auto expected = static_cast<std::size_t>(std::ranges::count(numeric_, true));
        std::size_t texts = 0;
        std::size_t numbers = 0;
        for (std::size_t column = 0; column < std::min(cells.size(), sample_.width); ++column) {
            numbers += numeric_[column] && isNumberCell(cells[column]) ? 1 : 0;
            texts +=
                numeric_[column] && !isNumberCell(cells[column]) && !isMissingNumber(cells[column]) ? 1 : 0;
        }
        if (std::ranges::any_of(cells, namesTheClass) || numbersTheColumns(index)) {
            return false;
        }
        if (cells.size() != sample_.width) {
            return texts == 0 && numbers >= 2;
        }
        if (expected == 0) {
            return std::ranges::all_of(std::span(cells).first(std::min<std::size_t>(2, cells.size())),
                                       isMissingNumber);
        }
        return texts == 0 || (texts == 1 && numbers > 0);
    }

    // pandas writes 0, 1, 2 … over columns that have no names. No data row follows that pattern and has a
    // class all of its own.
    bool numbersTheColumns(std::size_t index) const {
        const TextRow& cells = sample_.rows[index].cells;
        const std::size_t first = cells.front().empty() ? 1 : 0;
        for (std::size_t column = first; column < cells.size(); ++column) {
            if (cells[column] != std::to_string(column - first)) {
                return false;
            }
        }
        return index == 0 && cells.size() > 2 && sample_.rows.size() > 10 &&
               std::ranges::none_of(std::span(sample_.rows).subspan(1), [&cells](const SampledRow& row) {
                   return row.cells.back() == cells.back();
               });
    }

    bool isTitle(const SampledRow& row) const {
        const auto filled =
            static_cast<std::size_t>(std::ssize(row.cells) - std::ranges::count(row.cells, ""));
        return filled < 2 || ((spaced() || filled < 3) && !lacksRowNames(row));
    }

    // R's write.table gives the row names no heading.
    bool lacksRowNames(const SampledRow& header) const {
        const auto rows = std::span(sample_.rows).subspan(size_);
        return header.cells.size() + 1 == sample_.width && rows.size() > 1 && rows[0].cells.front() == "1" &&
               rows[1].cells.front() == "2";
    }

    TextRow shortHeader(const SampledRow& header) const {
        TextRow cells = header.cells;
        if (lacksRowNames(header)) {
            cells.emplace(cells.begin());
            return cells;
        }
        const auto rows = std::span(sample_.rows).subspan(size_);
        const bool onlyPadded = std::ranges::all_of(rows, [&cells](const SampledRow& row) {
            return std::ranges::all_of(std::span(row.cells).subspan(std::min(cells.size(), row.cells.size())),
                                       &std::string::empty);
        });
        if (!onlyPadded) {
            failAt(header.line,
                   translated(
                       "this header has %1, but the rows below it have %2%3",
                       countText(cells.size(), translated("name"), translated("names")),
                       countText(sample_.width, translated("cell"), translated("cells")),
                       sample_.separator == ','
                           ? translated(". If some commas are decimal marks, save the file with semicolons.")
                           : "."));
        }
        return cells;
    }

    // NumPy's savetxt writes its header as a comment.
    TextRow commentedHeader() const {
        TextRow cells;
        RowScanner(sample_.rows[size_].comment).takeRow(sample_.separator, cells);
        const bool plausible = cells.size() == sample_.width && countNumbers(cells) == 0 &&
                               (!spaced() || std::ranges::any_of(cells, namesTheClass));
        return plausible ? cells : TextRow();
    }

    const RowSample& sample_;
    std::vector<bool> numeric_;
    std::size_t size_ = 0;
};

} // namespace

Cells readDelimited(std::string_view text) {
    RowScanner scanner(text);
    const RowSample sample = bestSample(scanner);
    const Preamble preamble(sample);
    Cells table;
    table.commaSeparates = sample.separator == ',';
    table.names = preamble.names();
    if (preamble.size() == sample.rows.size() && !sample.rows.empty() &&
        (sample.rows.size() > 1 || table.names.empty())) {
        failAt(sample.rows.back().line,
               translated("up to here no row has two numbers. A table needs two columns of numbers, "
                          "separated by commas, semicolons, tabs or spaces."));
    }
    table.names.resize(std::max(table.names.size(), sample.width));
    TextRow cells;
    for (std::size_t index = 0; scanner.findRow(); ++index) {
        const std::size_t line = scanner.line();
        if (!scanner.takeRow(sample.separator, cells) && index >= preamble.size()) {
            failAt(line, translated("a quote is opened and not closed."));
        }
        if (index < preamble.size()) {
            continue;
        }
        while (cells.size() > table.columns() && cells.back().empty()) {
            cells.pop_back();
        }
        // Between spaces nothing shows which cell is the one left out.
        if (cells.size() > table.columns() || (sample.separator == ' ' && cells.size() < table.columns())) {
            failAt(line, translated("expected %1, but found %2.",
                                    countText(table.columns(), translated("cell"), translated("cells")),
                                    countText(cells.size())));
        }
        table.beginRow(line);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            table.add(column, cells[column]);
        }
    }
    return table;
}

} // namespace kernelscope
