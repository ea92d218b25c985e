#include "core/homework/grading.h"

#include "core/base/error.h"
#include "core/homework/marking.h"
#include "core/homework/records.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace kernelscope {

namespace {

struct AnswerColumns {
    std::size_t student = 0;
    std::optional<std::size_t> exercise = 1; ///< it may be left out if there is one exercise
    std::size_t question = 2;
    std::size_t answer = 3;
};

bool isAnswerHeading(std::string_view cell) {
    return headingOfColumn(cell) != Heading::Unknown;
}

AnswerColumns answerColumnsOf(const Cells& cells, std::size_t exercises) {
    using enum Heading;
    if (std::ranges::none_of(cells.names, isAnswerHeading) && cells.columns() == 4) {
        return {};
    }
    std::optional<std::size_t> student;
    // Beside a column of students, a plain ID may well number the rows.
    for (const Heading heading : {StudentNumber, Student, Id, Username, Email, Name}) {
        student = student ? student : columnHeaded(cells, heading);
    }
    const auto needed = [](std::optional<std::size_t> column, const char* heading) {
        if (!column) {
            throw InputError(translated("the column %1 is missing or empty. A table of answers has the "
                                        "columns student, exercise, question and answer, as key.csv does.",
                                        inQuotes(heading)));
        }
        return *column;
    };
    const std::optional<std::size_t> exercise = columnHeaded(cells, Exercise);
    return {needed(student, "student"), exercises > 1 ? needed(exercise, "exercise") : exercise,
            needed(columnHeaded(cells, Question), "question"), needed(columnHeaded(cells, Answer), "answer")};
}

/// What a spreadsheet makes of 1/2: 2025-01-02, 1/2/2025, 02-Jan or 01. Feb.
bool wasMadeADate(std::string_view answer) {
    std::string shape;
    for (const char c : answer) {
        const bool isLetter = lowered(c) >= 'a' && lowered(c) <= 'z';
        shape += c >= '0' && c <= '9' ? '9' : (isLetter ? 'a' : c);
    }
    constexpr std::array shapes{"9999-99-99", "99.99.9999", "99.99.99", "9/9/9999", "9/99/9999", "99/9/9999",
                                "99/99/9999", "99/99/99",   "9-aaa",    "99-aaa",   "aaa-99",    "99. aaa"};
    return std::ranges::find(shapes, shape) != shapes.end();
}

const Exercise* exerciseMeant(std::string_view text) {
    for (const Exercise& exercise : exerciseCatalog()) {
        if (equalIgnoringCase(exercise.name, text) || equalIgnoringCase(exercise.title, text)) {
            return &exercise;
        }
    }
    return nullptr;
}

/// Cases of one kind, each named once.
class NamedCases {
public:
    void add(const std::string& key, const std::string& name) {
        if (keys_.insert(key).second) {
            names_.push_back(name);
        }
    }
    void add(const std::string& name) { add(name, name); }
    void tell(std::vector<std::string>& notes, const char* sentence) const {
        if (!names_.empty()) {
            notes.push_back(filled(sentence, std::array{namedInTurn(names_)}));
        }
    }

private:
    std::set<std::string> keys_;
    std::vector<std::string> names_;
};

class Grader {
public:
    Grader(const Cells& cells, Assignment assignment)
        : cells_(cells), assignment_(std::move(assignment)),
          columns_(answerColumnsOf(cells, assignment_.exercises.size())),
          hasRoster_(!assignment_.students.empty()) {
        for (std::size_t k = 0; k < assignment_.students.size(); ++k) {
            places_.emplace(studentKey(assignment_.students[k].id), k);
        }
        for (std::size_t row = 0; row < cells.rows(); ++row) {
            take(row);
        }
        checkAssignment(assignment_);
    }

    Grades grade(const Monitor& monitor, const std::function<void(std::size_t, std::size_t)>& onProgress) {
        if (!hasSetExercise_) {
            throw InputError(translated("no row is for the exercises that were named. Line %1 is for %2.",
                                        std::to_string(cells_.lineOf(0)),
                                        inQuotes(cells_.at(0, columns_.exercise.value_or(0)))));
        }
        const std::size_t count = assignment_.exercises.size();
        const std::size_t total = assignment_.students.size() * count;
        for (std::size_t k = 0; k < total; ++k) {
            monitor.throwIfCancelled();
            markSheet(k / count, *assignment_.exercises[k % count]);
            if (onProgress) {
                onProgress(k + 1, total);
            }
        }
        const auto right = static_cast<std::size_t>(std::ranges::count_if(rows_, &MarkedAnswer::isRight));
        return {
            std::move(rows_),
            translated("%1: %2 of %3 right.",
                       countText(assignment_.students.size(), translated("student"), translated("students")),
                       countText(right), countText(asked_, translated("answer"), translated("answers"))),
            notes(right)};
    }

private:
    std::string withLine(std::string_view text, std::size_t index) const {
        return translated("%1 (line %2)", inQuotes(text), std::to_string(lines_[index]));
    }

    void take(std::size_t row) {
        const std::string id = studentIdIn(cells_, row, columns_.student);
        const std::string key = studentKey(id);
        const std::string_view named = columns_.exercise ? recordText(cells_.at(row, *columns_.exercise))
                                                         : assignment_.exercises.front()->name;
        const Exercise* exercise = exerciseMeant(named);
        if (!hasRoster_ && places_.emplace(key, places_.size()).second) {
            assignment_.students.push_back({id, ""});
        }
        if (exercise != nullptr && std::ranges::count(assignment_.exercises, exercise) == 0) {
            otherExercises_.add(inQuotes(exercise->name));
            return;
        }
        hasSetExercise_ = hasSetExercise_ || exercise != nullptr;
        const std::size_t index = rows_.size();
        lines_.push_back(cells_.lineOf(row));
        rows_.push_back({id, std::string(exercise != nullptr ? exercise->name : named),
                         std::string(recordText(cells_.at(row, columns_.question))),
                         std::string(recordText(cells_.at(row, columns_.answer)))});
        if (const auto place = places_.find(key); place == places_.end()) {
            rows_.back().comment = translated("Unknown student: this id is not on the roster.");
            unknownStudents_.add(key, withLine(id, index));
        } else if (exercise == nullptr) {
            rows_.back().comment = translated("There is no exercise %1.", inQuotes(named));
            unknownExercises_.add(std::string(named), withLine(named, index));
        } else {
            rows_.back().student = assignment_.students[place->second].id;
            given_[{place->second, exercise->name}].push_back(index);
        }
    }

    void markSheet(std::size_t student, const Exercise& exercise) {
        const std::string& id = assignment_.students[student].id;
        const Worksheet sheet = worksheetFor(exercise, id, assignment_.secret);
        std::map<const Question*, std::size_t> counted;
        for (const std::size_t index : given_[{student, exercise.name}]) {
            MarkedAnswer& row = rows_[index];
            const Question* question = questionCalled(sheet, row.question);
            if (question == nullptr) {
                row.comment = translated("Unknown question: %1", noSuchQuestion(sheet, row.question));
                unknownQuestions_.add(std::string(exercise.name).append(" ").append(row.question),
                                      translated("%1 of %2", withLine(row.question, index), exercise.name));
                continue;
            }
            row.question = question->id;
            if (const auto [entry, isFirst] = counted.emplace(question, index); !isFirst) {
                givenTwice_.add(translated("%1 %2 %3 (lines %4 and %5)", inQuotes(id), exercise.name,
                                           row.question, std::to_string(lines_[entry->second]),
                                           std::to_string(lines_[index])));
                const std::size_t dropped = row.answer.empty() ? index : std::exchange(entry->second, index);
                rows_[dropped].comment = translated("Given twice. Another row counts in place of this one.");
            }
        }
        std::vector<std::string> lacking;
        for (const Question& question : sheet.questions) {
            const auto [entry, isAbsent] = counted.emplace(&question, rows_.size());
            if (isAbsent) {
                rows_.push_back({id, std::string(exercise.name), question.id});
            }
            if (rows_[entry->second].answer.empty()) {
                rows_[entry->second].comment = translated("Missing: no answer was given.");
                lacking.push_back(question.id);
            } else {
                markRow(entry->second, question);
            }
        }
        asked_ += sheet.questions.size();
        if (!lacking.empty()) {
            missing_.add(id + '\n' + std::string(exercise.name),
                         translated("%1 %2 (%3)", inQuotes(id), exercise.name, namedInTurn(lacking)));
        }
    }

    void markRow(std::size_t index, const Question& question) {
        MarkedAnswer& row = rows_[index];
        const Marking marking = markAnswer(question, row.answer);
        row.isRight = marking.result == Marking::Result::Right;
        row.comment = marking.comment;
        ++marked_;
        if (!row.isRight && wasMadeADate(row.answer)) {
            row.comment = translated("This is a date. A spreadsheet may have made it from a fraction.");
            dates_.add(withLine(row.answer, index));
        } else if (marking.result == Marking::Result::Unreadable) {
            unreadable_.add(withLine(row.answer, index));
        }
    }

    std::vector<std::string> notes(std::size_t right) const {
        std::vector<std::string> notes = cells_.notes;
        unknownStudents_.tell(notes, translated("Unknown students, who are not on the roster: %1."));
        unknownExercises_.tell(notes, translated("Unknown exercises: %1."));
        otherExercises_.tell(notes,
                             translated("The rows for exercises that were not named are left out: %1."));
        unknownQuestions_.tell(notes, translated("Unknown questions: %1."));
        givenTwice_.tell(notes, translated("Answers given twice, of which the later counts: %1."));
        missing_.tell(notes, translated("Missing answers: %1."));
        dates_.tell(notes, translated("Dates, which a spreadsheet may have made from fractions: %1. Format "
                                      "the column as text, and enter them again."));
        unreadable_.tell(notes, translated("Answers that cannot be read: %1."));
        if (marked_ >= 10 && 4 * right < marked_) {
            notes.emplace_back(
                translated("Few answers are right. Is the secret the one that the sheets were made with?"));
        }
        return notes;
    }

    const Cells& cells_;
    Assignment assignment_;
    AnswerColumns columns_;
    bool hasRoster_;
    bool hasSetExercise_ = false;
    std::map<std::string, std::size_t> places_; ///< among the students, by key
    std::vector<MarkedAnswer> rows_;
    std::vector<std::size_t> lines_; ///< of the rows that are from the table
    std::map<std::pair<std::size_t, std::string_view>, std::vector<std::size_t>>
        given_; ///< the rows of each sheet
    std::size_t asked_ = 0;
    std::size_t marked_ = 0;
    NamedCases unknownStudents_;
    NamedCases unknownExercises_;
    NamedCases otherExercises_;
    NamedCases unknownQuestions_;
    NamedCases givenTwice_;
    NamedCases missing_;
    NamedCases dates_;
    NamedCases unreadable_;
};

} // namespace

const RecordForm& answerTableForm() {
    static constexpr RecordForm form{isAnswerHeading, 3, mostAnswerRows};
    return form;
}

Grades gradesOf(const Cells& cells, Assignment assignment, const Monitor& monitor,
                const std::function<void(std::size_t, std::size_t)>& onProgress) {
    checkAssignment(assignment);
    if (cells.rows() == 0) {
        throw InputError(translated("there is no answer in it."));
    }
    return Grader(cells, std::move(assignment)).grade(monitor, onProgress);
}

const Question* questionCalled(const Worksheet& sheet, std::string_view id) {
    // A sheet prints its ids in brackets, and people add a stop or a colon.
    id = id.substr(0, id.find_last_not_of("]).: ") + 1);
    id.remove_prefix(std::min(id.find_first_not_of("[("), id.size()));
    auto found = std::ranges::find(sheet.questions, id, &Question::id);
    if (found == sheet.questions.end()) {
        found = std::ranges::find_if(
            sheet.questions, [id](const Question& question) { return equalIgnoringCase(question.id, id); });
    }
    return found == sheet.questions.end() ? nullptr : &*found;
}

std::string noSuchQuestion(const Worksheet& sheet, std::string_view id) {
    std::vector<std::string_view> ids;
    ids.reserve(sheet.questions.size());
    for (const Question& question : sheet.questions) {
        ids.emplace_back(question.id);
    }
    return translated("there is no question %1 in %2. Use %3.", inQuotes(id), sheet.exercise->name,
                      alternativesText(ids));
}

} // namespace kernelscope
