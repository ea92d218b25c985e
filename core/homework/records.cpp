#include "core/homework/records.h"

#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/row_scanner.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <algorithm>
#include <map>

namespace kernelscope {

namespace {

constexpr std::size_t longestStudentId = 100;
constexpr std::size_t mostNamedCases = 20;
constexpr std::string_view idDigits = "0123456789";

bool isControlByte(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
}

bool isAllDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of(idDigits) == std::string_view::npos;
}

/// In lower case, without spaces and punctuation, and without a remark in brackets.
std::string headingLetters(std::string_view cell) {
    std::string letters;
    for (const char c : cell.substr(0, cell.find_first_of("(["))) {
        if (std::string_view(" \t\r\n_-.:#/'*").find(c) == std::string_view::npos) {
            letters += lowered(c);
        }
    }
    return cell.ends_with('#') && !letters.empty() ? letters + "no" : letters;
}

std::string_view afterApostrophes(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of('\''), text.size()));
}

bool hasGuardMark(std::string_view cell) {
    return cell.starts_with('\'') && afterApostrophes(cell).find_first_of("=+-@0123456789") == 0;
}

bool spreadsheetWouldChange(std::string_view text) {
    constexpr std::size_t mostShownDigits = 11;
    if (text.find_first_of("=+@") == 0) {
        return true;
    }
    if (parseNumber(text)) {
        return isAllDigits(text) && text.size() > mostShownDigits;
    }
    return text.starts_with('-') || (text.find_first_of(idDigits) == 0 &&
                                     text.find_first_not_of("0123456789/-.: ") == std::string_view::npos);
}

} // namespace

Heading headingOfColumn(std::string_view cell) {
    using enum Heading;
    static const std::map<Heading, std::vector<std::string_view>> words{
        {StudentNumber, {"studentid",
                         "studentids",
                         "studentnumber",
                         "studentno",
                         "studentnr",
                         "studentnum",
                         "studentidnumber",
                         "idnumber",
                         "sid",
                         "sisuserid",
                         "matriculation",
                         "matriculationnumber",
                         "matriculationno",
                         "matric",
                         "matricno",
                         "matricnumber",
                         "matrikel",
                         "matrikelnummer",
                         "matrikelnr",
                         "matrnr",
                         "matnr",
                         "matricule",
                         "matricola",
                         "matrícula",
                         "registrationnumber",
                         "regno",
                         "rollnumber",
                         "rollno",
                         "candidatenumber"}},
        {Id, {"id", "ids", "identifier", "userid"}},
        {Student, {"student", "candidate"}},
        {Username, {"username", "user", "login", "loginid", "netid", "benutzername"}},
        {Email, {"email", "emailaddress", "mail", "studentemail", "emailadresse"}},
        {Name, {"name", "names", "fullname", "studentname", "displayname", "nombre"}},
        {FirstName, {"firstname", "first", "givenname", "givennames", "forename", "vorname", "prénom"}},
        {Surname,
         {"surname", "lastname", "last", "familyname", "nachname", "familienname", "nom", "apellidos"}},
        {Exercise, {"exercise", "exercisename", "problem", "task", "aufgabe"}},
        {Question, {"question", "questionid", "part", "frage"}},
        {Answer, {"answer", "answers", "response", "studentanswer", "antwort"}}};
    const std::string letters = headingLetters(cell);
    for (const auto& [heading, synonyms] : words) {
        if (std::ranges::find(synonyms, letters) != synonyms.end()) {
            return heading;
        }
    }
    return Unknown;
}

std::optional<std::size_t> columnHeaded(const Cells& cells, Heading heading) {
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        if (headingOfColumn(cells.names[column]) != heading) {
            continue;
        }
        bool isFilled = heading == Heading::Answer; // a class may have answered nothing
        for (std::size_t row = 0; row < cells.rows() && !isFilled; ++row) {
            isFilled = !cells.at(row, column).empty();
        }
        if (isFilled && found) {
            throw InputError(
                translated("columns %1 and %2, %3 and %4, seem to hold the same thing. Rename or remove one.",
                           std::to_string(*found + 1), std::to_string(column + 1),
                           inQuotes(cells.names[*found]), inQuotes(cells.names[column])));
        }
        found = isFilled ? column : found;
    }
    return found;
}

std::string studentIdIn(const Cells& cells, std::size_t row, std::size_t column) {
    std::string_view id = recordText(cells.at(row, column));
    if (id.size() > 3 && id.starts_with("=\"") && id.ends_with('"')) {
        id = id.substr(2, id.size() - 3);
    }
    if (id.ends_with(".0") && isAllDigits(id.substr(0, id.size() - 2))) {
        id.remove_suffix(2);
    }
    const std::size_t line = cells.lineOf(row);
    if (id.empty()) {
        failAt(line, translated("the student's id is missing."));
    }
    if (codePointCount(id) > longestStudentId) {
        failAt(line,
               translated("the id is longer than the limit of %1 characters.", countText(longestStudentId)));
    }
    if (std::ranges::any_of(id, isControlByte)) {
        failAt(line, translated("the id %1 holds a line break or a control character.", inQuotes(id)));
    }
    if (id.find('+') != std::string_view::npos && id.find_first_of("Ee") == id.find('+') - 1 &&
        isNumberCell(id)) {
        failAt(line,
               translated(
                   "a spreadsheet has rounded the id %1. Format the column as text, and enter the ids again.",
                   inQuotes(id)));
    }
    return std::string(id);
}

void readEveryRow(const Cells& cells, const std::function<void(std::size_t)>& read) {
    std::string faults;
    std::size_t count = 0;
    for (std::size_t row = 0; row < cells.rows(); ++row) {
        try {
            read(row);
        } catch (const InputError& error) {
            if (++count > mostNamedCases) {
                throw InputError(translated("%1\nMore rows are at fault.", faults));
            }
            faults += count == 1 ? "" : "\n";
            faults += error.what();
        }
    }
    if (count > 0) {
        throw InputError(faults);
    }
}

std::string recordLine(const std::vector<std::string_view>& cells) {
    std::string line;
    for (const std::string_view& cell : cells) {
        std::string text(cell);
        std::ranges::replace_if(text, [](char c) { return isControlByte(c) && c != '\n'; }, ' ');
        text = std::string(trimmed(text));
        text.insert(0, hasGuardMark(text) || spreadsheetWouldChange(text) ? "'" : "");
        line += &cell == cells.data() ? "" : ",";
        line += quotedCell(text);
    }
    return line + '\n';
}

std::string_view recordText(std::string_view cell) {
    return cell.substr(hasGuardMark(cell) ? 1 : 0);
}

std::string onOneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, isControlByte, ' ');
    return line;
}

std::string namedInTurn(const std::vector<std::string>& names) {

    std::string text;
    for (std::size_t k = 0; k < std::min(names.size(), mostNamedCases); ++k) {
        text += k == 0 ? "" : ", ";
        text += names[k];
    }
    return names.size() > mostNamedCases
               ? translated("%1 and %2 more", text, countText(names.size() - mostNamedCases))
               : text;
}

} // namespace kernelscope
