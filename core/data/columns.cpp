#include "core/data/columns.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/data/cell_values.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace kernelscope {

namespace {

/// What the first rows show of a column.
struct Profile {
    bool empty = true;
    bool numeric = false; ///< mostly: a stray word in it is an error, and no reason to pass it over
    bool countsRows = false;
    bool measured = false; ///< it has fractions, or more values than there can be classes
};

Profile profileOf(const Cells& cells, std::size_t column) {
    const std::size_t rows = std::min<std::size_t>(cells.rows(), cells.columns() > 100 ? 100 : 2000);
    const double first = rows > 2 ? parseNumber(cells.at(0, column)).value_or(-1) : -1;
    Profile profile{.countsRows = first == 0 || first == 1};
    std::size_t numbers = 0;
    std::size_t texts = 0;
    std::set<std::string_view> values;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::string_view cell = cells.at(row, column);
        profile.countsRows = profile.countsRows && parseNumber(cell) == first + static_cast<double>(row);
        profile.empty = profile.empty && cell.empty();
        if (!isMissingNumber(cell)) {
            ++(isNumberCell(cell) ? numbers : texts);
            values.insert(values.size() > limits::classes ? *values.begin() : cell);
        }
    }
    profile.empty = profile.empty && cells.names[column].empty();
    profile.numeric = !profile.empty && numbers >= texts && (numbers > 0 || rows < 3);
    profile.measured =
        values.size() > limits::classes || std::ranges::any_of(values, [](std::string_view cell) {
            const double value = numberInCell(cell, DecimalMark::Point)
                                     .value_or(numberInCell(cell, DecimalMark::Comma).value_or(0));
            return value != std::trunc(value);
        });
    return profile;
}

bool namesAnId(std::string_view name) {
    const std::size_t lastWord = name.find_last_of(" _.-") + 1;
    const bool camel =
        name.size() > 2 && (name.ends_with("Id") || name.ends_with("ID")) && name[name.size() - 3] >= 'a';
    const std::initializer_list<std::string_view> words{
        "index", "idx", "#", "no", "no.", "nr", "nr.", "row", "rowid", "rownames", "unnamed: 0"};
    return camel || equalIgnoringCase(name.substr(lastWord), "id") ||
           std::ranges::any_of(words,
                               [name](std::string_view word) { return equalIgnoringCase(name, word); });
}

std::optional<std::size_t> findColumn(const Cells& cells, const std::string& wish) {
    if (wish.empty()) {
        return std::nullopt;
    }
    auto found = std::ranges::find(cells.names, wish);
    if (found == cells.names.end()) {
        found = std::ranges::find_if(
            cells.names, [&wish](const std::string& name) { return equalIgnoringCase(name, wish); });
    }
    if (found != cells.names.end()) {
        if (std::ranges::count(cells.names, *found) > 1) {
            throw InputError(translated("several columns are called %1. Give the number of the one you mean.",
                                        inQuotes(wish)));
        }
        return found - cells.names.begin();
    }
    if (const auto number = parseNumber(wish); number && *number >= 1 &&
                                               *number <= static_cast<double>(cells.columns()) &&
                                               *number == std::trunc(*number)) {
        return static_cast<std::size_t>(*number) - 1;
    }
    std::vector<std::string_view> names(
        cells.names.begin(), cells.names.begin() + std::min<std::ptrdiff_t>(std::ssize(cells.names), 40));
    std::erase(names, "");
    throw InputError(translated("there is no column %1. They are numbered from 1 to %2.%3", inQuotes(wish),
                                countText(cells.columns()),
                                names.empty() ? "" : " " + suggestion(wish, names)));
}

class Chooser {
public:
    explicit Chooser(const Cells& cells) : cells_(cells) {
        for (std::size_t column = 0; column < cells.columns(); ++column) {
            profiles_.push_back(profileOf(cells, column));
            if (!profiles_.back().empty) {
                open_.push_back(column);
            }
        }
    }

    ColumnChoice choose(const ColumnWishes& wishes) {
        const bool unlabelled = equalIgnoringCase(wishes.label, "none");
        const auto x1 = findColumn(cells_, wishes.x1);
        const auto x2 = findColumn(cells_, wishes.x2);
        std::optional<std::size_t> label = unlabelled ? std::nullopt : findColumn(cells_, wishes.label);
        std::erase_if(open_,
                      [&](std::size_t column) { return column == x1 || column == x2 || column == label; });
        const std::size_t axesWanted = (x1 ? 0 : 1) + (x2 ? 0 : 1);
        const bool classWanted = !label && !unlabelled;
        setIdsAside(axesWanted, classWanted);
        label = classWanted ? takeClass(axesWanted) : label;
        return {x1 ? *x1 : takeAxis(), x2 ? *x2 : takeAxis(), label};
    }

private:
    std::size_t numericLeft() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(open_, [this](std::size_t column) { return profiles_[column].numeric; }));
    }

    // Beside two columns of measurements an id is to spare too: neither of them could be the class.
    void setIdsAside(std::size_t axesWanted, bool classWanted) {
        const bool hasHeader = std::ranges::count(cells_.names, "") < std::ssize(cells_.names);
        for (const std::size_t column : std::vector(open_)) {
            const std::string& name = cells_.names[column];
            const bool isId = namesAnId(name) || profiles_[column].countsRows ||
                              (hasHeader && name.empty() && column == open_.front());
            const Profile& last = profiles_[open_.back()];
            const bool classFromNumbers =
                classWanted && last.numeric && !last.measured && column != open_.back();
            if (isId && !namesTheClass(name) && !cells_.lastIsLabel &&
                (column != open_.back() || namesAnId(name) || last.measured) &&
                numericLeft() - (profiles_[column].numeric ? 1 : 0) >=
                    axesWanted + (classFromNumbers ? 1 : 0)) {
                std::erase(open_, column);
            }
        }
    }

    std::optional<std::size_t> takeClass(std::size_t axesWanted) {
        if (open_.size() <= axesWanted) {
            return std::nullopt;
        }
        auto found = std::ranges::find_if(
            open_, [this](std::size_t column) { return namesTheClass(cells_.names[column]); });
        if (found == open_.end() && numericLeft() == axesWanted) { // the last one may be needed as an axis
            found = std::ranges::find_if(open_.rbegin(), open_.rend(),
                                         [this](std::size_t column) { return !profiles_[column].numeric; })
                        .base() -
                    1;
        }
        const std::size_t column = found == open_.end() ? open_.back() : *found;
        std::erase(open_, column);
        return column;
    }

    std::size_t takeAxis() {
        auto found =
            std::ranges::find_if(open_, [this](std::size_t column) { return profiles_[column].numeric; });
        // With none left, the first cell that is no number names the fault best.
        found = found == open_.end() ? open_.begin() : found;
        if (found == open_.end()) {
            throw InputError(translated("two columns of numbers are needed, and this table has fewer."));
        }
        const std::size_t column = *found;
        open_.erase(found);
        return column;
    }

    const Cells& cells_;
    std::vector<Profile> profiles_;
    std::vector<std::size_t> open_; ///< not yet given a part
};

} // namespace

std::string columnTitle(const Cells& cells, std::size_t column) {
    return cells.names[column].empty() ? std::to_string(column + 1)
                                       : std::string(unguardedText(cells.names[column]));
}

ColumnChoice chooseColumns(const Cells& cells, const ColumnWishes& wishes) {
    return Chooser(cells).choose(wishes);
}

} // namespace kernelscope
