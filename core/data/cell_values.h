#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kernelscope {

/// Without the spaces around it, unbreakable and invisible ones included.
std::string_view trimmedCell(std::string_view cell);

/// Empty, NA, NaN, ?, a spreadsheet's error, and the like.
bool isMissingCell(std::string_view cell);
/// Among numbers a lone dash or dot is missing too. As a class, "-" is a name.
bool isMissingNumber(std::string_view cell);
/// class, label, species or target.
bool namesTheClass(std::string_view columnName);
/// One of those, or a name that a class often has, such as y, outcome or kind.
bool hintsAtClass(std::string_view columnName);
/// A name for what is to be predicted, such as outcome or diagnosis.
bool namesAnOutcome(std::string_view columnName);
/// id, User ID, row names and the like.
bool namesAnId(std::string_view name);
/// A name that an id often has, but a measurement may have too, such as index or patient.
bool hintsAtId(std::string_view columnName);
/// text, word, sequence and the like.
bool namesAText(std::string_view columnName);
/// x, y, x1 or x2.
bool namesAnAxis(std::string_view columnName);

enum class DecimalMark { Point, Comma };

/// The other mark, a space or an apostrophe may group the thousands.
std::optional<double> numberInCell(std::string_view cell, DecimalMark mark);

/// What a cell reveals of its decimal mark.
enum class MarkEvidence {
    NotANumber,
    None,
    Point,
    Comma,
    PointOrThousands, ///< 1.234
    CommaOrThousands, ///< 1,234
};

MarkEvidence markEvidence(std::string_view cell);
inline bool isNumberCell(std::string_view cell) {
    return markEvidence(cell) != MarkEvidence::NotANumber;
}

/// With a leading apostrophe where a spreadsheet would take the text for a formula.
std::string guardedText(std::string_view text);
std::string_view unguardedText(std::string_view cell);
/// As a cell of a CSV file: in quotes if it holds a separator, a line break or a comment's mark.
std::string quotedCell(std::string_view text);

} // namespace kernelscope
