#include "core/data/cell_values.h"
#include "core/data/formats.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <set>
#include <utility>

namespace kernelscope {
namespace {

constexpr std::string_view openingBrackets = "([{";
constexpr std::string_view anyBracket = "()[]{}";

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view piece = trimmedCell(text.substr(0, end)); !piece.empty()) {
            pieces.push_back(piece);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

// Exercises print fractions. Any other cell stays as it is.
std::string withoutFraction(std::string_view cell) {
    const std::optional<double> value = parseFraction(cell);
    if (!value) {
        return std::string(cell);
    }
    // An exponent keeps a value such as 1.125 from being taken for grouped thousands.
    const std::string text = roundTripText(*value);
    return text.find('e') == std::string::npos ? text + "e0" : text;
}

/// A line, cut into what its innermost brackets hold and what stands around them.
struct BracketLine {
    std::vector<std::vector<std::string_view>> tuples;
    std::vector<std::string_view> between; ///< before each tuple, and after the last
};

// In round brackets a semicolon parts numbers that may have decimal commas. In square ones it parts rows.
void addTuples(BracketLine& line, std::string_view before, char bracket, std::string_view inside) {
    const auto cellsOf = [](std::string_view row) {
        return piecesOf(row, row.find(',') == std::string_view::npos ? " \t|" : ",");
    };
    std::vector<std::vector<std::string_view>> rows;
    if (const auto parts = piecesOf(inside, ";");
        parts.size() > 1 && (bracket != '[' || cellsOf(parts.front()).size() == 1)) {
        rows.push_back(parts);
    } else {
        std::ranges::transform(parts, std::back_inserter(rows), cellsOf);
    }
    for (std::vector<std::string_view>& row : rows) {
        line.tuples.push_back(std::move(row));
        line.between.push_back(std::exchange(before, {}));
    }
}

BracketLine cutAtBrackets(std::string_view text) {
    BracketLine line;
    std::size_t taken = 0;
    for (std::size_t open = text.find_first_of(openingBrackets); open != std::string_view::npos;
         open = text.find_first_of(openingBrackets, open + 1)) {
        const std::size_t close = text.find_first_of(anyBracket, open + 1);
        if (close == std::string_view::npos || openingBrackets.find(text[close]) != std::string_view::npos) {
            continue;
        }
        const std::string_view inside = text.substr(open + 1, close - open - 1);
        const std::vector<std::string_view> words = piecesOf(inside, ",; \t|");
        if (words.size() > 1 && isNumberCell(withoutFraction(words.front()))) {
            addTuples(line, text.substr(taken, open - taken), text[open], inside);
            taken = close + 1;
        }
    }
    line.between.push_back(text.substr(taken));
    return line;
}

std::string_view unquoted(std::string_view word) {
    const bool quoted =
        word.size() > 2 && word.front() == word.back() && (word.front() == '"' || word.front() == '\'');
    return quoted ? word.substr(1, word.size() - 2) : word;
}

// The class in a phrase such as "y₁ = +1", "→ red" or "are positive examples". Empty if it names none.
std::string_view classInPhrase(std::string_view phrase) {
    std::string_view last;
    for (std::string_view word : piecesOf(phrase, " \t=:>")) {
        word.remove_suffix(word.size() > 1 && word.ends_with('.') ? 1 : 0);
        if (equalIgnoringCase(word.substr(0, 7), "positiv") ||
            equalIgnoringCase(word.substr(0, 7), "negativ")) {
            return equalIgnoringCase(word.substr(0, 1), "p") != equalIgnoringCase(last, "not") ? "+" : "-";
        }
        const std::initializer_list<std::string_view> fillers{"and", "^T", "T",      "ᵀ",       "'",
                                                              ".",   "→",  "points", "examples"};
        last = std::ranges::count(fillers, word) > 0 ? last : word;
    }
    return unquoted(last);
}

// The class that the phrase before a tuple gives it and those that follow. A sentence such as "Now classify
// the point" ends the class before it, and gives an empty one.
std::optional<std::string_view> headingIn(std::string_view phrase, bool beginsLine) {
    const std::string_view named = classInPhrase(phrase);
    if (phrase.ends_with(':') || (beginsLine && (named == "+" || named == "-") && phrase.size() > 1)) {
        return named;
    }
    if (beginsLine && piecesOf(phrase, " \t=").size() > 2) {
        return "";
    }
    return phrase.ends_with('=') ? std::optional(named) : std::nullopt;
}

/// What the text between two tuples says about their classes.
struct ClassesAround {
    std::string_view ofPrevious;
    std::optional<std::string_view> heading; ///< of the tuples that follow, as in "Class A:"
};

ClassesAround classesIn(std::string_view between, bool followsTuple) {
    std::vector<std::string_view> phrases = piecesOf(between, ",;()[]{}");
    ClassesAround found;
    if (!phrases.empty()) {
        found.heading = headingIn(phrases.back(), !followsTuple);
        phrases.resize(phrases.size() - (found.heading ? 1 : 0));
    }
    for (const std::string_view phrase : phrases) {
        found.ofPrevious =
            followsTuple && found.ofPrevious.empty() ? classInPhrase(phrase) : found.ofPrevious;
    }
    return found;
}

bool isMeantAsNumber(std::string_view cell) {
    return isNumberCell(withoutFraction(cell)) || cell.find("√") != std::string_view::npos;
}

// Brackets around a list with a number in it, such as "(x, 1)" or "(1, 2", were meant as a point.
void refuseBrokenPoint(std::string_view between, std::size_t line) {
    const std::string_view rest =
        between.substr(std::min(between.find_first_of(openingBrackets), between.size()));
    const std::string_view inside = rest.substr(0, rest.find_first_of(")]}"));
    if (inside.find_first_of(",;") != std::string_view::npos &&
        std::ranges::any_of(piecesOf(inside, ",;([{"), isMeantAsNumber)) {
        failAt(line, translated("%1 is not a point. Write it as (1, -2).", inQuotes(trimmedCell(rest))));
    }
}

struct BracketPoint {
    std::size_t line;
    std::vector<std::string_view> cells;
    std::string_view label;
    std::string_view heading;
};

std::vector<BracketPoint> bracketPoints(std::string_view text) {
    std::vector<BracketPoint> points;
    std::string_view heading;
    for (RowScanner scanner(text); scanner.findRow(); scanner.skipLine()) {
        const BracketLine line = cutAtBrackets(scanner.peekLine());
        const std::size_t first = points.size();
        for (std::size_t k = 0; k < line.between.size(); ++k) {
            refuseBrokenPoint(line.between[k], scanner.line());
            const ClassesAround around = classesIn(line.between[k], k > 0);
            // A class that follows several points, as in "(1, 1), (2, 2): red", belongs to them all.
            for (std::size_t i = points.size();
                 !around.ofPrevious.empty() && i > first && points[i - 1].label.empty(); --i) {
                points[i - 1].label = around.ofPrevious;
            }
            heading = around.heading.value_or(heading);
            if (k < line.tuples.size()) {
                points.push_back({scanner.line(), line.tuples[k], {}, heading});
            }
        }
    }
    return points;
}

// Headings are classes if points share them. In "A: (1, 1), B: (2, 0), C: (0, 3)" they name the points.
void takeHeadingsAsClasses(std::vector<BracketPoint>& points) {
    std::set<std::string_view> headings;
    for (const BracketPoint& point : points) {
        if (!point.label.empty()) {
            return;
        }
        headings.insert(point.heading);
    }
    const std::size_t named = headings.size() - headings.count("");
    if (named > 1 && (headings.size() < points.size() || headings.contains("+"))) {
        for (BracketPoint& point : points) {
            point.label = point.heading;
        }
    }
}

} // namespace

bool looksLikeBrackets(std::string_view text) {
    std::size_t tuples = 0;
    std::size_t plainRows = 0;
    RowScanner scanner(text);
    for (int row = 0; row < 100 && scanner.findRow(); ++row, scanner.skipLine()) {
        const BracketLine line = cutAtBrackets(scanner.peekLine().substr(0, 10'000));
        std::size_t numbersOutside = 0;
        for (const std::string_view between : line.between) {
            numbersOutside +=
                static_cast<std::size_t>(std::ranges::count_if(piecesOf(between, ",; \t|\""), isNumberCell));
        }
        const bool isPlain = numbersOutside > line.tuples.size() + 1 ||
                             (numbersOutside > 1 && line.between.front().ends_with('"'));
        plainRows += isPlain ? 1 : 0;
        tuples += isPlain ? 0 : line.tuples.size();
    }
    return tuples > plainRows && (tuples > 1 || plainRows == 0);
}

Cells readBrackets(std::string_view text) {
    std::vector<BracketPoint> points = bracketPoints(text);
    takeHeadingsAsClasses(points);
    Cells table;
    table.commaSeparates = true;
    for (BracketPoint& point : points) {
        if (!point.label.empty()) {
            point.cells.push_back(point.label);
        }
        if (point.cells.size() != points.front().cells.size() || point.cells.size() > Cells::mostColumns) {
            failAt(point.line,
                   translated(
                       "every point needs as many coordinates as the first, and a class if that has one."));
        }
        table.names.resize(point.cells.size());
        table.beginRow(point.line);
        for (std::size_t column = 0; column < point.cells.size(); ++column) {
            table.add(column, withoutFraction(unquoted(point.cells[column])));
        }
    }
    return table;
}

} // namespace kernelscope
