#pragma once

#include "core/data/cells.h"

#include <optional>
#include <string>

namespace kernelscope {

/// Which column holds what, counted from 0.
struct ColumnChoice {
    std::size_t x1 = 0;
    std::optional<std::size_t> x2 = 1; ///< absent if there is one feature
    std::optional<std::size_t> label;

    bool uses(std::size_t column) const { return column == x1 || column == x2 || column == label; }
    bool operator==(const ColumnChoice&) const = default;
};

/// Columns as a user asks for them: by name, or by number from 1. Empty means the default, and "none" means
/// that there is no second axis, or no class.
struct ColumnWishes {
    std::string x1;
    std::string x2;
    std::string label;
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
    bool isDoubtful = false; ///< another reading is plausible
};

/// Its name, or else its number.
std::string columnTitle(const Cells& cells, std::size_t column);

/// Sets ids aside, finds the class by its name, contents and place, and takes the first columns of many
/// numbers as the axes. docs/data.md has the rules. Throws InputError.
ColumnGuess chooseColumns(const Cells& cells, const ColumnWishes& wishes = {},
                          Purpose purpose = Purpose::Classes);

} // namespace kernelscope
