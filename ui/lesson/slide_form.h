#pragma once

#include "ui/lesson/lesson_player.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace kernelscope {

struct Snippet;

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
    QPushButton* makePictureButton();
    void insert(const Snippet& snippet);
    void showHints(Notation notation);
    void write(const QString& name, QString SlideWords::* member, const QString& text);
    void refresh();

    LessonPlayer& player_;
    LessonDocument& lessons_;
    std::vector<std::pair<QLineEdit*, QString SlideWords::*>> lines_;
    QPlainTextEdit* text_;
    QComboBox* presses_ = nullptr;
    QSpinBox* until_ = nullptr;
    QComboBox* tunable_ = nullptr;
    QCheckBox* textAlone_;
    QPushButton* picture_ = nullptr;
    QLineEdit* lastLine_ = nullptr; ///< the question, the answer or the notes, if that was typed in last
};

} // namespace kernelscope
