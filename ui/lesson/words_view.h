#pragma once

#include "ui/lesson/lesson_player.h"

#include <QWidget>

namespace kernelscope {

/// The current slide's words.
class WordsView : public QWidget {
    Q_OBJECT

public:
    explicit WordsView(LessonPlayer& player, QWidget* parent = nullptr);

    /// The largest type, in pixels. The margins are the widget's own.
    void setTextSize(int size);
    /// For the author, who needs to see the answer too.
    void setRevealsAll(bool all);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Reveal reveal() const { return revealsAll_ ? Reveal::Answer : player_.reveal(); }
    std::size_t pauses() const { return revealsAll_ ? Typeset::allPauses : player_.pausesPassed(); }
    void refresh();

    LessonPlayer& player_;
    int textSize_ = 16;

    bool revealsAll_ = false;
};

} // namespace kernelscope
