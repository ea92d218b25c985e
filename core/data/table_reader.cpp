#include "core/data/table_reader.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <set>

namespace kernelscope {
namespace {

struct Row {
    std::size_t line = 0;
    std::vector<std::string> cells;
};

/// Which cell of a row holds what.
struct Layout {
    std::size_t x1 = 0;
    std::size_t x2 = 1;
    std::size_t label = 2;
};

[[noreturn]] void fail(std::size_t line, const std::string& cause) {
    throw InputError("line " + std::to_string(line) + ": " + cause);
}

// The first of tab, semicolon and comma that stands outside quotes: a comma beside the others is a decimal
// one.
char separatorOf(std::string_view line) {
    for (const char separator : {'\t', ';'}) {
        bool quoted = false;
        for (const char c : line) {
            quoted = quoted != (c == '"');
            if (c == separator && !quoted) {
                return separator;
            }
        }
    }
    return ',';
}

Row splitRow(std::string_view text, char separator, std::size_t line) {
    Row row{line, {std::string()}};
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::string& cell = row.cells.back();
        if (text[i] == '"' && quoted && text.substr(i + 1).starts_with('"')) {
            cell += text[i++];
        } else if (text[i] == '"' && (quoted || trimmed(cell).empty())) {
            quoted = !quoted;
        } else if (text[i] == separator && !quoted) {
            row.cells.emplace_back();
        } else {
            cell += text[i];
        }
        if (row.cells.size() > 1000) {
            fail(line, "expected 3 cells (x1, x2, class), but found over 1,000.");
        }
    }
    if (quoted) {
        fail(line, "a quote is opened and not closed.");
    }
    for (std::string& cell : row.cells) {
        cell = std::string(trimmed(cell));
    }
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
    return row;
}

// Not "#VALUE!", which is a spreadsheet's error in a row of data.
bool isComment(std::string_view line) {
    return line == "#" || line.starts_with("# ");
}

std::vector<Row> splitRows(std::string_view text, char& separator) {
    std::vector<Row> rows;
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view content = text.substr(0, end);
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
        if (isComment(trimmed(content))) {
            continue;
        }
        separator = rows.empty() ? separatorOf(content) : separator;
        Row row = splitRow(content, separator, line);
        if (row.cells.empty()) {
            continue;
        }
        if (row.cells.size() != 3) {
            fail(line,
                 "expected 3 cells (x1, x2, class), but found " + std::to_string(row.cells.size()) + ".");
        }
        rows.push_back(std::move(row));
        if (rows.size() > limits::points + 1) {
            break;
        }
    }
    return rows;
}

std::optional<double> numberIn(std::string cell, char separator) {
    if (separator != ',') {
        std::ranges::replace(cell, ',', '.');
    }
    return parseNumber(cell);
}

bool isMissing(std::string_view cell) {
    constexpr std::array marks{"", "na", "n/a", "nan", "null", "?", "inf", "-inf", "#n/a"};
    return (cell.starts_with('#') && cell.ends_with('!')) ||
           std::ranges::any_of(marks,
                               [cell](std::string_view mark) { return equalIgnoringCase(cell, mark); });
}

Layout layoutOf(const Row& header) {
    constexpr std::array names{"class", "label", "species", "target"};
    const auto isClass = [&](std::size_t column) {
        return std::ranges::any_of(
            names, [&](std::string_view name) { return equalIgnoringCase(header.cells[column], name); });
    };
    if (isClass(0)) {
        return {1, 2, 0};
    }
    return isClass(1) ? Layout{0, 2, 1} : Layout{};
}

} // namespace

Table readTable(std::string_view text) {
    char separator = ',';
    std::vector<Row> rows = splitRows(text, separator);
    const auto isName = [separator](const std::string& cell) {
        return !numberIn(cell, separator) && !isMissing(cell);
    };
    Layout layout;
    ColumnNames columns{"1", "2", "3"};
    if (!rows.empty() && isName(rows.front().cells[0]) && isName(rows.front().cells[1])) {
        const Row& header = rows.front();
        layout = layoutOf(header);
        columns = {header.cells[layout.x1], header.cells[layout.x2], header.cells[layout.label]};
        rows.erase(rows.begin());
    }
    if (rows.size() > limits::points) {
        throw InputError("there are more rows than the limit of " + countText(limits::points) + " points.");
    }

    std::vector<Vec2> positions;
    std::set<std::string> classes;
    for (Row& row : rows) {
        const auto coordinate = [&](std::size_t column) {
            const auto value = numberIn(row.cells[column], separator);
            if (!value) {
                fail(row.line, "cell " + std::to_string(column + 1) + " should be a finite number, but is " +
                                   inQuotes(row.cells[column]) + ".");
            }
            return *value;
        };
        positions.push_back({coordinate(layout.x1), coordinate(layout.x2)});
        // 1, +1 and 1.0 are one class.
        std::string& name = row.cells[layout.label];
        if (const auto value = numberIn(name, separator)) {
            name = roundTripText(*value);
        } else if (isMissing(name)) {
            fail(row.line, "the class is missing.");
        }
        classes.insert(name);
    }
    Table table{Dataset({classes.begin(), classes.end()}), columns};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        table.data.add(positions[i], table.data.classCalled(rows[i].cells[layout.label]).value_or(0));
    }
    return table;
}

} // namespace kernelscope
