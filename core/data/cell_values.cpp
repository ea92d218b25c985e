#include "core/data/cell_values.h"

#include "core/text/number_text.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>

namespace kernelscope {

namespace {

constexpr std::array<std::string_view, 9> blanks{" ",      "\t",     "\r",     "\n",    "\u00A0",
                                                 "\u202F", "\u2009", "\u200B", "\uFEFF"};

bool isAnyOf(std::string_view cell, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words,
                               [cell](std::string_view word) { return equalIgnoringCase(cell, word); });
}

bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

// The length of the mark that groups thousands at the start of `text`, or 0.
std::size_t groupMarkAt(std::string_view text, DecimalMark mark) {
    for (const std::string_view sign :
         {mark == DecimalMark::Point ? "," : ".", " ", "'", "’", "\u00A0", "\u202F", "\u2009"}) {
        if (text.starts_with(sign)) {
            return sign.size();
        }
    }
    return 0;
}

bool readsAsFormula(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    return !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos &&
           !parseNumber(text);
}

} // namespace

std::string_view trimmedCell(std::string_view cell) {
    const auto isPlain = [](char c) { return c > ' ' && c < '\x7f'; };
    for (std::size_t before = 0;
         !cell.empty() && before != cell.size() && !(isPlain(cell.front()) && isPlain(cell.back()));) {
        before = cell.size();
        for (const std::string_view blank : blanks) {
            cell.remove_prefix(cell.starts_with(blank) ? blank.size() : 0);
            cell.remove_suffix(cell.ends_with(blank) ? blank.size() : 0);
        }
    }
    return cell;
}

bool isMissingCell(std::string_view cell) {
    return (cell.size() > 2 && cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?')) &&
            cell[1] >= 'A' && cell[1] <= 'Z') ||
           isAnyOf(cell, {"", "na", "n/a", "nan", "null", "?", "#n/a", "#nv", "<na>", "<null>", "\\n"});
}

bool isMissingNumber(std::string_view cell) {
    return isMissingCell(cell) || isAnyOf(cell, {"-", "--", "–", "—", ".", "none", "missing", "n.a."});
}

bool namesTheClass(std::string_view columnName) {
    return isAnyOf(columnName, {"class", "label", "species", "target"});
}

bool namesAnOutcome(std::string_view columnName) {
    const std::string_view lastWord = columnName.substr(columnName.find_last_of(" _.-") + 1);
    return namesTheClass(lastWord) ||
           isAnyOf(columnName, {"y", "classes", "labels", "outcome", "diagnosis", "survived", "response",
                                "result", "output", "purchased", "klasse", "classe", "clase"});
}

bool hintsAtClass(std::string_view columnName) {
    return namesAnOutcome(columnName) ||
           isAnyOf(columnName, {"kind", "type", "category", "group", "variety"});
}

bool namesAText(std::string_view columnName) {
    return isAnyOf(columnName, {"text", "string", "word", "sequence", "seq", "sentence", "message", "name"});
}

bool namesAnId(std::string_view name) {
    const bool camelCase =
        name.size() > 2 && (name.ends_with("Id") || name.ends_with("ID")) && name[name.size() - 3] >= 'a';
    return camelCase || equalIgnoringCase(name.substr(name.find_last_of(" _.-") + 1), "id") ||
           isAnyOf(name, {"rowid", "rownames", "row names", "row.names", "unnamed: 0"});
}

bool hintsAtId(std::string_view columnName) {
    const std::string_view firstWord = columnName.substr(0, columnName.find_first_of(" _.-"));
    const std::string_view lastWord = columnName.substr(columnName.find_last_of(" _-") + 1);
    return isAnyOf(lastWord, {"#", "no", "no.", "nr", "nr."}) ||
           (isAnyOf(firstWord, {"index", "idx", "row", "patient", "sample", "subject", "student", "customer",
                                "case", "record", "participant", "serial", "id"}) &&
            (firstWord == columnName || isAnyOf(lastWord, {"number", "num", "code"})));
}

bool namesAnAxis(std::string_view columnName) {
    return isAnyOf(columnName, {"x", "y", "x1", "x2", "x_1", "x_2", "x₁", "x₂"});
}

std::optional<double> numberInCell(std::string_view cell, DecimalMark mark) {
    if (const auto plain = mark == DecimalMark::Point ? parseNumber(cell) : std::nullopt;
        plain || cell.size() > 400) {
        return plain;
    }
    std::string text;
    for (const std::string_view sign : {"-", "−", "–", "‐", "‑", "+"}) {
        if (text.empty() && cell.starts_with(sign)) {
            text = sign == "+" ? "+" : "-";
            cell.remove_prefix(sign.size());
        }
    }
    const auto digitsAt = [](std::string_view rest) {
        return static_cast<std::size_t>(std::ranges::find_if_not(rest, isAsciiDigit) - rest.begin());
    };
    const bool mayGroup = digitsAt(cell) >= 1 && digitsAt(cell) <= 3 && !cell.starts_with('0');
    for (std::size_t gap = 0; gap == 0 || digitsAt(cell.substr(gap)) == 3;) {
        cell.remove_prefix(gap);
        text += cell.substr(0, digitsAt(cell));
        cell.remove_prefix(digitsAt(cell));
        if (gap = mayGroup ? groupMarkAt(cell, mark) : 0; gap == 0) {
            break;
        }
    }
    if (cell.starts_with(mark == DecimalMark::Point ? ',' : '.')) {
        return std::nullopt;
    }
    if (cell.starts_with(',')) {
        text += '.';
        cell.remove_prefix(1);
    }
    text += cell;
    if (const std::size_t minus = text.find("−"); minus != std::string::npos) { // in the exponent
        text.replace(minus, std::string_view("−").size(), "-");
    }
    return parseNumber(text);
}

MarkEvidence markEvidence(std::string_view cell) {
    const auto withPoint = numberInCell(cell, DecimalMark::Point);
    if (cell.find_first_of(",.") == std::string_view::npos) {
        return withPoint ? MarkEvidence::None : MarkEvidence::NotANumber;
    }
    const auto withComma = numberInCell(cell, DecimalMark::Comma);
    if (withPoint && withComma) {
        return cell.find('.') != std::string_view::npos ? MarkEvidence::PointOrThousands
                                                        : MarkEvidence::CommaOrThousands;
    }
    if (!withPoint && !withComma) {
        return MarkEvidence::NotANumber;
    }
    return withPoint ? MarkEvidence::Point : MarkEvidence::Comma;
}

std::string guardedText(std::string_view text) {
    return std::string(readsAsFormula(text) ? "'" : "").append(text);
}

std::string_view unguardedText(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') && readsAsFormula(cell) ? 1 : 0);
}

std::string quotedCell(std::string_view text) {
    if (text.find_first_of(",;\"\t\r\n|#%/") == std::string_view::npos) {
        return std::string(text);
    }
    std::string quoted = "\"";
    for (const char c : text) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + "\"";
}

} // namespace kernelscope
