#include "ui/homework/set_homework_dialog.h"

#include "core/base/error.h"
#include "core/io/homework_files.h"
#include "ui/homework/homework_writer.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>

namespace kernelscope {

SetHomeworkDialog::SetHomeworkDialog(QWidget* parent) : LecturerDialog(tr("Set Homework"), parent) {
    addRosterRow(tr("A table with a column of ids, and perhaps one of names"));
    addSecretRow(tr("The numbers depend on it. Whoever knows it can print the solutions, and without one any "
                    "student can. Keep it for grading: it is saved nowhere."));
    folder_ = addPathRow(tr("Folder"), tr("For %1").arg(homeworkFileNames().join(", ")), [this] {
        return QFileDialog::getExistingDirectory(this, tr("Choose the Folder"),
                                                 rosterPath().isEmpty() ? lastFolder().path()
                                                                        : QFileInfo(rosterPath()).path());
    });
    endRows(tr("Write the Files"));
}

void SetHomeworkDialog::checkFields() const {
    if (rosterPath().isEmpty()) {
        throw InputError(tr("Choose a roster.").toStdString());
    }
    if (pathIn(*folder_).isEmpty()) {
        throw InputError(tr("Choose a folder for the files.").toStdString());
    }
}

void SetHomeworkDialog::start(const Assignment& assignment) {
    const QDir folder(pathIn(*folder_));
    QStringList paths;
    for (const QString& name : homeworkFileNames()) {
        paths << folder.filePath(name);
        checkIsNoInput(paths.back(), {rosterPath()});
    }
    checkHomework(assignment, folder.path());
    if (!mayReplace(paths)) {
        giveUp();
        return;
    }
    inBackground([this, assignment, path = folder.path()](Monitor& monitor) -> Next {
        const auto onProgress = [this](std::size_t done, std::size_t total) {
            QMetaObject::invokeMethod(this, [this, done, total] { showProgress(done, total); });
        };
        return [this, path, notes = writeHomework(assignment, path, onProgress, monitor)] {
            finish(tr("Wrote %1 in %2. Only sheets.pdf is for the students.")
                       .arg(homeworkFileNames().join(", "), QDir::toNativeSeparators(path)),
                   notes);
        };
    });
}

} // namespace kernelscope
