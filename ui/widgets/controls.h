#pragma once

#include <QLabel>
#include <QPushButton>

// Stock widgets with a role that resources/style.qss styles.
namespace kernelscope {

enum class LabelRole { Heading, Muted, Hint, Error };
enum class ButtonRole { Plain, Link, Disclosure, Segment };

/// Its text is never read as markup.
QLabel* makeLabel(LabelRole role, const QString& text = {});
/// A click leaves the keyboard with the canvas.
QPushButton* makeButton(ButtonRole role, const QString& text, const QString& tip);
/// A tooltip that wraps.
void setTip(QWidget* widget, const QString& tip);
/// Shows an error label with this sentence, or hides it if there is none.
void showError(QLabel* label, const QString& sentence);

} // namespace kernelscope
