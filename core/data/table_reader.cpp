#include "core/data/table_reader.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/data/given_gram.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace kernelscope {

namespace {

/// How often each kind of evidence occurs in a column, and the first row with an ambiguous number.
struct MarkTally {
    std::array<std::size_t, 6> counts{};
    std::size_t firstAmbiguous = 0;

    void add(const MarkTally& other) {
        std::ranges::transform(counts, other.counts, counts.begin(), std::plus());
    }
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
        : cells_(cells), choice_(choice), options_(options) {
        if (choice.kind == ItemKind::Point) {
            numeric_ = choice.x2 ? std::vector{choice.x1, *choice.x2} : std::vector{choice.x1};
        } else if (choice.kind != ItemKind::String) {
            numeric_ = choice.itemColumns;
        }
        if (choice.target) {
            numeric_.push_back(*choice.target);
        }
    }

    Table build() {
        table_.notes = cells_.notes;
        table_.reading = {choice_, columnNames(), cells_.columns(), cells_.firstIndex};
        table_.reading.isDoubtful = cells_.isDoubtful;
        const ItemForm form = formOfItems();
        Dataset().setForm(form);
        keepCompleteRows(form);
        findMarks();
        std::vector<std::vector<double>> numbers(rows_.size());
        std::ranges::transform(rows_, numbers.begin(), [this](std::size_t row) { return numbersIn(row); });
        const std::map<std::string_view, std::string> classes =
            classNames(marks_.empty() ? DecimalMark::Point : marks_.front());
        std::vector<std::string> names;
        names.reserve(classes.size());
        for (const auto& [cell, name] : classes) {
            names.push_back(name);
        }
        table_.data = Dataset(names);
        table_.data.setForm(form);
        std::vector<GramRow> gram =
            choice_.kind == ItemKind::GramRow ? gramRows(numbers) : std::vector<GramRow>();
        for (const std::size_t k : sampled()) {
            const ClassIndex index = table_.data.classCalled(classes.at(classCell(rows_[k]))).value_or(0);
            if (choice_.kind == ItemKind::Point) {
                table_.data.add({numbers[k].front(), choice_.x2 ? numbers[k].back() : 0}, index);
            } else {
                table_.data.addItem(
                    itemIn(rows_[k], std::move(numbers[k]), gram.empty() ? GramRow() : std::move(gram[k])),
                    index);
            }
        }
        if (choice_.kind == ItemKind::Point) {
            table_.data.setAxisNames({axisName(choice_.x1), axisName(choice_.x2)});
            table_.data.setOnLine(!choice_.x2);
        }
        return std::move(table_);
    }

private:
    ColumnNames columnNames() const {
        const auto title = [this](std::optional<std::size_t> column) {
            return column ? columnTitle(cells_, *column) : "";
        };
        if (choice_.kind == ItemKind::Point) {
            return {title(choice_.x1), title(choice_.x2), title(choice_.label)};
        }
        return {.label = title(choice_.label),
                .features = formOfItems().features,
                .text = choice_.kind == ItemKind::String ? title(choice_.itemColumns.front()) : ""};
    }

    ItemForm formOfItems() const {
        ItemForm form{choice_.kind};
        for (std::size_t k = 0; choice_.kind == ItemKind::Vector && k < choice_.itemColumns.size(); ++k) {
            form.features.push_back(columnTitle(cells_, choice_.itemColumns[k]));
        }
        return form;
    }

    std::vector<double> numbersIn(std::size_t row) const {
        std::vector<double> numbers(numeric_.size());
        for (std::size_t k = 0; k < numbers.size(); ++k) {
            numbers[k] = coordinate(row, numeric_[k], marks_[k]);
        }
        return numbers;
    }

    /// Takes the kernel values out of each row's numbers, which leaves only a target.
    std::vector<GramRow> gramRows(std::vector<std::vector<double>>& numbers) const {
        std::vector<GramRow> gram(numbers.size());
        const std::ptrdiff_t width = std::ssize(choice_.itemColumns);
        for (std::size_t k = 0; k < gram.size(); ++k) {
            gram[k].values.assign(numbers[k].begin(), numbers[k].begin() + width);
            numbers[k] = std::vector(numbers[k].begin() + width, numbers[k].end());
            const double number = cells_.lastIsLabel ? parseNumber(cells_.at(rows_[k], 0)).value_or(0)
                                                     : static_cast<double>(k + 1);
            if (!options_.layout.isForTesting && number >= 1 && number <= static_cast<double>(gram.size())) {
                gram[k].column = static_cast<std::size_t>(number) - 1;
            }
        }
        if (!options_.layout.isForTesting) {
            checkGivenGram(gram, [this](std::size_t row, std::size_t column) {
                return translated("%1 (line %2)", cellByNumbers(row, column),
                                  std::to_string(cells_.lineOf(rows_[row])));
            });
        }
        return gram;
    }

    ItemPointer itemIn(std::size_t row, std::vector<double> numbers, GramRow gramRow) const {
        const std::optional<double> target = choice_.target ? std::optional(numbers.back()) : std::nullopt;
        numbers.resize(numbers.size() - (target ? 1 : 0));
        try {
            if (choice_.kind == ItemKind::String) {
                return makeItem(std::string(unguardedText(cells_.at(row, choice_.itemColumns.front()))),
                                target);
            }
            return makeItem(choice_.kind == ItemKind::GramRow
                                ? std::move(gramRow)
                                : contentOfNumbers(choice_.kind, std::move(numbers)),
                            target);
        } catch (const InputError& error) {
            failAt(cells_.lineOf(row), error.what());
        }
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

    // A Gram matrix cannot do without a row, since that has a column too.
    void keepCompleteRows(const ItemForm& form) {
        std::vector<std::size_t>& skipped = table_.reading.skippedLines;
        for (std::size_t row = 0; row < cells_.rows(); ++row) {
            const auto gap = std::ranges::find_if(
                numeric_, [&](std::size_t column) { return isMissingNumber(cells_.at(row, column)); });
            if (gap != numeric_.end() || (choice_.label && lacksClass(row))) {
                if (choice_.kind == ItemKind::GramRow) {
                    failAt(
                        cells_.lineOf(row),
                        translated(
                            "cell %1 is missing, so the Gram matrix is not square, or lacks a class.",
                            std::to_string((gap != numeric_.end() ? *gap : choice_.label.value_or(0)) + 1)));
                }
                skipped.push_back(cells_.lineOf(row));
            } else {
                rows_.push_back(row);
            }
        }
        if (rows_.empty() && !skipped.empty()) {
            failAt(skipped.front(), translated("a chosen cell is missing here, and in every other row too."));
        }
        if (choice_.kind != ItemKind::Point) {
            checkItemCount(form, std::min(rows_.size(), options_.sample.value_or(rows_.size())));
        } else if (std::min(rows_.size(), options_.sample.value_or(rows_.size())) > limits::points) {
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

    void findMarks() {
        std::vector<MarkTally> tallies;
        MarkTally all;
        for (const std::size_t column : numeric_) {
            all.add(tallies.emplace_back(tally(column)));
        }
        // Among many columns, two notes are enough to show what was guessed.
        const std::size_t mostNotes = table_.notes.size() + 2;
        for (std::size_t k = 0; k < numeric_.size(); ++k) {
            marks_.push_back(markFor(numeric_[k], tallies[k], all));
        }
        table_.notes.resize(std::min(table_.notes.size(), mostNotes));
    }

    // The column's own numbers decide, then those of the others. Whatever is left to habit is said.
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
    std::vector<std::size_t> numeric_; ///< the chosen columns of numbers, with a target last
    std::vector<DecimalMark> marks_;   ///< of each of those
    std::vector<std::size_t> rows_;    ///< the complete ones
    Table table_;
};

} // namespace

Table tableOf(const Cells& cells, const ColumnChoice& choice, const TableOptions& options) {
    if (cells.isLibsvmGram && choice.kind != ItemKind::GramRow) {
        throw InputError(
            translated("this is a Gram matrix for LIBSVM's kernel \"precomputed\": index 0 numbers the rows, "
                       "and the rest are kernel values. It holds no points to draw."));
    }
    std::vector<std::size_t> used = choice.itemColumns;
    const bool isPoint = choice.kind == ItemKind::Point;
    for (const std::optional<std::size_t> column : {isPoint ? std::optional(choice.x1) : choice.target,
                                                    isPoint ? choice.x2 : std::nullopt, choice.label}) {
        if (column) {
            used.push_back(*column);
        }
    }
    std::ranges::sort(used);
    if (std::ranges::adjacent_find(used) != used.end()) {
        throw InputError(
            translated("one column cannot serve twice. Choose different ones for the axes and the class."));
    }
    return TableBuilder(cells, choice, options).build();
}

Table readTable(std::string_view text, const TableOptions& options) {
    return tableOf(readCells(text, options.layout), options);
}

Table tableOf(const Cells& cells, const TableOptions& options) {
    if (options.kind != ItemKind::Point) {
        const ColumnGuess guess = chooseItemColumns(cells, options.kind, options.columns, options.purpose);
        Table table = tableOf(cells, guess.choice, options);
        table.reading.sentence = guess.sentence;
        table.reading.isDoubtful = table.reading.isDoubtful || guess.isDoubtful;
        if (guess.choice.kind == ItemKind::Point) {
            table.reading.names.features = {table.reading.names.x1, table.reading.names.x2};
        }
        return table;
    }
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

namespace {

bool hasOneColumnCalled(const Cells& cells, const std::string& name) {
    const auto isAlike = [&name](const std::string& own) { return equalIgnoringCase(own, name); };
    return !name.empty() &&
           (std::ranges::count(cells.names, name) == 1 || std::ranges::count_if(cells.names, isAlike) == 1);
}

// Features are found by their names where the table has them all, and otherwise by their places.
Table testItemsOf(Cells cells, const Dataset& data, TableOptions options,
                  const std::optional<Reading>& trained) {
    const std::vector<std::string>& features = data.form().features;
    const bool isGram = data.kind() == ItemKind::GramRow && data.size() > 0;
    const std::size_t width = isGram ? data.points().front().item->gramRow().values.size() : features.size();
    if (isGram) {
        cells.widenTo(width + 1, 0);
    } else {
        cells.widenTo(trained ? trained->columnCount - 1 : width,
                      trained ? trained->firstIndex : cells.firstIndex);
    }
    const bool isNamed =
        !features.empty() && std::ranges::all_of(features, [&cells](const std::string& name) {
            return hasOneColumnCalled(cells, name);
        });
    const bool namesText = trained && hasOneColumnCalled(cells, trained->names.text);
    if (namesText) {
        options.columns.text = trained->names.text;
    }
    if (trained && options.columns.label.empty() && hasOneColumnCalled(cells, trained->names.label)) {
        options.columns.label = trained->names.label;
    }
    const bool hasHeader = std::ranges::count(cells.names, "") < std::ssize(cells.names);
    if (!isNamed && !namesText && trained && trained->columnCount == cells.columns() &&
        (width > 0 || !hasHeader)) {
        return tableOf(cells, trained->choice, options);
    }
    if (isNamed) {
        options.columns.featureList = features;
    }
    return tableOf(cells, options);
}

} // namespace

Table testTableOf(Cells cells, const Dataset& data, TableOptions options,
                  const std::optional<Reading>& trained) {
    options.kind = data.kind();
    if (data.hasItems()) {
        return testItemsOf(std::move(cells), data, options, trained);
    }
    const auto has = [&cells](const std::string& name) { return hasOneColumnCalled(cells, name); };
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
