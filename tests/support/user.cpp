#include "tests/support/user.h"

#include "ui/style/theme.h"
#include "ui/views/steps/step_view.h"
#include "ui/widgets/notice.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

namespace kernelscope::testing {
namespace {

/// False if neither the open menu nor one below it offers the item.
bool activateItem(QMenu& menu, const QString& item) {
    const auto offers = [&item](const QAction* action) {
        return action->text() == item && action->isEnabled() && action->isVisible();
    };
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr && std::ranges::any_of(action->menu()->actions(), offers)) {
            menu.setActiveAction(action);
            return activateItem(*action->menu(), item);
        }
        if (offers(action)) {
            menu.setActiveAction(action);
            QTest::keyClick(&menu, Qt::Key_Return);
            return true;
        }
    }
    return false;
}

/// False if the dialog has no such list, or the keys do not reach the item.
bool selectInList(QWidget& dialog, const QString& name, const QString& item) {
    for (QComboBox* list : dialog.findChildren<QComboBox*>()) {
        if (list->accessibleName() == name) {
            for (int presses = 0; list->currentText() != item && presses < list->count(); ++presses) {
                QTest::keyClick(list, presses == 0 ? Qt::Key_Home : Qt::Key_Down);
            }
            return list->currentText() == item;
        }
    }
    return false;
}

} // namespace

User::User(QSize size) {
    window_.resize(size);
    window_.show();
    settle();
}

void User::settle() {
    // A menu or dialog that has just closed leaves changes of focus in the queue, and no window manager is
    // there to give the keyboard back.
    const auto ready = [this] {
        QCoreApplication::processEvents();
        if (QGuiApplication::focusWindow() != window_.windowHandle()) {
            window_.activateWindow();
            return false;
        }
        return window_.isActiveWindow() && window_.isIdle() && window_.session().hasSpectra();
    };
    if (!QTest::qWaitFor(ready, 120'000)) {
        throw std::runtime_error("the window never caught up");
    }
    if (awaitedDialogs_ > 0) {
        throw std::runtime_error("a dialog that was expected never opened");
    }
    if (!dialogFault_.isEmpty()) {
        throw std::runtime_error(dialogFault_.toStdString());
    }
    window_.repaint();
}

void User::press(const QString& button) {
    auto& found = find<QAbstractButton>(button);
    if (!found.isEnabled()) {
        throw std::runtime_error(button.toStdString() + " is disabled");
    }
    QTest::mouseClick(&found, Qt::LeftButton);
    settle();
}

void User::choose(QAbstractButton& button, const QString& item) {
    bool chosen = false;
    QObject waiting; // The timer ends with it, should no menu open.
    QTimer::singleShot(0, &waiting, [&item, &chosen] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            chosen = activateItem(*menu, item);
            if (!chosen) {
                menu->close();
            }
        }
    });
    QTest::mouseClick(&button, Qt::LeftButton);
    settle();
    if (!chosen) {
        throw std::runtime_error("no menu offers " + item.toStdString());
    }
}

void User::pick(const QString& item) {
    for (QAction* title : window_.menuBar()->actions()) {
        title->menu()->popup(window_.pos());
        if (activateItem(*title->menu(), item)) {
            settle();
            return;
        }
        title->menu()->close();
    }
    throw std::runtime_error("no menu offers " + item.toStdString());
}

void User::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window_.windowHandle(), key, modifiers);
    settle();
}

void User::type(const QString& field, const QString& text) {
    auto& edit = find<QLineEdit>(field);
    QTest::mouseClick(&edit, Qt::LeftButton);
    key(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&edit, text);
    key(Qt::Key_Return);
}

QPoint User::inWindow(Vec2 at) {
    return canvas().mapTo(&window_, canvas().positionOf(at)).toPoint();
}

void User::click(Vec2 at, Qt::MouseButton button) {
    clickInWindow(inWindow(at), button);
}

void User::clickInWindow(QPoint at, Qt::MouseButton button) {
    QTest::mouseClick(window_.windowHandle(), button, {}, at);
    settle();
}

void User::doubleClick(Vec2 at) {
    QTest::mouseDClick(window_.windowHandle(), Qt::LeftButton, {}, inWindow(at));
    settle();
}

void User::hover(Vec2 at) {
    hoverInWindow(inWindow(at));
}

void User::hoverInWindow(QPoint at) {
    QTest::mouseMove(window_.windowHandle(), at);
    settle();
}

void User::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    dragInWindow(inWindow(from), inWindow(to), modifiers);
}

// QTest::mouseMove drops the modifiers, so the moves go through the function beneath it.
void User::dragInWindow(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QWindow* handle = window_.windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, modifiers, from);
    for (int k = 1; k <= 8; ++k) {
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, modifiers, from + (to - from) * k / 8);
        // A spray goes on for as long as the button is down, so a slow window would never catch up with it.
        if (window_.session().selection().tool() != ToolKind::Spray) {
            settle();
        }
    }
    QTest::mouseRelease(handle, Qt::LeftButton, modifiers, to);
    settle();
}

void User::whenDialogOpens(const std::function<bool(QWidget&)>& handle) {
    ++awaitedDialogs_;
    auto* poll = new QTimer(&window_);
    QObject::connect(poll, &QTimer::timeout, poll, [this, poll, handle] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog != nullptr && handle(*dialog)) {
            poll->stop();
            --awaitedDialogs_;
        }
    });
    poll->start(5);
}

void User::willAnswer(QMessageBox::StandardButton button) {
    whenDialogOpens([this, button](QWidget& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (box != nullptr && box->button(button) == nullptr) {
            dialogFault_ = "the answer is not offered to: " + box->text();
            box->reject();
        } else if (box != nullptr) {
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        }
        return box != nullptr;
    });
}

void User::willPickFile(const QString& path) {
    whenDialogOpens([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (name != nullptr) {
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        }
        return name != nullptr;
    });
}

void User::willFillIn(const std::map<QString, QString>& choices, const QString& button) {
    whenDialogOpens([this, choices, button](QWidget& dialog) {
        for (const auto& [list, item] : choices) {
            if (!selectInList(dialog, list, item)) {
                dialogFault_ = QString("no list %1 offers %2").arg(list, item);
                dialog.close();
                return true;
            }
        }
        for (QPushButton* candidate : dialog.findChildren<QPushButton*>()) {
            if (candidate->text() == button && candidate->isEnabled()) {
                QTest::mouseClick(candidate, Qt::LeftButton);
                return true;
            }
        }
        return false;
    });
}

QString User::canvasText() {
    const Narration& narration = canvas().painted().narration();
    QStringList lines = QStringList{narration.headline, narration.detail} + narration.notes;
    for (const Annotations::Label& label : canvas().painted().labels()) {
        lines << toQString(plainText(label.formula));
    }
    return lines.join('\n');
}

ContentView& User::view() {
    const QList<ContentView*> views = window_.findChildren<ContentView*>();
    const auto found = std::ranges::find_if(views, &QWidget::isVisible);
    if (found == views.end()) {
        throw std::runtime_error("no view is open");
    }
    return **found;
}

QPoint User::inHotspot(std::size_t index, double across, double down) {
    const QRectF rect = view().record().hotspots.at(index).rect;
    const QPointF at = rect.topLeft() + QPointF(across * rect.width(), down * rect.height());
    return view().mapTo(&window_, view().zoom() * at).toPoint();
}

QString User::noticeText() {
    QString text;
    for (const Notice* notice : window_.findChildren<Notice*>()) {
        text += notice->text();
    }
    return text;
}

QString User::cardText() {
    return window_.findChild<StepView*>()->cards().plainText();
}

} // namespace kernelscope::testing
