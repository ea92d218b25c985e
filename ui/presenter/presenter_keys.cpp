#include "ui/presenter/clicker.h"
#include "ui/presenter/console.h"
#include "ui/presenter/ink.h"
#include "ui/presenter/mouse_rest.h"
#include "ui/presenter/presenter.h"
#include "ui/views/canvas/decision_view.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace kernelscope {

std::function<void()> Presenter::actionOf(int key) {
    const std::size_t slides = player_.lessons().size();
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
        return [this] { player_.forward(); };
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
        return [this] { player_.backward(); };
    case Qt::Key_Home:
    case Qt::Key_End:
        if (slides == 0) {
            return {};
        }
        return [this, to = key == Qt::Key_Home ? 0 : slides - 1] { player_.showSlide(to); };
    case Qt::Key_Period:
    case Qt::Key_B:
        return [this] { setBlank(true); };
    case Qt::Key_Escape:
        if (ink_->tool() != InkTool::None) {
            return [this] { ink_->toggleTool(InkTool::None); };
        }
        return [this] { emit wantsToEnd(); };
    case Qt::Key_F5:
        return [] {};
    case Qt::Key_R:
        return [this] { player_.returnToScript(); };
    case Qt::Key_K:
        return [this] { player_.nextParameter(); };
    case Qt::Key_V:
        return [this] { toggleView(); };
    case Qt::Key_D:
        return [this] { setDark(!isDark()); };
    case Qt::Key_S:
        return [this] { setTextSize(textSize_ + 1); };
    case Qt::Key_I:
        return [this] { ink_->toggleTool(InkTool::Pen); };
    case Qt::Key_G:
        return [this] { ink_->toggleTool(InkTool::Highlighter); };
    case Qt::Key_A:
        return [this] { ink_->toggleTool(InkTool::Pointer); };
    case Qt::Key_L:
        return [this] { ink_->toggleLock(); };
    case Qt::Key_U:
        return [this] { ink_->takeBack(); };
    default:
        return {};
    }
}

/// What stands in for a key that would edit the points.
std::function<void()> Presenter::lockedActionOf(const QKeyEvent& event, const QWidget& receiver) {
    // A shortcut also answers to the Latin letter in the place of another alphabet's.
    const int key = presenterKey(event);
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    if (control && key == Qt::Key_Z && !event.modifiers().testFlag(Qt::ShiftModifier)) {
        return [this] { ink_->takeBack(); };
    }
    const bool editsOnCanvas =
        key == Qt::Key_Return || key == Qt::Key_Enter || (control && !arrowDirection(event).isNull());
    const bool editsByMenu = key == Qt::Key_X || key == Qt::Key_Delete || key == Qt::Key_Backspace ||
                             event.matches(QKeySequence::Paste) ||
                             (control && (key == Qt::Key_Z || key == Qt::Key_Y || key == Qt::Key_V));
    if (editsByMenu || (editsOnCanvas && qobject_cast<const DecisionView*>(&receiver) != nullptr)) {
        return [] {};
    }
    return {};
}

void Presenter::setBlank(bool blank) {
    blank_->setVisible(blank);
    blank_->raise();
    showHints();
}

// While the screen is blank, any key only brings the picture back.
bool Presenter::takeKey(QKeyEvent& event, const QWidget& receiver) {
    const int key = presenterKey(event);
    const bool plain =
        !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool fromClicker = plain && isClickerKey(key);
    const QWidget* source = receiver.window();
    // The clicker also works while the laptop's help has the keyboard.
    const bool passesOn =
        fromClicker && hasConsole() && source->windowType() == Qt::Dialog && !source->isModal();
    if ((source != window() && source != console_.get() && !passesOn) ||
        key == Qt::Key_Shift) { // Shift comes first where "." needs it
        return false;
    }
    std::function<void()> action = plain ? actionOf(key) : nullptr;
    if (blank_->isVisible()) {
        action = [this] { setBlank(false); };
    } else if (plain && key == Qt::Key_U && event.modifiers().testFlag(Qt::ShiftModifier)) {
        action = [this] { ink_->wipe(); };
    } else if (!action && ink_->isLocked()) {
        action = lockedActionOf(event, receiver);
    }
    if (!action) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::KeyPress) {
        if (fromClicker) {
            mouse_->rest();
            ink_->hideSpot();
        }
        action();
    }
    return true;
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress) && watched->isWidgetType()) {
        return takeKey(*static_cast<QKeyEvent*>(event), *static_cast<QWidget*>(watched));
    }
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick) {
        return false;
    }
    if (watched == blank_) {
        setBlank(false);
    } else if (const auto* canvas = qobject_cast<DecisionView*>(watched);
               canvas != nullptr && ink_->isLocked()) {
        ink_->flash(canvas->mapTo(this, static_cast<QMouseEvent*>(event)->position()));
        return true;
    }
    return false;
}

} // namespace kernelscope
