#pragma once

#include "core/data/cells.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

// What rosters, keys and tables of answers have in common.

/// What a column's heading says that it holds. The kinds of id come first, the most particular one foremost.
enum class Heading {
    StudentNumber,
    Id,
    Student,
    Username,
    Email,
    Name,
    FirstName,
    Surname,
    Exercise,
    Question,
    Answer,
    Unknown
};

Heading headingOfColumn(std::string_view cell);

/// The column with this heading, unless it is empty. Throws InputError if there are two.
std::optional<std::size_t> columnHeaded(const Cells& cells, Heading heading);

/// The id in a cell, without what a spreadsheet has added. Throws InputError, naming the line, if it is none.
std::string studentIdIn(const Cells& cells, std::size_t row, std::size_t column);

/// Reads each row. Throws one InputError with the faults of all those for which `read` has thrown one.
void readEveryRow(const Cells& cells, const std::function<void(std::size_t row)>& read);

/// A line of CSV. A cell that a spreadsheet would take for a formula or a date, or would round, begins with
/// an apostrophe.
std::string recordLine(const std::vector<std::string_view>& cells);
/// Without that apostrophe.
std::string_view recordText(std::string_view cell);

/// With a space for each control character.
std::string onOneLine(std::string_view text);

/// With commas between them. Of very many, the first are named and the rest counted.
std::string namedInTurn(const std::vector<std::string>& names);

} // namespace kernelscope
