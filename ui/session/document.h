#pragma once

#include "core/learners/scene.h"
#include "core/training/scene_parameter.h"

#include <QUndoStack>

namespace kernelscope {

using ScenePointer = std::shared_ptr<const Scene>;

using ComparisonPointer = std::shared_ptr<const Comparison>;

/// The open scene, its file and its history. With two panes, "the scene" is that of the active one.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Scene& scene() const { return *scenes_[active_]; }
    /// The scene as it is now, for other threads and for caches. It never changes.
    ScenePointer sharedScene() const { return scenes_[active_]; }
    /// Null for a pane that is not there.
    ScenePointer sharedScene(std::size_t pane) const { return scenes_[pane]; }
    const ComparisonPointer& comparison() const { return comparison_; }

    std::size_t paneCount() const { return comparison_->paneCount(); }
    /// The pane that has the controls. Choosing it is no edit.
    std::size_t activePane() const { return active_; }
    void activate(std::size_t pane);

    /// These two are the only ways to change the scene. `change` gets a copy; if it throws InputError,
    /// nothing happens but `refused`.
    void edit(const QString& description, const std::function<void(Scene&)>& change);
    void editComparison(const QString& description, const std::function<void(Comparison&)>& change);
    void assign(const std::vector<std::pair<SceneParameter, double>>& assignments);
    void setStandardised(bool on);
    /// All edits between these two are one undo step.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return inGesture_; }

    /// Starts afresh, with no history. `source` is the file it came from; only a scene file is ever written
    /// back.
    void reset(Scene scene, const QString& source = {}, bool isSceneFile = false) {
        resetComparison({std::move(scene)}, source, isSceneFile);
    }
    void resetComparison(Comparison comparison, const QString& source = {}, bool isSceneFile = false);
    void markSaved(const QString& path);
    /// The scene is in no file, though nothing was edited.
    void markUnsaved() { history_.resetClean(); }
    /// The scene can be had again at any time, as an example can, so it is no unsaved work.
    void markDisposable();
    /// The scene is no longer that file's, so saving must ask for a name.
    void forgetFile();
    QString source() const { return source_; }
    bool hasSceneFile() const { return hasSceneFile_; }
    bool isModified() const { return !history_.isClean(); }
    /// For work in the background that has no better place to say that it failed.
    std::function<void(const QString& cause)> failureHandler();

    QUndoStack& history() { return history_; }

signals:
    /// The scene, or which pane is active.
    void changed();
    /// A different scene was opened, as opposed to an edit.
    void replaced();
    void gestureEnded();
    void fileStateChanged();
    void refused(const QString& sentence);

private:
    class Swap;

    void show(ComparisonPointer comparison);

    ComparisonPointer comparison_;
    std::array<ScenePointer, mostPanes> scenes_;
    std::size_t active_ = 0;
    QUndoStack history_;
    QString source_;
    bool hasSceneFile_ = false;
    bool inGesture_ = false;
    int gestures_ = 0;
    bool isDisposable_ = false; ///< once the gesture ends
};

} // namespace kernelscope
