#pragma once

#include "ui/lesson/lesson.h"

#include <QUndoStack>

namespace kernelscope {

/// The open lesson, its file and its history, and the slide that it is at.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Lesson&, std::size_t& current)>;

    LessonDocument();

    /// Null while none is open. It never changes.
    const LessonPointer& lesson() const { return state_.lesson; }
    std::size_t size() const { return state_.lesson ? state_.lesson->slides.size() : 0; }
    std::size_t current() const { return state_.current; }
    /// Null if there is none.
    const Slide* slide() const { return size() > 0 ? &state_.lesson->slides[state_.current] : nullptr; }
    void setCurrent(std::size_t index);

    /// With no history. `source` is the file to save it to, if there is one.
    void reset(LessonPointer lesson, const QString& source = {});
    /// `change` gets a copy. With `typing`, it joins the edit before, if that was the same typing on this
    /// slide.
    void edit(const QString& description, const Change& change, bool typing = false);
    void editSlide(const QString& description, const std::function<void(Slide&)>& change,
                   bool typing = false);

    QString source() const { return source_; }
    void markSaved(const QString& path);
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

signals:
    /// The lesson, or which slide is the current one.
    void changed();
    void fileStateChanged();
    void refused(const QString& sentence);

private:
    struct State {
        LessonPointer lesson;
        std::size_t current = 0;
    };
    class Swap;

    State state_;
    QUndoStack history_;
    QString source_;
};

} // namespace kernelscope
