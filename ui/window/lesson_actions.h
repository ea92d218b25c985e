#pragma once

#include "ui/lesson/lesson_player.h"
#include "ui/session/autosave.h"

class QMenu;

namespace kernelscope {

enum class Answers;

class ExportActions;
class FileActions;
class Notice;

/// Opening, saving and closing lessons, their handouts, and those that a crash left unsaved.
class LessonActions : public QObject {
    Q_OBJECT

public:
    LessonActions(LessonPlayer& player, FileActions& files, ExportActions& exports, QWidget& canvas);

    /// The built-in lessons.
    void addLibraryTo(QMenu& menu);
    void addFileItemsTo(QMenu& menu);

    /// Asks about unsaved work first. `source` is the file that it may be saved back to.
    bool open(const LessonPointer& lesson, const QString& source);
    bool save();
    void close();
    /// Asks, if the lesson has unsaved changes. False if the user cancels, or the save fails.
    bool mayDiscard();

    void startAutosave(const QString& folder);
    bool isIdle() const { return !autosave_ || autosave_->isIdle(); }

private:
    /// The scene on show differs from the slide that is being edited.
    bool hasLooseEdits() const;
    void bringBackEdits();
    bool updateAndSave();
    bool saveAs();
    bool saveTo(const QString& path);
    QString nameToSuggest() const;
    void exportHandout(Answers answers);
    void offerRecovery();

    LessonPlayer& player_;
    LessonDocument& lessons_;
    FileActions& files_;
    ExportActions& exports_;
    QWidget& canvas_;
    Notice* notice_;
    bool owesEdits_ = false; ///< another slide replaced such work, and the user has not yet said what to do
    std::unique_ptr<Autosave> autosave_;
};

} // namespace kernelscope
