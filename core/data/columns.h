#pragma once

#include "core/data/cells.h"
#include "core/data/item.h"

#include <algorithm>
#include <optional>
#include <string>

namespace kernelscope {

/// Which column holds what, counted from 0.
struct ColumnChoice {
    std::size_t x1 = 0;
    std::optional<std::size_t> x2 = 1; ///< absent if there is one feature
    std::optional<std::size_t> label;

    /// For any kind but points, these columns hold an item, and the axes mean nothing.
    ItemKind kind = ItemKind::Point;
    std::vector<std::size_t> itemColumns;
    std::optional<std::size_t> target; ///< of a regression on items

    bool uses(std::size_t column) const {
        const bool isData = kind == ItemKind::Point ? column == x1 || column == x2
                                                    : std::ranges::count(itemColumns, column) > 0;
        return isData || column == label || column == target;
    }
    bool operator==(const ColumnChoice&) const = default;
};

/// Columns as a user asks for them: by name, or by number from 1. Empty means the default, and "none" means
/// that there is no second axis, or no class.
struct ColumnWishes {
    std::string x1;
    std::string x2;
    std::string label;
    std::string features;                 ///< several, with commas between them, or "all"
    std::string text;                     ///< of strings
    std::vector<std::string> featureList; ///< in place of `features`, for names that may hold commas
};

/// What the learner needs from a table.
enum class Purpose {
    Classes,
    Targets, ///< x₂ is to be predicted from x₁
    Places,  ///< only where the points are
};

struct ColumnGuess {
    ColumnChoice choice;
    /// What was guessed and what was left out. Empty where the table could only be read in one way.
    std::string sentence;
    bool isDoubtful = false;        ///< another reading is plausible
    std::vector<std::size_t> spare; ///< the further columns of numbers, which are neither the class nor ids
};

/// Nothing for an empty wish. Throws InputError if there is no such column.
std::optional<std::size_t> findColumn(const Cells& cells, const std::string& wish);

/// A wish that finds this column: its name if no other has that, or else its number.
std::string columnWish(const Cells& cells, std::size_t column);

/// Its name, or else its number.
std::string columnTitle(const Cells& cells, std::size_t column);

/// Sets ids aside, finds the class by its name, contents and place, and takes the first columns of many
/// numbers as the axes. docs/data.md has the rules. Throws InputError.
ColumnGuess chooseColumns(const Cells& cells, const ColumnWishes& wishes = {},
                          Purpose purpose = Purpose::Classes);

/// The same for items of this kind. Two features of a classifier make points of the plane. Throws InputError.
ColumnGuess chooseItemColumns(const Cells& cells, ItemKind kind, const ColumnWishes& wishes, Purpose purpose);

/// What the table shows by itself: Gaussians by their columns' names, a Gram matrix in LIBSVM's form, or one
/// column of words beside a class. Any other table holds points.
ItemKind apparentKind(const Cells& cells);

} // namespace kernelscope
