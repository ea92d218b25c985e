#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

/// The text of a data file, cut into rows and columns. It takes a few bytes a cell beside the text itself.
class Cells {
public:
    static constexpr std::size_t mostColumns = 10'000;

    void beginRow(std::size_t line);
    void dropLastRow();
    /// Columns must rise within a row.
    void add(std::size_t column, std::string_view text);

    std::size_t rows() const { return rows_.size(); }
    std::size_t columns() const { return names.size(); }
    /// Counted from 1.
    std::size_t lineOf(std::size_t row) const { return rows_[row].line; }
    std::string_view at(std::size_t row, std::size_t column) const;

    /// Gives a sparse table at least this many features, of which the first has this index.
    void widenTo(std::size_t features, std::size_t index);

    /// One a column; empty where it has none.
    std::vector<std::string> names;
    /// A comma cannot be a decimal mark here unless it is in quotes.
    bool commaSeparates = false;
    /// The format itself says which column is the label. It is added at `mostColumns`, and is read last.
    bool lastIsLabel = false;
    /// It is a Gram matrix in LIBSVM's form, whose index 0 numbers the rows.
    bool isLibsvmGram = false;
    /// The number by which a sparse row calls the first column.
    std::size_t firstIndex = 0;
    /// For each column, what a sparse row means by leaving it out. Empty in other formats.
    std::vector<std::string> defaults;
    /// The format has one mark for a missing value, which is stored as an empty cell. So NA can be a class.
    bool onlyEmptyIsMissing = false;
    /// What the reader left out or had to guess, in sentences.
    std::vector<std::string> notes;
    /// One of the notes is about a guess that may well be wrong.
    bool isDoubtful = false;
    /// The sheets of a workbook, or the matrices of a file of arrays, and which of them this is.
    std::vector<std::string> sheets;
    std::size_t sheet = 0;

private:
    struct Row {
        std::uint32_t line;
        std::uint32_t firstCell;
    };
    struct Cell {
        std::uint32_t column;
        std::uint32_t end; ///< in `text_`
    };

    std::string text_;
    std::vector<Row> rows_;
    std::vector<Cell> cells_;
};

/// A table of text, such as a roster, whose header is known by its words.
struct RecordForm {
    bool (*isHeading)(std::string_view cell) = nullptr;
    std::size_t enoughHeadings = 1; ///< for a sheet of a workbook to be the one that is meant
    std::size_t mostRows = 0;
};

/// Where the table is in its file, for a user who overrules the guess.
struct TableLayout {
    std::optional<bool> hasHeader;
    std::string sheet; ///< of a workbook, or an array of a file of arrays: by name, or by number from 1

    bool isForTesting = false; ///< of several sheets or matrices, one that is named for testing is preferred

    bool holdsWords =
        false; ///< its rows are strings and their classes, so numbers do not show where it begins
    const RecordForm* records = nullptr; ///< if its rows are records, and not data to learn from

    bool operator==(const TableLayout&) const = default;
};

/// Tells the format of UTF-8 text by its content: ARFF, Octave's, LIBSVM, points in brackets, or cells with
/// some separator. Throws InputError, naming the line.
Cells readCells(std::string_view text, const TableLayout& layout = {});

/// The sheet that a user asks for, by name or by number from 1. Throws InputError.
std::size_t findSheet(const std::vector<std::string>& sheets, const std::string& wanted);

/// Throws InputError if what a file unpacks to is past the limit on a file's size.
void checkUnpackedSize(double bytes);

} // namespace kernelscope
