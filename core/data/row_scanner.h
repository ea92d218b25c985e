#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kernelscope {

/// Throws InputError: "line N: cause".
[[noreturn]] void failAt(std::size_t line, const std::string& cause);

/// Walks through text row by row, past blank lines and comments.
class RowScanner {
public:
    /// Which lines are comments: those that begin with #, % or //, or only some of them.
    enum class Comments {
        Any,
        SpacedHash, ///< "# note" is one, but not "#2"
        PercentOnly,
        None,
    };

    explicit RowScanner(std::string_view text) : rest_(text) {}

    static bool isComment(std::string_view line, Comments comments = Comments::Any);

    /// Moves to the next line with content. False at the end.
    bool findRow(Comments comments = Comments::Any);
    /// The number of that line.
    std::size_t line() const { return line_; }
    std::string_view peekLine() const;
    void skipLine();
    /// A spreadsheet may name the separator on a first line of its own, which this then takes.
    std::optional<char> takeStatedSeparator();
    /// Takes the row as trimmed cells. A quoted cell may hold separators and line breaks. False, with only
    /// the line taken, if a quote is never closed. A space as the separator stands for any run of spaces and
    /// tabs.
    bool takeRow(char separator, std::vector<std::string>& cells);
    /// The comment directly above the row, without its mark.
    std::string_view comment() const { return comment_; }

private:
    bool takeQuoted(std::string& cell);

    std::string_view rest_;
    std::size_t line_ = 1;
    std::string_view comment_;
};

} // namespace kernelscope
