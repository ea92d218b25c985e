#include "core/data/preamble.h"

#include "core/data/cell_values.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include <algorithm>
#include <set>
#include <span>

namespace kernelscope {

namespace {

/// Tells the rows above the data from the data.
class PreambleFinder {
public:
    explicit PreambleFinder(const RowSample& sample) : sample_(sample), numeric_(sample.width) {
        std::vector<const TextRow*> full;
        for (const SampledRow& row : sample.rows) {
            if (row.cells.size() == sample.width && countNumbers(row.cells) > 0) {
                full.push_back(&row.cells);
            }
        }
        for (std::size_t column = 0; column < sample.width; ++column) {
            std::size_t numbers = 0;
            std::size_t texts = 0;
            for (const TextRow* cells : full) {
                if (!isMissingNumber((*cells)[column])) {
                    ++(isNumberCell((*cells)[column]) ? numbers : texts);
                }
            }
            numeric_[column] = numbers > 0 && numbers >= texts;
        }
    }

    Preamble find(std::optional<bool> hasHeader) {
        const std::vector<SampledRow>& rows = sample_.rows;
        while (size_ < rows.size() && !isData(rows[size_].cells) &&
               (hasHeader != false || isTitleOnly(rows[size_]))) {
            ++size_;
        }
        if (hasHeader == false) {
            return {size_};
        }
        Preamble found{size_, names()};
        if (!found.names.empty() || size_ == rows.size()) {
            return found;
        }
        const SampledRow& first = rows[size_];
        if (hasHeader) {
            return {size_ + 1, first.cells};
        }
        if (!numbersTheColumns(first.cells)) {
            return found;
        }
        const std::string line = std::to_string(first.line);
        if (standsApart(first.cells)) {
            return {size_ + 1, TextRow(first.cells.size()),
                    translated("Line %1 only numbers the columns, and was read as the header. If it is a "
                               "point, say so, as with --header no.",
                               line)};
        }
        return {size_,
                {},
                translated("Line %1 was read as a point, but it may only number the columns. If so, say "
                           "that, as with --header yes.",
                           line),
                true};
    }

private:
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

    bool spaced() const { return sample_.separator == ' '; }

    // One bad cell does not make a row a header: it must be refused, not dropped.
    bool isData(const TextRow& cells) const {
        const auto expected = static_cast<std::size_t>(std::ranges::count(numeric_, true));
        std::size_t texts = 0;
        std::size_t numbers = 0;
        for (std::size_t column = 0; column < std::min(cells.size(), sample_.width); ++column) {
            numbers += numeric_[column] && isNumberCell(cells[column]) ? 1 : 0;
            texts +=
                numeric_[column] && !isNumberCell(cells[column]) && !isMissingNumber(cells[column]) ? 1 : 0;
        }
        if (std::ranges::any_of(cells, namesTheClass)) {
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

    // pandas writes 0, 1, 2 … over columns that have no names, and nothing over its index.
    static bool numbersTheColumns(const TextRow& cells) {
        const std::size_t first = cells.front().empty() ? 1 : 0;
        for (std::size_t column = first; column < cells.size(); ++column) {
            if (cells[column] != std::to_string(column - first)) {
                return false;
            }
        }
        return cells.size() > 2;
    }

    // No point has a class all of its own, or whole coordinates where all the others have decimals.
    bool standsApart(const TextRow& cells) const {
        const auto rows = std::span(sample_.rows).subspan(size_ + 1);
        const auto sharesClass = [&cells](const SampledRow& row) { return row.cells.back() == cells.back(); };
        const auto hasDecimals = [](const SampledRow& row) {
            return std::ranges::any_of(row.cells, [](const std::string& cell) {
                return cell.find_first_of(".,") != std::string::npos;
            });
        };
        return cells.front().empty() || (rows.size() >= 10 && std::ranges::none_of(rows, sharesClass)) ||
               (rows.size() >= 3 && std::ranges::all_of(rows, hasDecimals));
    }

    bool isTitleOnly(const SampledRow& row) const {
        return row.cells.size() != sample_.width ||
               std::ssize(row.cells) - std::ranges::count(row.cells, "") < 2;
    }

    bool isTitle(const SampledRow& row) const {
        const auto filled =
            static_cast<std::size_t>(std::ssize(row.cells) - std::ranges::count(row.cells, ""));
        return filled < 2 || ((spaced() || filled < 3) && !lacksRowNames(row));
    }

    // R's write.table gives the row names no heading.
    bool lacksRowNames(const SampledRow& header) const {
        const auto rows = std::span(sample_.rows).subspan(size_);
        if (header.cells.size() + 1 != sample_.width || rows.size() < 2) {
            return false;
        }
        std::set<std::string_view> rowNames;
        for (const SampledRow& row : rows) {
            rowNames.insert(row.cells.front());
        }
        const bool quoted = header.beginsWithQuote && rows[0].beginsWithQuote;
        const bool named = spaced() && std::ranges::any_of(header.cells, namesTheClass);
        return (rows[0].cells.front() == "1" && rows[1].cells.front() == "2") ||
               ((quoted || named) && rowNames.size() == rows.size());
    }

    TextRow shortHeader(const SampledRow& header) const {
        TextRow cells = header.cells;
        if (lacksRowNames(header)) {
            cells.emplace(cells.begin(), "row names");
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

    // NumPy's savetxt writes its header as a comment. Between spaces a remark may have as many words.
    TextRow commentedHeader() const {
        TextRow cells;
        RowScanner(sample_.rows[size_].comment).takeRow(sample_.separator, cells);
        const bool plausible = cells.size() == sample_.width && countNumbers(cells) == 0 &&
                               (!spaced() || std::ranges::any_of(cells, hintsAtClass));
        return plausible ? cells : TextRow();
    }

    const RowSample& sample_;
    std::vector<bool> numeric_;
    std::size_t size_ = 0;
};

} // namespace

std::size_t countNumbers(const TextRow& cells) {
    return static_cast<std::size_t>(std::ranges::count_if(cells, isNumberCell));
}

Preamble preambleOf(const RowSample& sample, std::optional<bool> hasHeader) {
    return PreambleFinder(sample).find(hasHeader);
}

} // namespace kernelscope
