#include "core/base/error.h"
#include "core/base/numerics.h"
#include "core/data/formats.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <charconv>
#include <span>

namespace kernelscope {

namespace {

std::optional<SparseEntry> indexed(std::string_view cell) {
    std::size_t index = 0;
    const auto [end, error] =
        std::from_chars(std::to_address(cell.begin()), std::to_address(cell.end()), index);
    const std::string_view rest = cell.substr(static_cast<std::size_t>(end - cell.data()));
    return error == std::errc() && rest.starts_with(':')
               ? std::optional(SparseEntry(index, trimmed(rest.substr(1))))
               : std::nullopt;
}

void takeLibsvmRow(RowScanner& scanner, std::vector<std::string>& cells) {
    scanner.takeRow(' ', cells);
    cells.erase(std::ranges::find_if(cells, [](const std::string& cell) { return cell.starts_with('#'); }),
                cells.end());
    std::erase_if(cells, [](const std::string& cell) { return cell.starts_with("qid:"); });
}

// In that form, index 0 holds each row's number, and there is a further index for each row.
bool isPrecomputed(const Cells& table) {
    bool numbered = table.firstIndex == 0 && table.rows() > 1 && table.columns() >= table.rows() + 2;
    for (std::size_t row = 0; numbered && row < table.rows(); ++row) {
        numbered = parseNumber(table.at(row, 0)) == static_cast<double>(row + 1);
    }
    return numbered;
}

} // namespace

bool looksLikeLibsvm(std::string_view text) {
    RowScanner scanner(text);
    std::vector<std::string> cells;
    for (int row = 0; row < 100 && scanner.findRow(); ++row) {
        takeLibsvmRow(scanner, cells);
        if (cells.size() > 1) {
            const auto entry = indexed(cells[1]);
            return parseNumber(cells[0]) && entry && parseNumber(entry->second);
        }
    }
    return false;
}

Cells readLibsvm(std::string_view text) {
    Cells table;
    table.lastIsLabel = true;
    RowScanner scanner(text);
    std::vector<std::string> cells;
    Interval indices{1, 1};
    while (scanner.findRow()) {
        const std::size_t line = scanner.line();
        takeLibsvmRow(scanner, cells);
        if (cells.empty() || cells.front().find(':') != std::string::npos) {
            failAt(line, translated("expected a label before the index:value pairs."));
        }
        std::vector<SparseEntry> entries{{Cells::mostColumns, cells.front()}};
        for (const std::string& cell : std::span(cells).subspan(1)) {
            const auto entry = indexed(cell);
            if (!entry || entry->first >= Cells::mostColumns) {
                failAt(line, translated("expected index:value with an index below %1, but found %2.",
                                        countText(Cells::mostColumns), inQuotes(cell)));
            }
            indices = {std::min(indices.low, static_cast<double>(entry->first)),
                       std::max(indices.high, static_cast<double>(entry->first))};
            entries.push_back(*entry);
        }
        addSparseRow(table, std::move(entries), line);
    }
    // scikit-learn counts from 0.
    table.firstIndex = static_cast<std::size_t>(indices.low);
    table.names.resize(static_cast<std::size_t>(indices.high - indices.low) + 1);
    table.names.emplace_back("label");
    table.defaults.assign(table.columns(), "0");
    table.isLibsvmGram = isPrecomputed(table);
    return table;
}

} // namespace kernelscope
