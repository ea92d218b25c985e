#include "core/data/cell_values.h"
#include "core/data/formats.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"
#include <algorithm>
#include <cmath>
#include <span>

namespace kernelscope {

namespace {

struct ArffToken {
    std::string text;
    bool quoted = false;

    bool is(std::string_view mark) const { return !quoted && text == mark; }
    /// Empty for Weka's and KEEL's marks of a missing value.
    std::string_view value() const {
        return is("?") || is("<null>") ? std::string_view() : trimmedCell(text);
    }
};

// Within quotes a backslash escapes the next character.
std::string takeArffQuoted(std::string_view& rest, std::size_t line) {
    std::string text;
    for (std::size_t at = 1; at < rest.size(); ++at) {
        if (rest[at] == rest.front()) {
            rest.remove_prefix(at + 1);
            return text;
        }
        const bool escapes = rest[at] == '\\' && at + 1 < rest.size();
        const char next = escapes ? rest[++at] : rest[at];
        const std::size_t control = escapes ? std::string_view("nrt").find(next) : std::string_view::npos;
        text += control == std::string_view::npos ? next : "\n\r\t"[control];
    }
    failAt(line, translated("a quote is opened and not closed."));
}

// Commas and blanks separate values, a brace stands alone, and % begins a comment. A word ends at any of
// `wordEnds`.
std::vector<ArffToken> arffTokens(std::string_view rest, std::size_t line,
                                  std::string_view wordEnds = " \t,{}%") {
    std::vector<ArffToken> tokens;
    for (bool afterComma = true; !rest.empty() && rest.front() != '%';) {
        if (tokens.size() > 2 * Cells::mostColumns + 5) {
            failAt(line,
                   translated("there are more columns than the limit of %1.", countText(Cells::mostColumns)));
        }
        const char first = rest.front();
        if (first == ' ' || first == '\t') {
            rest.remove_prefix(1);
            continue;
        }
        if (first == '\'' || first == '"') {
            tokens.push_back({takeArffQuoted(rest, line), true});
        } else if (first == ',') {
            tokens.resize(tokens.size() + (afterComma ? 1 : 0));
            rest.remove_prefix(1);
        } else {
            const std::size_t length =
                first == '{' || first == '}' ? 1 : std::min(rest.find_first_of(wordEnds), rest.size());
            tokens.push_back({std::string(trimmed(rest.substr(0, length)))});
            rest.remove_prefix(length);
        }
        afterComma = first == ',';
    }
    return tokens;
}

bool isKeyword(std::string_view line, std::string_view keyword) {
    return equalIgnoringCase(trimmed(line).substr(0, keyword.size()), keyword);
}

// A sparse row means the first value of a nominal attribute by leaving it out, and otherwise 0.
void addAttribute(Cells& table, const std::vector<ArffToken>& tokens, std::size_t line) {
    if (tokens.size() < 3 || table.columns() == Cells::mostColumns) {
        failAt(line, tokens.size() < 3 ? translated("expected an attribute's name and its type.")
                                       : translated("there are more columns than the limit of %1.",
                                                    countText(Cells::mostColumns)));
    }
    if (equalIgnoringCase(tokens[2].text, "relational")) {
        failAt(line, translated(
                         "a relational attribute holds a table in each row, and cannot be drawn as points."));
    }
    table.names.push_back(tokens[1].text);
    table.defaults.push_back(tokens[2].is("{") && tokens.size() > 3 ? tokens[3].text : "0");
}

// A row may end with its weight in braces.
bool dropWeight(std::vector<ArffToken>& tokens) {
    const bool weighted = tokens.size() > 3 && tokens.back().is("}") && tokens[tokens.size() - 3].is("{");
    tokens.resize(tokens.size() - (weighted ? 3 : 0));
    return weighted;
}

std::vector<SparseEntry> sparseArffRow(std::span<const ArffToken> tokens, std::size_t columns,
                                       std::size_t line) {
    if (!tokens.back().is("}")) {
        failAt(line, translated("a brace is opened and not closed."));
    }
    std::vector<SparseEntry> entries;
    for (std::size_t k = 1; k + 1 < tokens.size(); k += 2) {
        const double index = parseNumber(tokens[k].text).value_or(-1);
        if (k + 2 == tokens.size() || index < 0 || index >= static_cast<double>(columns) ||
            index != std::trunc(index)) {
            failAt(line, translated("expected an attribute's number and its value, but found %1.",
                                    inQuotes(tokens[k].text)));
        }
        entries.emplace_back(static_cast<std::size_t>(index), tokens[k + 1].value());
    }
    return entries;
}

void addDenseRow(Cells& table, std::span<const ArffToken> tokens, std::size_t line) {
    if (tokens.size() != table.columns()) {
        failAt(line, translated("expected a value for each of %1, but found %2.",
                                countText(table.columns(), translated("attribute"), translated("attributes")),
                                countText(tokens.size())));
    }
    table.beginRow(line);
    for (std::size_t column = 0; column < tokens.size(); ++column) {
        table.add(column, tokens[column].value());
    }
}

} // namespace

bool looksLikeArff(std::string_view text) {
    RowScanner scanner(text);
    return scanner.findRow() &&
           (isKeyword(scanner.peekLine(), "@relation") || isKeyword(scanner.peekLine(), "@attribute"));
}

Cells readArff(std::string_view text) {
    RowScanner scanner(text);
    Cells table;
    table.commaSeparates = true;
    table.onlyEmptyIsMissing = true;
    for (bool inHeader = true; inHeader && scanner.findRow() && isKeyword(scanner.peekLine(), "@");
         scanner.skipLine()) {
        inHeader = !isKeyword(scanner.peekLine(), "@data");
        if (isKeyword(scanner.peekLine(), "@attribute")) {
            addAttribute(table, arffTokens(scanner.peekLine(), scanner.line()), scanner.line());
        }
    }
    std::size_t weighted = 0;
    for (; scanner.findRow(RowScanner::Comments::PercentOnly); scanner.skipLine()) {
        const std::size_t line = scanner.line();
        std::vector<ArffToken> tokens = arffTokens(scanner.peekLine(), line);
        weighted += dropWeight(tokens) ? 1 : 0;
        if (!tokens.empty() && tokens.front().is("{")) {
            addSparseRow(table, sparseArffRow(tokens, table.columns(), line), line);
            continue;
        }
        // People leave out the quotes around a value with spaces, which commas make good.
        if (tokens.size() > table.columns()) {
            tokens = arffTokens(scanner.peekLine(), line, ",{}%");
            dropWeight(tokens);
        }
        if (tokens.size() == table.columns() || !isKeyword(scanner.peekLine(), "#")) {
            addDenseRow(table, tokens, line);
        }
    }
    if (weighted > 0) {
        table.notes.push_back(translated("The weights in braces on %1 were ignored: every point counts once.",
                                         countText(weighted, translated("row"), translated("rows"))));
    }
    return table;
}

} // namespace kernelscope
