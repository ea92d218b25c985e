#pragma once

#include "ui/lesson/lesson_player.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace kernelscope {

class SlideForm;
class WordsView;

/// The open lesson, along the bottom of the window: its slides, the current one's words, and the editor.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(LessonPlayer& player);

    /// Adds what the window shows as a slide, and asks for its title.
    void addSlide();

signals:
    void wantsToPresent();
    void wantsToSave();
    void wantsToClose();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSlideList();
    QWidget* makeWords();
    QHBoxLayout* makeButtons();
    void setEditing(bool editing);
    void fitHeight();
    void removeSlide();
    void shiftSlide(int by);
    void refresh();
    void showProblem();

    LessonPlayer& player_;
    LessonDocument& lessons_;
    QLineEdit* title_;
    QListWidget* list_;
    SlideForm* form_;
    WordsView* words_;
    QLabel* problem_;
    QPushButton* edit_ = nullptr;
    QWidget* editButtons_ = nullptr;
    QWidget* slideList_ = nullptr;
    std::vector<std::pair<QPushButton*, std::function<bool()>>> conditions_;
};

} // namespace kernelscope
