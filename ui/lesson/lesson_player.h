#pragma once

#include "ui/lesson/lesson_document.h"
#include "ui/lesson/slide_text.h"
#include "ui/session/session.h"

#include <deque>

namespace kernelscope {

/// Puts the current slide on show, and turns a clicker's presses into steps, answers and slides. With no
/// lesson open, the presses only step.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    explicit LessonPlayer(Session& session);

    LessonDocument& lessons() { return lessons_; }
    Session& session() { return session_; }

    void forward() { press(Press::Forward); }
    /// To exactly what was on show before the last `forward`.
    void backward() { press(Press::Back); }
    /// From its beginning, even if it is the current one.
    void showSlide(std::size_t index);

    /// Makes what is on show now the script, for presenting without a lesson.
    void markScript();
    /// The scene is no longer the script's.
    bool isImprovising() const;
    /// That, or the canvas has been panned or zoomed.
    bool isOffScript() const;
    /// Takes back the improvisation, and goes on where the script was left.
    void returnToScript();

    /// While a lesson is edited, changes to the scene are work, and not an improvisation.
    bool isEditing() const { return editing_; }
    void setEditing(bool editing) { editing_ = editing; }
    /// The last changed scene that another slide replaced is kept, and can be put back under its own slide.
    bool hasReplacedEdits() const { return replacedEdits_.scene != nullptr; }
    void bringBackEdits();

    /// These take what the window shows now.
    void addSlide();
    /// While the answer's picture is on show, that is what it replaces.
    void updateSlide();
    /// It becomes the picture that comes with the answer.
    void updateRevealed();

    /// The slide's words with the numbers of the latest frame.
    const FilledWords& words() const { return words_; }
    Reveal reveal() const;
    std::size_t pausesPassed() const { return pausesPassed_; }
    /// The number that the presenter's slider changes.
    std::optional<SceneParameter> mainParameter() const;
    /// To the next round value up, or down.
    void changeParameter(int direction);
    void nextParameter();
    bool isIdle() const { return waiting_.empty() && runner_.isIdle(); }

signals:

    /// The words, or how much of them is revealed.
    void changed();
    /// A slide has replaced edits that are in no slide. `wasWork` unless they were only tried out.
    void replacedEdits(bool wasWork);

private:
    enum class Press { Forward, Back };

    void press(Press which);
    void takePresses();
    void advance();
    void retreat();
    Moment endOfSlide() const;
    bool hasStepsLeft() const;
    void followLesson();
    void enterSlide();
    void enterPicture(const SetupPointer& setup, std::optional<Moment> moment);
    bool showsRevealed() const;
    void setAnswered(bool answered);
    void showSetup(std::optional<Moment> moment);
    SetupPointer adoptWindow();
    void refill();

    Session& session_;

    LessonDocument lessons_;
    SetupPointer script_;        ///< what was last put on show
    std::optional<Moment> mark_; ///< how far the script has come
    struct {
        ComparisonPointer scene;
        SetupPointer from;
    } replacedEdits_;
    bool editing_ = false;

    FilledWords words_;
    /// The worker's own: the last slide that was revealed, and its `wordsBeforeReveal`.
    std::pair<Slide, std::optional<FilledWords>> beforeReveal_;
    std::size_t parameterChanges_ = 0;
    std::size_t pausesPassed_ = 0;
    bool answered_ = false;
    bool arrivingFromBehind_ = false;
    std::deque<Press> waiting_; ///< for the run that they step through
    LatestJobRunner runner_{session_.document().failureHandler()};
};

} // namespace kernelscope
