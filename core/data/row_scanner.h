#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

/// Throws InputError: "line N: cause".
[[noreturn]] void failAt(std::size_t line, const std::string& cause);

/// Walks through text row by row, past blank lines and comments.
class RowScanner {
public:
    struct Dialect {
        char separator = ','; ///< a space stands for any run of spaces and tabs
        bool singleQuotes = false;
    };

    explicit RowScanner(std::string_view text) : rest_(text) {}

    /// Moves to the next line with content. False at the end.
    bool findRow();
    /// The number of that line.
    std::size_t line() const { return line_; }
    std::string_view peekLine() const;
    void skipLine();
    /// Takes the row as trimmed cells. A quoted cell may hold separators and line breaks. False, with only
    /// the line taken, if a quote is never closed.
    bool takeRow(Dialect dialect, std::vector<std::string>& cells);
    /// The comment directly above the row, without its mark.
    std::string_view comment() const { return comment_; }

private:
    bool takeQuoted(std::string& cell);

    std::string_view rest_;
    std::size_t line_ = 1;
    std::string_view comment_;
};

} // namespace kernelscope
