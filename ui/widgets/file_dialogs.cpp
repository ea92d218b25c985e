#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace kernelscope {

namespace {

constexpr auto recentKey = "recentFiles";
constexpr int mostRecent = 8;

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

QDir lastFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::current() : QFileInfo(recent.front()).dir();
}

void rememberFile(const QString& path) {
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue(recentKey, recent.mid(0, mostRecent));
}

// Data files are told by their content, and often have no ending.
QString askWhatToOpen(QWidget& window, const QString& title) {
    return QFileDialog::getOpenFileName(
        &window, title, lastFolder().path(),
        QFileDialog::tr("All files (*);;Scenes and lessons (*.kscope *.klesson);;Tables (*.csv *.tsv *.txt "
                        "*.dat *.data *.arff *.libsvm *.xlsx *.ods *.mat *.npy *.npz)"));
}

QString askWhereToWrite(QWidget& window, const QString& title, const QString& source, const QString& ending) {
    const QFileInfo model(source.isEmpty() ? lastFolder().filePath(QFileDialog::tr("scene")) : source);
    const bool wouldReplaceData = model.suffix() == ending && ending != "kscope" && ending != "klesson";
    QFileDialog dialog(&window, title, model.absolutePath(), "*." + ending);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(model.completeBaseName() + (wouldReplaceData ? "-points." : ".") + ending);
    while (dialog.exec() == QDialog::Accepted) {
        // The dialog takes the "v1" of "lecture.v1" for a suffix, and has then not asked about overwriting.
        const QString chosen = dialog.selectedFiles().front();
        QString path = chosen.endsWith("." + ending, Qt::CaseInsensitive) ? chosen : chosen + "." + ending;
        if (path == chosen || !QFileInfo::exists(path)) {
            return path;
        }
        dialog.selectFile(path);
    }
    return {};
}

bool askToSave(QWidget& window, const QString& sentence, const std::function<bool()>& save) {
    QMessageBox question(QMessageBox::NoIcon, QFileDialog::tr("Unsaved Changes"), sentence,
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace kernelscope
