#include "ui/homework/practice_working.h"

#include "core/homework/marking.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/steps/step_view.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <algorithm>
#include <limits>
#include <utility>

namespace kernelscope {

class PracticeWorking::Cards final : public QWidget {
public:
    void setCards(std::vector<Card> cards) {
        cards_ = std::move(cards);
        setAccessibleDescription(StepCards(cards_).plainText());
        layOut();
    }

    int topOfLatest() const { return topOfLatest_; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (cards_.empty()) {
            painter.setPen(theme::applied().muted);
            painter.drawText(
                rect().adjusted(side, 0, -side, 0), Qt::AlignCenter | Qt::TextWordWrap,
                PracticeWorking::tr("This exercise has no picture.\nIts worked solutions appear here."));
        }
        painter.translate(side, 0);
        content_.paint(painter, theme::applied());
    }

private:
    static constexpr int side = 16;

    StepContent contentOf(std::vector<Card> cards) const {
        return {StepCards(std::move(cards)),
                {std::max(width() - 2 * side, 100), std::numeric_limits<int>::max()},
                StepPart::Step};
    }

    void layOut() {
        content_ = contentOf(cards_);
        topOfLatest_ = cards_.empty() ? 0 : contentOf({cards_.begin(), cards_.end() - 1}).height();
        setMinimumHeight(content_.height() + 4);
        update();
    }

    std::vector<Card> cards_;
    StepContent content_{StepCards(), {}};
    int topOfLatest_ = 0;
};

PracticeWorking::PracticeWorking()
    : bar_(makeRow()), title_(makeLabel(LabelRole::Heading)), position_(makeLabel(LabelRole::Muted)),
      back_(makeButton(ButtonRole::Plain, tr("← Back"), tr("One step back (← or Page Up)"))),
      next_(makeButton(ButtonRole::Plain, tr("Next →"), tr("The next step (→, Space or Page Down)"))),
      cards_(new Cards), area_(scrolling(cards_)) {
    setObjectName("practiceWorking");
    cards_->setAccessibleName(tr("Worked solution"));
    area_->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(area_);
    QPushButton* close =
        makeButton(ButtonRole::Plain, tr("Hide"), tr("Hide the solution and the model (Esc)"));
    auto* row = static_cast<QHBoxLayout*>(bar_->layout());
    row->setContentsMargins(17, 8, 17, 8);
    row->addWidget(title_);
    row->addWidget(position_, 1);
    for (QPushButton* button : {back_, next_, close}) {
        button->setAutoDefault(true);
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(area_, 1);

    connect(back_, &QPushButton::clicked, this, &PracticeWorking::backward);
    connect(next_, &QPushButton::clicked, this, &PracticeWorking::forward);
    connect(close, &QPushButton::clicked, this, &PracticeWorking::wantsToClose);
    connect(area_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &PracticeWorking::scrollToLatest);
    clear();
}

void PracticeWorking::open(const Question& question, const QString& letter) {
    steps_ = question.working;
    WorkingStep answer = steps_.empty() ? WorkingStep() : steps_.back();
    answer.card = {tr("The answer, as you could type it").toStdString(), {math::words(answerText(question))}};
    answer.card.lines.front().atoms.front().kind = Atom::Kind::BoldWords;
    steps_.push_back(std::move(answer));
    index_ = 0;
    title_->setText(tr("Solution (%1)").arg(letter));
    bar_->show();
    showStep();
}

void PracticeWorking::clear() {
    steps_.clear();
    bar_->hide();
    cards_->setCards({});
}

// The rest of a long card comes before the next one.
void PracticeWorking::forward() {
    constexpr int cardMargin = 20;
    QScrollBar* bar = area_->verticalScrollBar();
    if (cards_->minimumHeight() - bar->value() - area_->viewport()->height() > cardMargin) {
        bar->setValue(bar->value() + bar->pageStep() - 2 * cardMargin);
    } else if (index_ + 1 < steps_.size()) {
        ++index_;
        showStep();
    }
}

void PracticeWorking::backward() {
    if (isOpen() && index_ > 0) {
        --index_;
        showStep();
    }
}

void PracticeWorking::showStep() {
    std::vector<Card> cards(index_ + 1);
    for (std::size_t k = 0; k <= index_; ++k) {
        cards[k] = steps_[k].card;
        cards[k].current = k == index_;
    }
    cards_->setCards(std::move(cards));
    position_->setText(tr("step %1 of %2").arg(index_ + 1).arg(steps_.size()));
    for (const auto& [button, isPossible] :
         {std::pair(back_, index_ > 0), std::pair(next_, index_ + 1 < steps_.size())}) {
        if (!isPossible && button->hasFocus()) {
            area_->setFocus();
        }
        button->setEnabled(isPossible);
    }
    scrollToLatest();
    emit stepped();
}

void PracticeWorking::scrollToLatest() {
    area_->verticalScrollBar()->setValue(cards_->topOfLatest());
}

void PracticeWorking::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        forward();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace kernelscope
