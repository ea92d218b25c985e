#include "ui/panels/parameter_form.h"

#include "core/learners/data_scale.h"
#include "core/text/number_text.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_row.h"

#include <QVBoxLayout>

namespace kernelscope {

ParameterForm::ParameterForm(Document& document, Folding folding) : document_(document), folding_(folding) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    connect(&document, &Document::changed, this, &ParameterForm::showScale);
    connect(&document, &Document::gestureEnded, this, &ParameterForm::showScale);
}

void ParameterForm::showSettings(const Settings& settings) {
    if (shown_ == settings) {
        return;
    }
    if (!shown_ || &shown_->entry() != &settings.entry()) {
        rebuild(settings.entry());
    }
    shown_ = settings;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i]->showValue(settings.at(i));
    }
    showFolding();
}

void ParameterForm::showFeasible(std::string_view key, Interval range) {
    for (std::size_t i = 0; shown_ && i < rows_.size(); ++i) {
        rows_[i]->showFeasible(shown_->entry().parameters[i].key == key ? range : Interval());
    }
}

void ParameterForm::rebuild(const CatalogEntry& entry) {
    retire(content_, *this);
    content_ = new QWidget;
    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    disclosure_ = makeButton(ButtonRole::Disclosure, {}, tr("Show or hide the remaining settings."));
    disclosure_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(disclosure_, &QPushButton::clicked, this, &ParameterForm::toggleUnfolded);
    column->addWidget(disclosure_);
    rows_.clear();
    for (const Parameter& parameter : entry.parameters) {
        ParameterRow* row = ParameterRow::create(parameter);
        connect(row, &ParameterRow::edited, this,
                [this, index = rows_.size()](double value) { emit edited(index, value); });
        connect(row, &ParameterRow::slideBegan, &document_, &Document::beginGesture);
        connect(row, &ParameterRow::slideEnded, &document_, &Document::endGesture);
        column->insertWidget(isFolded(parameter) ? -1 : column->indexOf(disclosure_), row);
        rows_.push_back(row);
    }
    layout()->addWidget(content_);
    showScale();
}

// No slider changes its range under the mouse.
void ParameterForm::showScale() {
    if (document_.inGesture()) {
        return;
    }
    const DataScale scale = dataScaleOf(document_.scene());
    for (ParameterRow* row : rows_) {
        row->showScale(scale);
    }
}

void ParameterForm::resizeEvent(QResizeEvent* /*event*/) {
    showFolding();
}

void ParameterForm::toggleUnfolded() {
    unfolded_ = !unfolded_;
    showFolding();
}

// The line names every folded number that is not at its default, and every folded choice, as far as there is
// room.
void ParameterForm::showFolding() {
    if (!shown_) {
        return;
    }
    QStringList summary;
    QStringList numbers;
    QStringList changed;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Parameter& parameter = shown_->entry().parameters[i];
        const double value = shown_->at(i);
        rows_[i]->setVisible(unfolded_ || !isFolded(parameter));
        if (!isFolded(parameter) || (parameter.optional && value == parameter.initial)) {
            continue;
        }
        if (parameter.kind == Parameter::Kind::Word) {
            summary << toQString(parameter.options[static_cast<std::size_t>(value)].summary);
            continue;
        }
        numbers << toQString(parameter.symbol.empty() ? parameter.title : parameter.symbol) + " = " +
                       toQString(parameter.isKeyword(value) ? parameter.valueText(value)
                                                            : decimalText(value));
        if (value != parameter.initial) {
            changed << numbers.back();
        }
    }
    disclosure_->setVisible(!summary.isEmpty() || !numbers.isEmpty());
    disclosure_->ensurePolished();
    const QString arrow = unfolded_ ? "▾  " : "▸  ";
    QStringList items = summary.isEmpty() ? numbers : changed + summary;
    QString text = arrow + items.join(" · ");
    // A number that is cut short would be a wrong one, so whole items go.
    while (items.size() > 1 && disclosure_->fontMetrics().horizontalAdvance(text) > width() - 2) {
        items.removeLast();
        text = arrow + items.join(" · ") + " …";
    }
    disclosure_->setText(text);
}

} // namespace kernelscope
