#pragma once

#include "ui/lesson/lesson_player.h"

#include <QWidget>

namespace kernelscope {

class Slider;

/// The presenter's bottom line: the place in the lesson and in the run, and the main parameter.
class Footer : public QWidget {
    Q_OBJECT

public:
    Footer(LessonPlayer& player, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    LessonPlayer& player_;
    Slider* slider_;
    QString place_;
    QString hint_;
    Formula value_;
};

} // namespace kernelscope
