#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace kernelscope {

class PaintedButton;
class Slider;

/// Play, step and scrub; and Stop, while training takes long.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    explicit TransportBar(Session& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButtons(QHBoxLayout& row);
    void addMenus(QHBoxLayout& row);
    void showState();
    void addPairPicker();
    void showPosition();

    Session& session_;
    Playback& playback_;
    std::vector<PaintedButton*> backButtons_;
    std::vector<PaintedButton*> forwardButtons_;
    PaintedButton* play_ = nullptr;
    QLabel* position_;
    Slider* timeline_;
    QPushButton* stride_;
    QPushButton* speed_;
    QPushButton* stop_;
    QPushButton* pair_ = nullptr;
};

} // namespace kernelscope
