#pragma once

#include "ui/lesson/lesson_player.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace kernelscope {

/// The fields of the current slide: its words, and what the presses and the slider do.
class SlideForm : public QWidget {
    Q_OBJECT

public:
    explicit SlideForm(LessonPlayer& player);

    void focusTitle();

private:
    QLineEdit* makeLine(const QString& name, QString SlideWords::* member);
    QWidget* makeSettingsRow();
    QPushButton* makeInsertButton();
    void write(const QString& name, QString SlideWords::* member, const QString& text);
    void refresh();
    void showProblem();

    LessonPlayer& player_;
    LessonDocument& lessons_;
    std::vector<std::pair<QLineEdit*, QString SlideWords::*>> lines_;
    QPlainTextEdit* text_;
    QComboBox* presses_ = nullptr;
    QSpinBox* until_ = nullptr;
    QComboBox* tunable_ = nullptr;
    QLabel* problem_;
    QLineEdit* lastLine_ = nullptr; ///< the question or the answer, if that was typed in last
};

} // namespace kernelscope
