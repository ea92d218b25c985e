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

#include <optional>
#include <utility>

namespace kernelscope {

struct HomeworkWriter::State {
    const Student& studentOf(std::size_t sheet) const {
        return assignment.students[sheet / assignment.exercises.size()];
    }
    bool hasPageToPaint() const { return sheets.hasPageToPaint() || solutions.hasPageToPaint(); }
    void layOut(const PaperSheet& sheet);

    Assignment assignment;
    QString folder;
    PaperBooklet sheets{toQString(translated("An answer counts as right if each number is within %1% of the "
                                             "exact one. Fractions and roots are welcome.",
                                             decimalText(100 * answerTolerance)))};
    PaperBooklet solutions{{}};
    KeyAndQuiz keyAndQuiz;
    std::optional<PaperSheet> drawn; ///< and not yet laid out
    std::size_t laidOut = 0;
    std::size_t painted = 0;
    std::vector<std::string> unprintable; ///< the ids of students
};

void HomeworkWriter::State::layOut(const PaperSheet& sheet) {
    const Student& student = studentOf(laidOut);
    const std::string title(sheet.worksheet().exercise->title);
    const PaperBlocks setting = sheet.setting(PaperBooklet::textWidth);
    const auto afterSetting = [&setting](PaperBlocks blocks) {
        blocks.insert(blocks.begin(), setting.begin(), setting.end());
        return blocks;
    };
    sheets.add(student, toQString(title), afterSetting(sheet.questions(PaperBooklet::textWidth)));
    solutions.add(student, toQString(translated("Solution: %1", title)),
                  afterSetting(sheet.solutions(PaperBooklet::textWidth)));
    if (++laidOut % assignment.exercises.size() == 0) {
        sheets.endStudent();
        solutions.endStudent();
        if (!isPrintable(student)) {
            unprintable.push_back(student.id);
        }
    }
}

QStringList homeworkFileNames() {
    return {"sheets.pdf", "solutions.pdf", "key.csv", "moodle.xml"};
}

HomeworkWriter::HomeworkWriter(Assignment assignment, QString folder) : state_(std::make_unique<State>()) {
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
    state_->assignment = std::move(assignment);
    state_->folder = std::move(folder);
}

HomeworkWriter::~HomeworkWriter() = default;

std::size_t HomeworkWriter::total() const {
    return state_->assignment.students.size() * state_->assignment.exercises.size();
}

std::size_t HomeworkWriter::painted() const {
    return state_->painted;
}

bool HomeworkWriter::work(Monitor& monitor) {
    State& state = *state_;
    monitor.throwIfCancelled();
    if (state.painted == total()) {
        const QStringList names = homeworkFileNames();
        writeFileSet(state.folder,
                     {{names[0], state.sheets.document()},
                      {names[1], state.solutions.document()},
                      {names[2], state.keyAndQuiz.keyCsv()},
                      {names[3], state.keyAndQuiz.moodleXml()}},
                     monitor);
        return false;
    }
    if (!state.hasPageToPaint()) {
        const Assignment& assignment = state.assignment;
        const Student& student = state.studentOf(state.laidOut);
        const Exercise& exercise = *assignment.exercises[state.laidOut % assignment.exercises.size()];
        const PaperSheet& sheet =
            state.drawn.emplace(worksheetFor(exercise, student.id, assignment.secret), monitor);
        state.keyAndQuiz.add(student, sheet.worksheet());
    }
    return true;
}

// A call lays out one sheet or paints one page, so that the window is never kept waiting.
void HomeworkWriter::paint() {
    State& state = *state_;
    if (const std::optional<PaperSheet> sheet = std::exchange(state.drawn, std::nullopt)) {
        state.layOut(*sheet);
    } else {
        (state.sheets.hasPageToPaint() ? state.sheets : state.solutions).paintPage();
    }
    state.painted = state.laidOut - (state.hasPageToPaint() ? 1 : 0);
    if (state.painted == total()) {
        state.sheets.endPainting();
        state.solutions.endPainting();
    }
}

std::vector<std::string> HomeworkWriter::notes() const {
    std::vector<std::string> notes;
    if (trimmed(state_->assignment.secret).empty()) {
        notes.emplace_back(translated("With no secret, anyone can print the solutions of these sheets."));
    }
    if (const std::vector<std::string>& ids = state_->unprintable; !ids.empty()) {
        const std::string who =
            ids.size() == 1 ? ids.front()
                            : translated("%1 and %2 more", ids.front(), std::to_string(ids.size() - 1));
        notes.push_back(
            translated("No installed font has all the letters for student %1, so the PDFs show empty boxes "
                       "there. Install a font for that script, and set the homework again.",
                       who));
    }
    const std::vector<std::string> aboutMoodle = state_->keyAndQuiz.notes();
    notes.insert(notes.end(), aboutMoodle.begin(), aboutMoodle.end());
    return notes;
}

std::vector<std::string>
writeHomework(const Assignment& assignment, const QString& folder,
              const std::function<void(std::size_t done, std::size_t total)>& onProgress) {
    HomeworkWriter writer(assignment, folder);
    for (Monitor monitor; writer.work(monitor);) {
        const std::size_t before = writer.painted();
        writer.paint();
        if (onProgress && writer.painted() > before) {
            onProgress(writer.painted(), writer.total());
        }
    }
    return writer.notes();
}

} // namespace kernelscope
