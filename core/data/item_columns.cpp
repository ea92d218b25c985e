#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/column_profile.h"
#include "core/data/column_sentence.h"
#include "core/data/columns.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <numeric>

namespace kernelscope {

namespace {

using Columns = std::vector<std::size_t>;

/// Without the empty ones, and the first if it has no name among named ones or is called an id.
Columns filledColumns(const Cells& cells) {
    const bool hasHeader = std::ranges::count(cells.names, "") < std::ssize(cells.names);
    Columns columns;
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        const bool isId = namesAnId(cells.names[column]) ||
                          (hasHeader && column == 0 && cells.names[0].empty() && !cells.lastIsLabel);
        if (!isId && !profileOf(cells, column).empty) {
            columns.push_back(column);
        }
    }
    return columns;
}

template <class Predicate>
std::optional<std::size_t> lastNamed(const Cells& cells, const Columns& among, Predicate holds) {
    const auto found = std::find_if(among.rbegin(), among.rend(),
                                    [&](std::size_t column) { return holds(cells.names[column]); });
    return found == among.rend() ? std::nullopt : std::optional(*found);
}

/// The column of the class or the target: the one that is asked for, or named so, or else `usual`.
std::optional<std::size_t> outcomeColumn(const Cells& cells, const ColumnWishes& wishes, const Columns& among,
                                         std::optional<std::size_t> usual) {
    if (!wishes.label.empty()) {
        return equalIgnoringCase(wishes.label, "none") ? std::nullopt : findColumn(cells, wishes.label);
    }
    const std::optional<std::size_t> named = lastNamed(cells, among, namesTheClass);
    const std::optional<std::size_t> hinted = named ? named : lastNamed(cells, among, hintsAtClass);
    return hinted ? hinted : usual;
}

ColumnChoice itemChoice(const Cells& cells, ItemKind kind, Columns columns,
                        std::optional<std::size_t> outcome, Purpose purpose) {
    ColumnChoice choice{.kind = kind, .itemColumns = std::move(columns)};
    if (outcome && purpose == Purpose::Targets && profileOf(cells, *outcome).numeric) {
        choice.target = outcome;
    } else if (outcome && (purpose == Purpose::Classes || profileOf(cells, *outcome).hasFewValues())) {
        choice.label = outcome;
    }
    return choice;
}

// The whole wish may be one name that holds a comma.
Columns listedColumns(const Cells& cells, const std::string& wish) {
    if (std::ranges::count(cells.names, wish) > 0) {
        return {findColumn(cells, wish).value_or(0)};
    }
    Columns columns;
    for (std::size_t start = 0; start <= wish.size();) {
        const std::size_t comma = std::min(wish.find(',', start), wish.size());
        if (const auto column = findColumn(
                cells, std::string(trimmed(std::string_view(wish).substr(start, comma - start))))) {
            columns.push_back(*column);
        }
        start = comma + 1;
    }
    if (columns.empty()) {
        throw InputError(translated("no column is named as a feature."));
    }
    return columns;
}

bool takesAllFeatures(const ColumnWishes& wishes) {
    return wishes.featureList.empty() &&
           (wishes.features.empty() || equalIgnoringCase(wishes.features, "all"));
}

ColumnGuess featureColumns(const Cells& cells, ColumnWishes wishes, Purpose purpose) {
    const bool takesAll = takesAllFeatures(wishes);
    Columns features =
        takesAll || !wishes.featureList.empty() ? Columns() : listedColumns(cells, wishes.features);
    for (const std::string& name : wishes.featureList) {
        features.push_back(findColumn(cells, name).value_or(0));
    }
    Columns others = filledColumns(cells);
    std::erase_if(others,
                  [&features](std::size_t column) { return std::ranges::count(features, column) > 0; });
    if (others.empty() && wishes.label.empty()) {
        wishes.label = "none";
    }
    if (purpose == Purpose::Targets && !equalIgnoringCase(wishes.label, "none")) {

        wishes.label = columnWish(
            cells, outcomeColumn(cells, wishes, others, others.empty() ? 0 : others.back()).value_or(0));
    }
    const auto asWish = [&](std::size_t k) {
        return k < features.size() ? columnWish(cells, features[k]) : "none";
    };
    ColumnGuess guess = chooseColumns(cells,
                                      takesAll ? ColumnWishes{.label = wishes.label}
                                               : ColumnWishes{asWish(0), asWish(1), wishes.label},
                                      purpose == Purpose::Targets ? Purpose::Classes : purpose);
    std::optional<std::size_t> outcome = guess.choice.label;
    if (takesAll) {
        features = guess.spare;
        features.push_back(guess.choice.x1);
        // A format's own label with fractions has become the second axis.
        if (const auto second = guess.choice.x2;
            second && !(cells.lastIsLabel && *second + 1 == cells.columns())) {
            features.push_back(*second);
        }
        std::ranges::sort(features);
    } else if (wishes.label.empty() && std::ranges::count(features, outcome) > 0) {
        outcome = outcomeColumn(cells, wishes, others, others.back());
    }
    if (features.size() == 2 && purpose != Purpose::Targets) {
        guess.choice = {features[0], features[1], outcome};
    } else {
        guess.choice = itemChoice(cells, ItemKind::Vector, std::move(features), outcome, purpose);
    }
    return guess;
}

// Unless its name says so, the class is the column with the fewest values, and of equals the last. Passed
// over first are one named for text, one with gaps, words where a number is to be fitted, and a constant
// among many.
ColumnChoice stringColumns(const Cells& cells, const ColumnWishes& wishes, Purpose purpose) {
    Columns left = filledColumns(cells);
    std::optional<std::size_t> text = findColumn(cells, wishes.text);
    std::erase(left, text);
    if (left.size() > 2) {
        std::erase_if(left, [&cells](std::size_t column) { return profileOf(cells, column).countsRows; });
    }
    std::optional<std::size_t> usual;
    if (left.size() > (text ? 0U : 1U)) {
        usual = *std::min_element(left.rbegin(), left.rend(), [&](std::size_t a, std::size_t b) {
            const auto rank = [&](std::size_t column) {
                const ColumnProfile profile = profileOf(cells, column);
                return std::tuple(namesAText(cells.names[column]), profile.mostlyMissing,
                                  purpose == Purpose::Targets && !profile.numeric,
                                  profile.isConstant() && left.size() > 2, profile.distinct);
            };
            return rank(a) < rank(b);
        });
    }
    const std::optional<std::size_t> outcome = outcomeColumn(cells, wishes, left, usual);
    std::erase(left, outcome);
    if (!text && left.size() > 1) {
        std::erase_if(left, [&cells](std::size_t column) { return profileOf(cells, column).numeric; });
    }
    if (!text && left.size() == 2 && namesAText(cells.names[left[0]]) && namesAText(cells.names[left[1]])) {
        std::erase_if(
            left, [&cells](std::size_t column) { return equalIgnoringCase(cells.names[column], "name"); });
    }
    if (!text && left.size() == 1 && !profileOf(cells, left.front()).hasFractions) {
        text = left.front();
    }
    if (!text) {
        throw InputError(
            left.size() > 1
                ? translated("several columns could hold the strings. Name one, as with --text %1.",
                             std::to_string(left.front() + 1))
                : translated("no column holds strings. If numbers are meant as strings, name their column, "
                             "as with --text 1."));
    }
    return itemChoice(cells, ItemKind::String, {*text}, outcome, purpose);
}

/// Those that there are, in the order of `gaussianColumns`.
Columns namedGaussianColumns(const Cells& cells) {
    Columns columns;
    for (const char* name : gaussianColumns) {
        const auto found = std::ranges::find_if(
            cells.names, [name](const std::string& own) { return equalIgnoringCase(own, name); });
        if (found == cells.names.end()) {
            break;
        }
        columns.push_back(static_cast<std::size_t>(found - cells.names.begin()));
    }
    return columns;
}

ColumnChoice distributionColumns(const Cells& cells, const ColumnWishes& wishes, Purpose purpose) {
    Columns columns = namedGaussianColumns(cells);
    const bool hasNoHeader = std::ranges::count(cells.names, "") == std::ssize(cells.names);
    if (hasNoHeader && cells.columns() == gaussianColumns.size() + 1) {
        columns = profileOf(cells, 0).numeric ? Columns{0, 1, 2, 3, 4} : Columns{1, 2, 3, 4, 5};
    }
    if (columns.size() < gaussianColumns.size()) {
        throw InputError(translated(
            "distributions need the columns mean1, mean2, var1, var2 and cov, and there is none called %1.",
            gaussianColumns[columns.size()]));
    }
    Columns left = filledColumns(cells);
    std::erase_if(left, [&columns](std::size_t column) { return std::ranges::count(columns, column) > 0; });
    return itemChoice(
        cells, ItemKind::Gaussian, columns,
        outcomeColumn(cells, wishes, left, left.empty() ? std::nullopt : std::optional(left.back())),
        purpose);
}

// If the values begin in this column, it agrees with the first row. The exact test comes later.
bool mirrorsFrom(const Cells& cells, std::size_t first) {
    constexpr double roughly = 1e-6;
    const auto roughValue = [](std::string_view cell) {
        return numberInCell(cell, DecimalMark::Point)
            .value_or(numberInCell(cell, DecimalMark::Comma).value_or(0));
    };
    for (std::size_t row = 1; row < cells.rows() && first + row < cells.columns(); ++row) {
        const double above = roughValue(cells.at(0, first + row));
        if (std::abs(above - roughValue(cells.at(row, first))) > roughly * std::abs(above)) {
            return false;
        }
    }
    return true;
}

// The class stands last or first. Words that are not the class name the rows.
ColumnChoice gramColumns(const Cells& cells, const ColumnWishes& wishes, Purpose purpose) {
    Columns columns = filledColumns(cells);
    if (columns.empty() || (cells.lastIsLabel && cells.firstIndex != 0)) {
        throw InputError(translated(
            "this is no Gram matrix. In LIBSVM's form, each row begins with its number, as in 0:1."));
    }
    const auto isNumeric = [&cells](std::size_t column) { return profileOf(cells, column).numeric; };
    std::optional<std::size_t> usual = columns.back();
    if (isNumeric(columns.back()) && !cells.lastIsLabel) {
        const bool hasOneMore = columns.size() == cells.rows() + 1;
        if (hasOneMore && (!isNumeric(columns.front()) ||
                           (!mirrorsFrom(cells, columns[0]) && mirrorsFrom(cells, columns[1])))) {
            usual = columns.front();
        } else if (columns.size() == cells.rows() &&
                   (purpose == Purpose::Places || mirrorsFrom(cells, columns.front()))) {
            usual.reset();
        }
    }
    const std::optional<std::size_t> outcome = outcomeColumn(cells, wishes, columns, usual);
    std::erase(columns, outcome);
    if (!columns.empty() && (cells.lastIsLabel || !isNumeric(columns.front()))) {
        columns.erase(columns.begin());
    }
    return itemChoice(cells, ItemKind::GramRow, columns, outcome, purpose);
}

} // namespace

ColumnGuess chooseItemColumns(const Cells& cells, ItemKind kind, const ColumnWishes& wishes,
                              Purpose purpose) {
    ColumnGuess guess;
    if (kind == ItemKind::Graph) {
        throw InputError(
            translated("graphs are read from JSON, or from a folder in the TU format, and this is a table."));
    }
    if (kind == ItemKind::String) {
        guess.choice = stringColumns(cells, wishes, purpose);
    } else if (kind == ItemKind::Gaussian) {
        guess.choice = distributionColumns(cells, wishes, purpose);
    } else if (kind == ItemKind::GramRow) {
        return {gramColumns(cells, wishes, purpose)};
    } else {
        guess = featureColumns(cells, wishes, purpose);
    }
    Columns unused(cells.columns());
    std::iota(unused.begin(), unused.end(), 0);
    std::erase_if(unused, [&](std::size_t column) {
        return guess.choice.uses(column) || profileOf(cells, column).empty;
    });
    const bool isPlain = unused.empty() || !takesAllFeatures(wishes);
    guess.sentence =
        isPlain && !guess.isDoubtful ? "" : columnSentence(cells, guess.choice, unused, std::nullopt);
    return guess;
}

ItemKind apparentKind(const Cells& cells) {
    if (cells.isLibsvmGram) {
        return ItemKind::GramRow;
    }
    if (namedGaussianColumns(cells).size() == gaussianColumns.size()) {
        return ItemKind::Gaussian;
    }
    const Columns columns = filledColumns(cells);
    for (std::size_t k = 0; columns.size() == 2 && k < 2; ++k) {
        const ColumnProfile text = profileOf(cells, columns[k]);
        const ColumnProfile label = profileOf(cells, columns[1 - k]);
        const bool isClass = label.holdsClasses() || namesTheClass(cells.names[columns[1 - k]]);
        if (!text.numeric && !text.holdsClasses() && !namesTheClass(cells.names[columns[k]]) && isClass &&
            text.distinct >= label.distinct) {
            return ItemKind::String;
        }
    }
    return ItemKind::Point;
}

} // namespace kernelscope
