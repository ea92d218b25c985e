#include "ui/homework/practice_question.h"

#include "ui/homework/practice_text.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>
#include <QVariant>
#include <array>
#include <utility>

namespace kernelscope {

namespace {

void restyleWith(QWidget& widget, const char* property, const QVariant& value) {
    widget.setProperty(property, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace

PracticeQuestion::PracticeQuestion(Question question, const QString& letter)
    : question_(std::move(question)), field_(new QLineEdit),
      check_(makeButton(ButtonRole::Plain, tr("Check"), tr("Check this answer (Enter)"))),
      comment_(makeLabel(LabelRole::Muted, toQString(typingAdvice(question_)))),
      count_(makeLabel(LabelRole::Muted)) {
    setObjectName("question");
    Formula prompt = say(QString("(%1) ").arg(letter));
    prompt.atoms.front().kind = Atom::Kind::BoldWords;
    prompt += question_.prompt;
    field_->setAccessibleName(tr("Answer (%1)").arg(letter));
    field_->setAccessibleDescription(toQString(plainText(question_.prompt)));
    field_->setPlaceholderText(tr("Your answer"));
    field_->setProperty("prose", true); // Enter leaves the keyboard here
    field_->setFont(theme::textFont(15));
    field_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setTip(field_, comment_->text());
    check_->setFocusPolicy(Qt::NoFocus);
    comment_->setWordWrap(true);
    QPushButton* showHint = makeButton(ButtonRole::Plain, tr("Hint"), tr("Show or hide a hint"));
    QPushButton* showWorking =
        makeButton(ButtonRole::Plain, tr("Solution"), tr("Step through the worked solution"));
    showHint->setAccessibleName(tr("Hint (%1)").arg(letter));
    showHint->setEnabled(!question_.hint.empty());
    showWorking->setAccessibleName(tr("Solution (%1)").arg(letter));
    auto* hint = new PracticeText({question_.hint}, PracticeText::Role::Hint);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {check_, showHint, showWorking}) {
        button->setAutoDefault(true);
        buttons->addWidget(button);
    }
    buttons->addStretch(1);
    buttons->addWidget(count_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 10);
    column->setSpacing(6);
    column->addWidget(new PracticeText({prompt}, PracticeText::Role::Prompt));
    column->addWidget(field_);
    column->addWidget(comment_);
    column->addLayout(buttons);
    column->addWidget(hint);
    hint->hide();

    connect(field_, &QLineEdit::returnPressed, this, &PracticeQuestion::check);
    connect(check_, &QPushButton::clicked, this, [this] {
        field_->setFocus();
        check();
    });
    connect(showWorking, &QPushButton::clicked, this, &PracticeQuestion::wantsWorking);
    connect(showHint, &QPushButton::clicked, this, [this, hint] {
        hint->setVisible(hint->isHidden());
        emit wrote(this);
    });
}

void PracticeQuestion::setWorked(bool worked) {
    restyleWith(*this, "worked", worked);
}

// A text that was tried before is no further attempt.
void PracticeQuestion::check() {
    if (isRight_) {
        return;
    }
    const QString typed = field_->text().simplified();
    const Marking marking = markAnswer(question_, field_->text().toStdString());
    if (marking.result != Marking::Result::Unreadable) {
        tried_.insert(typed);
        count_->setText(attempts() == 1 ? tr("1 attempt") : tr("%1 attempts").arg(attempts()));
    }
    isRight_ = marking.result == Marking::Result::Right;
    constexpr std::array names{"right", "wrong", "unreadable"};
    constexpr std::array signs{"✓ ", "✗ ", ""};
    const auto result = static_cast<std::size_t>(marking.result);
    comment_->setText(signs[result] +
                      (isRight_ && marking.comment.empty() ? tr("Right.") : toQString(marking.comment)));
    restyleWith(*comment_, "marking", names[result]);
    emit wrote(this);
    if (isRight_) {
        restyleWith(*field_, "readOnly", true);
        check_->setEnabled(false);
        emit answeredRight();
    }
}

} // namespace kernelscope
