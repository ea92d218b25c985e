#include "ui/export/export_dialog.h"

#include "core/base/limits.h"
#include "ui/panes/view_catalog.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace kernelscope {

namespace {

QSpinBox* makeCounter(const QString& name, int value, int most) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(1, most);
    box->setValue(value);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent)
    : QDialog(parent), view_(makeChoice(tr("View"), {})),
      format_(makeChoice(tr("Format"), {tr("PNG image"), tr("SVG drawing"), tr("PDF document"),
                                        tr("Animated GIF of the run")})),
      steps_(makeChoice(tr("Steps"), {tr("This step only"), tr("The whole run"), tr("Each update"),
                                      tr("Each pass"), tr("At a stride of…")})),
      colours_(makeChoice(tr("Colours"), {tr("Light"), tr("Dark")})),
      width_(makeCounter(tr("Width"), 1280, limits::pictureSide)),
      height_(makeCounter(tr("Height"), 720, limits::pictureSide)),
      stride_(makeCounter(tr("Stride"), 10, limits::steps)) {
    setWindowTitle(tr("Export a Picture"));
    for (const ViewType& type : viewCatalog()) {
        view_->addItem(toQString(type.title));
    }
    const auto beside = [](std::initializer_list<QWidget*> widgets) {
        QWidget* row = makeRow();
        for (QWidget* widget : widgets) {
            row->layout()->addWidget(widget);
        }
        return row;
    };
    QLabel* hint =
        makeLabel(LabelRole::Hint, tr("A run gives one PDF page or one numbered file a step. Past %1 steps "
                                      "it goes by update or at a stride, which each page states.")
                                       .arg(StepChoice::mostByDefault));
    hint->setWordWrap(true);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 14);
    form->setSpacing(10);
    form->addRow(tr("View"), view_);
    form->addRow(tr("Format"), format_);
    form->addRow(tr("Colours"), colours_);
    form->addRow(tr("Size in pixels"), beside({width_, height_}));
    form->addRow(tr("Steps"), beside({steps_, stride_}));
    form->addRow(hint);
    addDialogButtons(*this, tr("Export…"));
    stride_->hide();
    const auto adapt = [this] {
        if (format() == Format::Gif && steps_->currentIndex() == 0) {
            steps_->setCurrentIndex(1);
        }
        stride_->setVisible(wholeRun().value_or(StepChoice()).kind == StepChoice::Kind::Every);
    };
    connect(format_, &QComboBox::currentIndexChanged, this, adapt);
    connect(steps_, &QComboBox::currentIndexChanged, this, adapt);
    resize(420, 290);
}

const ViewType& ExportDialog::view() const {
    return viewCatalog()[static_cast<std::size_t>(view_->currentIndex())];
}

Format ExportDialog::format() const {
    return static_cast<Format>(format_->currentIndex());
}

const Theme& ExportDialog::theme() const {
    return colours_->currentIndex() == 0 ? lightTheme() : darkTheme();
}

QSize ExportDialog::pictureSize() const {
    return {width_->value(), height_->value()};
}

std::optional<StepChoice> ExportDialog::wholeRun() const {
    if (steps_->currentIndex() == 0) {
        return std::nullopt;
    }
    return StepChoice{static_cast<StepChoice::Kind>(steps_->currentIndex() - 1),
                      static_cast<std::size_t>(stride_->value())};
}

} // namespace kernelscope
