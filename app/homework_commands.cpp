#include "app/homework_commands.h"

#include "app/terminal_progress.h"
#include "core/io/files.h"
#include "core/io/homework_files.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/homework/homework_writer.h"

#include <QDir>

#include <iostream>

namespace kernelscope {
namespace {

void printNotes(const std::vector<std::string>& notes) {
    for (const std::string& note : notes) {
        std::cerr << "kernelscope: " << note << '\n';
    }
}

Assignment assignmentOf(const HomeworkArguments& given, const TableLayout& layout) {
    Assignment assignment{given.exercises, {}, given.secret};
    if (!given.rosterPath.isEmpty()) {
        Roster roster = readRoster(given.rosterPath, layout);
        for (std::string& note : roster.notes) {
            note.insert(0, "In the roster: ");
        }
        printNotes(roster.notes);
        assignment.students = std::move(roster.students);
    }
    checkAssignment(assignment);
    return assignment;
}

auto sheetCounter(TerminalProgress& progress) {
    return [&progress](std::size_t done, std::size_t total) {
        progress.show(translated("Sheets: %1 of %2", countText(done), countText(total)));
    };
}

} // namespace

std::string runExercise(const Invocation& invocation) {
    const HomeworkArguments& given = invocation.homework;
    const Worksheet sheet = worksheetFor(*given.exercises.front(), given.sheet.student, given.secret);
    return invocation.json ? worksheetJson(sheet, given.sheet) : worksheetText(sheet, given.sheet);
}

std::string runHomework(const Invocation& invocation) {
    const Assignment assignment = assignmentOf(invocation.homework, invocation.table.layout);
    for (const QString& name : homeworkFileNames()) {
        checkIsNoInput(QDir(invocation.outputPath).filePath(name), {invocation.homework.rosterPath});
    }
    const std::vector<std::string> notes = [&] {
        TerminalProgress progress;
        return writeHomework(assignment, invocation.outputPath, sheetCounter(progress));
    }();
    printNotes(notes);
    return translated("Wrote %1 for %2 to %3: %4.\n",
                      countText(assignment.students.size() * assignment.exercises.size(), "sheet", "sheets"),
                      countText(assignment.students.size(), "student", "students"),
                      invocation.outputPath.toStdString(), homeworkFileNames().join(", ").toStdString());
}

std::string runGrading(const Invocation& invocation) {
    const HomeworkArguments& given = invocation.homework;
    checkIsNoInput(invocation.outputPath, {given.answersPath, given.rosterPath});
    const Assignment assignment = assignmentOf(given, {});
    const GradedFile graded = [&] {
        TerminalProgress progress;
        return gradeFile(given.answersPath, assignment, invocation.table.layout, progress,
                         sheetCounter(progress));
    }();
    writeFile(invocation.outputPath, graded.marksCsv);
    printNotes(graded.notes);
    return graded.summary + '\n';
}

} // namespace kernelscope
