#include "core/data/columns.h"

#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/column_profile.h"
#include "core/data/column_sentence.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kernelscope {
namespace {

/// Why a column may be the class, from the weakest reason to the strongest.
enum class ClassEvidence {
    None,
    LastColumn,
    FewNumbers,
    FewNumbersFirst,
    FewWords,
    SuggestiveName, ///< a few values, under a name such as "kind"
    FewValuesLast,
    OutcomeName, ///< a few values, under a name such as "diagnosis"
    ClassName,
    ClassNameAndFewValues,
};

class Chooser {
public:
    Chooser(const Cells& cells, Purpose purpose) : cells_(cells), purpose_(purpose) {
        for (std::size_t column = 0; column < cells.columns(); ++column) {
            profiles_.push_back(profileOf(cells, column));
            if (!profiles_.back().empty) {
                unassigned_.push_back(column);
                last_ = profiles_.back().mostlyMissing ? last_ : column;
            }
            hasX_ = hasX_ || equalIgnoringCase(cells.names[column], "x");
        }
    }

    ColumnGuess choose(const ColumnWishes& wishes) {
        const auto isNone = [](const std::string& wish) { return equalIgnoringCase(wish, "none"); };
        const std::vector<std::size_t> present = unassigned_;
        std::optional<std::size_t> x1 = take(findColumn(cells_, wishes.x1));
        std::optional<std::size_t> x2 =
            isNone(wishes.x2) ? std::nullopt : take(findColumn(cells_, wishes.x2));
        std::optional<std::size_t> label =
            isNone(wishes.label) ? std::nullopt : take(findColumn(cells_, wishes.label));
        if (wishes.x2.empty()) {
            x2 = take(findTarget());
        }
        const bool wantsX2 = wishes.x2.empty() && !x2;
        axesWanted_ = (x1 ? 0 : 1) + (wantsX2 ? 1 : 0);
        mayLackX2_ = wantsX2 && purpose_ != Purpose::Targets;
        setIdsAside(wishes.label.empty(), label.has_value());
        if (wishes.label.empty()) {
            label = take(findClass());
        }
        const bool takesX2 =
            wantsX2 && !(mayLackX2_ && label && countUnassigned(&Chooser::isNumeric) < axesWanted_);
        const bool takesBoth = !x1 && takesX2;
        ColumnChoice choice{x1 ? *x1 : takeAxis(), takesX2 ? takeAxis() : x2, label};
        if (takesBoth && choice.x2 && *choice.x2 < choice.x1) {
            std::swap(choice.x1, *choice.x2);
        }
        // What could not be the second axis may be numbers that are written wrongly.
        isDoubtful_ = isDoubtful_ || (wantsX2 && !takesX2 && !unassigned_.empty());
        ColumnGuess guess = explained(choice, present, wishes);
        std::ranges::copy_if(unassigned_, std::back_inserter(guess.spare), [this](std::size_t column) {
            return isNumeric(column) && !profiles_[column].mostlyMissing;
        });
        return guess;
    }

private:
    ColumnGuess explained(const ColumnChoice& choice, std::vector<std::size_t> unused,
                          const ColumnWishes& wishes) const {
        std::erase_if(unused, [&choice](std::size_t column) { return choice.uses(column); });
        const bool guessedAny = wishes.x1.empty() || wishes.x2.empty() || wishes.label.empty();
        const bool unusualClass =
            wishes.label.empty() && choice.label && choice.label != last_ && !isCalledClass(*choice.label);
        const bool unusualAxes =
            wishes.x2.empty() && (!choice.x2 || (wishes.x1.empty() && choice.x2 < choice.x1));
        if (!isDoubtful_ && !unusualClass && !unusualAxes && (unused.empty() || !guessedAny)) {
            return {choice};
        }
        return {choice, columnSentence(cells_, choice, unused, rival_), isDoubtful_};
    }

    std::optional<std::size_t> take(std::optional<std::size_t> column) {
        std::erase(unassigned_, column);
        return column;
    }

    bool isNumeric(std::size_t column) const { return profiles_[column].numeric; }
    bool varies(std::size_t column) const { return isNumeric(column) && !profiles_[column].isConstant(); }
    bool isFormatsLabel(std::size_t column) const {
        return cells_.lastIsLabel && column + 1 == cells_.columns();
    }
    bool isCalledClass(std::size_t column) const {
        return isFormatsLabel(column) || namesTheClass(cells_.names[column]);
    }

    std::size_t countUnassigned(bool (Chooser::*holds)(std::size_t) const) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(unassigned_, [&](std::size_t column) { return (this->*holds)(column); }));
    }

    // What is to be predicted is the second axis. A label with fractions is a target, whatever the learner.
    std::optional<std::size_t> findTarget() const {
        const std::size_t numeric = countUnassigned(&Chooser::isNumeric);
        const auto found = std::ranges::find_if(unassigned_, [&](std::size_t column) {
            const ColumnProfile& profile = profiles_[column];
            if (purpose_ == Purpose::Targets) {
                return isFormatsLabel(column) ? varies(column)
                                              : profile.isMeasured() && namesAnOutcome(cells_.names[column]);
            }
            return isFormatsLabel(column) && profile.isMeasured() &&
                   ((purpose_ == Purpose::Classes && profile.hasFractions) || numeric == 2);
        });
        return found == unassigned_.end() ? std::nullopt : std::optional(*found);
    }

    // A column that is called an id is never an axis. One that only looks like an id must be there to spare.
    void setIdsAside(bool classWanted, bool hasClass) {
        if (cells_.lastIsLabel || unassigned_.empty()) {
            return;
        }
        const bool hasHeader = std::ranges::count(cells_.names, "") < std::ssize(cells_.names);
        const auto mayBeClass = [this](std::size_t column) {
            return profiles_[column].holdsClasses() || isCalledClass(column) ||
                   (column == last_ && profiles_[column].mayHoldClasses());
        };
        const bool classInWords = std::ranges::any_of(unassigned_, [&](std::size_t column) {
            return !isNumeric(column) && mayBeClass(column) && (column == last_ || isCalledClass(column));
        });
        const bool classInNumbers = classWanted && !classInWords && isNumeric(last_) && mayBeClass(last_);
        const bool mayUseOneAxis =
            mayLackX2_ && (hasClass || (classWanted && (classInWords || isCalledClass(last_))));
        std::size_t numeric = countUnassigned(&Chooser::isNumeric);
        const std::size_t first = unassigned_.front();
        std::erase_if(unassigned_, [&](std::size_t column) {
            const std::string& name = cells_.names[column];
            const ColumnProfile& profile = profiles_[column];
            const bool certain = namesAnId(name) || (hasHeader && name.empty() && column == first);
            const bool likely =
                hintsAtId(name) && !profile.hasFractions && (profile.countsRows || !profile.holdsClasses());
            const bool looksLikeId = (profile.countsRows && (column != last_ || profile.isMeasured())) ||
                                     (column == first && profile.holdsSerialNumbers &&
                                      (!hasHeader || profile.distinct == profile.filled));
            const std::size_t needed = axesWanted_ + (classInNumbers && column != last_ ? 1 : 0) -
                                       (certain && mayUseOneAxis ? 1 : 0);
            const std::size_t left = numeric - (profile.numeric ? 1 : 0);
            const bool aside = (certain || likely || (looksLikeId && !namesAnAxis(name))) &&
                               !namesAnOutcome(name) && left >= needed;
            numeric = aside ? left : numeric;
            return aside;
        });
    }

    ClassEvidence evidenceFor(std::size_t column) const {
        using enum ClassEvidence;
        const ColumnProfile& profile = profiles_[column];
        const std::string& name = cells_.names[column];
        const bool repeats = profile.distinct < profile.filled || profile.filled < 4;
        const bool plausible =
            profile.mayHoldClasses() && repeats && !profile.isConstant() && !profile.mostlyMissing;
        // Words that never repeat are the points' own names, even under "label".
        if (isCalledClass(column) && (profile.numeric || repeats)) {
            return plausible ? ClassNameAndFewValues : ClassName;
        }
        if (plausible && namesAnOutcome(name) && !(hasX_ && namesAnAxis(name))) {
            return OutcomeName;
        }
        // Years repeat too, but classes are numbered from about 0.
        if (column == last_ && plausible && profile.smallest < 100 &&
            (profile.holdsClasses() || !profile.numeric || profile.filled < 6)) {
            return FewValuesLast;
        }
        if (profile.holdsClasses() && hintsAtClass(name) && !namesAnAxis(name)) {
            return SuggestiveName;
        }
        if (!profile.numeric && plausible && (profile.holdsClasses() || profile.filled < 4)) {
            return FewWords;
        }
        if (profile.holdsClasses() && !profile.hasFractions && purpose_ == Purpose::Classes &&
            !namesAnAxis(name) && (profile.smallest < 100 || column == last_)) {
            return column == unassigned_.front() ? FewNumbersFirst : FewNumbers;
        }
        return column == last_ || isCalledClass(column) || (!profile.numeric && plausible) ? LastColumn
                                                                                           : None;
    }

    // Whether the axes can do without this column. In "dose, class" they can, and the points then lie on a
    // line. In "x, y" they cannot, though y may hold few values.
    bool canSpare(std::size_t column, ClassEvidence evidence, std::size_t numeric,
                  std::size_t varying) const {
        const ColumnProfile& profile = profiles_[column];
        const bool isConvention = column == last_ || evidence >= ClassEvidence::OutcomeName;
        const std::size_t left =
            (isConvention || !profile.numeric ? numeric : varying) - (profile.numeric ? 1 : 0);
        if (left >= axesWanted_) {
            return true;
        }
        if (!mayLackX2_ || left + 1 < axesWanted_ || !profile.mayHoldClasses()) {
            return false;
        }
        if (!profile.numeric || evidence >= ClassEvidence::ClassName) {
            return true;
        }
        return purpose_ == Purpose::Classes && evidence > ClassEvidence::LastColumn &&
               profile.distinct < profile.filled && numeric <= 2 &&
               std::ranges::any_of(
                   unassigned_,
                   [&](std::size_t other) {
                       return isNumeric(other) && profiles_[other].distinct > profile.distinct;
                   });
    }

    std::optional<std::size_t> findClass() {
        using enum ClassEvidence;
        const std::size_t numeric = countUnassigned(&Chooser::isNumeric);
        const std::size_t varying = countUnassigned(&Chooser::varies);
        std::vector<std::pair<ClassEvidence, std::size_t>> ranked;
        for (const std::size_t column : unassigned_) {
            if (const ClassEvidence evidence = evidenceFor(column);
                evidence != None && canSpare(column, evidence, numeric, varying)) {
                ranked.emplace_back(evidence, column);
            }
        }
        if (ranked.empty()) {
            return std::nullopt;
        }
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<ClassEvidence, std::size_t>::first);
        const auto [evidence, column] = ranked.front();
        const ColumnProfile& profile = profiles_[column];
        if (purpose_ != Purpose::Classes) {
            return profile.mayHoldClasses() ? std::optional(column) : std::nullopt;
        }
        if (profile.isMeasured() && profile.hasFewValues() && !isCalledClass(column)) {
            isDoubtful_ = true;
            return std::nullopt;
        }
        if (ranked.size() > 1 && evidence < OutcomeName &&
            isRival(ranked[1].second, ranked[1].first, column)) {
            rival_ = ranked[1].second;
        }
        const bool costsAnAxis = profile.numeric && numeric <= axesWanted_ && evidence < OutcomeName;
        const bool neverRepeats = profile.numeric && profile.distinct == profile.filled &&
                                  profile.filled > 3 && evidence < ClassName;
        isDoubtful_ = rival_ || costsAnAxis || neverRepeats;
        return column;
    }

    // Whether the second best column could as well be the class, as "soil" can in "a, b, soil, leaf".
    bool isRival(std::size_t column, ClassEvidence evidence, std::size_t chosen) const {
        const ColumnProfile& profile = profiles_[column];
        if (evidence == ClassEvidence::LastColumn) {
            return !profile.isConstant() && profile.distinct < profile.filled &&
                   (!profile.numeric || profile.mayHoldClasses());
        }
        if (chosen != last_) {
            return !profile.numeric || isNumeric(chosen) || column == last_;
        }
        return (evidence >= ClassEvidence::FewWords && profile.distinct < profile.filled) ||
               (evidence == ClassEvidence::FewNumbersFirst && isNumeric(chosen) &&
                profile.distinct < profiles_[chosen].distinct);
    }

    // The lower, the better as an axis. A regression's x is often a few doses, each tried several times.
    int axisRank(std::size_t column) const {
        const ColumnProfile& profile = profiles_[column];
        const bool isCategory =
            profile.holdsClasses() && !namesAnAxis(cells_.names[column]) &&
            (profile.distinct == 2 || (purpose_ != Purpose::Targets && !profile.hasFractions));
        const std::array flaws{!profile.numeric, profile.isConstant() && !namesAnAxis(cells_.names[column]),
                               profile.mostlyMissing, isCategory};
        return static_cast<int>(flaws.end() - std::ranges::find(flaws, true));
    }

    // With no numbers left, the first cell that is no number names the fault best.
    std::size_t takeAxis() {
        const auto found = std::ranges::min_element(unassigned_, {},
                                                    [this](std::size_t column) { return axisRank(column); });
        if (found == unassigned_.end()) {
            throw InputError(translated(
                "two columns of numbers are needed, or one and a class, and this table has fewer."));
        }
        const std::size_t column = *found;
        unassigned_.erase(found);
        return column;
    }

    const Cells& cells_;
    Purpose purpose_;
    std::vector<ColumnProfile> profiles_;
    std::vector<std::size_t> unassigned_; ///< neither an axis, the class nor an id, so far
    std::size_t last_ = 0;                ///< the last column that is mostly filled
    bool hasX_ = false;                   ///< a column is called x, so one called y is an axis
    std::size_t axesWanted_ = 2;
    bool mayLackX2_ = false;
    bool isDoubtful_ = false;
    std::optional<std::size_t> rival_;
};

} // namespace

std::string columnTitle(const Cells& cells, std::size_t column) {
    return cells.names[column].empty() ? std::to_string(column + 1)
                                       : std::string(unguardedText(cells.names[column]));
}

ColumnGuess chooseColumns(const Cells& cells, const ColumnWishes& wishes, Purpose purpose) {
    return Chooser(cells, purpose).choose(wishes);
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

std::string columnWish(const Cells& cells, std::size_t column) {
    const std::string& name = cells.names[column];
    return !name.empty() && std::ranges::count(cells.names, name) == 1 ? name : std::to_string(column + 1);
}

} // namespace kernelscope
