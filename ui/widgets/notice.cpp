#include "ui/widgets/notice.h"

#include "ui/widgets/controls.h"

#include <QEvent>
#include <QHBoxLayout>

namespace kernelscope {

Notice::Notice(QWidget* parent) : QFrame(parent), label_(makeLabel(LabelRole::Error)) {
    setObjectName("notice");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    QPushButton* dismiss = makeButton(ButtonRole::Plain, tr("Dismiss"), tr("Hide this message."));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 10, 10, 10);
    row->addWidget(label_, 1);
    row->addWidget(dismiss, 0, Qt::AlignTop);
    parent->installEventFilter(this);
    hide();
}

void Notice::tell(const QString& sentence) {
    showError(label_, sentence);
    show();
    place();
}

QString Notice::text() const {
    return isVisible() ? label_->text() : QString();
}

void Notice::place() {
    const int width = parentWidget()->width() - 24;
    const int textWidth = width - layout()->itemAt(1)->sizeHint().width() - 36;
    setGeometry(12, 8, width, std::max(66, label_->heightForWidth(textWidth) + 22));
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace kernelscope
