#include "ui/lesson/lesson_document.h"

#include "core/base/error.h"
#include "ui/lesson/lesson_file.h"

namespace kernelscope {

class LessonDocument::Swap final : public QUndoCommand {
public:
    Swap(LessonDocument& document, const QString& description, State after, bool typing)
        : QUndoCommand(description), document_(document), before_(document.state_), after_(std::move(after)),
          typing_(typing) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }
    int id() const override { return typing_ ? static_cast<int>(before_.current) : -1; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = later->text() == text() ? static_cast<const Swap*>(later)->after_ : after_;
        return later->text() == text();
    }

private:
    void show(const State& state) {
        document_.state_ = state;
        emit document_.changed();
    }

    LessonDocument& document_;
    State before_;
    State after_;
    bool typing_;
};

LessonDocument::LessonDocument() {
    history_.setUndoLimit(500);
    connect(&history_, &QUndoStack::cleanChanged, this, &LessonDocument::fileStateChanged);
}

void LessonDocument::setCurrent(std::size_t index) {
    if (index < size() && std::exchange(state_.current, index) != index) {
        emit changed();
    }
}

void LessonDocument::reset(LessonPointer lesson, const QString& source) {
    state_ = {std::move(lesson), 0};
    source_ = source;
    history_.clear();
    emit changed();
    emit fileStateChanged();
}

void LessonDocument::edit(const QString& description, const Change& change, bool typing) {
    if (!state_.lesson) {
        reset(std::make_shared<const Lesson>());
    }
    const auto next = std::make_shared<Lesson>(*state_.lesson);
    std::size_t index = state_.current;
    try {
        change(*next, index);
        checkLessonLimits(*next);
    } catch (const InputError& error) {
        emit refused(tr("Nothing was changed: %1").arg(error.what()));
        return;
    }
    if (*next != *state_.lesson) {
        history_.push(new Swap(*this, description,
                               {next, std::min(index, std::max<std::size_t>(next->slides.size(), 1) - 1)},
                               typing));
    }
}

void LessonDocument::editSlide(const QString& description, const std::function<void(Slide&)>& change,
                               bool typing) {
    if (slide() != nullptr) {
        edit(
            description, [&change](Lesson& next, std::size_t& index) { change(next.slides[index]); }, typing);
    }
}

void LessonDocument::markSaved(const QString& path) {
    source_ = path;
    history_.setClean();
    emit fileStateChanged();
}

} // namespace kernelscope
