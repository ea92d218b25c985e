#include "ui/widgets/parameter_row.h"

#include "core/base/error.h"
#include "core/text/number_text.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/slider.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLineEdit>

namespace kernelscope {
namespace {

/// Maps a slider's notches to a parameter's values. Where infinity is allowed, it has the top end.
class SliderScale {
public:
    explicit SliderScale(const Parameter& parameter) : parameter_(parameter), scaled_(parameter) {}

    void scaleTo(DataScale data) { scaled_ = parameter_.scaledTo(data); }

    int notches() const { return finiteNotches() + (parameter_.allowsInfinity ? 8 : 0); }

    double valueAt(int notch) const {
        if (notch > finiteNotches() + 2) {
            return infinity;
        }
        return scaled_.sliderValue(static_cast<double>(notch) / finiteNotches());
    }

    int notchOf(double value) const {
        value = parameter_.isKeyword(value) ? parameter_.initial : value;
        return value == infinity ? notches() : qRound(finiteNotches() * scaled_.sliderShare(value));
    }

private:
    int finiteNotches() const {
        const double span = parameter_.slider.high - parameter_.slider.low;
        if (parameter_.scale == Parameter::Scale::Logarithmic) {
            return 120;
        }
        return qRound(parameter_.kind == Parameter::Kind::Whole ? span : span * (span > 1 ? 20 : 100));
    }

    const Parameter& parameter_;
    Parameter scaled_; ///< it has as many notches
};

class NumberRow final : public ParameterRow {
    Q_DECLARE_TR_FUNCTIONS(NumberRow)

public:
    explicit NumberRow(const Parameter& parameter) : parameter_(parameter), scale_(parameter) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(1);
        column->addLayout(titleLine());
        if (parameter.scale != Parameter::Scale::NoSlider) {
            addSlider(*column);
        }
        column->addWidget(error_);
    }

    void showValue(double value) override {
        if (value == value_) {
            return;
        }
        value_ = value;
        const bool absent = parameter_.optional && value == parameter_.initial;
        showText(absent ? QString() : toQString(parameter_.valueText(value)));
        showError(error_, {});
        if (const auto& other = parameter_.alternative) {
            // There is no room for both the title and a power of ten.
            const QString equal =
                toQString(other->symbol) + " = " + toQString(decimalText(other->fromParameter(value)));
            title_->setText(
                equal.contains("×") ? equal : QString("%1  (%2)").arg(toQString(parameter_.title), equal));
        }
        if (slider_ != nullptr && scale_.valueAt(slider_->value()) != value) {
            slider_->showValue(scale_.notchOf(value));
        }
    }

    void showScale(DataScale scale) override {
        if (std::exchange(dataScale_, scale) != scale) {
            scale_.scaleTo(scale);
            if (slider_ != nullptr && !std::isnan(value_)) {
                slider_->showValue(scale_.notchOf(value_));
            }
        }
    }

    void showFeasible(Interval range) override {
        if (slider_ != nullptr) {
            slider_->setFeasible(scale_.notchOf(range.low), scale_.notchOf(range.high));
        }
    }

private:
    // A long fraction, such as `sigma=auto` gives, is shown rounded. The tool tip has all of it.
    void showText(const QString& whole) {
        constexpr int mostCharacters = 9;
        const bool isLong = whole.size() > mostCharacters && parameter_.kind == Parameter::Kind::Real;
        field_->setText(isLong ? QString::number(value_, 'g', 5) : whole);
        field_->setToolTip(isLong ? whole : QString());
        field_->setCursorPosition(0);
        const int usual = parameter_.scale == Parameter::Scale::NoSlider ? 84 : 58;
        field_->setFixedWidth(
            std::clamp(field_->fontMetrics().horizontalAdvance(field_->text()) + 18, usual, 96));
    }

    QHBoxLayout* titleLine() {
        auto* line = new QHBoxLayout;
        line->setSpacing(6);
        if (!parameter_.symbol.empty()) {
            auto* symbol = new QLabel(toQString(parameter_.symbol));
            QFont font = theme::mathFont(19);
            font.setItalic(true);
            symbol->setFont(font);
            symbol->setFixedHeight(24);
            symbol->setContentsMargins(1, 0, 2, 0);
            line->addWidget(symbol);
        }
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        field_->setAccessibleName(toQString(parameter_.key));
        field_->setAlignment(Qt::AlignRight);

        field_->setPlaceholderText(placeholder());
        connect(field_, &QLineEdit::editingFinished, this, [this] { commitText(); });
        line->addWidget(title_, 1);
        line->addWidget(field_);
        return line;
    }

    // An optional number shows what holds without it.
    QString placeholder() const {
        if (!parameter_.optional) {
            return {};
        }
        return parameter_.accepts(parameter_.initial) ? toQString(roundTripText(parameter_.initial))
                                                      : tr("none");
    }

    void addSlider(QVBoxLayout& column) {
        slider_ = new Slider;
        slider_->setAccessibleName(toQString(parameter_.key));
        slider_->setRange(0, scale_.notches());
        connect(slider_, &Slider::valueChanged, this,
                [this](int notch) { emit edited(scale_.valueAt(notch)); });
        connect(slider_, &Slider::sliderPressed, this, &ParameterRow::slideBegan);
        connect(slider_, &Slider::sliderReleased, this, &ParameterRow::slideEnded);
        column.addWidget(slider_);
        if (!parameter_.lowHint.empty()) {
            auto* hints = new QHBoxLayout;
            hints->addWidget(makeLabel(LabelRole::Hint, toQString(parameter_.lowHint)), 1);
            hints->addWidget(makeLabel(LabelRole::Hint, toQString(parameter_.highHint)));
            column.addLayout(hints);
        }
    }

    // A refused value leaves the field showing the value that is still in force.
    void commitText() {
        if (!field_->isModified()) {
            return;
        }
        const QString text = field_->text().trimmed();
        const double old = std::exchange(value_, std::nan(""));
        showValue(old);
        try {
            emit edited(parameter_.optional && text.isEmpty() ? parameter_.initial
                                                              : parameter_.parse(text.toStdString()));
        } catch (const InputError& error) {
            showError(error_, error.what());
        }
    }

    const Parameter& parameter_;
    SliderScale scale_;
    DataScale dataScale_;
    QLabel* title_ = makeLabel(LabelRole::Muted, toQString(parameter_.title));
    QLineEdit* field_ = new QLineEdit;
    Slider* slider_ = nullptr;
    QLabel* error_ = makeLabel(LabelRole::Error);
    double value_ = std::nan("");
};

class WordRow final : public ParameterRow {
public:
    explicit WordRow(const Parameter& parameter) {
        int id = 0;
        for (const Option& option : parameter.options) {
            segments_->add(id++, toQString(option.title), toQString(parameter.help));
        }
        connect(segments_, &Segments::chosen, this, &ParameterRow::edited);
        QLabel* title = makeLabel(LabelRole::Muted, toQString(parameter.title));
        title->setMinimumWidth(parameter.options.size() > 2 && parameter.title.size() <= 4 ? 0 : 48);
        auto* line = new QHBoxLayout(this);
        line->setContentsMargins(0, 0, 0, 0);
        line->addWidget(title);
        line->addWidget(segments_, 1);
    }

    void showValue(double value) override { segments_->setCurrent(static_cast<int>(value)); }

private:
    Segments* segments_ = new Segments;
};

} // namespace

ParameterRow* ParameterRow::create(const Parameter& parameter) {
    ParameterRow* row = nullptr;
    if (parameter.kind == Parameter::Kind::Word) {
        row = new WordRow(parameter);
    } else {
        row = new NumberRow(parameter);
    }
    setTip(row, toQString(parameter.help));
    return row;
}

} // namespace kernelscope
