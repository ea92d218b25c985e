#include "ui/session/document.h"

#include "core/learners/data_scale.h"

namespace kernelscope {

class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, ComparisonPointer after)
        : QUndoCommand(description), document_(document), before_(document.comparison_),
          after_(std::move(after)), gesture_(document.inGesture_ ? document.gestures_ : -1) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }
    int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Swap*>(later)->after_;
        setObsolete(after_->scene.data.hasItems() && *after_ == *before_); // as after Escape in a word
        return true;
    }

private:
    void show(const ComparisonPointer& comparison) {
        document_.show(comparison);
        emit document_.changed();
    }

    Document& document_;
    ComparisonPointer before_;
    ComparisonPointer after_;
    int gesture_;
};

Document::Document() {
    show(std::make_shared<Comparison>());
    history_.setUndoLimit(200); // 400 MB at the limit on points
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::show(ComparisonPointer comparison) {
    comparison_ = std::move(comparison);
    scenes_ = {ScenePointer(comparison_, &comparison_->scene),
               comparison_->beside ? std::make_shared<Scene>(comparison_->sceneOf(1)) : nullptr};
    active_ = std::min(active_, paneCount() - 1);
}

void Document::activate(std::size_t pane) {
    if (pane < paneCount() && std::exchange(active_, pane) != pane) {
        emit changed();
    }
}

void Document::edit(const QString& description, const std::function<void(Scene&)>& change) {
    editComparison(description, [&](Comparison& comparison) {
        if (active_ == 0) {
            change(comparison.scene);
            return;
        }
        Scene second = comparison.sceneOf(active_);
        change(second);
        comparison.beside = {second.kernel, second.learner};
        comparison.scene.data = std::move(second.data);
    });
}

void Document::editComparison(const QString& description, const std::function<void(Comparison&)>& change) {
    auto next = std::make_shared<Comparison>(*comparison_);
    try {
        change(*next);
        next->scene.data.ensureTwoClasses();
        if (next->scene.data.kind() != comparison_->scene.data.kind()) {
            suitKernels(*next);
        }
        checkFit(next->scene.kernel, next->scene.data.kind());
        if (const std::optional<ModelChoice>& beside = next->beside) {
            checkFit(beside->kernel, next->scene.data.kind());
        }
        fitWidths(*next);
    } catch (const InputError& error) {
        emit refused(tr("Nothing was changed: %1").arg(error.what()));
        return;
    }
    if (*next != *comparison_) {
        history_.push(new Swap(*this, description, std::move(next)));
    }
}

void Document::assign(const std::vector<std::pair<SceneParameter, double>>& assignments) {
    edit(tr("Change Parameter"), [&assignments](Scene& scene) {
        for (const auto& [tunable, value] : assignments) {
            // A view may still show the parameters of the scene before.
            if (tunable.entry == &scene.learner.entry() ||
                std::ranges::count(kernelParameters(scene.kernel), tunable) > 0) {
                tunable.set(scene, value);
            }
        }
        parseKernel(scene.kernel.text()); // refuses what a saved scene could not open again
    });
}

void Document::setStandardised(bool on) {
    editComparison(on ? tr("Standardise") : tr("Restore the Units"), [on](Comparison& comparison) {
        releaseWidths(comparison);
        comparison.scene.data.setStandardised(on);
    });
}

void Document::beginGesture() {
    inGesture_ = true;
    ++gestures_;
}

void Document::endGesture() {
    if (std::exchange(inGesture_, false)) {
        if (std::exchange(isDisposable_, false)) {
            history_.setClean();
        }
        emit gestureEnded();
    }
}

void Document::resetComparison(Comparison comparison, const QString& source, bool isSceneFile) {
    comparison.scene.data.ensureTwoClasses();
    suitKernels(comparison);
    fitWidths(comparison);
    show(std::make_shared<Comparison>(std::move(comparison)));
    source_ = source;
    hasSceneFile_ = isSceneFile;
    history_.clear();
    emit replaced();
    emit changed();
    emit fileStateChanged();
}

std::function<void(const QString&)> Document::failureHandler() {
    return [this](const QString& cause) {
        emit refused(tr("The scene is as it was, but some work on it failed: %1").arg(cause));
    };
}

// A clean state in the middle of a gesture would split its undo step.
void Document::markDisposable() {
    if (inGesture_) {
        isDisposable_ = true;
    } else {
        history_.setClean();
    }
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
