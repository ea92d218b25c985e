#include "core/data/sheet.h"

#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/column_profile.h"
#include "core/data/formats.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <utility>

namespace kernelscope {
namespace {

// These are the largest sheets that Excel and LibreOffice make.
constexpr std::size_t mostSheetRows = std::size_t{1} << 24U;
constexpr std::size_t mostSheetColumns = 16'384;

void appendQuoted(std::string& text, std::string_view cell) {
    text += '"';
    for (const char c : cell) {
        text.append(c == '"' ? 2 : 1, c == '\n' || c == '\r' ? ' ' : c);
    }
    text += '"';
}

// A cover sheet may well hold a date and a version, but it has no two columns of data.
bool holdsPoints(const Cells& cells) {
    std::size_t numeric = 0;
    std::size_t classes = 0;
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        const ColumnProfile profile = profileOf(cells, column);
        numeric += profile.numeric && profile.filled > 1 ? 1 : 0;
        classes += !profile.numeric && (profile.holdsClasses() || namesTheClass(cells.names[column])) ? 1 : 0;
    }
    return numeric > 0 && numeric + classes > 1;
}

/// The first sheet with enough known headings, or else the longest.
std::size_t sheetOfRecords(std::size_t count, const std::function<Sheet(std::size_t)>& sheetAt,
                           const TableLayout& layout) {
    std::size_t longest = 0;
    std::size_t mostRows = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Sheet sheet = sheetAt(index);
        if (sheet.empty()) {
            continue;
        }
        const Cells cells = sheet.table({.records = layout.records});
        if (cells.rows() > 0 &&
            std::cmp_greater_equal(std::ranges::count_if(cells.names, layout.records->isHeading),
                                   layout.records->enoughHeadings)) {
            return index;
        }
        longest = cells.rows() > mostRows ? index : longest;
        mostRows = std::max(mostRows, cells.rows());
    }
    return longest;
}

} // namespace

void Sheet::add(std::size_t row, std::size_t column, std::string_view text) {
    text = trimmedCell(text);
    if (text.empty()) {
        return;
    }
    if (row >= mostSheetRows || column >= mostSheetColumns ||
        (!entries_.empty() && std::pair(row, column) <= std::pair<std::size_t, std::size_t>(
                                                            entries_.back().row, entries_.back().column))) {
        throw InputError(translated("the workbook is damaged: a cell is out of place."));
    }
    checkUnpackedSize(static_cast<double>(text_.size() + text.size() + entries_.size() * bytesPerCell));
    text_ += text;
    entries_.push_back({static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(column),
                        static_cast<std::uint32_t>(text_.size())});
}

std::vector<std::size_t> Sheet::places(bool keepsLoneCells) const {
    std::vector<std::size_t> places(mostSheetColumns);
    for (const Entry& entry : entries_) {
        places[entry.column] = keepsLoneCells ? 1 : 0;
    }
    for (std::size_t k = 1; k < entries_.size(); ++k) {
        if (entries_[k - 1].row == entries_[k].row) {
            places[entries_[k - 1].column] = places[entries_[k].column] = 1;
        }
    }
    std::size_t count = 0;
    for (std::size_t& place : places) {
        place = place == 0 ? 0 : ++count;
    }
    return places;
}

Cells Sheet::table(const TableLayout& layout) const {
    const std::vector<std::size_t> placeOf = places(layout.records != nullptr);
    const std::size_t width = std::ranges::max(placeOf);
    if (width == 0) {
        throw InputError(entries_.empty() && layout.records != nullptr ? translated("it is empty.")
                                                                       : translated("no row has two cells."));
    }
    std::string csv;
    std::size_t line = 0;
    for (std::size_t k = 0; k < entries_.size();) {
        csv.append(entries_[k].row - line, '\n');
        line = entries_[k].row;
        std::size_t place = 1;
        for (; k < entries_.size() && entries_[k].row == line; ++k) {
            if (const std::size_t next = placeOf[entries_[k].column]; next > 0) {
                const std::size_t begin = k == 0 ? 0 : entries_[k - 1].end;
                csv.append(next - place, ',');
                appendQuoted(csv, std::string_view(text_).substr(begin, entries_[k].end - begin));
                place = next;
            }
        }
        csv.append(width - place, ',');
        checkUnpackedSize(static_cast<double>(csv.size()));
    }
    Cells cells = layout.records != nullptr
                      ? readRecords(csv, *layout.records, layout.hasHeader, ',')
                      : (layout.holdsWords ? readWords : readDelimited)(csv, layout.hasHeader, ',');
    if (emptyFormulas_ > 0) {
        cells.notes.push_back(
            translated("The workbook holds no value for %1. Open it in a spreadsheet and save it again.",
                       countText(emptyFormulas_, translated("formula"), translated("formulas"))));
    }
    return cells;
}

Cells tableOfWorkbook(const std::vector<std::string>& names, const std::function<Sheet(std::size_t)>& sheetAt,
                      const TableLayout& layout) {
    std::string wanted = layout.sheet;
    const auto forTesting = std::ranges::find_if(names, [](const std::string& name) {
        return equalIgnoringCase(std::string_view(name).substr(0, 4), "test");
    });
    if (layout.isForTesting && forTesting != names.end()) {
        wanted = *forTesting;
    }
    if (layout.records != nullptr && wanted.empty() && names.size() > 1) {
        wanted = names[sheetOfRecords(names.size(), sheetAt, layout)];
    }
    const bool isAskedFor = !wanted.empty() || names.size() == 1;
    const std::size_t first = wanted.empty() ? 0 : findSheet(names, wanted);
    std::string firstFault;
    for (std::size_t index = first; index < (isAskedFor ? first + 1 : names.size()); ++index) {
        const Sheet sheet = sheetAt(index);
        try {
            Cells cells = sheet.table(layout);
            if (!isAskedFor && !(layout.holdsWords ? cells.rows() > 1 : holdsPoints(cells))) {
                throw InputError(translated("it has no two columns of data."));
            }
            cells.sheets = names;
            cells.sheet = index;
            if (layout.sheet.empty() && names.size() > 1) {
                cells.notes.push_back(translated(
                    "The table is that of sheet %1, of %2.%3", inQuotes(names[index]),
                    countText(names.size()),
                    layout.isForTesting ? "" : translated(" Another can be chosen, as with --sheet.")));
            }
            return cells;
        } catch (const InputError& error) {
            firstFault = firstFault.empty() ? translated("sheet %1: %2", inQuotes(names[index]), error.what())
                                            : firstFault;
        }
    }
    throw InputError(isAskedFor ? firstFault
                                : translated("no sheet holds a table of numbers. %1", firstFault));
}

} // namespace kernelscope
