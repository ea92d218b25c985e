#include "core/data/cells.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/data/formats.h"
#include "core/data/row_scanner.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>

namespace kernelscope {

void Cells::beginRow(std::size_t line) {
    rows_.push_back({static_cast<std::uint32_t>(line), static_cast<std::uint32_t>(cells_.size())});
}

void Cells::dropLastRow() {
    cells_.resize(rows_.back().firstCell);
    text_.resize(cells_.empty() ? 0 : cells_.back().end);
    rows_.pop_back();
}

void Cells::add(std::size_t column, std::string_view text) {
    if (!text.empty() || lastIsLabel || !defaults.empty()) {
        text_ += text;
        cells_.push_back({static_cast<std::uint32_t>(column), static_cast<std::uint32_t>(text_.size())});
    }
}

std::string_view Cells::at(std::size_t row, std::size_t column) const {
    const auto first = cells_.begin() + rows_[row].firstCell;
    const auto last = row + 1 < rows_.size() ? cells_.begin() + rows_[row + 1].firstCell : cells_.end();
    const std::size_t index = lastIsLabel && column + 1 == columns() ? mostColumns : firstIndex + column;
    const auto found = std::ranges::lower_bound(first, last, index, {}, &Cell::column);
    if (found == last || found->column != index) {
        return defaults.empty() ? std::string_view() : defaults[column];
    }
    const std::size_t begin = found == cells_.begin() ? 0 : (found - 1)->end;
    return std::string_view(text_).substr(begin, found->end - begin);
}

void Cells::widenTo(std::size_t features, std::size_t index) {
    if (!lastIsLabel || defaults.empty()) {
        return;
    }
    const std::size_t first = std::min(index, firstIndex);
    const std::size_t count = std::max(features, columns() - 1 + firstIndex - first);
    names.insert(names.begin(), count + 1 - columns(), std::string());
    defaults.assign(columns(), "0");
    firstIndex = first;
}

std::size_t findSheet(const std::vector<std::string>& sheets, const std::string& wanted) {
    auto found = std::ranges::find(sheets, wanted);
    if (found == sheets.end()) {
        found = std::ranges::find_if(
            sheets, [&wanted](const std::string& name) { return equalIgnoringCase(name, wanted); });
    }
    for (std::size_t k = 0; k < sheets.size(); ++k) {
        if (found == sheets.end() ? wanted == std::to_string(k + 1) : *found == sheets[k]) {
            return k;
        }
    }
    throw InputError(translated("there is no sheet or matrix %1. %2", inQuotes(wanted),
                                suggestion(wanted, {sheets.begin(), sheets.end()})));
}

void addSparseRow(Cells& cells, std::vector<SparseEntry> entries, std::size_t line) {
    std::ranges::sort(entries);
    if (std::ranges::adjacent_find(entries, {}, &SparseEntry::first) != entries.end()) {
        failAt(line, translated("an index occurs twice."));
    }
    cells.beginRow(line);
    for (const auto& [column, value] : entries) {
        cells.add(column, value);
    }
}

Cells readCells(std::string_view text, const TableLayout& layout) {
    if (layout.records != nullptr) {
        return readRecords(text, *layout.records, layout.hasHeader);
    }
    if (looksLikeArff(text)) {
        return readArff(text);
    }
    if (layout.holdsWords && !looksLikeLibsvm(text)) {
        return readWords(text, layout.hasHeader);
    }
    if (looksLikeOctaveText(text)) {
        return readOctaveText(text, layout);
    }
    if (looksLikeLibsvm(text)) {
        return readLibsvm(text);
    }
    return looksLikeBrackets(text) ? readBrackets(text) : readDelimited(text, layout.hasHeader);
}

void checkUnpackedSize(double bytes) {
    if (bytes > static_cast<double>(limits::fileBytes)) {
        throw InputError(translated("unpacked, the file is larger than the limit of %1 MB.",
                                    std::to_string(limits::fileBytes >> 20U)));
    }
}

} // namespace kernelscope
