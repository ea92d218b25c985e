#include "ui/widgets/notice.h"

#include "ui/widgets/controls.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QStyle>

namespace kernelscope {

Notice::Notice(QWidget* parent, Qt::Edge edge)
    : QFrame(parent), edge_(edge), label_(makeLabel(LabelRole::Error)) {
    setObjectName("notice");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    parts_ = new QBoxLayout(QBoxLayout::LeftToRight, this);
    parts_->setContentsMargins(14, 10, 10, 10);
    parts_->addWidget(label_, 1);
    auto* row = new QHBoxLayout;
    row->addStretch();
    parts_->addLayout(row);
    for (std::size_t k = 0; k < 3; ++k) {
        QPushButton* button =
            makeButton(ButtonRole::Plain, k == 2 ? tr("Dismiss") : QString(),
                       k == 2 ? tr("Hide this message.") : tr("Do this, and hide the message."));
        connect(button, &QPushButton::clicked, this, [this, k] {
            hide();
            if (k < actions_.size()) {
                const std::function<void()> act = actions_[k].act; // it may replace the actions
                act();
            }
        });
        row->addWidget(button, 0, Qt::AlignTop);
        buttons_.push_back(button);
    }
    fade_.setSingleShot(true);
    connect(&fade_, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Notice::tell(const QString& sentence) {
    present(sentence, true, {});
}

void Notice::inform(const QString& sentence, const std::vector<Action>& actions) {
    present(sentence, false, actions);
}

void Notice::flash(const QString& sentence) {
    inform(sentence, {});
    fade_.start(5000);
}

void Notice::present(const QString& sentence, bool isError, const std::vector<Action>& actions) {
    fade_.stop();
    actions_ = actions;
    for (std::size_t k = 0; k < 2; ++k) {
        buttons_[k]->setText(k < actions.size() ? actions[k].title : QString());
        buttons_[k]->setVisible(k < actions.size());
    }
    if (property("error") != isError) {
        setProperty("error", isError);
        for (QWidget* styled : std::initializer_list<QWidget*>{this, label_}) {
            style()->unpolish(styled);
            style()->polish(styled);
        }
    }
    showError(label_, sentence);
    show();
    raise();
    place();
}

QString Notice::text() const {
    return isVisible() ? label_->text() : QString();
}

void Notice::place() {
    const int width = parentWidget()->width() - 24;
    int textWidth = width - 30;
    for (const QPushButton* button : buttons_) {
        textWidth -= button->isHidden() ? 0 : button->sizeHint().width() + 6;
    }
    // The buttons go under the text where that takes less height.
    const int beside = label_->heightForWidth(std::max(textWidth, 1));
    const int stacked = label_->heightForWidth(width - 30) + buttons_.back()->sizeHint().height() + 6;
    parts_->setDirection(stacked < beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const int height = std::max(edge_ == Qt::TopEdge ? 66 : 54, std::min(beside, stacked) + 22);
    setGeometry(12, edge_ == Qt::TopEdge ? 8 : parentWidget()->height() - height - 4, width, height);
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace kernelscope
