#include "tests/monkey/monkey.h"

#include "ui/views/canvas/decision_view.h"
#include "ui/views/common/content_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDeadlineTimer>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QTest>

namespace kernelscope::testing {

// Menus and dialogs run an event loop of their own, so a timer sees to them.
Monkey::Monkey(MainWindow& window, std::uint64_t seed) : window_(window), random_(seed) {
    QObject::connect(&answering_, &QTimer::timeout, &answering_,
                     [this] { QTimer::singleShot(0, &answering_, [this] { answerWhatIsOpen(); }); });
    answering_.start(2);
}

void Monkey::answerWhatIsOpen() {
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        const auto* question = qobject_cast<QMessageBox*>(dialog);
        QAbstractButton* discard = question != nullptr ? question->button(QMessageBox::Discard) : nullptr;
        discard != nullptr ? discard->click() : dialog->reject();
    } else if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        QList<QAction*> items = menu->actions();
        items.removeIf([](const QAction* item) {
            return item->isSeparator() || !item->isEnabled() || item->text() == "&Quit";
        });
        menu->setActiveAction(items.isEmpty() ? nullptr : oneOf(items));
        if (QApplication::activePopupWidget() == menu) {
            QTest::keyClick(menu, items.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
        }
    } else if (QWidget* list = QApplication::activePopupWidget()) {
        list->close();
    }
}

bool Monkey::waitUntil(const std::function<bool()>& isDone, int milliseconds) {
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    QCoreApplication::processEvents();
    while (!isDone() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return isDone();
}

template <class Widget>
Widget* Monkey::any() {
    QList<Widget*> all = window_.findChildren<Widget*>();
    all.removeIf([this](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window_ ||
               widget->visibleRegion().isEmpty();
    });
    return all.isEmpty() ? nullptr : oneOf(all);
}

QPoint Monkey::placeIn(const QWidget& widget) {
    const QRectF shown = widget.visibleRegion().boundingRect();
    return widget
        .mapTo(&window_, shown.topLeft() + QPointF{random_.uniform(0, shown.width() - 1),
                                                   random_.uniform(0, shown.height() - 1)})
        .toPoint();
}

void Monkey::click(QPoint at, Qt::MouseButton button) {
    QTest::mouseClick(window_.windowHandle(), button, {}, at);
}

// Now and then a key comes in the middle.
void Monkey::drag(QPoint from, QPoint to) {
    QTest::mousePress(window_.windowHandle(), Qt::LeftButton, {}, from);
    for (int k = 1; k <= 3; ++k) {
        QTest::mouseMove(window_.windowHandle(), from + (to - from) * k / 3);
        waitUntil([this] { return window_.session().isIdle(); }, 3);
    }
    if (random_.below(12) == 0) {
        pressAnyKey();
    }
    QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, to);
}

void Monkey::press(QKeyCombination key) {
    QTest::keyClick(window_.windowHandle(), key.key(), key.keyboardModifiers());
}

void Monkey::useCanvas() {
    const auto* canvas = any<DecisionView>();
    if (canvas == nullptr) {
        return;
    }
    QPoint at = placeIn(*canvas);
    const std::vector<Point>& points = window_.session().document().scene().data.points();
    if (!points.empty() && random_.below(2) == 0) {
        const QPointF onPoint = canvas->positionOf(oneOf(points).position);
        at = QRectF(canvas->rect()).contains(onPoint) ? canvas->mapTo(&window_, onPoint).toPoint() : at;
    }
    switch (random_.below(8)) {
    case 0:
        click(at, Qt::RightButton);
        break;
    case 1:
        QTest::mouseDClick(window_.windowHandle(), Qt::LeftButton, {}, at);
        break;
    case 2:
        QTest::mouseMove(window_.windowHandle(), at);
        break;
    case 3:
    case 4:
        click(at);
        break;
    default:
        drag(at, placeIn(*canvas));
    }
}

void Monkey::pressAnyKey() {
    static constexpr std::array plain{
        Qt::Key_Space,    Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Home,   Qt::Key_End,    Qt::Key_PageDown,
        Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Delete, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Escape,
        Qt::Key_Tab,      Qt::Key_F5,     Qt::Key_Plus,   Qt::Key_Minus,  Qt::Key_C,      Qt::Key_D,
        Qt::Key_E,        Qt::Key_F,      Qt::Key_H,      Qt::Key_I,      Qt::Key_M,      Qt::Key_N,
        Qt::Key_O,        Qt::Key_P,      Qt::Key_R,      Qt::Key_T,      Qt::Key_V,      Qt::Key_W,
        Qt::Key_X};
    static constexpr std::array withControl{
        Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_Y,  Qt::Key_M,     Qt::Key_1,     Qt::Key_2,
        Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_Up, Qt::Key_Right, Qt::Key_Minus, Qt::Key_Equal};
    press(random_.below(3) == 0 ? Qt::CTRL | oneOf(withControl) : QKeyCombination(oneOf(plain)));
}

void Monkey::typeIntoField() {
    if (const auto* field = any<QLineEdit>()) {
        click(placeIn(*field));
        press(Qt::CTRL | Qt::Key_A);
    } else if (const auto* table = any<QAbstractItemView>()) {
        QTest::mouseDClick(window_.windowHandle(), Qt::LeftButton, {}, placeIn(*table));
    }
    for (const char letter : std::string_view(oneOf(std::array{"0", "1", "2", "3", "0.3", "-1", "40", "1e-9",
                                                               "1e12", "inf", "ACGT", "<b>", "$x"}))) {
        QTest::keyClick(window_.windowHandle(), letter);
    }
    press(Qt::Key_Return);
}

void Monkey::openMenu() {
    if (const QMenuBar* bar = window_.menuBar(); bar->isVisible()) {
        oneOf(bar->actions())->menu()->popup(window_.pos());
    } else {
        returnToCanvas();
    }
}

template <class Widget>
void Monkey::clickOrDrag(bool mayDrag) {
    if (const auto* widget = any<Widget>()) {
        const QPoint at = placeIn(*widget);
        mayDrag&& random_.below(2) == 0 ? drag(at, placeIn(*widget)) : click(at);
    }
}

void Monkey::act() {
    const std::size_t percent = random_.below(100);
    if (percent < 28) {
        useCanvas();
    } else if (percent < 56) {
        pressAnyKey();
    } else if (percent < 78) {
        clickOrDrag<QAbstractButton>(false);
    } else if (percent < 84) {
        clickOrDrag<QSlider>(true);
    } else if (percent < 88) {
        clickOrDrag<ContentView>(true);
    } else if (percent < 92) {
        typeIntoField();
    } else {
        openMenu();
    }
    waitUntil(
        [] {
            return QApplication::activePopupWidget() == nullptr &&
                   QApplication::activeModalWidget() == nullptr;
        },
        60'000);
    for (QDialog* help : window_.findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
        help->close();
    }
    // No window manager is there to give the keyboard back.
    if (QGuiApplication::focusWindow() != window_.windowHandle()) {
        window_.activateWindow();
    }
    waitUntil([this] { return window_.session().isIdle(); }, random_.below(4) == 0 ? 20 : 0);
}

void Monkey::returnToCanvas() {
    window_.setPractising(false);
    window_.setPresenting(false);
    if (Playback& playback = window_.session().playback(); playback.isPlaying()) {
        playback.togglePlaying();
    }
    window_.activateWindow();
    waitUntil([this] { return window_.isActiveWindow(); }, 1000);
    press(Qt::CTRL | Qt::Key_0);
}

} // namespace kernelscope::testing
