#pragma once

#include <QScreen>
#include <QTimer>
#include <QWidget>

class QMenu;

namespace kernelscope {

/// Chooses the screen that the room sees, and keeps the window on it as screens come and go.
class Projector : public QObject {
    Q_OBJECT

public:
    explicit Projector(QObject* parent);

    /// A submenu that lists the screens. The choice is kept between sessions.
    void addTo(QMenu& menu);

    /// Fills the projector's screen with the window.
    void begin(QWidget& window);
    /// Puts the window back where it was.
    void end();
    /// A screen that the room does not see, or null.
    QScreen* laptop() const;
    void swapScreens();

signals:
    /// The screens are changing, and the laptop's window could land before the room.
    void unsettled();
    void placed();

private:
    QScreen* wall() const;
    void choose(const QString& name);
    void listScreens(QMenu& menu);
    void unsettle();
    void place();

    QWidget* window_ = nullptr; ///< while presenting
    QString home_;              ///< the name of the screen that it came from
    QRect geometryBefore_;      ///< from that screen's corner
    Qt::WindowStates stateBefore_;
    bool moved_ = false;
    QTimer settling_;
};

/// Takes a window out of its maximised or full state, in which it could not be moved, and to this screen.
void moveToScreen(QWidget& window, QScreen& screen, const QRect& geometry);

} // namespace kernelscope
