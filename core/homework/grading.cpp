#include "core/homework/grading.h"

#include "core/base/error.h"
#include "core/homework/answer_tokens.h"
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

/// A column of answers. What is not settled for the whole column is read from each row.
struct AnswerColumn {
    std::size_t column = 0;
    const Exercise* exercise = nullptr;
    std::string question;
};

struct AnswerColumns {
    std::size_t student = 0;
    std::optional<std::size_t> exercise;
    std::optional<std::size_t> question; ///< without one, each question has a column of its own
    std::vector<AnswerColumn> answers;
    std::vector<std::string> passedOver; ///< headings that were not understood
};

/// In lower case, without the marks that may part or end words.
std::string exerciseLetters(std::string_view text) {
    std::string letters;
    for (const char c : text) {
        if (std::string_view(" _-.:?/").find(c) == std::string_view::npos) {
            letters += lowered(c);
        }
    }
    return letters;
}

const Exercise* exerciseMeant(std::string_view text) {
    static const auto exercises = [] {
        std::map<std::string, const Exercise*> byLetters;
        for (const Exercise& exercise : exerciseCatalog()) {
            byLetters.emplace(exerciseLetters(exercise.name), &exercise);
            byLetters.emplace(exerciseLetters(exercise.title), &exercise);
        }
        return byLetters;
    }();
    const auto found = exercises.find(exerciseLetters(text));
    return found == exercises.end() ? nullptr : found->second;
}

// A sheet prints its ids in brackets, and people add a stop or a colon.
std::string_view bareQuestionLabel(std::string_view label) {
    label = label.substr(0, label.find_last_not_of("]).: ") + 1);
    return label.substr(std::min(label.find_first_not_of("[( "), label.size()));
}

const Question* questionWithId(const Worksheet& sheet, std::string_view label) {
    static const std::map<std::string_view, std::string_view> spellings{
        {"α", "alpha"}, {"alphas", "alpha"}, {"φ", "phi"},   {"ϕ", "phi"},
        {"Φ", "phi"},   {"η", "eta"},        {"ξ", "slack"}, {"normalised", "normalized"}};
    std::string id(bareQuestionLabel(label));
    std::ranges::transform(id, id.begin(), lowered);
    if (const auto other = spellings.find(id); other != spellings.end()) {
        id = other->second;
    }
    const auto found = std::ranges::find_if(
        sheet.questions, [&id](const Question& question) { return equalIgnoringCase(question.id, id); });
    return found == sheet.questions.end() ? nullptr : &*found;
}

const Question* questionWithLetter(const Worksheet& sheet, std::string_view label) {
    const std::string_view letter = bareQuestionLabel(label);
    const int place = letter.size() == 1 ? lowered(letter.front()) - 'a' : -1;
    return place >= 0 && place < std::ssize(sheet.questions)
               ? &sheet.questions[static_cast<std::size_t>(place)]
               : nullptr;
}

/// The label (b) may be the bias or the second question. It is the second beside a label of its shape, such
/// as (a), unless that question is also there by its id.
const Question* questionAmong(const Worksheet& sheet, std::string_view label,
                              const std::set<std::string>& labels) {
    const Question* lettered = questionWithLetter(sheet, label);
    if (lettered == nullptr) {
        return questionWithId(sheet, label);
    }
    const std::size_t at = label.find(bareQuestionLabel(label));
    bool hasFellow = false;
    for (const std::string_view other : labels) {
        const Question* named = questionWithId(sheet, other);
        if (named == lettered) {
            return questionCalled(sheet, label);
        }
        hasFellow = hasFellow || (named == nullptr && questionWithLetter(sheet, other) != nullptr &&
                                  other.size() == label.size() && other.ends_with(label.substr(at + 1)));
    }
    return hasFellow ? lettered : questionCalled(sheet, label);
}

/// The questions that a heading such as "w" or "svm w" may stand for, on these sheets.
std::vector<AnswerColumn> questionsHeaded(const Cells& cells, std::size_t column,
                                          const std::vector<Worksheet>& sheets) {
    constexpr std::size_t longestExerciseLabel = 80;
    const std::string_view heading = cells.names[column];
    std::vector<AnswerColumn> meanings;
    for (const Worksheet& sheet : sheets) {
        for (std::size_t at = 0; at < std::min(heading.size(), longestExerciseLabel); ++at) {
            const bool mayBegin =
                at == 0 || (std::string_view(" _-.:/").find(heading[at - 1]) != std::string_view::npos &&
                            exerciseMeant(heading.substr(0, at)) == sheet.exercise);
            if (mayBegin && questionCalled(sheet, heading.substr(at)) != nullptr) {
                meanings.push_back({column, sheet.exercise, std::string(heading.substr(at))});
                break;
            }
        }
    }
    return meanings;
}

void findColumnsOfQuestions(const Cells& cells, const Assignment& assignment, AnswerColumns& columns) {
    std::vector<Worksheet> sheets;
    sheets.reserve(assignment.exercises.size());
    for (const Exercise* exercise : assignment.exercises) {
        sheets.push_back(practiceWorksheet(*exercise, 0));
    }
    std::set<std::string_view> seen;
    std::vector<std::string> unclear;
    for (std::size_t column = 0; column < cells.columns(); ++column) {
        const std::string& heading = cells.names[column];
        std::vector<AnswerColumn> meanings = questionsHeaded(cells, column, sheets);
        if (meanings.empty()) {
            if (!heading.empty() && headingOfColumn(heading) == Heading::Unknown) {
                columns.passedOver.push_back(inQuotes(heading));
            }
        } else if (!seen.insert(heading).second || (meanings.size() > 1 && !columns.exercise)) {
            unclear.push_back(translated("%1 (column %2)", inQuotes(heading), std::to_string(column + 1)));
        } else {
            AnswerColumn& added = columns.answers.emplace_back(std::move(meanings.front()));
            added.exercise = columns.exercise && added.question == heading ? nullptr : added.exercise;
        }
    }
    if (!unclear.empty()) {
        throw InputError(translated("these headings could belong to more than one exercise: %1. Put the "
                                    "exercise before the question, as in \"svm b\".",
                                    namedInTurn(unclear)));
    }
    if (cells.rows() * columns.answers.size() > mostAnswerRows) {
        throw InputError(
            translated("there are more answers than the limit of %1.", countText(mostAnswerRows)));
    }
}

bool isAnswerHeading(std::string_view cell) {
    return headingOfColumn(cell) != Heading::Unknown;
}

AnswerColumns answerColumnsOf(const Cells& cells, const Assignment& assignment) {
    using enum Heading;
    if (std::ranges::none_of(cells.names, isAnswerHeading) && cells.columns() == 4) {
        return {.student = 0, .exercise = 1, .question = 2, .answers = {{3}}};
    }
    std::optional<std::size_t> student;
    // Beside a column of students, a plain ID may well number the rows.
    for (const Heading heading : {StudentNumber, Student, Id, Username, Email, Name}) {
        student = student ? student : columnHeaded(cells, heading);
    }
    const auto needed = [](std::optional<std::size_t> column, const char* heading) {
        if (!column) {
            throw InputError(translated("the column %1 is missing or empty. A table of answers has the "
                                        "columns student, exercise, question and answer, as key.csv does, or "
                                        "a column of students and one headed by each question's id.",
                                        inQuotes(heading)));
        }
        return *column;
    };
    AnswerColumns columns{needed(student, "student"), columnHeaded(cells, Exercise),
                          columnHeaded(cells, Question)};
    if (!columns.question) {
        findColumnsOfQuestions(cells, assignment, columns);
    }
    if (columns.answers.empty()) {
        needed(columns.question, "question");
        if (assignment.exercises.size() > 1) {
            needed(columns.exercise, "exercise");
        }
        columns.answers.push_back({needed(columnHeaded(cells, Answer), "answer"),
                                   columns.exercise ? nullptr : assignment.exercises.front()});
    }
    return columns;
}

/// What a spreadsheet makes of 1/2: 2025-01-02, 1/2/2025, 02-Jan or 01. Feb.
bool wasMadeADate(std::string_view answer) {
    std::string shape;
    for (const char c : answer) {
        shape += typing::isDigit(c) ? '9' : (typing::isLetter(c) ? 'a' : c);
    }
    constexpr std::array shapes{"9999-99-99", "99.99.9999", "99.99.99", "9/9/9999", "9/99/9999", "99/9/9999",
                                "99/99/9999", "99/99/99",   "9-aaa",    "99-aaa",   "aaa-99",    "99. aaa"};
    return std::ranges::find(shapes, shape) != shapes.end();
}

/// What people put where they have nothing to say.
bool standsForNoAnswer(std::string_view answer) {
    constexpr std::array<std::string_view, 12> fillers{"",  "–",  "—",    "−",    "…",        "*",
                                                       "x", "na", "none", "skip", "noanswer", "seeabove"};
    return std::ranges::find(fillers, exerciseLetters(answer)) != fillers.end();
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
        : cells_(cells), assignment_(std::move(assignment)), columns_(answerColumnsOf(cells, assignment_)),
          hasRoster_(!assignment_.students.empty()) {
        for (std::size_t k = 0; k < assignment_.students.size(); ++k) {
            places_.emplace(studentKey(assignment_.students[k].id), k);
        }
        readEveryRow(cells, [this](std::size_t row) {
            const std::string id = studentIdIn(cells_, row, columns_.student);
            for (const AnswerColumn& column : columns_.answers) {
                take(id, row, column);
            }
        });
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

    void take(const std::string& id, std::size_t row, const AnswerColumn& column) {
        const std::string key = studentKey(id);
        const std::string_view named = column.exercise != nullptr
                                           ? column.exercise->name
                                           : recordText(cells_.at(row, columns_.exercise.value_or(0)));
        const Exercise* exercise = exerciseMeant(named);
        const std::string_view answer = recordText(cells_.at(row, column.column));
        if (!hasRoster_ && places_.emplace(key, places_.size()).second) {
            assignment_.students.push_back({id, ""});
        }
        if (exercise != nullptr && std::ranges::count(assignment_.exercises, exercise) == 0) {
            otherExercises_.add(inQuotes(exercise->name));
            return;
        }
        hasSetExercise_ = hasSetExercise_ || exercise != nullptr;
        if (answer.empty() && !columns_.question && columns_.exercise) {
            return; // the column may be another exercise's
        }
        const std::size_t index = rows_.size();
        lines_.push_back(cells_.lineOf(row));
        rows_.push_back({id, std::string(exercise != nullptr ? exercise->name : named),
                         columns_.question ? std::string(recordText(cells_.at(row, *columns_.question)))
                                           : column.question,
                         std::string(answer)});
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
        const std::vector<std::size_t>& given = given_[{student, exercise.name}];
        std::set<std::string> labels;
        for (const std::size_t index : given) {
            if (questionCalled(sheet, rows_[index].question) != nullptr) {
                labels.insert(rows_[index].question);
            }
        }
        for (const std::size_t index : given) {
            MarkedAnswer& row = rows_[index];
            const Question* question = questionAmong(sheet, row.question, labels);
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
                const std::size_t dropped =
                    standsForNoAnswer(row.answer) ? index : std::exchange(entry->second, index);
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
        std::vector<std::string> notes;
        if (trimmed(assignment_.secret).empty()) {
            notes.emplace_back(translated(
                "No secret was given. These marks hold only if the homework was set without one."));
        } else if (marked_ >= 10 && 4 * right < marked_) {
            notes.emplace_back(
                translated("Few answers are right. Is the secret the one that the sheets were made with?"));
        }
        unknownStudents_.tell(notes, translated("Unknown students, who are not on the roster: %1."));
        unknownExercises_.tell(notes, translated("Unknown exercises: %1."));
        otherExercises_.tell(notes,
                             translated("The rows for exercises that were not named are left out: %1."));
        unknownQuestions_.tell(notes, translated("Unknown questions: %1."));
        givenTwice_.tell(
            notes, translated("Answers given twice, of which the later counts unless it is blank: %1."));
        missing_.tell(notes, translated("Missing answers: %1."));
        dates_.tell(notes, translated("Dates, which a spreadsheet may have made from fractions: %1. Format "
                                      "the column as text, and enter them again."));
        unreadable_.tell(notes, translated("Answers that cannot be read: %1."));
        if (!columns_.passedOver.empty()) {
            notes.push_back(translated("Columns that name no question of these exercises are left out: %1.",
                                       namedInTurn(columns_.passedOver)));
        }
        notes.insert(notes.end(), cells_.notes.begin(), cells_.notes.end());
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
    const Question* named = questionWithId(sheet, id);
    return named != nullptr ? named : questionWithLetter(sheet, id);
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
