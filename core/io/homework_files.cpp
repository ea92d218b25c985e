#include "core/io/homework_files.h"

#include "core/base/error.h"
#include "core/homework/grading.h"
#include "core/homework/marking.h"
#include "core/homework/records.h"
#include "core/io/json_fields.h"
#include "core/io/moodle_xml.h"
#include "core/io/open_file.h"
#include "core/text/translation.h"

#include <QFileInfo>
#include <algorithm>

namespace kernelscope {

namespace {

template <class Read>
auto withRecordsOf(const QString& path, const TableLayout& layout, const RecordForm& form, const Read& read) {
    return inContext(path.toStdString(), [&] {
        const FileContents contents =
            readContents(path, {.hasHeader = layout.hasHeader, .sheet = layout.sheet, .records = &form});
        if (contents.cells() == nullptr) {
            throw InputError(translated("this is no table. Use CSV, .xlsx or .ods."));
        }
        return read(*contents.cells());
    });
}

} // namespace

Roster readRoster(const QString& path, const TableLayout& layout) {
    return withRecordsOf(path, layout, rosterForm(), rosterOf);
}

void KeyAndQuiz::add(const Student& student, const Worksheet& sheet) {
    const auto found = std::ranges::find(categories_, sheet.exercise, &Category::exercise);
    Category& category =
        found != categories_.end() ? *found : categories_.emplace_back(Category{sheet.exercise});
    category.questions += moodleQuestion(student, sheet);
    for (const Question& question : sheet.questions) {
        keyRows_ += QByteArray::fromStdString(
            recordLine({student.id, sheet.exercise->name, question.id, answerText(question)}));
        if (!moodleCanMark(question) && std::ranges::count(category.leftToPaper, question.id) == 0) {
            category.leftToPaper.push_back(question.id);
        }
    }
}

QByteArray KeyAndQuiz::keyCsv() const {
    return "student,exercise,question,answer\n" + keyRows_;
}

QByteArray KeyAndQuiz::moodleXml() const {
    QByteArray questions;
    for (const Category& category : categories_) {
        questions += moodleCategory(*category.exercise);
        questions += category.questions;
    }
    return moodleQuiz(questions);
}

std::vector<std::string> KeyAndQuiz::notes() const {
    std::vector<std::string> notes;
    for (const Category& category : categories_) {
        if (!category.leftToPaper.empty()) {
            notes.push_back(
                translated("In %1, Moodle does not mark %2, where more than one answer may be right.",
                           category.exercise->name, namedInTurn(category.leftToPaper)));
        }
    }
    return notes;
}

GradedFile gradeFile(const QString& path, const Assignment& assignment, const TableLayout& layout,
                     const Monitor& monitor,
                     const std::function<void(std::size_t, std::size_t)>& onProgress) {
    checkAssignment(assignment);
    Grades grades = withRecordsOf(path, layout, answerTableForm(), [&](const Cells& cells) {
        return gradesOf(cells, assignment, monitor, onProgress);
    });
    QByteArray csv = "student,exercise,question,answer,right,comment\n";
    for (const MarkedAnswer& row : grades.rows) {
        csv += QByteArray::fromStdString(recordLine(
            {row.student, row.exercise, row.question, row.answer, row.isRight ? "1" : "0", row.comment}));
    }
    return {csv, std::move(grades.summary), std::move(grades.notes)};
}

void checkIsNoInput(const QString& output, const QStringList& inputs) {
    for (const QString& input : inputs) {
        if (QFileInfo::exists(input) && QFileInfo(input) == QFileInfo(output)) {
            throw InputError(translated("%1 is being read, and would be overwritten. Write to another place.",
                                        output.toStdString()));
        }
    }
}

} // namespace kernelscope
