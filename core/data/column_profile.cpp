#include "core/data/column_profile.h"

#include "core/base/limits.h"
#include "core/data/cell_values.h"
#include "core/text/number_text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace kernelscope {
namespace {

// The rows are spread over the table, since one that is sorted by class shows a single class at its top.
std::vector<std::string_view> sampleOfColumn(const Cells& cells, std::size_t column) {
    const std::size_t count = std::min<std::size_t>(cells.rows(), cells.columns() > 100 ? 100 : 2000);
    // An odd shift within each stretch keeps alternating classes from looking like one.
    const std::size_t stretch = count == 0 ? 1 : cells.rows() / count;
    std::vector<std::string_view> sample(count);
    for (std::size_t k = 0; k < count; ++k) {
        sample[k] = cells.at(k * cells.rows() / count + (k * k / 3) % stretch, column);
    }
    return sample;
}

bool countsTheRows(const Cells& cells, std::size_t column) {
    const double first = cells.rows() > 2 ? parseNumber(cells.at(0, column)).value_or(-1) : -1;
    bool counts = first == 0 || first == 1;
    for (std::size_t row = 1; counts && row < std::min<std::size_t>(cells.rows(), 2000); ++row) {
        counts = parseNumber(cells.at(row, column)) == first + static_cast<double>(row);
    }
    return counts;
}

} // namespace

bool ColumnProfile::hasFewValues() const {
    return distinct <= limits::classes;
}

bool ColumnProfile::holdsClasses() const {
    return distinct > 1 && hasFewValues() && 2 * distinct <= filled && !mostlyMissing;
}

ColumnProfile profileOf(const Cells& cells, std::size_t column) {
    ColumnProfile profile{.empty = cells.names[column].empty(), .countsRows = countsTheRows(cells, column)};
    const std::vector<std::string_view> sample = sampleOfColumn(cells, column);
    std::set<double> numbers;
    std::set<std::string_view> texts;
    std::size_t numberCells = 0;
    std::size_t wordCells = 0;
    for (const std::string_view cell : sample) {
        profile.empty = profile.empty && cell.empty();
        std::optional<double> value = numberInCell(cell, DecimalMark::Point);
        value = value ? value : numberInCell(cell, DecimalMark::Comma);
        if (value) {
            numbers.insert(*value);
            ++numberCells;
            ++profile.filled;
        } else if (cells.onlyEmptyIsMissing ? !cell.empty() : !isMissingCell(cell)) {
            texts.insert(cell);
            wordCells += isMissingNumber(cell) ? 0 : 1;
            ++profile.filled;
        }
    }
    profile.distinct = numbers.size() + texts.size();
    profile.mostlyMissing = 2 * profile.filled < sample.size();
    profile.numeric = !profile.empty && numberCells >= wordCells &&
                      (numberCells > 0 || (sample.size() < 3 && texts.empty()));

    std::size_t round = 0;
    profile.smallest = numbers.empty() ? 0 : std::abs(*numbers.begin());
    for (const double value : numbers) {
        profile.hasFractions = profile.hasFractions || value != std::trunc(value);
        profile.smallest = std::min(profile.smallest, std::abs(value));
        round += std::fmod(value, 10) == 0 ? 1 : 0;
    }
    profile.holdsSerialNumbers = profile.numeric && !profile.hasFractions && profile.smallest >= 1e5 &&
                                 10 * profile.distinct >= 9 * profile.filled && 2 * round < numbers.size();
    return profile;
}

} // namespace kernelscope
