#include "core/data/row_scanner.h"

#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/cells.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>

namespace kernelscope {

namespace {

bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

} // namespace

void failAt(std::size_t line, const std::string& cause) {
    throw InputError(translated("line %1: %2", std::to_string(line), cause));
}

std::string_view RowScanner::peekLine() const {
    return {rest_.begin(), std::ranges::find_if(rest_, isLineEnd)};
}

void RowScanner::skipLine() {
    rest_.remove_prefix(peekLine().size());
    rest_.remove_prefix(std::min<std::size_t>(rest_.size(), rest_.starts_with("\r\n") ? 2 : 1));
    ++line_;
}

// Not "#N/A" or "#VALUE!", which are a spreadsheet's errors in a row of data.
bool RowScanner::isComment(std::string_view line, Comments comments) {
    if (comments == Comments::None) {
        return false;
    }
    if (line.starts_with('%') || comments == Comments::PercentOnly) {
        return line.starts_with('%');
    }
    const std::string_view first = line.substr(0, line.find_first_of(",;\t |"));
    const bool hashCounts = comments == Comments::Any || first == "#";
    return (line.starts_with('#') && hashCounts && !isMissingCell(first)) || line.starts_with("//");
}

bool RowScanner::findRow(Comments comments) {
    for (; !rest_.empty(); skipLine()) {
        const std::string_view content = trimmed(peekLine());
        if (isComment(content, comments)) {
            comment_ = content.substr(1);
        } else if (content.find_first_not_of(",;\t |\"\x1a") != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

// The search for the closing quote is bounded, so that a file of stray quotes still takes linear time.
bool RowScanner::takeQuoted(std::string& cell) {
    constexpr std::size_t longestCell = 65'536;
    const char quote = rest_.front();
    const std::string_view within = rest_.substr(0, longestCell);
    for (std::size_t at = 1; at < within.size(); ++at) {
        if (within[at] != quote) {
            cell += within[at];
        } else if (within.substr(at + 1).starts_with(quote)) {
            cell += within[++at];
        } else {
            line_ += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
            rest_.remove_prefix(at + 1);
            return true;
        }
    }
    return false;
}

bool RowScanner::takeRow(char separator, std::vector<std::string>& cells) {
    const bool spaced = separator == ' ';
    const auto separates = [&](char c) { return c == separator || (spaced && c == '\t'); };
    bool closed = true;
    cells.clear();
    for (bool more = true; more && closed;) {
        while (!rest_.empty() && (rest_.front() == ' ' || (rest_.front() == '\t' && separator != '\t'))) {
            rest_.remove_prefix(1);
        }
        if (spaced && (rest_.empty() || isLineEnd(rest_.front()))) {
            break;
        }
        if (cells.size() == Cells::mostColumns) {
            failAt(line_,
                   translated("there are more columns than the limit of %1.", countText(Cells::mostColumns)));
        }
        std::string& cell = cells.emplace_back();
        if (rest_.starts_with('"')) {
            closed = takeQuoted(cell);
        }
        const auto end = std::ranges::find_if(rest_, [&](char c) { return separates(c) || isLineEnd(c); });
        cell.append(rest_.begin(), end);
        if (const std::string_view content = trimmedCell(cell); content.size() != cell.size()) {
            cell = std::string(content);
        }
        more = end != rest_.end() && !isLineEnd(*end);
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.begin()) + (more ? 1 : 0));
    }
    skipLine();
    comment_ = {};
    return closed;
}

std::optional<char> RowScanner::takeStatedSeparator() {
    RowScanner ahead = *this;
    if (!ahead.findRow() || ahead.peekLine().size() != 5 ||
        !equalIgnoringCase(ahead.peekLine().substr(0, 4), "sep=")) {
        return std::nullopt;
    }
    const char stated = ahead.peekLine().back();
    ahead.skipLine();
    *this = ahead;
    return stated;
}

} // namespace kernelscope
