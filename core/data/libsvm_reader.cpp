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

// ARFF and LIBSVM: the formats that number their columns, and may leave zeros out.

namespace {

using Entry = std::pair<std::size_t, std::string_view>;

std::optional<Entry> indexed(std::string_view cell, char between) {
    std::size_t index = 0;
    const auto [end, error] =
        std::from_chars(std::to_address(cell.begin()), std::to_address(cell.end()), index);
    const std::string_view rest = cell.substr(static_cast<std::size_t>(end - cell.data()));
    return error == std::errc() && rest.starts_with(between)
               ? std::optional(Entry(index, trimmed(rest.substr(1))))
               : std::nullopt;
}

void addEntries(Cells& table, std::vector<Entry> entries, std::size_t line) {
    std::ranges::sort(entries);
    if (std::ranges::adjacent_find(entries, {}, &Entry::first) != entries.end()) {
        failAt(line, translated("an index occurs twice."));
    }
    for (const auto& [column, value] : entries) {
        table.add(column, value);
    }
}

void takeLibsvmRow(RowScanner& scanner, std::vector<std::string>& cells) {
    scanner.takeRow({' '}, cells);
    cells.erase(std::ranges::find_if(cells, [](const std::string& cell) { return cell.starts_with('#'); }),
                cells.end());
    std::erase_if(cells, [](const std::string& cell) { return cell.starts_with("qid:"); });
}

bool isKeyword(std::string_view line, std::string_view keyword) {
    return equalIgnoringCase(trimmed(line).substr(0, keyword.size()), keyword);
}

struct Attribute {
    std::string name;
    std::string zero = "0"; ///< what a sparse row means by leaving it out
};

Attribute attributeOf(std::string_view line) {
    std::vector<std::string> words;
    RowScanner(line.substr(0, line.find('{'))).takeRow({' ', true}, words);
    Attribute attribute{words.size() > 1 ? words[1] : ""};
    if (const std::size_t open = line.find('{'); open != std::string_view::npos) {
        RowScanner(line.substr(open + 1, line.rfind('}') - open - 1)).takeRow({',', true}, words);
        attribute.zero = words.front();
    }
    return attribute;
}

std::vector<Entry> sparseArffRow(std::vector<std::string>& cells, const std::vector<Attribute>& attributes,
                                 std::size_t line) {
    cells.front().erase(0, 1);
    cells.back().erase(std::min(cells.back().rfind('}'), cells.back().size()));
    std::vector<Entry> entries;
    for (const std::string& cell : cells) {
        auto entry = indexed(trimmed(cell), ' ');
        if (entry && entry->first < attributes.size()) {
            std::string_view& value = entry->second;
            value = value.size() > 1 && (value.front() == '"' || value.front() == '\'')
                        ? value.substr(1, value.size() - 2)
                        : value;
            entries.push_back(*entry);
        } else if (!trimmed(cell).empty()) {
            failAt(line,
                   translated("expected an attribute's number and its value, but found %1.", inQuotes(cell)));
        }
    }
    return entries;
}

} // namespace

bool looksLikeLibsvm(std::string_view text) {
    RowScanner scanner(text);
    std::vector<std::string> cells;
    for (int row = 0; row < 100 && scanner.findRow(); ++row) {
        takeLibsvmRow(scanner, cells);
        if (cells.size() > 1) {
            const auto entry = indexed(cells[1], ':');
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
        std::vector<Entry> entries{{Cells::mostColumns, cells.front()}};
        for (const std::string& cell : std::span(cells).subspan(1)) {
            const auto entry = indexed(cell, ':');
            if (!entry || entry->first >= Cells::mostColumns) {
                failAt(line, translated("expected index:value with an index below %1, but found %2.",
                                        countText(Cells::mostColumns), inQuotes(cell)));
            }
            indices = {std::min(indices.low, static_cast<double>(entry->first)),
                       std::max(indices.high, static_cast<double>(entry->first))};
            entries.push_back(*entry);
        }
        table.beginRow(line);
        addEntries(table, std::move(entries), line);
    }
    // scikit-learn counts from 0.
    table.firstIndex = static_cast<std::size_t>(indices.low);
    table.names.resize(static_cast<std::size_t>(indices.high - indices.low) + 1);
    table.names.emplace_back("label");
    table.defaults.assign(table.columns(), "0");
    return table;
}

bool looksLikeArff(std::string_view text) {
    RowScanner scanner(text);
    return scanner.findRow() &&
           (isKeyword(scanner.peekLine(), "@relation") || isKeyword(scanner.peekLine(), "@attribute"));
}

Cells readArff(std::string_view text) {
    RowScanner scanner(text);
    std::vector<Attribute> attributes;
    for (; scanner.findRow() && trimmed(scanner.peekLine()).starts_with('@'); scanner.skipLine()) {
        if (isKeyword(scanner.peekLine(), "@attribute") && attributes.size() < Cells::mostColumns) {
            attributes.push_back(attributeOf(trimmed(scanner.peekLine())));
        }
    }
    Cells table;
    table.commaSeparates = true;
    for (const Attribute& attribute : attributes) {
        table.names.push_back(attribute.name);
        table.defaults.push_back(attribute.zero);
    }
    const bool sparse = trimmed(scanner.peekLine()).starts_with('{');
    table.defaults.resize(sparse ? attributes.size() : 0);
    for (std::vector<std::string> cells; scanner.findRow();) {
        const std::size_t line = scanner.line();
        const char separator = sparse || scanner.peekLine().find(',') != std::string_view::npos ? ',' : ' ';
        if (!scanner.takeRow({separator, true}, cells)) {
            failAt(line, translated("a quote is opened and not closed."));
        }
        table.beginRow(line);
        if (sparse && cells.front().starts_with('{')) {
            addEntries(table, sparseArffRow(cells, attributes, line), line);
            continue;
        }
        if (cells.size() != attributes.size()) {
            failAt(line,
                   translated("expected a value for each of %1, but found %2.",
                              countText(attributes.size(), translated("attribute"), translated("attributes")),
                              countText(cells.size())));
        }
        for (std::size_t column = 0; column < cells.size(); ++column) {
            table.add(column, cells[column]);
        }
    }
    return table;
}

} // namespace kernelscope
