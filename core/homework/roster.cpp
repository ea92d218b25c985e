#include "core/homework/roster.h"

#include "core/base/error.h"
#include "core/data/cell_values.h"
#include "core/data/row_scanner.h"
#include "core/homework/records.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <algorithm>
#include <map>
#include <set>

namespace kernelscope {

namespace {

constexpr std::size_t longestStudentName = 200;

struct RosterColumns {
    std::optional<std::size_t> id; ///< without one, the names serve as ids
    std::vector<std::size_t> name; ///< its parts, in order
};

bool hasDigitOrAt(std::string_view cell) {
    return cell.find_first_of("0123456789@") != std::string_view::npos;
}
bool hasSpace(std::string_view cell) {
    return cell.find(' ') != std::string_view::npos;
}

template <class Test>
bool holdsInMostRows(const Cells& cells, std::size_t column, const Test& test) {
    std::size_t count = 0;
    for (std::size_t row = 0; row < cells.rows(); ++row) {
        count += test(cells.at(row, column)) ? 1 : 0;
    }
    return 2 * count > cells.rows();
}

bool isFilledColumn(const Cells& cells, std::size_t column) {
    return holdsInMostRows(cells, column, [](std::string_view cell) { return !cell.empty(); });
}

bool onlyCountsRows(const Cells& cells, std::size_t column) {
    const double first = parseNumber(cells.at(0, column)).value_or(-1);
    for (std::size_t row = 0; row < cells.rows(); ++row) {
        if (parseNumber(cells.at(row, column)) != first + static_cast<double>(row)) {
            return false;
        }
    }
    return first == 0 || first == 1;
}

bool mostlyDiffers(const Cells& cells, std::size_t column) {
    std::set<std::string_view> seen;
    return holdsInMostRows(
        cells, column, [&seen](std::string_view cell) { return !cell.empty() && seen.insert(cell).second; });
}

/// Among the columns without a known heading, those that may hold ids, the likeliest first.
std::vector<std::size_t> possibleIdColumns(const Cells& cells) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        if (headingOfColumn(cells.names[column]) == Heading::Unknown && mostlyDiffers(cells, column) &&
            !holdsInMostRows(cells, column, hasSpace)) {
            columns.push_back(column);
        }
    }
    std::ranges::stable_sort(columns, {}, [&cells](std::size_t column) {
        return std::pair(!holdsInMostRows(cells, column, hasDigitOrAt), onlyCountsRows(cells, column));
    });
    return columns;
}

RosterColumns columnsByContent(const Cells& cells, std::vector<std::string>& notes) {
    std::vector<std::size_t> filled;
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        if (isFilledColumn(cells, column)) {
            filled.push_back(column);
        }
    }
    const std::vector<std::size_t> possible = possibleIdColumns(cells);
    const std::size_t id = possible.empty() ? (filled.empty() ? 0 : filled.front()) : possible.front();
    if (holdsInMostRows(cells, id,
                        [](std::string_view cell) { return hasSpace(cell) && hasDigitOrAt(cell); })) {
        failAt(cells.lineOf(0), translated("%1 seems to be both an id and a name. Put a comma between them, "
                                           "or give the column the heading ID.",
                                           inQuotes(cells.at(0, id))));
    }
    RosterColumns columns{id};
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        const bool isWhole =
            columns.name.size() == 2 ||
            (columns.name.size() == 1 && holdsInMostRows(cells, columns.name.front(), hasSpace));
        const bool isWords = holdsInMostRows(
            cells, column, [](std::string_view cell) { return !cell.empty() && !hasDigitOrAt(cell); });
        if (column != id && !isWhole && isWords && (columns.name.empty() || mostlyDiffers(cells, column))) {
            columns.name.push_back(column);
        }
    }
    if (filled.size() > 1) {
        notes.push_back(translated(
            "The ids are those of column %1, such as %2. To choose another, give it the heading ID.",
            std::to_string(id + 1), inQuotes(cells.at(cells.rows() - 1, id))));
    }
    if (cells.names[id].empty() && !hasDigitOrAt(cells.at(0, id))) {
        notes.push_back(
            translated("%1 on line %2 was read as a student. If it is a heading, change it to ID.",
                       inQuotes(cells.at(0, id)), std::to_string(cells.lineOf(0))));
    }
    return columns;
}

std::vector<std::size_t> nameColumns(const Cells& cells) {
    const std::optional<std::size_t> name = columnHeaded(cells, Heading::Name);
    const std::optional<std::size_t> first = columnHeaded(cells, Heading::FirstName);
    const std::optional<std::size_t> last = columnHeaded(cells, Heading::Surname);
    // Beside one part of a name, "Name" is the other part, unless it holds both.
    if (name && ((!first && !last) || holdsInMostRows(cells, *name, hasSpace))) {
        return {*name};
    }
    std::vector<std::size_t> parts;
    for (const std::optional<std::size_t> part : {first ? first : name, last ? last : name}) {
        if (part) {
            parts.push_back(*part);
        }
    }
    return parts;
}

RosterColumns columnsByHeading(const Cells& cells, std::vector<std::string>& notes) {
    using enum Heading;
    RosterColumns columns{std::nullopt, nameColumns(cells)};
    std::vector<std::size_t> ids;
    for (const Heading heading : {StudentNumber, Id, Student, Username, Email}) {
        if (const std::optional<std::size_t> column = columnHeaded(cells, heading)) {
            const bool holdsNames = heading == Student && columns.name.empty() &&
                                    !holdsInMostRows(cells, *column, hasDigitOrAt) &&
                                    (!ids.empty() || holdsInMostRows(cells, *column, hasSpace));
            (holdsNames ? columns.name : ids).push_back(*column);
        }
    }
    const bool isHeaded = !ids.empty();
    if (!isHeaded) {
        ids = possibleIdColumns(cells);
        std::erase_if(ids, [&cells](std::size_t column) {
            return cells.names[column].empty() && onlyCountsRows(cells, column);
        });
    }
    if (!isHeaded && ids.size() > 1) {
        throw InputError(translated("the ids could be in column %1 or %2. Give the right one the heading ID.",
                                    std::to_string(ids[0] + 1), std::to_string(ids[1] + 1)));
    }
    if (ids.empty()) {
        notes.emplace_back(translated("There is no column of ids, so the names serve as ids."));
        return columns;
    }
    columns.id = ids.front();
    const bool isMakeshift =
        headingOfColumn(cells.names[ids.front()]) >= Username && !possibleIdColumns(cells).empty();
    if (isMakeshift || ids.size() > 1) {
        notes.push_back(translated("The ids are those of column %1, %2.", std::to_string(ids.front() + 1),
                                   inQuotes(cells.names[ids.front()])));
    }
    return columns;
}

Student studentInRow(const Cells& cells, std::size_t row, const RosterColumns& columns) {
    std::string name;
    for (const std::size_t column : columns.name) {
        name += ' ';
        name += onOneLine(recordText(cells.at(row, column)));
    }
    name = abridged(trimmed(name), longestStudentName);
    if (columns.id) {
        return {studentIdIn(cells, row, *columns.id), name};
    }
    if (name.empty()) {
        failAt(cells.lineOf(row), translated("the student's name is missing."));
    }
    return {name, ""};
}

/// The label of a row that Canvas adds to its list of students, or nothing.
std::string_view canvasLabelIn(const Cells& cells, std::size_t row) {
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        for (const std::string_view label :
             {"Points Possible", "Manual Posting", "Student, Test", "Test Student"}) {
            if (equalIgnoringCase(trimmed(cells.at(row, column)), label)) {
                return label;
            }
        }
    }
    return {};
}

void checkIdsDiffer(const std::vector<Student>& students, const std::vector<std::size_t>& lineOf) {
    std::map<std::string, std::vector<std::string>> lines;
    for (std::size_t row = 0; row < students.size(); ++row) {
        lines[studentKey(students[row].id)].push_back(std::to_string(lineOf[row]));
    }
    std::vector<std::string> duplicates;
    for (const Student& student : students) {
        if (const auto node = lines.extract(studentKey(student.id)); node && node.mapped().size() > 1) {
            duplicates.push_back(
                translated("%1 (lines %2)", inQuotes(student.id), namedInTurn(node.mapped())));
        }
    }
    if (!duplicates.empty()) {
        throw InputError(translated("duplicate ids: %1. Each student needs an id of their own, and letter "
                                    "case and leading zeros do not count.",
                                    namedInTurn(duplicates)));
    }
}

bool isRosterHeading(std::string_view cell) {
    return headingOfColumn(cell) <= Heading::Surname;
}

} // namespace

const RecordForm& rosterForm() {
    static constexpr RecordForm form{isRosterHeading, 1, mostStudents};
    return form;
}

Roster rosterOf(const Cells& cells) {
    if (cells.rows() == 0) {
        throw InputError(translated("there is no student in it."));
    }
    if (cells.rows() > mostStudents) {
        throw InputError(
            translated("there are more students than the limit of %1.", countText(mostStudents)));
    }
    Roster roster{{}, cells.notes};
    const RosterColumns columns = std::ranges::any_of(cells.names, isRosterHeading)
                                      ? columnsByHeading(cells, roster.notes)
                                      : columnsByContent(cells, roster.notes);
    roster.students.reserve(cells.rows());
    std::vector<std::size_t> lines;
    readEveryRow(cells, [&](std::size_t row) {
        const bool lacksId = columns.id && cells.at(row, *columns.id).empty();
        if (const std::string_view label = lacksId ? canvasLabelIn(cells, row) : ""; !label.empty()) {
            roster.notes.push_back(translated("Line %1, %2, has no id and was left out.",
                                              std::to_string(cells.lineOf(row)), inQuotes(label)));
            return;
        }
        roster.students.push_back(studentInRow(cells, row, columns));
        lines.push_back(cells.lineOf(row));
    });
    if (roster.students.empty()) {
        throw InputError(translated("there is no student in it."));
    }
    checkIdsDiffer(roster.students, lines);
    return roster;
}

void checkAssignment(const Assignment& assignment) {
    if (assignment.exercises.empty()) {
        throw InputError(translated("choose at least one exercise."));
    }
    for (const Exercise* exercise : assignment.exercises) {
        if (std::ranges::count(assignment.exercises, exercise) > 1) {
            throw InputError(translated("the exercise %1 is named twice.", inQuotes(exercise->name)));
        }
    }
    if (assignment.students.size() > mostStudents) {
        throw InputError(
            translated("there are more students than the limit of %1.", countText(mostStudents)));
    }
}

} // namespace kernelscope
