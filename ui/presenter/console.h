#pragma once

#include "ui/export/figure.h"
#include "ui/lesson/lesson_player.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace kernelscope {

class NextSlide;
class NotesView;

/// The window on the laptop while the room sees the slide: the notes, the next slide and the time.
class LecturerConsole : public QWidget {
    Q_OBJECT

public:
    /// `elapsed` has run since the lecture began.
    LecturerConsole(LessonPlayer& player, const QWidget& hall, QElapsedTimer& elapsed);

    void setHint(const QString& hint);
    bool isIdle() const { return !previewWait_.isActive() && runner_.isIdle(); }

signals:
    void wantsOtherScreen();
    void wantsToEnd();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// What the picture of the next slide depends on.
    struct Preview {
        LessonPointer lesson;
        std::size_t index = 0;
        const Theme* theme = nullptr;

        bool operator==(const Preview&) const = default;
    };

    void refresh();
    void showTime();
    void preparePreview();

    LessonPlayer& player_;
    const QWidget& hall_;
    QElapsedTimer& elapsed_;
    QLabel* place_;
    QLabel* clock_;
    QLabel* stopwatch_;
    QLabel* hint_;
    QLabel* nextTitle_;
    NotesView* notes_;
    NextSlide* next_;
    Preview preview_;
    FigurePainter figures_;
    QTimer ticker_;
    QTimer previewWait_;
    LatestJobRunner runner_;
};

} // namespace kernelscope
