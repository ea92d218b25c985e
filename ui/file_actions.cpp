#include "ui/file_actions.h"

#include "core/io/scene_file.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace kernelscope {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int mostRecent = 8;

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

QDir lastFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::current() : QFileInfo(recent.front()).dir();
}

} // namespace

FileActions::FileActions(Document& document, QWidget& window) : document_(document), window_(window) {}

void FileActions::addTo(QMenu& menu) {
    menu.addAction(tr("&New"), QKeySequence::New, this, &FileActions::startNew);
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileActions::chooseAndOpen);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, &FileActions::save);
    menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileActions::saveAs);
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

void FileActions::remember(const QString& path) {
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue(recentKey, recent.mid(0, mostRecent));
}

bool FileActions::mayDiscard() {
    emit aboutToUseScene();
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved Changes"),
                         tr("This scene has changes that are not saved. Save them first?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

// The kernel and learner stay, since the lecturer is about to try them on new points.
void FileActions::startNew() {
    if (mayDiscard()) {
        document_.reset({{}, document_.scene().kernel, document_.scene().learner});
    }
}

void FileActions::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(&window_, tr("Open"), lastFolder().path(),
                                     tr("Scenes and tables (*.kscope *.csv *.tsv *.txt);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileActions::open(const QString& path) {
    const auto read = [this, path](JobLane::Job& job) {
        try {
            job.post([this, path, opened = openFile(path)] {
                // Saving now may rewrite the very file that was read, which would leave `opened` out of date.
                const bool wasModified = document_.isModified();
                if (!mayDiscard()) {
                    return;
                }
                if (!wasModified || document_.isModified() ||
                    QFileInfo(document_.source()) != QFileInfo(path)) {
                    document_.reset(opened.scene, path, !opened.columns);
                }
                remember(path);
            });
        } catch (const InputError& error) {
            job.post([this, sentence = QString(error.what())] { emit failed(sentence); });
        }
    };
    reader_.submit(read, JobLane::Urgency::Replace);
}

bool FileActions::save() {
    emit aboutToUseScene();
    return document_.hasSceneFile() ? saveTo(document_.source()) : saveAs();
}

bool FileActions::saveAs() {
    emit aboutToUseScene();
    const QFileInfo source(document_.source().isEmpty() ? lastFolder().filePath(tr("scene"))
                                                        : document_.source());
    QFileDialog dialog(&window_, tr("Save As"), source.absolutePath(), tr("Scenes (*.kscope)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("kscope");
    dialog.selectFile(source.completeBaseName() + ".kscope");
    while (dialog.exec() == QDialog::Accepted) {
        // The dialog takes the "v1" of "lecture.v1" for a suffix, and has then not asked about overwriting.
        const QString chosen = dialog.selectedFiles().front();
        const QString path = chosen.endsWith(".kscope", Qt::CaseInsensitive) ? chosen : chosen + ".kscope";
        if (path == chosen || !QFileInfo::exists(path)) {
            return saveTo(path);
        }
        dialog.selectFile(path);
    }
    return false;
}

bool FileActions::saveTo(const QString& path) {
    try {
        saveScene(document_.scene(), path);
    } catch (const WriteError& error) {
        emit failed(tr("%1 Your work is still here: try Save As.").arg(error.what()));
        return false;
    }
    document_.markSaved(path);
    remember(path);
    emit saved();
    return true;
}

} // namespace kernelscope
