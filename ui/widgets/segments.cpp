#include "ui/widgets/segments.h"

#include "ui/widgets/controls.h"

#include <QHBoxLayout>

namespace kernelscope {

Segments::Segments(QWidget* parent) : QFrame(parent) {
    setProperty("role", "segments");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    connect(&buttons_, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::add(int id, const QString& text, const QString& tip) {
    QPushButton* button = makeButton(ButtonRole::Segment, text, tip);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMinimumWidth(fontMetrics().horizontalAdvance(text) + 12);
    buttons_.addButton(button, id);
    layout()->addWidget(button);
}

void Segments::setCurrent(std::optional<int> id) {
    buttons_.setExclusive(false);
    for (QAbstractButton* button : buttons_.buttons()) {
        button->setChecked(buttons_.id(button) == id);
    }
    buttons_.setExclusive(true);
}

void Segments::shareByText() {
    for (QAbstractButton* button : buttons_.buttons()) {
        const int width = fontMetrics().horizontalAdvance(button->text());
        button->setMinimumWidth(width + 5);
        static_cast<QHBoxLayout*>(layout())->setStretchFactor(button, width + 14);
    }
}

} // namespace kernelscope
