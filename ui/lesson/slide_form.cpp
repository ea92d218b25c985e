#include "ui/lesson/slide_form.h"

#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace kernelscope {

SlideForm::SlideForm(LessonPlayer& player)
    : player_(player), lessons_(player.lessons()), text_(new QPlainTextEdit),
      problem_(makeLabel(LabelRole::Error)) {
    text_->setAccessibleName(tr("Text"));
    text_->setPlaceholderText(tr("A paragraph a line. Formulas go in $ $, and live numbers in { }: The "
                                 "margin is $1/‖*w‖ = {margin}$."));
    text_->setTabChangesFocus(true);
    text_->setUndoRedoEnabled(false);
    text_->setMinimumHeight(40);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setTip(text_,
           tr("Between $ signs letters are italic, *w is bold, and x_i and x^2 or x^(n−1) make scripts."));
    connect(text_, &QPlainTextEdit::textChanged, this,
            [this] { write(tr("Text"), &SlideWords::text, text_->toPlainText()); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(makeLine(tr("Title of the slide"), &SlideWords::title));
    column->addWidget(text_, 1);
    column->addWidget(makeLine(tr("Question"), &SlideWords::question));
    column->addWidget(makeLine(tr("Answer"), &SlideWords::answer));
    column->addWidget(makeSettingsRow());
    column->addWidget(problem_);
    connect(&lessons_, &LessonDocument::changed, this, &SlideForm::refresh);
    connect(&lessons_, &LessonDocument::refused, this, &SlideForm::refresh);
    connect(&player, &LessonPlayer::changed, this, &SlideForm::showProblem);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (now == text_ || now == lines_[1].first || now == lines_[2].first) {
            lastLine_ = qobject_cast<QLineEdit*>(now);
        }
    });
    refresh();
}

void SlideForm::showProblem() {
    const bool tooLong = isVisible() && lessons_.slide() != nullptr &&
                         shareOfFullSize(*lessons_.slide(), player_.words(), {1920, 1080}) < 0.8;
    showError(problem_, player_.words().problems.value(
                            0, tooLong ? tr("So much text will be too small for a hall. Split the slide.")
                                       : QString()));
}

void SlideForm::focusTitle() {
    lines_.front().first->setFocus();
}

QLineEdit* SlideForm::makeLine(const QString& name, QString SlideWords::* member) {
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    line->setPlaceholderText(name);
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
    for (QWidget* widget : std::initializer_list<QWidget*>{presses_, until_, tunable_, makeInsertButton()}) {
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
    const auto add = [this](QMenu& to, const QString& title, const QString& text) {
        to.addAction(title, this, [this, text] {
            lastLine_ != nullptr ? lastLine_->insert(text) : text_->insertPlainText(text);
            (lastLine_ != nullptr ? static_cast<QWidget*>(lastLine_) : text_)->setFocus();
        });
    };
    QMenu* symbols = menu->addMenu(tr("Symbol"));
    for (const QChar symbol : QString("αγεηλνξσφΣ‖·√≤≥≠→∞")) {
        add(*symbols, symbol, symbol);
    }
    QMenu* group = nullptr;
    for (const Fact& fact : factCatalog()) {
        if (group == nullptr || fact.name == "kernel") {
            group = menu->addMenu(group == nullptr ? tr("Of the Model") : tr("Of the Kernel and the Points"));
        }
        const QString written =
            "{" + toQString(fact.name) + QString(" 1 2").left(2 * static_cast<qsizetype>(fact.numbers)) + "}";
        add(*group, toQString(fact.help) + "\t" + written, written);
    }
    button->setMenu(menu);
    return button;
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
    if (slide == nullptr) {
        return;
    }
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
