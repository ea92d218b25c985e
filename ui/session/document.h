#pragma once

#include "core/learners/scene.h"
#include "core/training/scene_parameter.h"

#include <QUndoStack>

namespace kernelscope {

using ScenePointer = std::shared_ptr<const Scene>;

/// The open scene, its file and its history.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Scene& scene() const { return *scene_; }
    /// The scene as it is now, for other threads and for caches. It never changes.
    ScenePointer snapshot() const { return scene_; }

    /// The only way to change the scene. `change` gets a copy; if it throws InputError, nothing happens but
    /// `refused`.
    void edit(const QString& description, const std::function<void(Scene&)>& change);
    void assign(const std::vector<std::pair<SceneParameter, double>>& assignments);
    void setStandardised(bool on);
    /// All edits between these two are one undo step.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return inGesture_; }

    /// Starts afresh, with no history. `source` is the file it came from; only a scene file is ever written
    /// back.
    void reset(Scene scene, const QString& source = {}, bool isSceneFile = false);
    void markSaved(const QString& path);
    /// The scene is in no file, though nothing was edited.
    void markUnsaved() { history_.resetClean(); }
    /// The scene is no longer that file's, so saving must ask for a name.
    void forgetFile();
    QString source() const { return source_; }
    bool hasSceneFile() const { return hasSceneFile_; }
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

signals:
    void changed();
    /// A different scene was opened, as opposed to an edit.
    void replaced();
    void gestureEnded();
    void fileStateChanged();
    void refused(const QString& sentence);

private:
    class Swap;

    ScenePointer scene_ = std::make_shared<Scene>();
    QUndoStack history_;
    QString source_;
    bool hasSceneFile_ = false;
    bool inGesture_ = false;
    int gestures_ = 0;
};

} // namespace kernelscope
