#pragma once

#include <QLabel>
#include <QPushButton>
#include <functional>

// Stock widgets with a role that resources/style.qss styles.
class QComboBox;
class QDialog;
class QKeyEvent;
class QMenu;
class QScrollArea;

namespace kernelscope {

enum class LabelRole { Heading, Muted, Hint, Error };
enum class ButtonRole { Plain, Link, Disclosure, Segment, Small, Toggle };

/// Its text is never read as markup.
QLabel* makeLabel(LabelRole role, const QString& text = {});
/// A click leaves the keyboard with the canvas.
QPushButton* makeButton(ButtonRole role, const QString& text, const QString& tip);
/// A tooltip that wraps.
void setTip(QWidget* widget, const QString& tip);
/// Shows an error label with this sentence, or hides it if there is none.
void showError(QLabel* label, const QString& sentence);

QComboBox* makeChoice(const QString& name, const QStringList& items);
/// Ends a dialog's layout with Cancel and this button, which is returned.
QPushButton* addDialogButtons(QDialog& dialog, const QString& accept);
/// A widget with a horizontal layout and no margins.
QWidget* makeRow();
/// Scrolls up and down only.
QScrollArea* scrolling(QWidget* content);
/// Removes controls that are being replaced. Hiding a field makes it commit its text, which `listener` must
/// not hear.
void retire(QWidget* old, const QObject& listener);

/// The menu lists the item only while it applies. That is asked each time the menu opens.
void listOnlyIf(QMenu& menu, QAction* item, std::function<bool()> applies);
/// Likewise, for an item that applies while it is enabled.
void listOnlyIfEnabled(QMenu& menu, QAction* item);

/// One step on screen for an arrow key, and otherwise null.
QPointF arrowDirection(const QKeyEvent& event);

/// Users' text as the title of a menu item: on one line, not too long, and with no shortcut in it.
QString menuText(const QString& text);

} // namespace kernelscope
