#include "core/data/arrays.h"
#include "core/data/formats.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {
namespace {

/// What stands between one "# name:" line and the next.
struct OctaveVariable {
    std::string name;
    std::string type;
    std::size_t line = 0;
    double rows = 1;
    double columns = 1;
    bool listsDimensions = false; ///< the first values are its size, and the rest go column by column
    std::vector<std::string_view> values;
};

void takeOctaveLine(std::vector<OctaveVariable>& variables, std::string_view line, std::size_t number) {
    const std::string_view value = trimmed(line.substr(line.find(':') + 1));
    if (line.starts_with("# name:")) {
        variables.push_back({std::string(value), {}, number});
    }
    if (variables.empty()) {
        return;
    }
    OctaveVariable& variable = variables.back();
    variable.type = line.starts_with("# type:") ? value : variable.type;
    variable.rows = line.starts_with("# rows:") ? parseNumber(value).value_or(0) : variable.rows;
    variable.columns = line.starts_with("# columns:") ? parseNumber(value).value_or(0) : variable.columns;
    variable.listsDimensions = variable.listsDimensions || line == "# ndims: 2";
    while (!line.empty() && !line.starts_with('#')) {
        const std::size_t end = std::min(line.find(' '), line.size());
        variable.values.push_back(line.substr(0, end));
        line = trimmed(line.substr(end));
    }
}

NamedArray arrayOfVariable(OctaveVariable variable) {
    if (!variable.type.ends_with("matrix") || variable.type.find("complex") != std::string::npos ||
        variable.type.starts_with("sparse")) {
        return {
            variable.name,
            0,
            0,
            {},
            translated(
                "only full matrices of real numbers are read from Octave's text. Save it with save -v7.")};
    }
    if (variable.listsDimensions && variable.values.size() >= 2) {
        variable.rows = parseNumber(variable.values[0]).value_or(0);
        variable.columns = parseNumber(variable.values[1]).value_or(0);
        variable.values.erase(variable.values.begin(), variable.values.begin() + 2);
    }
    const auto count = static_cast<double>(variable.values.size());
    if (count == 0) {
        return {variable.name, 0, 0, {}, translated("there is no array of numbers in it.")};
    }
    if (variable.rows < 1 || variable.columns < 1 ||
        std::trunc(variable.rows) * std::trunc(variable.columns) != count) {
        failAt(variable.line,
               translated("%1 does not have as many values as its size says. The file is damaged.",
                          inQuotes(variable.name)));
    }
    NamedArray array{variable.name, static_cast<std::size_t>(variable.rows),
                     static_cast<std::size_t>(variable.columns)};
    const std::size_t down = variable.listsDimensions ? 1 : array.columns;
    const std::size_t across = variable.listsDimensions ? array.rows : 1;
    array.at = [values = std::move(variable.values), down, across](std::size_t row, std::size_t column) {
        return std::string(values[row * down + column * across]);
    };
    return array;
}

} // namespace

bool looksLikeOctaveText(std::string_view text) {
    const std::string_view top = text.substr(0, 1000);
    return top.starts_with('#') && top.find("# name:") != std::string_view::npos &&
           top.find("matrix") != std::string_view::npos && top.find("# type:") != std::string_view::npos;
}

Cells readOctaveText(std::string_view text, const TableLayout& layout) {
    std::vector<OctaveVariable> variables;
    for (RowScanner scanner(text); scanner.findRow(RowScanner::Comments::PercentOnly); scanner.skipLine()) {
        takeOctaveLine(variables, trimmed(scanner.peekLine()), scanner.line());
    }
    std::vector<NamedArray> arrays;
    arrays.reserve(variables.size());
    for (OctaveVariable& variable : variables) {
        arrays.push_back(arrayOfVariable(std::move(variable)));
    }
    return cellsOfArrays(arrays, layout);
}

} // namespace kernelscope
