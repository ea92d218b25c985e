#include "ui/lesson/slide_form.h"

#include "ui/lesson/insert_menu.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <ranges>

namespace kernelscope {

SlideForm::SlideForm(LessonPlayer& player)
    : player_(player), lessons_(player.lessons()), text_(new QPlainTextEdit),
      textAlone_(new QCheckBox(tr("Text alone"))) {
    text_->setAccessibleName(tr("Text"));
    text_->setTabChangesFocus(true);
    text_->setUndoRedoEnabled(false);
    text_->setMinimumHeight(40);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(text_, &QPlainTextEdit::textChanged, this,
            [this] { write(tr("Text"), &SlideWords::text, text_->toPlainText()); });
    setTip(textAlone_, tr("The words fill the slide, and it has no picture."));
    connect(textAlone_, &QCheckBox::clicked, this, [this](bool alone) {
        lessons_.editSlide(tr("Show or Hide the Picture"),
                           [alone](Slide& slide) { slide.hasPicture = !alone; });
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(6);
    const auto addField = [grid](const QString& label, QWidget* field, int row, int column, int rows,
                                 int columns) {
        grid->addWidget(makeLabel(LabelRole::Muted, label), row, column, Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(field, row, column + 1, rows, columns);
    };
    addField(tr("Title"), makeLine(tr("Title of the slide"), &SlideWords::title), 0, 0, 1, 1);
    addField(tr("Text"), text_, 1, 0, 4, 1);
    addField(tr("Question"), makeLine(tr("Question"), &SlideWords::question), 0, 2, 1, 2);
    addField(tr("Answer"), makeLine(tr("Answer"), &SlideWords::answer), 1, 2, 1, 1);
    grid->addWidget(makePictureButton(), 1, 4);
    addField(tr("Notes"), makeLine(tr("Notes"), &SlideWords::notes), 2, 2, 1, 1);
    lines_.back().first->setPlaceholderText(tr("Only for you"));
    grid->addWidget(textAlone_, 2, 4);
    grid->addWidget(makeSettingsRow(), 3, 2, 1, 3);
    grid->addWidget(makeInsertButton(), 2, 0);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(3, 2);
    grid->setRowStretch(4, 1);
    connect(&lessons_, &LessonDocument::changed, this, &SlideForm::refresh);
    connect(&lessons_, &LessonDocument::refused, this, &SlideForm::refresh);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (now == text_ || std::ranges::any_of(lines_ | std::views::drop(1),
                                                [now](const auto& line) { return line.first == now; })) {
            lastLine_ = qobject_cast<QLineEdit*>(now);
        }
    });
    refresh();
}

void SlideForm::showHints(Notation notation) {
    if (notation == Notation::Unicode) {
        text_->setPlaceholderText(
            tr("Formulas go in $ $, and live numbers in { }: The margin is $1/‖*w‖ = {margin}$."));
        setTip(text_, tr("A paragraph a line. Between $ signs letters are italic, *w is bold, and x_i and "
                         "x^2 or x^(n−1) make scripts."));
    } else {
        text_->setPlaceholderText(
            tr("Formulas are LaTeX, with live numbers: $\\frac{1}{\\|\\mathbf{w}\\|} = \\live{margin}$"));
        setTip(text_,
               tr("A paragraph a line, with LaTeX between $ signs. \\live{alpha 3} is a live number, "
                  "\\textbf{…} is bold, "
                  "a line that starts with \"- \" is an item of a list, and \\pause waits for a press."));
    }
}

void SlideForm::focusTitle() {
    lines_.front().first->setFocus();
}

QLineEdit* SlideForm::makeLine(const QString& name, QString SlideWords::* member) {
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line->setProperty("prose", true); // Enter leaves the keyboard here
    connect(line, &QLineEdit::textEdited, this,
            [=, this](const QString& text) { write(name, member, text); });
    lines_.emplace_back(line, member);
    return line;
}

void SlideForm::write(const QString& name, QString SlideWords::* member, const QString& text) {
    lessons_.editSlide(tr("Edit %1").arg(name), [&](Slide& slide) { slide.words.*member = text; }, true);
}

QWidget* SlideForm::makeSettingsRow() {
    presses_ = makeChoice(tr("Presses"),
                          {tr("No stepping"), tr("By step"), tr("By update"), tr("By pass"), tr("By beat")});
    setTip(presses_,
           tr("Whether the clicker walks through the run, from the slide's step, before it goes on."));
    connect(presses_, &QComboBox::activated, this, [this](int row) {
        lessons_.editSlide(tr("Change the Presses"), [row](Slide& slide) {
            slide.stride = row > 0 ? std::optional(static_cast<Stride>(row - 1)) : std::nullopt;
        });
    });
    until_ = new QSpinBox;
    until_->setAccessibleName(tr("Last step of the slide"));
    until_->findChild<QLineEdit*>()->setAccessibleName(until_->accessibleName());
    until_->setRange(0, limits::steps);
    until_->setButtonSymbols(QSpinBox::NoButtons);
    until_->setPrefix(tr("to step "));
    until_->setSpecialValueText(tr("to the end"));
    setTip(until_, tr("The step at which the presses stop. 0 is the end of the run."));
    connect(until_, &QSpinBox::valueChanged, this, [this](int step) {
        lessons_.editSlide(
            tr("Change the Last Step"),
            [step](Slide& slide) {
                slide.until = step > 0 ? std::optional<std::size_t>(step) : std::nullopt;
            },
            true);
    });
    tunable_ = makeChoice(tr("Main parameter of the slide"), {});
    setTip(tunable_, tr("The number that the presenter's slider changes."));
    connect(tunable_, &QComboBox::activated, this, [this](int row) {
        lessons_.editSlide(tr("Change the Main Parameter"),
                           [row](Slide& slide) { slide.tunable = static_cast<std::size_t>(row); });
    });
    QWidget* row = makeRow();
    row->setMinimumWidth(340);
    for (QWidget* widget : std::initializer_list<QWidget*>{presses_, until_, tunable_}) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        static_cast<QHBoxLayout*>(row->layout())
            ->addWidget(widget, widget == presses_ || widget == tunable_ ? 10 : 7);
    }
    return row;
}

QPushButton* SlideForm::makeInsertButton() {
    QPushButton* button = makeButton(ButtonRole::Small, tr("Insert ▾"),
                                     tr("Insert a number that follows the model, or a symbol."));
    auto* menu = new QMenu(button);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        if (const Slide* slide = lessons_.slide()) {
            fillInsertMenu(*menu, slide->words.notation, [this](const Snippet& snippet) { insert(snippet); });
        }
    });
    button->setMenu(menu);
    return button;
}

// Only the text has lines.
void SlideForm::insert(const Snippet& snippet) {
    if (lastLine_ != nullptr && snippet.place != Snippet::Place::AtStartOfLine) {
        lastLine_->insert(snippet.after(lastLine_->text().left(lastLine_->cursorPosition())));
        lastLine_->setFocus();
    } else {
        text_->insertPlainText(
            snippet.after(text_->toPlainText().left(text_->textCursor().selectionStart())));
        text_->setFocus();
    }
}

QPushButton* SlideForm::makePictureButton() {
    picture_ = makeButton(ButtonRole::Small, {}, tr("The answer can bring a picture of its own."));
    picture_->setAccessibleName(tr("Picture of the answer"));
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(picture_);
    menu->addAction(tr("Show This Window with the Answer"), this, [this] { player_.updateRevealed(); });
    QAction* drop = menu->addAction(tr("Drop the Answer's Picture"), this, [this] {
        lessons_.editSlide(tr("Drop the Answer's Picture"), [](Slide& slide) { slide.revealed.reset(); });
    });
    connect(menu, &QMenu::aboutToShow, this,
            [this, drop] { drop->setEnabled(lessons_.slide() != nullptr && lessons_.slide()->revealed); });
    picture_->setMenu(menu);
    return picture_;
}

// A field that already holds its text is left alone, so that the cursor stays where it is.
void SlideForm::refresh() {
    const Slide* slide = lessons_.slide();
    setEnabled(slide != nullptr);
    const SlideWords words = slide != nullptr ? slide->words : SlideWords();
    for (const auto& [line, member] : lines_) {
        if (line->text() != words.*member) {
            line->setText(words.*member);
            line->setCursorPosition(0);
        }
    }
    if (const QSignalBlocker quiet(text_); text_->toPlainText() != words.text) {
        text_->setPlainText(words.text);
    }
    showHints(words.notation);
    picture_->setText(slide != nullptr && slide->revealed ? tr("✓ Picture ▾") : tr("Picture ▾"));
    if (slide == nullptr) {
        return;
    }
    textAlone_->setChecked(!slide->hasPicture);
    picture_->setEnabled(slide->hasPicture);
    presses_->setCurrentIndex(slide->stride ? static_cast<int>(*slide->stride) + 1 : 0);
    until_->setEnabled(slide->stride.has_value());
    if (const QSignalBlocker quiet(until_); std::cmp_not_equal(until_->value(), slide->until.value_or(0))) {
        until_->setValue(static_cast<int>(slide->until.value_or(0)));
    }
    tunable_->clear();
    tunable_->addItem(tr("Usual slider"));
    for (const SceneParameter& tunable : tunableParameters(slide->setup->sceneOf(slide->setup->activePane))) {
        tunable_->addItem(tr("Slider: %1").arg(toQString(tunable.parameter().key)));
    }
    tunable_->setCurrentIndex(
        std::cmp_less(slide->tunable, tunable_->count()) ? static_cast<int>(slide->tunable) : 0);
}

} // namespace kernelscope
