#include "ui/presenter/projector.h"

#include "ui/widgets/controls.h"

#include <QGuiApplication>
#include <QMenu>
#include <QSettings>
#include <QWindow>

namespace kernelscope {

namespace {

constexpr auto projectorKey = "presenter/screen";

QScreen* screenNamed(const QString& name) {
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto found = std::ranges::find(screens, name, &QScreen::name);
    return found == screens.end() || name.isEmpty() ? nullptr : *found;
}

// Screens that overlap mirror each other, so what is on one is on both.
QScreen* screenApartFrom(const QScreen& taken, QScreen* preferred) {
    for (QScreen* screen : QList{preferred} + QGuiApplication::screens()) {
        if (screen != nullptr && !screen->geometry().intersects(taken.geometry())) {
            return screen;
        }
    }
    return nullptr;
}

} // namespace

void moveToScreen(QWidget& window, QScreen& screen, const QRect& geometry) {
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(geometry);
}

Projector::Projector(QObject* parent) : QObject(parent) {
    settling_.setSingleShot(true);
    settling_.setInterval(300);
    connect(&settling_, &QTimer::timeout, this, &Projector::place);
    const auto watch = [this](const QScreen* screen) {
        connect(screen, &QScreen::geometryChanged, this, &Projector::unsettle);
        unsettle();
    };
    std::ranges::for_each(QGuiApplication::screens(), watch);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watch);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Projector::unsettle);
    connect(qGuiApp, &QGuiApplication::primaryScreenChanged, this, &Projector::unsettle);
}

void Projector::addTo(QMenu& menu) {
    QMenu* screens = menu.addMenu(tr("Present &On"));
    connect(&menu, &QMenu::aboutToShow, this, [this, screens] { listScreens(*screens); });
}

void Projector::listScreens(QMenu& menu) {
    menu.clear();
    const QString chosen = QSettings().value(projectorKey).toString();
    const auto add = [&](const QString& title, const QString& name) {
        QAction* action = menu.addAction(title, this, [this, name] { choose(name); });
        action->setCheckable(true);
        action->setChecked(name == chosen);
    };
    add(tr("The Second Screen, If There Is One"), {});
    for (const QScreen* screen : QGuiApplication::screens()) {
        const QSize size = screen->size() * screen->devicePixelRatio();
        add(tr("%1, %2×%3")
                .arg(menuText(screen->name() + ' ' + screen->model()), QString::number(size.width()),
                     QString::number(size.height())),
            screen->name());
    }
    if (!chosen.isEmpty() && screenNamed(chosen) == nullptr) {
        add(tr("%1, not plugged in").arg(menuText(chosen)), chosen);
    }
}

void Projector::choose(const QString& name) {
    QSettings().setValue(projectorKey, name);
    place();
}

void Projector::swapScreens() {
    if (const QScreen* other = laptop()) {
        emit unsettled();
        choose(other->name());
    }
}

QScreen* Projector::wall() const {
    if (QScreen* chosen = screenNamed(QSettings().value(projectorKey).toString())) {
        return chosen;
    }
    QScreen* primary = QGuiApplication::primaryScreen();
    QScreen* second = primary != nullptr ? screenApartFrom(*primary, screenNamed(home_)) : nullptr;
    return second != nullptr ? second : primary;
}

QScreen* Projector::laptop() const {
    const QScreen* taken = window_ != nullptr ? wall() : nullptr;
    return taken != nullptr ? screenApartFrom(*taken, screenNamed(home_)) : nullptr;
}

void Projector::begin(QWidget& window) {
    window_ = &window;
    home_ = window.screen()->name();
    stateBefore_ = window.windowState();
    geometryBefore_ = window.normalGeometry().translated(-window.screen()->geometry().topLeft());
    moved_ = false;
    if (wall() == window.screen()) {
        window.setWindowState(stateBefore_ | Qt::WindowFullScreen);
        emit placed();
    } else {
        place();
    }
}

void Projector::end() {
    settling_.stop();
    QWidget& window = *std::exchange(window_, nullptr);
    QScreen* home = screenNamed(home_);
    home = home != nullptr ? home : QGuiApplication::primaryScreen();
    if (moved_ && home != nullptr) {
        const QRect room = home->availableGeometry();
        QRect geometry = geometryBefore_.translated(home->geometry().topLeft());
        if (!room.contains(geometry)) {
            geometry.setSize(geometry.size().boundedTo(room.size()));
            geometry.moveCenter(room.center());
        }
        // A window that began by presenting, or that fills the height, has left no room for its title bar.
        if (geometry.top() <= room.top()) {
            geometry.moveTop(room.top() + 30);
        }
        moveToScreen(window, *home, geometry);
    }
    window.setWindowState(stateBefore_);
    emit placed();
}

// Plugging a screen in brings several changes, one after the other.
void Projector::unsettle() {
    if (window_ != nullptr) {
        moved_ = true;
        emit unsettled();
        settling_.start();
    }
}

void Projector::place() {
    QScreen* screen = window_ != nullptr ? wall() : nullptr;
    if (screen == nullptr) {
        return;
    }
    if (window_->geometry() != screen->geometry() || !window_->isFullScreen()) {
        moved_ = true;
        moveToScreen(*window_, *screen, screen->geometry());
        window_->setWindowState(Qt::WindowFullScreen);
    }
    emit placed();
}

} // namespace kernelscope
