#include "ui/export/export_dialog.h"

#include "core/base/limits.h"
#include "ui/export/figure_preview.h"
#include "ui/panes/view_catalog.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace kernelscope {

namespace {

struct PaperPreset {
    const char* title;
    QSizeF centimetres;
    double textPoints;
};

// They follow the row for pixels.
constexpr std::array<PaperPreset, 3> paperPresets{
    {{QT_TRANSLATE_NOOP("kernelscope::ExportDialog", "One column of a paper"), {8.5, 6.5}, 8},
     {QT_TRANSLATE_NOOP("kernelscope::ExportDialog", "Two columns of a paper"), {17.5, 8}, 8},
     {QT_TRANSLATE_NOOP("kernelscope::ExportDialog", "A Beamer slide"), {10.8, 7}, 9}}};

QDoubleSpinBox* makeNumberBox(const QString& name) {
    auto* box = new QDoubleSpinBox;
    box->setAccessibleName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

void setUpNumberBox(QDoubleSpinBox& box, Interval allowed, int decimals, const QString& unit, double value) {
    const QSignalBlocker quiet(box);
    box.setDecimals(decimals);
    box.setRange(allowed.low, allowed.high);
    box.setSuffix(unit.isEmpty() ? unit : " " + unit);
    box.setValue(value);
}

QWidget* sideBySide(QWidget* left, QWidget* right) {
    QWidget* row = makeRow();
    for (QWidget* widget : {left, right}) {
        static_cast<QHBoxLayout*>(row->layout())->addWidget(widget, 1);
    }
    return row;
}

} // namespace

ExportDialog::ExportDialog(FigureSource source, QWidget* parent)
    : QDialog(parent), source_(std::move(source)), view_(makeChoice(tr("View"), {})),
      format_(makeChoice(tr("Format"), {tr("PNG image"), tr("SVG drawing"), tr("PDF document"),
                                        tr("Animated GIF of the run")})),
      steps_(makeChoice(tr("Steps"), {tr("This step only"), tr("The whole run"), tr("Each update"),
                                      tr("Each pass"), tr("At a stride of…")})),
      colours_(makeChoice(tr("Colours"), {tr("Light"), tr("Dark")})),
      preset_(makeChoice(tr("Made for"), {tr("A screen")})), width_(makeNumberBox(tr("Width"))),
      height_(makeNumberBox(tr("Height"))), textSize_(makeNumberBox(tr("Text size"))),
      stride_(makeNumberBox(tr("Stride"))), headline_(new QCheckBox(tr("Headline"))),
      legend_(new QCheckBox(tr("Legend"))), shading_(new QCheckBox(tr("Shading"))),
      caption_(new QCheckBox(tr("Caption"))), preview_(new FigurePreview), hint_(makeLabel(LabelRole::Hint)) {
    setWindowTitle(tr("Export a Picture"));
    for (const ViewType& type : viewCatalog()) {
        view_->addItem(toQString(type.title));
    }
    for (const PaperPreset& preset : paperPresets) {
        preset_->addItem(tr(preset.title));
    }
    setUpNumberBox(*stride_, {1, limits::steps}, 0, {}, 10);
    setTip(textSize_, tr("The size of the numbers on the axes, of the legend and of the caption."));
    setTip(caption_, tr("Name the learner and the kernel, with their numbers, under the picture."));
    legend_->setChecked(true);
    shading_->setChecked(true);
    headline_->setChecked(true);
    takePreset();

    auto* parts = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 14);
    column->addLayout(parts, 1);
    auto* side = new QWidget;
    side->setFixedWidth(330);
    side->setLayout(makeForm());
    parts->setSpacing(18);
    parts->addWidget(side);
    parts->addWidget(preview_, 1);
    addDialogButtons(*this, tr("Export…"));

    connect(preset_, &QComboBox::currentIndexChanged, this, &ExportDialog::takePreset);
    for (const QComboBox* choice : {view_, format_, steps_, colours_, preset_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::adapt);
    }
    for (const QDoubleSpinBox* box : {width_, height_, textSize_}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::adapt);
    }
    for (const QCheckBox* tick : {headline_, legend_, shading_, caption_}) {
        connect(tick, &QCheckBox::toggled, this, &ExportDialog::adapt);
    }
    connect(preview_, &FigurePreview::painted, this, &ExportDialog::showShrinking);
    resize(940, 500);
}

QFormLayout* ExportDialog::makeForm() {
    hint_->setWordWrap(true);
    auto* form = new QFormLayout;
    form->setContentsMargins(0, 0, 0, 0);
    form->setSpacing(10);
    form->addRow(tr("View"), view_);
    form->addRow(tr("Format"), format_);
    form->addRow(tr("Colours"), colours_);
    form->addRow(tr("Made for"), preset_);
    form->addRow(tr("Size"), sideBySide(width_, height_));
    form->addRow(tr("Text size"), sideBySide(textSize_, new QWidget));
    form->addRow(tr("With"), sideBySide(headline_, legend_));
    form->addRow(QString(), sideBySide(shading_, caption_));
    form->addRow(tr("Steps"), sideBySide(steps_, stride_));
    form->addRow(hint_);
    return form;
}

// A figure on paper has its own caption, so the headline goes.
void ExportDialog::takePreset() {
    const bool isOnPaper = preset_->currentIndex() > 0;
    const bool wasOnPaper = std::exchange(isOnPaper_, isOnPaper);
    if (const QSignalBlocker quiet(headline_); isOnPaper != wasOnPaper) {
        headline_->setChecked(!isOnPaper);
    }
    textSize_->setEnabled(isOnPaper);
    if (!isOnPaper) {
        const FigureLook usual;
        setUpNumberBox(*width_, {1, limits::pictureSide}, 0, tr("px"), usual.pixels.width());
        setUpNumberBox(*height_, {1, limits::pictureSide}, 0, tr("px"), usual.pixels.height());
        setUpNumberBox(*textSize_, {0, 0}, 0, {}, 0);
        textSize_->setSpecialValueText(tr("to suit"));
        return;
    }
    const PaperPreset& preset = paperPresets[static_cast<std::size_t>(preset_->currentIndex() - 1)];
    setUpNumberBox(*width_, FigureLook::centimetresAllowed, 2, tr("cm"), preset.centimetres.width());
    setUpNumberBox(*height_, FigureLook::centimetresAllowed, 2, tr("cm"), preset.centimetres.height());
    textSize_->setSpecialValueText({});
    setUpNumberBox(*textSize_, FigureLook::pointsAllowed, 1, tr("pt"), preset.textPoints);
}

void ExportDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    adapt();
}

void ExportDialog::adapt() {
    if (format() == Format::Gif && steps_->currentIndex() == 0) {
        steps_->setCurrentIndex(1);
    }
    stride_->setVisible(wholeRun().value_or(StepChoice()).kind == StepChoice::Kind::Every);
    for (QCheckBox* tick : {headline_, legend_, shading_}) {
        tick->setEnabled(view().isCanvas());
    }
    showShrinking(1);
    preview_->showFigures(figures(), look());
}

void ExportDialog::showShrinking(double shareOfScale) {
    QStringList hints;
    if (look().centimetres && shareOfScale < 1) {
        hints << tr("This view fits only with text of %1 pt. Give it more room.")
                     .arg(shareOfScale * textSize_->value(), 0, 'f', 1);
    }
    if (wholeRun()) {
        hints << tr("A run gives one PDF page or one numbered file a step. Past %1 steps "
                    "it goes by update or at a stride, which each page states.")
                     .arg(StepChoice::mostByDefault);
    }
    hint_->setText(hints.join(' '));
}

const ViewType& ExportDialog::view() const {
    return viewCatalog()[static_cast<std::size_t>(view_->currentIndex())];
}

Figures ExportDialog::figures() const {
    return source_(view(), colours_->currentIndex() == 0 ? lightTheme() : darkTheme());
}

Format ExportDialog::format() const {
    return static_cast<Format>(format_->currentIndex());
}

FigureLook ExportDialog::look() const {
    FigureLook look{.parts = {headline_->isChecked(), legend_->isChecked(), shading_->isChecked(),
                              caption_->isChecked()}};
    const QSizeF size(width_->value(), height_->value());
    if (preset_->currentIndex() > 0) {
        look.centimetres = size;
        look.textPoints = textSize_->value();
    } else {
        look.pixels = size.toSize();
    }
    return look;
}

std::optional<StepChoice> ExportDialog::wholeRun() const {
    if (steps_->currentIndex() == 0) {
        return std::nullopt;
    }
    return StepChoice{static_cast<StepChoice::Kind>(steps_->currentIndex() - 1),
                      static_cast<std::size_t>(stride_->value())};
}

} // namespace kernelscope
