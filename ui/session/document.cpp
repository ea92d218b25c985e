#include "ui/session/document.h"

namespace kernelscope {

class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, ScenePointer after)
        : QUndoCommand(description), document_(document), before_(document.scene_), after_(std::move(after)),
          gesture_(document.inGesture_ ? document.gestures_ : -1) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }
    int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Swap*>(later)->after_;
        return true;
    }

private:
    void show(const ScenePointer& scene) {
        document_.scene_ = scene;
        emit document_.changed();
    }

    Document& document_;
    ScenePointer before_;
    ScenePointer after_;
    int gesture_;
};

Document::Document() {
    history_.setUndoLimit(200); // 240 MB at the limit on points
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::edit(const QString& description, const std::function<void(Scene&)>& change) {
    auto next = std::make_shared<Scene>(*scene_);
    try {
        change(*next);
        next->data.ensureTwoClasses();
    } catch (const InputError& error) {
        emit refused(tr("Nothing was changed: %1").arg(error.what()));
        return;
    }
    if (*next != *scene_) {
        history_.push(new Swap(*this, description, std::move(next)));
    }
}

void Document::assign(const std::vector<std::pair<SceneParameter, double>>& assignments) {
    edit(tr("Change Parameter"), [&assignments](Scene& scene) {
        for (const auto& [tunable, value] : assignments) {
            // A view may still show the parameters of the scene before.
            if (std::ranges::count(tunableParameters(scene), tunable) +
                    std::ranges::count(kernelParameters(scene.kernel), tunable) >
                0) {
                tunable.set(scene, value);
            }
        }
        parseKernel(scene.kernel.text()); // refuses what a saved scene could not open again
    });
}

void Document::setStandardised(bool on) {
    edit(on ? tr("Standardise") : tr("Restore the Units"),
         [on](Scene& scene) { scene.data.setStandardised(on); });
}

void Document::beginGesture() {
    inGesture_ = true;
    ++gestures_;
}

void Document::endGesture() {
    if (std::exchange(inGesture_, false)) {
        emit gestureEnded();
    }
}

void Document::reset(Scene scene, const QString& source, bool isSceneFile) {
    scene.data.ensureTwoClasses();
    scene_ = std::make_shared<Scene>(std::move(scene));
    source_ = source;
    hasSceneFile_ = isSceneFile;
    history_.clear();
    emit replaced();
    emit changed();
    emit fileStateChanged();
}

void Document::forgetFile() {
    source_.clear();
    hasSceneFile_ = false;
    emit fileStateChanged();
}

void Document::markSaved(const QString& path) {
    source_ = path;
    hasSceneFile_ = true;
    history_.setClean();
    emit fileStateChanged();
}

} // namespace kernelscope
