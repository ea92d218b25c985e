#pragma once

#include <QTimer>
#include <QWidget>

namespace kernelscope {

/// Notices when the mouse is parked, and then takes its cursor, its tooltip and what it lit off the wall.
class MouseRest : public QObject {
    Q_OBJECT

public:
    explicit MouseRest(QWidget& hall);
    ~MouseRest() override;

    void begin();
    void end();
    bool isResting() const { return resting_; }
    /// Without waiting for the time to pass.
    void rest();

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void wake();
    void setCursorHidden(bool hidden);

    QWidget& hall_;
    QTimer timer_;
    QPointF place_;
    bool inHall_ = true;
    bool resting_ = false;
    bool cursorHidden_ = false;
};

} // namespace kernelscope
