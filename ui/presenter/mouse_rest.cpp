#include "ui/presenter/mouse_rest.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>
#include <QWindow>

namespace kernelscope {

MouseRest::MouseRest(QWidget& hall) : QObject(&hall), hall_(hall) {
    timer_.setInterval(2500);
    connect(&timer_, &QTimer::timeout, this, &MouseRest::rest);
}

MouseRest::~MouseRest() {
    setCursorHidden(false);
}

void MouseRest::begin() {
    inHall_ = true;
    qApp->installEventFilter(this);
    wake();
}

void MouseRest::end() {
    qApp->removeEventFilter(this);
    timer_.stop();
    setCursorHidden(false);
}

void MouseRest::setCursorHidden(bool hidden) {
    if (std::exchange(cursorHidden_, hidden) != hidden) {
        hidden ? QGuiApplication::setOverrideCursor(Qt::BlankCursor)
               : QGuiApplication::restoreOverrideCursor();
    }
}

void MouseRest::wake() {
    setCursorHidden(false);
    timer_.start();
    if (std::exchange(resting_, false)) {
        emit changed();
    }
}

void MouseRest::rest() {
    if (resting_ || QGuiApplication::mouseButtons() != Qt::NoButton) {
        return;
    }
    resting_ = true;
    timer_.stop();
    if (inHall_) {
        setCursorHidden(true);
        QToolTip::hideText();
    }
    for (QWidget* part : hall_.findChildren<QWidget*>()) {
        if (part->hasMouseTracking() && part->isVisible()) {
            QEvent leave(QEvent::Leave);
            QCoreApplication::sendEvent(part, &leave);
        }
    }
    emit changed();
}

bool MouseRest::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ToolTip) {
        return resting_ && inHall_;
    }
    if (!watched->isWindowType() ||
        (type != QEvent::MouseMove && type != QEvent::MouseButtonPress && type != QEvent::Wheel)) {
        return false;
    }
    // A window system may report a move when only the picture under the mouse has changed.
    const QPointF place = static_cast<QSinglePointEvent*>(event)->globalPosition();
    if (std::exchange(place_, place) == place && type == QEvent::MouseMove && cursorHidden_) {
        return true;
    }
    inHall_ = watched == hall_.window()->windowHandle();
    inHall_ ? wake() : setCursorHidden(false);
    return false;
}

} // namespace kernelscope
