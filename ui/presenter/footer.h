#pragma once

#include "ui/lesson/lesson_player.h"

#include <QWidget>

namespace kernelscope {

class InkButtons;
class InkSheet;
class Slider;
class Typeset;

/// The presenter's bottom line: the place in the lesson and in the run, the ink's buttons, and the main
/// parameter.
class Footer : public QWidget {
    Q_OBJECT

public:
    Footer(LessonPlayer& player, InkSheet& ink, QWidget* parent);

    void setHint(const QString& hint);
    /// As in `InkButtons`.
    void setQuiet(bool quiet);
    /// In pixels.
    int textSize() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void arrange();
    Typeset typesetValue() const;

    LessonPlayer& player_;
    Slider* slider_;
    InkButtons* buttons_;
    QString place_;
    QString hint_;
    Formula value_;
};

} // namespace kernelscope
