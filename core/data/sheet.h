#pragma once

#include "core/data/cells.h"

#include <functional>

namespace kernelscope {

/// The filled cells of one sheet of a workbook.
class Sheet {
public:
    /// What a cell takes beside its text.
    static constexpr std::size_t bytesPerCell = 12;

    /// Rows and columns count from 0, and come in reading order. Throws InputError past the limit on size.
    void add(std::size_t row, std::size_t column, std::string_view text);
    /// Counts a formula whose value was not saved with it.
    void addEmptyFormula() { ++emptyFormulas_; }

    bool empty() const { return entries_.empty(); }
    /// Finds the table and its header as in a CSV file. A row's line is its number in the sheet.
    Cells table(const TableLayout& layout) const;

private:
    struct Entry {
        std::uint32_t row;
        std::uint32_t column;
        std::uint32_t end; ///< in `text_`
    };

    /// For each column of the sheet its place in the table, from 1, or 0 if it holds no more than titles.
    std::vector<std::size_t> places(bool keepsLoneCells) const;

    std::string text_;
    std::vector<Entry> entries_;
    std::size_t emptyFormulas_ = 0;
};

/// The table on the sheet that `layout` names, or else on the first sheet that holds one. Throws InputError.
Cells tableOfWorkbook(const std::vector<std::string>& names, const std::function<Sheet(std::size_t)>& sheetAt,
                      const TableLayout& layout);

} // namespace kernelscope
