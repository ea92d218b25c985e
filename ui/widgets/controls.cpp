#include "ui/widgets/controls.h"

#include <array>

namespace kernelscope {

QLabel* makeLabel(LabelRole role, const QString& text) {
    constexpr std::array names{"heading", "muted", "hint", "error"};
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", names[static_cast<std::size_t>(role)]);
    if (role == LabelRole::Error) {
        label->setWordWrap(true);
        label->hide();
    }
    return label;
}

QPushButton* makeButton(ButtonRole role, const QString& text, const QString& tip) {
    constexpr std::array names{"plain", "link", "disclosure", "segment"};
    auto* button = new QPushButton(text);
    button->setProperty("role", names[static_cast<std::size_t>(role)]);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    setTip(button, tip);
    return button;
}

void setTip(QWidget* widget, const QString& tip) {
    widget->setToolTip("<p>" + tip.toHtmlEscaped() + "</p>");
}

void showError(QLabel* label, const QString& sentence) {
    label->setText(sentence);
    label->setVisible(!sentence.isEmpty());
}

} // namespace kernelscope
