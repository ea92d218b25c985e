#pragma once

#include "core/io/open_file.h"
#include "ui/lesson/lesson.h"
#include "ui/session/autosave.h"
#include "ui/session/document.h"
#include "ui/session/session.h"
#include "ui/widgets/notice.h"
#include "ui/window/table_actions.h"

class QMenu;
class QMimeData;
class QWidget;

namespace kernelscope {

/// New, Open, Paste, Save, the recent files, and work left by a crash. Whatever fails, the open scene stays
/// as it was.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, QWidget& window);

    void addTo(QMenu& menu);
    /// No points, the linear kernel and a hard margin. It can be undone.
    void startCalculation();
    /// Reads off the UI thread, and asks about unsaved work only once the file has proved good.
    void open(const QString& path);
    void readLesson(const QString& path, const std::function<void(const LessonPointer&)>& receive);
    /// Save goes to this first, which returns whether a lesson is open. The scene is then saved only if it
    /// has a file.
    void shareSave(std::function<bool()> saveLesson) { saveLesson_ = std::move(saveLesson); }
    /// Whether there is a file or text in it.
    static bool canTake(const QMimeData& offered);
    /// Opens a file that was dropped or pasted. Text replaces the points, and can be undone.
    void take(const QMimeData& offered);
    TableActions& table() { return table_; }
    /// Asks, if there is unsaved work. False if the user cancels, or the save fails.
    bool mayDiscard();
    /// Begins to keep unsaved work in this folder, and offers any that a crash left there.
    void startAutosave(const QString& folder);
    bool isIdle() const { return reader_.isIdle() && table_.isIdle() && (!autosave_ || autosave_->isIdle()); }

signals:
    void failed(const QString& sentence);
    void informed(const QString& sentence, const std::vector<Notice::Action>& actions);
    void saved();
    void calculationStarted();
    /// What was opened, dropped or pasted is a lesson. The path is empty if it was no file.
    void lessonRead(const LessonPointer& lesson, const QString& path);
    /// The points are others now, somewhere else on the plane.
    void pointsReplaced();
    /// A value that is still being typed must be entered now.
    void aboutToUseScene();

private:
    using Receiver = std::function<void(const OpenedFile&)>;

    void read(const QString& name, const std::function<FileContents()>& source, Purpose purpose,
              const Receiver& receive);
    /// Shows a file that has been read. Only a scene file is ever saved back to its `source`.
    void show(const OpenedFile& opened, const QString& source, bool isSceneFile);
    void startNew();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void fillRecentMenu(QMenu& menu);
    void offerRecovery();

    Session& session_;
    Document& document_;
    QWidget& window_;
    TableActions table_;
    std::unique_ptr<Autosave> autosave_;
    std::function<bool()> saveLesson_;
    LatestJobRunner reader_{
        [this](const QString& cause) { emit failed(tr("The file could not be read: %1").arg(cause)); }};
};

} // namespace kernelscope
