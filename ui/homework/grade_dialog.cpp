#include "ui/homework/grade_dialog.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/homework_files.h"
#include "ui/style/theme.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>

namespace kernelscope {

GradeDialog::GradeDialog(QWidget* parent) : LecturerDialog(tr("Grade Answers"), parent) {
    answers_ = addPathRow(tr("Answers"), tr("A table like key.csv, or one with a column for each question"),
                          [this] { return askForTable(tr("Choose the Answers")); });
    addRosterRow(tr("Optional: with it, unknown and absent students are named"));
    addSecretRow(tr("The one that the homework was set with, letter for letter."));
    marks_ = addPathRow(tr("Marks"), tr("marks.csv, beside the answers"), [this] {
        return QFileDialog::getSaveFileName(this, tr("Choose the File for the Marks"), marksPath(), "*.csv",
                                            nullptr, QFileDialog::DontConfirmOverwrite);
    });
    endRows(tr("Grade"));
}

QString GradeDialog::marksPath() const {
    const QString named = pathIn(*marks_);
    return named.isEmpty() ? QFileInfo(pathIn(*answers_)).dir().filePath("marks.csv") : named;
}

void GradeDialog::checkFields() const {
    if (pathIn(*answers_).isEmpty()) {
        throw InputError(tr("Choose the file of answers.").toStdString());
    }
}

void GradeDialog::start(const Assignment& assignment) {
    const QString answers = pathIn(*answers_);
    const QString marks = marksPath();
    checkIsNoInput(marks, {answers, rosterPath()});
    if (!mayReplace({marks})) {
        giveUp();
        return;
    }
    inBackground([this, assignment, answers, marks](Monitor& monitor) -> Next {
        const auto count = [this](std::size_t done, std::size_t total) {
            if (done % (1 + total / 100) == 0) {
                QMetaObject::invokeMethod(
                    this, [this, done, total] { showProgress(done, total); }, Qt::QueuedConnection);
            }
        };
        const GradedFile graded = gradeFile(answers, assignment, {}, monitor, count);
        monitor.throwIfCancelled();
        writeFile(marks, graded.marksCsv);
        return [this, graded, marks] {
            finish(tr("%1\nWrote %2.").arg(toQString(graded.summary), QDir::toNativeSeparators(marks)),
                   graded.notes);
        };
    });
}

} // namespace kernelscope
