#include "core/data/table_reader.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <map>

namespace kernelscope {

namespace {

/// How often each kind of evidence occurs in a column, and the first row with an ambiguous number.
struct MarkTally {
    std::array<std::size_t, 6> counts{};
    std::size_t firstAmbiguous = 0;

    std::size_t operator[](MarkEvidence evidence) const { return counts[static_cast<std::size_t>(evidence)]; }
    std::size_t ambiguous() const {
        return (*this)[MarkEvidence::PointOrThousands] + (*this)[MarkEvidence::CommaOrThousands];
    }
};

// A minus sign is one class, however it is typeset.
std::string classNameIn(std::string_view cell) {
    return std::string(cell == "−" || cell == "–" ? "-" : unguardedText(cell));
}

class TableBuilder {
public:
    TableBuilder(const Cells& cells, const ColumnChoice& choice, const TableOptions& options)
        : cells_(cells), choice_(choice), options_(options) {}

    Table build() {
        table_.notes = cells_.notes;
        table_.reading = {choice_, columnNames(), cells_.columns(), cells_.firstIndex};
        table_.reading.isDoubtful = cells_.isDoubtful;
        keepCompleteRows();
        const std::array tallies{tally(choice_.x1), choice_.x2 ? tally(*choice_.x2) : MarkTally()};
        const std::array marks{markFor(choice_.x1, tallies[0], tallies[1]),
                               markFor(choice_.x2.value_or(0), tallies[1], tallies[0])};
        std::vector<Vec2> positions;
        positions.reserve(rows_.size());
        for (const std::size_t row : rows_) {
            positions.push_back({coordinate(row, choice_.x1, marks[0]),
                                 choice_.x2 ? coordinate(row, *choice_.x2, marks[1]) : 0});
        }
        const std::map<std::string_view, std::string> classes = classNames(marks[0]);
        std::vector<std::string> names;
        names.reserve(classes.size());
        for (const auto& [cell, name] : classes) {
            names.push_back(name);
        }
        table_.data = Dataset(names);
        for (const std::size_t k : sampled()) {
            table_.data.add(positions[k],
                            table_.data.classCalled(classes.at(classCell(rows_[k]))).value_or(0));
        }
        table_.data.setAxisNames({axisName(choice_.x1), axisName(choice_.x2)});
        table_.data.setOnLine(!choice_.x2);
        return std::move(table_);
    }

private:
    ColumnNames columnNames() const {
        const auto title = [this](std::optional<std::size_t> column) {
            return column ? columnTitle(cells_, *column) : "";
        };
        return {title(choice_.x1), title(choice_.x2), title(choice_.label)};
    }

    std::string axisName(std::optional<std::size_t> column) const {
        return !column || cells_.names[*column].empty() || cells_.lastIsLabel ? ""
                                                                              : columnTitle(cells_, *column);
    }

    std::string_view classCell(std::size_t row) const {
        return choice_.label ? cells_.at(row, *choice_.label) : "";
    }

    bool lacksClass(std::size_t row) const {
        return cells_.onlyEmptyIsMissing ? classCell(row).empty() : isMissingCell(classCell(row));
    }

    void keepCompleteRows() {
        std::vector<std::size_t>& skipped = table_.reading.skippedLines;
        for (std::size_t row = 0; row < cells_.rows(); ++row) {
            if (isMissingNumber(cells_.at(row, choice_.x1)) ||
                (choice_.x2 && isMissingNumber(cells_.at(row, *choice_.x2))) ||
                (choice_.label && lacksClass(row))) {
                skipped.push_back(cells_.lineOf(row));
            } else {
                rows_.push_back(row);
            }
        }
        if (rows_.empty() && !skipped.empty()) {
            failAt(skipped.front(), translated("a chosen cell is missing here, and in every other row too."));
        }
        if (std::min(rows_.size(), options_.sample.value_or(rows_.size())) > limits::points) {
            throw InputError(translated(
                "there are %1, past the limit of %2 points. Keep a sample of them, as with --sample 5000.",
                countText(rows_.size(), translated("row"), translated("rows")), countText(limits::points)));
        }
        std::string lines;
        for (std::size_t k = 0; k < std::min<std::size_t>(skipped.size(), 12); ++k) {
            lines += (k == 0 ? "" : ", ") + std::to_string(skipped[k]);
        }
        if (!skipped.empty()) {
            const std::string listed =
                skipped.size() > 12 ? translated("%1 and %2 more", lines, countText(skipped.size() - 12))
                                    : lines;
            table_.notes.push_back(
                skipped.size() == 1
                    ? translated("1 row was skipped because a chosen cell is missing: line %1.", listed)
                    : translated("%1 rows were skipped because a chosen cell is missing: lines %2.",
                                 countText(skipped.size()), listed));
        }
    }

    MarkTally tally(std::size_t column) const {
        MarkTally found;
        for (const std::size_t row : rows_) {
            found.firstAmbiguous = found.ambiguous() == 0 ? row : found.firstAmbiguous;
            ++found.counts[static_cast<std::size_t>(markEvidence(cells_.at(row, column)))];
        }
        return found;
    }

    // The column's own numbers decide, then the other axis's. Whatever is left to habit is said.
    DecimalMark markFor(std::size_t column, const MarkTally& own, const MarkTally& other) {
        using enum MarkEvidence;
        const auto shown = [](const MarkTally& tally) {
            return tally[Comma] > tally[Point] ? DecimalMark::Comma : DecimalMark::Point;
        };
        if (options_.decimal || own[Point] + own[Comma] > 0 || own.ambiguous() == 0) {
            return options_.decimal.value_or(shown(own));
        }
        const bool commas = own[CommaOrThousands] > own[PointOrThousands];
        const bool told = other[Point] + other[Comma] > 0;
        const DecimalMark mark =
            told ? shown(other)
                 : (commas && !cells_.commaSeparates ? DecimalMark::Comma : DecimalMark::Point);
        const bool groups = commas == (mark == DecimalMark::Point);
        if (groups || (!told && (commas || !cells_.commaSeparates))) {
            const std::string_view cell = cells_.at(own.firstAmbiguous, column);
            table_.notes.push_back(translated("Column %1 is ambiguous: %2 on line %3 was read as %4. If that "
                                              "is wrong, set the decimal mark, as with --decimal %5",
                                              inQuotes(columnTitle(cells_, column)), inQuotes(cell),
                                              std::to_string(cells_.lineOf(own.firstAmbiguous)),
                                              roundTripText(numberInCell(cell, mark).value_or(0)),
                                              mark == DecimalMark::Point ? "comma." : "point."));
            table_.reading.isDoubtful = true;
        }
        return mark;
    }

    double coordinate(std::size_t row, std::size_t column, DecimalMark mark) const {
        const std::string_view cell = cells_.at(row, column);
        const auto value = numberInCell(cell, mark);
        if (!value) {
            const std::string expected =
                isNumberCell(cell) ? (mark == DecimalMark::Point
                                          ? translated("have a decimal point like the rest of its column")
                                          : translated("have a decimal comma like the rest of its column"))
                                   : translated("be a finite number");
            failAt(cells_.lineOf(row), translated("cell %1 should %2, but is %3.", std::to_string(column + 1),
                                                  expected, inQuotes(cell)));
        }
        return *value;
    }

    // For each way in which a class is written, its name: 1, +1 and 1.0 are one class.
    std::map<std::string_view, std::string> classNames(DecimalMark mark) {
        std::map<std::string_view, std::string> names;
        std::vector<std::string> distinct;
        for (const std::size_t row : rows_) {
            const std::string_view cell = classCell(row);
            if (names.contains(cell)) {
                continue;
            }
            const MarkEvidence evidence = markEvidence(cell);
            const auto value = numberInCell(
                cell, evidence == MarkEvidence::Comma ||
                              (evidence == MarkEvidence::CommaOrThousands && mark == DecimalMark::Comma)
                          ? DecimalMark::Comma
                          : DecimalMark::Point);
            const std::string& name = names[cell] = value ? roundTripText(*value) : classNameIn(cell);
            if (std::ranges::count(distinct, name) > 0) {
                continue;
            }
            if (const auto alike = std::ranges::find_if(
                    distinct, [&name](const std::string& known) { return equalIgnoringCase(known, name); });
                alike != distinct.end()) {
                table_.notes.push_back(
                    translated("%1 and %2 (line %3) differ only in case, and were kept as two classes.",
                               inQuotes(*alike), inQuotes(name), std::to_string(cells_.lineOf(row))));
            }
            distinct.push_back(name);
            if (distinct.size() > limits::classes) {
                throw TooManyClasses(translated(
                    "line %1: %2 is one value too many for the class column %3: the limit is %4 classes. "
                    "Choose another column, as with --class 1, or --class none.",
                    std::to_string(cells_.lineOf(row)), inQuotes(cell),
                    inQuotes(columnTitle(cells_, choice_.label.value_or(0))), countText(limits::classes)));
            }
        }
        return names;
    }

    // Places in `rows_`, in their order.
    std::vector<std::size_t> sampled() {
        const std::size_t kept = std::min(rows_.size(), options_.sample.value_or(rows_.size()));
        if (kept < rows_.size()) {
            table_.notes.push_back(
                translated("A sample of %1 of the %2 was kept.", countText(kept),
                           countText(rows_.size(), translated("row"), translated("rows"))));
        }
        return Random(1).subset(rows_.size(), kept);
    }

    const Cells& cells_;
    const ColumnChoice& choice_;
    const TableOptions& options_;
    std::vector<std::size_t> rows_; ///< the complete ones
    Table table_;
};

} // namespace

Table tableOf(const Cells& cells, const ColumnChoice& choice, const TableOptions& options) {
    if (choice.x1 == choice.x2 || choice.label == choice.x1 || (choice.label && choice.label == choice.x2)) {
        throw InputError(
            translated("one column cannot serve twice. Choose different ones for the axes and the class."));
    }
    return TableBuilder(cells, choice, options).build();
}

Table readTable(std::string_view text, const TableOptions& options) {
    return tableOf(readCells(text, options.layout), options);
}

Table tableOf(const Cells& cells, const TableOptions& options) {
    if (cells.columns() == 0) {
        return {{}, {.names = {"1", "2", "3"}}};
    }
    ColumnGuess guess = chooseColumns(cells, options.columns, options.purpose);
    Table table;
    try {
        table = tableOf(cells, guess.choice, options);
    } catch (const TooManyClasses&) {
        if (options.purpose == Purpose::Classes || !options.columns.label.empty() || !guess.choice.x2) {
            throw;
        }
        guess.choice.label.reset();
        table = tableOf(cells, guess.choice, options);
    }
    table.reading.sentence = std::move(guess.sentence);
    table.reading.isDoubtful = table.reading.isDoubtful || guess.isDoubtful;
    return table;
}

Table testTableOf(Cells cells, const Dataset& data, TableOptions options,
                  const std::optional<Reading>& trained) {
    const auto has = [&cells](const std::string& name) {
        return !name.empty() && std::ranges::count(cells.names, name) == 1;
    };
    const auto& [x1, x2] = data.axisNames();
    if (has(x1) && (data.isOnLine() || has(x2))) {
        const bool hasSameClass = trained && has(trained->names.label);
        options.columns = {x1, data.isOnLine() ? "none" : x2,
                           hasSameClass ? trained->names.label : options.columns.label};
        Table table = tableOf(cells, options);
        if (hasSameClass) {
            table.reading.sentence.clear();
        }
        return table;
    }
    // A sparse file leaves out a feature that is 0 in all its rows.
    if (trained) {
        cells.widenTo(trained->columnCount - 1, trained->firstIndex);
    } else if (!data.isOnLine() && options.purpose != Purpose::Targets) {
        cells.widenTo(2, cells.firstIndex);
    }
    const bool isNamed = !cells.lastIsLabel && std::ranges::count(cells.names, "") < std::ssize(cells.names);
    if (trained && trained->columnCount == cells.columns() && cells.rows() > 0 && !(isNamed && !x1.empty())) {
        return tableOf(cells, trained->choice, options);
    }
    options.columns.x2 = data.isOnLine() ? "none" : options.columns.x2;
    return tableOf(cells, options);
}

} // namespace kernelscope
