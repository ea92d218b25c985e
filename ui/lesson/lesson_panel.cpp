#include "ui/lesson/lesson_panel.h"

#include "ui/lesson/slide_form.h"
#include "ui/lesson/words_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_names.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace kernelscope {

LessonPanel::LessonPanel(LessonPlayer& player)
    : player_(player), lessons_(player.lessons()), title_(new QLineEdit), list_(new QListWidget),
      form_(new SlideForm(player)), words_(new WordsView(player)), problem_(makeLabel(LabelRole::Error)) {
    setObjectName("lesson");
    auto* parts = new QHBoxLayout;
    parts->setSpacing(12);
    slideList_ = makeSlideList();
    parts->addWidget(slideList_);
    parts->addWidget(form_, 5);
    parts->addWidget(makeWords(), 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 9, 14, 8);
    column->addLayout(parts, 1);
    column->addLayout(makeButtons());
    for (QWidget* child : findChildren<QWidget*>()) {
        child->installEventFilter(this);
    }
    connect(&lessons_, &LessonDocument::changed, this, &LessonPanel::refresh);
    connect(&lessons_, &LessonDocument::refused, this, &LessonPanel::refresh);
    connect(&lessons_.history(), &QUndoStack::indexChanged, this, &LessonPanel::refresh);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::showProblem);
    hide();
}

// A problem takes its room from the words, so that no field moves.
QWidget* LessonPanel::makeWords() {
    auto* side = new QWidget;
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(words_, 1);
    problem_->setAccessibleName(tr("Problem of the slide"));
    column->addWidget(problem_);
    return side;
}

void LessonPanel::showProblem() {
    const Slide* slide = lessons_.slide();
    if (!edit_->isChecked() || slide == nullptr) {
        showError(problem_, {});
        return;
    }
    // The filled words lag behind the written ones, and may still be those of the slide before.
    const bool hasText = !(slide->words.text + slide->words.question + slide->words.answer).isEmpty();
    const bool tooLong = hasText && shareOfFullSize(*slide, player_.words(), {1920, 1080}) < 0.8;
    const QStringList& problems = player_.words().problems;
    const QString first = problems.value(
        0, tooLong ? tr("So much text will be too small for a hall. Split the slide.") : QString());
    showError(problem_, problems.size() > 1
                            ? tr("Problem 1 of %1: %2").arg(QString::number(problems.size()), first)
                            : first);
}

QWidget* LessonPanel::makeSlideList() {
    title_->setAccessibleName(tr("Title of the lesson"));
    title_->setPlaceholderText(tr("Title of the lesson"));
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& text) {
        lessons_.edit(
            tr("Rename the Lesson"), [&text](Lesson& lesson, std::size_t&) { lesson.title = text; }, true);
    });
    list_->setAccessibleName(tr("Slides"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setFocusPolicy(Qt::TabFocus);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { lessons_.setCurrent(static_cast<std::size_t>(row)); });
    auto* side = new QWidget;

    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(title_);
    column->addWidget(list_, 1);
    return side;
}

QHBoxLayout* LessonPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    editButtons_ = makeRow();
    const auto add = [this](QLayout& to, const QString& text, const QString& tip, auto act,
                            const std::function<bool()>& possible) {
        QPushButton* button = makeButton(ButtonRole::Toggle, text, tip);
        button->setCheckable(false);
        button->setProperty("strong", true);
        connect(button, &QPushButton::clicked, this, act);
        conditions_.emplace_back(button, possible);
        to.addWidget(button);
        return button;
    };
    const auto always = [] { return true; };
    const auto hasSlide = [this] { return lessons_.size() > 0; };
    QUndoStack* history = &lessons_.history();
    add(*row, tr("Back"), tr("Take back one press (Page Up)."), [this] { player_.backward(); }, hasSlide);
    add(
        *row, tr("Next"), tr("The next step, the answer, or the next slide (Page Down)."),
        [this] { player_.forward(); }, hasSlide);
    add(*row, tr("Present"), tr("Show the lesson full screen, from this slide (F5)."),
        &LessonPanel::wantsToPresent, hasSlide);
    row->addStretch();
    row->addWidget(editButtons_);
    QLayout& edits = *editButtons_->layout();
    add(edits, tr("Add Slide"),
        withLocalKeyNames(tr("Add what the window shows now, after this slide (%1). With the Points tab "
                             "open, the slide has no view beside its picture.")
                              .arg(addSlideKeys().front().toString())),
        &LessonPanel::addSlide, always);
    add(
        edits, tr("Update Slide"), tr("Give this slide what the window shows now, and keep its words."),
        [this] { player_.updateSlide(); }, hasSlide);
    add(
        edits, tr("Earlier"), tr("Move this slide up."), [this] { shiftSlide(-1); },
        [this] { return lessons_.current() > 0; });
    add(
        edits, tr("Later"), tr("Move this slide down."), [this] { shiftSlide(1); },
        [this] { return lessons_.current() + 1 < lessons_.size(); });
    add(edits, tr("Delete"), tr("Delete this slide."), &LessonPanel::removeSlide, hasSlide);
    add(
        edits, tr("Undo"),
        withLocalKeyNames(tr("Undo the last change to the lesson (Ctrl+Z while the keyboard is here).")),
        [history] { history->undo(); }, [history] { return history->canUndo(); });
    add(
        edits, tr("Redo"), tr("Redo it."), [history] { history->redo(); },
        [history] { return history->canRedo(); });
    add(edits, tr("Save"), withLocalKeyNames(tr("Save the lesson (Ctrl+S).")), &LessonPanel::wantsToSave,
        always);
    row->addSpacing(10);
    edit_ = add(*row, tr("Edit"), tr("Change the slides, or go back to reading them."),
                &LessonPanel::setEditing, always);
    edit_->setCheckable(true);
    add(*row, tr("Close"), tr("Close the lesson, and keep the scene."), &LessonPanel::wantsToClose, always);
    setEditing(false);
    return row;
}

void LessonPanel::setEditing(bool editing) {
    edit_->setChecked(editing);
    player_.setEditing(editing);
    form_->setVisible(editing);
    editButtons_->setVisible(editing);
    title_->setReadOnly(!editing);
    title_->setFocusPolicy(editing ? Qt::StrongFocus : Qt::NoFocus);
    list_->setFocusPolicy(editing ? Qt::StrongFocus : Qt::TabFocus);
    words_->setRevealsAll(editing);
    slideList_->setFixedWidth(editing ? 170 : 226);
    fitHeight();
    showProblem();
}

// The editor takes only what a plot of a decent height leaves.
void LessonPanel::fitHeight() {
    setFixedHeight(edit_->isChecked() ? std::clamp(window()->height() - 590, 178, 268) : 206);
}

void LessonPanel::showEvent(QShowEvent* /*event*/) {
    window()->installEventFilter(this);
    fitHeight();
}

void LessonPanel::addSlide() {
    player_.addSlide();
    setEditing(true);
    form_->focusTitle();
}

void LessonPanel::removeSlide() {
    lessons_.edit(tr("Delete Slide"), [](Lesson& lesson, std::size_t& current) {
        if (current < lesson.slides.size()) {
            lesson.slides.erase(lesson.slides.begin() + static_cast<std::ptrdiff_t>(current));
        }
    });
    list_->setFocus();
}

void LessonPanel::shiftSlide(int by) {
    lessons_.edit(tr("Move Slide"), [by](Lesson& lesson, std::size_t& current) {
        const std::size_t to = by < 0 ? current - 1 : current + 1;
        std::swap(lesson.slides[std::exchange(current, to)], lesson.slides[to]);
    });
    list_->setFocus();
}

void LessonPanel::refresh() {
    const LessonPointer lesson = lessons_.lesson();
    setVisible(lesson != nullptr);
    if (!lesson) {
        setEditing(false);
        return;
    }
    if (title_->text() != lesson->title) {
        title_->setText(lesson->title);
        title_->setCursorPosition(0);
    }
    const QSignalBlocker quiet(list_);
    while (std::cmp_not_equal(list_->count(), lesson->slides.size())) {
        std::cmp_less(list_->count(), lesson->slides.size()) ? list_->addItem("")
                                                             : delete list_->takeItem(list_->count() - 1);
    }
    for (int row = 0; row < list_->count(); ++row) {
        const QString title = lesson->slides[static_cast<std::size_t>(row)].words.title.simplified();
        list_->item(row)->setText(QString::number(row + 1) + "  " +
                                  (title.isEmpty() ? tr("Untitled") : title));
    }
    // What is being typed must not run on into another slide.
    if (std::cmp_not_equal(list_->currentRow(), lessons_.current()) &&
        form_->isAncestorOf(window()->focusWidget())) {
        list_->setFocus();
    }
    list_->setCurrentRow(static_cast<int>(lessons_.current()));
    for (const auto& [button, possible] : conditions_) {
        button->setEnabled(possible());
    }
}

// While the keyboard is here, undo and Delete are the lesson's, not the scene's.
bool LessonPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == window()) {
        if (event->type() == QEvent::Resize) {
            fitHeight();
        }
        return false;
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool undoes = key->matches(QKeySequence::Undo);
    const bool redoes = key->matches(QKeySequence::Redo) || key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
    // A Mac's delete key is Backspace.
    const bool removes =
        watched == list_ && (key->key() == Qt::Key_Delete || key->key() == Qt::Key_Backspace);
    if (!edit_->isChecked() || !(undoes || redoes || removes)) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        if (undoes) {
            lessons_.history().undo();
        } else if (redoes) {
            lessons_.history().redo();
        } else {
            removeSlide();
        }
    }
    event->accept();
    return true;
}

} // namespace kernelscope
