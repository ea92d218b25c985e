#include "ui/homework/practice_page.h"

#include "core/homework/catalog.h"
#include "core/training/train.h"
#include "ui/homework/practice_canvas.h"
#include "ui/homework/practice_question.h"
#include "ui/homework/practice_text.h"
#include "ui/homework/practice_working.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QTimer>
#include <algorithm>
#include <utility>

namespace kernelscope {

namespace {

QString letterOfQuestion(std::size_t index) {
    return QChar(static_cast<char16_t>(u'a' + index));
}

} // namespace

PracticePage::PracticePage()
    : area_(scrolling(new QWidget)), canvas_(new PracticeCanvas), working_(new PracticeWorking),
      runner_([this](const QString& cause) { score_->setText(cause); }) {
    area_->setObjectName("practiceSheet");
    auto* board = new QVBoxLayout;
    board->addWidget(canvas_, 11);
    board->addWidget(working_, 9);
    auto* row = new QHBoxLayout;
    row->addWidget(area_, 9);
    row->addLayout(board, 11);
    for (QWidget* part : std::initializer_list<QWidget*>{area_, working_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    area_->setMaximumWidth(760);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addLayout(row, 1);

    connect(working_, &PracticeWorking::stepped, this,
            [this] { canvas_->showStep(working_->step(), shown_.run); });
    connect(working_, &PracticeWorking::wantsToClose, this, &PracticePage::closeWorking);
    addKeys();
    arrange();
}

QWidget* PracticePage::makeBar() {
    choice_ = makeChoice(tr("Exercise"), {});
    for (const Exercise& exercise : exerciseCatalog()) {
        choice_->addItem(sentenceCase(toQString(exercise.title)));
    }
    choice_->setMaxVisibleItems(choice_->count());
    QPushButton* another =
        makeButton(ButtonRole::Plain, tr("&Another one"), tr("The same exercise with new numbers"));
    score_ = makeLabel(LabelRole::Muted);
    score_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    leave_ = makeButton(ButtonRole::Plain, tr("&Leave Practice"), tr("Back to your own scene (Esc)"));
    another->setAutoDefault(true);
    leave_->setAutoDefault(true);
    QLabel* title = makeLabel(LabelRole::Heading, tr("&Practice"));
    title->setBuddy(choice_);

    auto* bar = new QFrame;
    bar->setObjectName("practiceBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(18, 8, 17, 8);
    row->setSpacing(12);
    row->addWidget(title);
    row->addWidget(choice_);
    row->addWidget(another);
    row->addWidget(score_, 1);
    row->addWidget(leave_);
    connect(choice_, &QComboBox::currentIndexChanged, this, &PracticePage::chooseSheet);
    connect(another, &QPushButton::clicked, this, [this] {
        setFocus(); // from here it goes to the first field
        drawSheet();
    });
    connect(leave_, &QPushButton::clicked, this, &PracticePage::wantsToLeave);
    return bar;
}

// A field keeps the arrows for its own text.
void PracticePage::addKeys() {
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown}) {
        workingKeys_.push_back(new QShortcut(key, this, working_, &PracticeWorking::forward));
    }
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_PageUp}) {
        workingKeys_.push_back(new QShortcut(key, this, working_, &PracticeWorking::backward));
    }
    auto* escape = new QShortcut(Qt::Key_Escape, this, this, [this] {
        if (working_->isOpen()) {
            closeWorking();
        } else {
            emit wantsToLeave();
        }
    });
    escape->setAutoRepeat(false);
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, [this] { window()->close(); });
}

void PracticePage::begin() {
    if (shown_.sheet) {
        focusOpenQuestion(0);
    } else {
        choice_->setFocus();
        drawSheet();
    }
}

bool PracticePage::isIdle() const {
    return runner_.isIdle() && canvas_->isIdle();
}

void PracticePage::chooseSheet() {
    if (const auto kept = drawn_.find(choice_->currentIndex()); kept != drawn_.end()) {
        runner_.cancel();
        showSheet(kept->second);
    } else {
        drawSheet();
    }
}

void PracticePage::drawSheet() {
    const int row = choice_->currentIndex();
    const Exercise* exercise = &exerciseCatalog().at(static_cast<std::size_t>(row));
    runner_.submit(
        [this, row, exercise, number = numbers_.generate()](LatestJobRunner::Job& job) {
            const auto sheet = std::make_shared<const Worksheet>(practiceWorksheet(*exercise, number));
            job.post([this, row, sheet, run = std::make_shared<const Run>(train(sheet->scene, job))] {
                Drawn& drawn = drawn_[row];
                const std::unique_ptr<QWidget> old(drawn.content);
                drawn.sheet = sheet;
                drawn.run = run;
                layOut(drawn);
                showSheet(drawn);
            });
        },
        LatestJobRunner::Urgency::Replace);
}

void PracticePage::layOut(Drawn& drawn) {
    drawn.content = new QWidget(this);
    drawn.questions.clear();
    drawn.questions.reserve(drawn.sheet->questions.size());
    auto* column = new QVBoxLayout(drawn.content);
    column->setContentsMargins(18, 14, 18, 14);
    column->setSpacing(10);
    column->addWidget(new PracticeText(drawn.sheet->text, PracticeText::Role::Exercise));
    for (std::size_t index = 0; index < drawn.sheet->questions.size(); ++index) {
        auto* question = new PracticeQuestion(drawn.sheet->questions[index], letterOfQuestion(index));
        drawn.questions.push_back(question);
        column->addWidget(question);
        connect(question, &PracticeQuestion::wrote, this, &PracticePage::reveal);
        connect(question, &PracticeQuestion::wantsWorking, this, [this, index] { openWorking(index); });
        connect(question, &PracticeQuestion::answeredRight, this, [this, index] {
            showScore();
            focusOpenQuestion(index);
        });
    }
    column->addStretch(1);
}

void PracticePage::showSheet(const Drawn& drawn) {
    const bool isChoosing = window()->focusWidget() == choice_;
    working_->clear();
    shown_ = drawn;
    area_->takeWidget()->setParent(this); // which hides it
    QWidget* content = drawn.content;
    area_->setWidget(content);
    content->show();

    // Tab goes from the bar through the questions to the working.
    QWidget* previous = leave_;
    for (QWidget* control : content->findChildren<QWidget*>() + working_->findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0) {
            setTabOrder(previous, control);
            previous = control;
        }
    }
    if (shown_.sheet->scene.data.liesInPlane()) {
        canvas_->showSheet(*shown_.sheet);
    } else {
        canvas_->hideWorking();
    }
    arrange();
    showScore();
    const auto open = std::ranges::find_if_not(shown_.questions, &PracticeQuestion::isRight);
    if (!isChoosing && isVisible() && open != shown_.questions.end()) {
        (*open)->field().setFocus();
    }
}

void PracticePage::showScore() {
    score_->setText(tr("%1 of %2 right")
                        .arg(std::ranges::count_if(shown_.questions, &PracticeQuestion::isRight))
                        .arg(shown_.questions.size()));
}

void PracticePage::focusOpenQuestion(std::size_t from) {
    for (std::size_t k = 0; k <= shown_.questions.size() && !shown_.questions.empty(); ++k) {
        PracticeQuestion* question = shown_.questions[(from + k) % shown_.questions.size()];
        if (!question->isRight() || k == shown_.questions.size()) {
            question->field().setFocus();
            reveal(question);
            return;
        }
    }
}

// The part has its new height only once the events of the layout are through.
void PracticePage::reveal(QWidget* part) {
    QTimer::singleShot(30, part, [this, part] { area_->ensureWidgetVisible(part, 0, 14); });
}

void PracticePage::openWorking(std::size_t index) {
    worked_ = index;
    working_->open(shown_.sheet->questions[index], letterOfQuestion(index));
    arrange();
    working_->setFocus();
}

void PracticePage::closeWorking() {
    shown_.questions[worked_]->field().setFocus();
    working_->clear();
    canvas_->hideWorking();
    arrange();
}

void PracticePage::arrange() {
    const bool hasPicture = !shown_.sheet || shown_.sheet->scene.data.liesInPlane();
    canvas_->setVisible(hasPicture);
    working_->setVisible(working_->isOpen() || !hasPicture);
    for (QShortcut* key : workingKeys_) {
        key->setEnabled(working_->isOpen());
    }
    for (std::size_t index = 0; index < shown_.questions.size(); ++index) {
        shown_.questions[index]->setWorked(working_->isOpen() && index == worked_);
    }
}

} // namespace kernelscope
