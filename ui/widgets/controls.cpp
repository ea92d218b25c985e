#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>

#include <QMenu>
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
    constexpr std::array names{"plain", "link", "disclosure", "segment", "small", "toggle"};
    auto* button = new QPushButton(text);
    button->setProperty("role", names[static_cast<std::size_t>(role)]);
    button->setCheckable(role == ButtonRole::Segment || role == ButtonRole::Toggle);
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

QComboBox* makeChoice(const QString& name, const QStringList& items) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    return box;
}

QPushButton* addDialogButtons(QDialog& dialog, const QString& accept) {
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(QDialog::tr("Cancel"), QDialogButtonBox::RejectRole);
    QPushButton* button = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    button->setDefault(true);
    return button;
}

QWidget* makeRow() {
    auto* row = new QWidget;
    (new QHBoxLayout(row))->setContentsMargins(0, 0, 0, 0);
    return row;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void retire(QWidget* old, const QObject& listener) {
    if (old != nullptr) {
        for (const QWidget* child : old->findChildren<QWidget*>()) {
            child->disconnect(&listener);
        }
        old->hide();
        old->deleteLater();
    }
}

QPointF arrowDirection(const QKeyEvent& event) {
    const auto pressed = [&event](Qt::Key key) { return event.key() == key ? 1.0 : 0.0; };
    return {pressed(Qt::Key_Right) - pressed(Qt::Key_Left), pressed(Qt::Key_Down) - pressed(Qt::Key_Up)};
}

QString menuText(const QString& text) {
    return text.simplified().left(60).replace('&', "&&");
}

// A hidden item has no keys, so it comes back as the menu closes.
void listOnlyIf(QMenu& menu, QAction* item, std::function<bool()> applies) {
    QObject::connect(&menu, &QMenu::aboutToShow, item,
                     [item, test = std::move(applies)] { item->setVisible(test()); });
    QObject::connect(&menu, &QMenu::aboutToHide, item,
                     [item] { item->setVisible(item->isVisible() || !item->shortcut().isEmpty()); });
}

void listOnlyIfEnabled(QMenu& menu, QAction* item) {
    listOnlyIf(menu, item, [item] {
        item->setVisible(true); // a hidden one counts as disabled
        return item->isEnabled();
    });
}

} // namespace kernelscope
