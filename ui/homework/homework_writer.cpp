#include "ui/homework/homework_writer.h"

#include "core/base/error.h"
#include "core/io/homework_files.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "core/text/words.h"
#include "ui/homework/file_set.h"
#include "ui/homework/paper_booklet.h"
#include "ui/homework/paper_sheet.h"
#include "ui/style/theme.h"

#include <algorithm>

namespace kernelscope {

namespace {

void addSheet(PaperBooklet& sheets, PaperBooklet& solutions, const Student& student,
              const PaperSheet& sheet) {
    const std::string title(sheet.worksheet().exercise->title);
    const PaperBlocks setting = sheet.setting(PaperBooklet::textWidth);
    const auto afterSetting = [&setting](PaperBlocks blocks) {
        blocks.insert(blocks.begin(), setting.begin(), setting.end());
        return blocks;
    };
    sheets.add(student, toQString(title), afterSetting(sheet.questions(PaperBooklet::textWidth)));
    solutions.add(student, toQString(translated("Solution: %1", title)),
                  afterSetting(sheet.solutions(PaperBooklet::textWidth)));
}

std::vector<std::string> notesOnSheets(const Assignment& assignment) {
    std::vector<std::string> notes;
    if (trimmed(assignment.secret).empty()) {
        notes.emplace_back(translated("With no secret, anyone can print the solutions of these sheets."));
    }
    std::vector<std::string> ids;
    for (const Student& student : assignment.students) {
        if (!isPrintable(student)) {
            ids.push_back(student.id);
        }
    }
    if (!ids.empty()) {
        const std::string who =
            ids.size() == 1 ? ids.front()
                            : translated("%1 and %2 more", ids.front(), std::to_string(ids.size() - 1));
        notes.push_back(
            translated("No installed font has all the letters for student %1, so the PDFs show empty boxes "
                       "there. Install a font for that script, and set the homework again.",
                       who));
    }
    return notes;
}

} // namespace

QStringList homeworkFileNames() {
    return {"sheets.pdf", "solutions.pdf", "key.csv", "moodle.xml"};
}

void checkHomework(const Assignment& assignment, const QString& folder) {
    checkAssignment(assignment);
    if (assignment.students.empty()) {
        throw InputError(translated("There are no students."));
    }
    // The PDFs are held in memory until they are whole.
    constexpr std::size_t mostSheets = 10'000;
    if (const std::size_t sheets = assignment.students.size() * assignment.exercises.size();
        sheets > mostSheets) {
        throw InputError(
            translated("that makes %1 sheets, past the limit of %2. Take fewer exercises at a time.",
                       countText(sheets), countText(mostSheets)));
    }
    checkFolderTakes(folder, homeworkFileNames());
}

std::vector<std::string>
writeHomework(const Assignment& assignment, const QString& folder,
              const std::function<void(std::size_t done, std::size_t total)>& onProgress,
              const Monitor& monitor) {
    checkHomework(assignment, folder);
    PaperBooklet sheets(toQString(translated("An answer counts as right if each number is within %1% of the "
                                             "exact one. Fractions and roots are welcome.",
                                             decimalText(100 * answerTolerance))));
    PaperBooklet solutions({});
    KeyAndQuiz keyAndQuiz;
    std::size_t done = 0;
    for (const Student& student : assignment.students) {
        for (const Exercise* exercise : assignment.exercises) {
            monitor.throwIfCancelled();
            const PaperSheet sheet(worksheetFor(*exercise, student.id, assignment.secret), monitor);
            keyAndQuiz.add(student, sheet.worksheet());
            addSheet(sheets, solutions, student, sheet);
            if (onProgress) {
                onProgress(++done, assignment.students.size() * assignment.exercises.size());
            }
        }
        sheets.endStudent();
        solutions.endStudent();
    }
    const QStringList names = homeworkFileNames();
    writeFileSet(folder,
                 {{names[0], sheets.finish()},
                  {names[1], solutions.finish()},
                  {names[2], keyAndQuiz.keyCsv()},
                  {names[3], keyAndQuiz.moodleXml()}},
                 monitor);
    std::vector<std::string> notes = notesOnSheets(assignment);
    std::ranges::copy(keyAndQuiz.notes(), std::back_inserter(notes));
    return notes;
}

} // namespace kernelscope
