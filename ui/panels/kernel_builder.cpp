#include "ui/panels/kernel_builder.h"

#include "core/learners/data_scale.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_row.h"

#include <QCoreApplication>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>

namespace kernelscope {

namespace {

void join(Kernel& kernel, Kernel::Kind kind, std::vector<Kernel> others) {
    if (kernel.kind != kind || others.empty()) {
        kernel = {kind, std::nullopt, 0, {kernel}};
    }
    std::ranges::move(others, std::back_inserter(kernel.operands));
}

// A line edit takes formats only from an input method.
void underline(QLineEdit& field, int start, int count) {
    const Theme& theme = theme::applied();
    QTextCharFormat format;
    format.setBackground(theme::translucent(theme.alarm, 50));
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(theme.alarm);
    QInputMethodEvent event({},
                            {{QInputMethodEvent::TextFormat, start - field.cursorPosition(), count, format}});
    QCoreApplication::sendEvent(&field, &event);
}

} // namespace

KernelBuilder::KernelBuilder(Document& document)
    : document_(document), expression_(new QLineEdit), error_(makeLabel(LabelRole::Error)) {
    expression_->setAccessibleName(tr("Kernel expression"));
    setTip(expression_, tr("Join kernels with + and *, numbers, exp(…) and normalize(…), as in 0.5*linear + "
                           "gaussian(sigma=0.3). Enter applies it."));
    connect(expression_, &QLineEdit::textEdited, this, &KernelBuilder::checkText);
    connect(expression_, &QLineEdit::editingFinished, this, &KernelBuilder::commitText);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(expression_);
    column->addWidget(error_);
    column->addWidget(makeOperations());
}

QWidget* KernelBuilder::makeOperations() {
    using Kind = Kernel::Kind;
    QWidget* row = makeRow();
    row->layout()->setSpacing(4);
    const auto add = [row](const QString& text, const QString& tip) {
        QPushButton* button = makeButton(ButtonRole::Small, text, tip);
        row->layout()->addWidget(button);
        return button;
    };
    for (const Kind kind : {Kind::Sum, Kind::Product}) {
        QPushButton* button = kind == Kind::Sum ? add("+ ▾", tr("Add another kernel."))
                                                : add("× ▾", tr("Multiply by another kernel."));
        auto* menu = new QMenu(button);
        for (const KernelType& type : kernelCatalog()) {
            QAction* item = menu->addAction(toQString(type.title), this, [this, kind, &type] {
                apply(tr("Combine Kernels"),
                      [&](Kernel& kernel) { join(kernel, kind, {Kernel::of(BaseKernel(type))}); });
            });
            connect(menu, &QMenu::aboutToShow, item, [this, item, &type] {
                const Scene& scene = document_.scene();
                item->setVisible(Kernel::of(BaseKernel(type)).fits(scene.data.kind()) &&
                                 (type.kind == scene.kernel.itemKind() || !scene.data.liesInPlane()));
            });
        }
        button->setMenu(menu);
    }
    connect(add(tr("scale"), tr("Multiply by a number, which gets a slider.")), &QPushButton::clicked, this,
            [this] {
                apply(tr("Scale Kernel"), [](Kernel& kernel) {
                    kernel = {
                        Kind::Product, std::nullopt, 0, {{Kind::Constant, std::nullopt, 0.5, {}}, kernel}};
                });
            });
    for (const Kind kind : {Kind::Exp, Kind::Normalize}) {
        QPushButton* button =
            kind == Kind::Exp
                ? add("exp", tr("Take exp of every value."))
                : add("normalize", tr("Divide by √(k(x, x) k(z, z)), so that every φ(x) has length 1."));
        connect(button, &QPushButton::clicked, this, [this, kind] {
            apply(tr("Change Kernel"), [kind](Kernel& kernel) { join(kernel, kind, {}); });
        });
    }
    return row;
}

// Through its text, so that the kernel stays within the limits of what a scene can open again.
void KernelBuilder::apply(const QString& description, const std::function<void(Kernel&)>& change) {
    document_.edit(description, [&change](Scene& scene) {
        change(scene.kernel);
        scene.kernel = parseKernel(scene.kernel.text());
    });
}

std::optional<Kernel> KernelBuilder::checkText() {
    const std::string text = expression_->text().toStdString();
    try {
        Kernel kernel = parseKernel(text);
        showError(error_, {});
        underline(*expression_, 0, 0);
        return kernel;
    } catch (const ExpressionError& error) {
        showError(error_, tr("At %1").arg(error.what()));
        const auto start =
            static_cast<int>(std::min(error.column(), std::max<std::size_t>(text.size(), 1))) - 1;
        const std::size_t end =
            std::min(text.find_first_of(" ()+*,=", static_cast<std::size_t>(start) + 1), text.size());
        underline(*expression_, start, static_cast<int>(end) - start);
        return std::nullopt;
    }
}

void KernelBuilder::commitText() {
    if (const std::optional<Kernel> typed = expression_->isModified() ? checkText() : std::nullopt) {
        apply(tr("Change Kernel"), [&typed](Kernel& kernel) { kernel = *typed; });
        showKernel();
    }
}

void KernelBuilder::focusExpression() {
    expression_->setFocus();
}

// A lone catalog kernel has its usual form below, so it gets no rows here.
void KernelBuilder::showKernel() {
    const Kernel& kernel = document_.scene().kernel;
    expression_->setText(toQString(kernel.text()));
    expression_->setCursorPosition(0);
    checkText();
    const std::vector<SceneParameter> tunables =
        kernel.base ? std::vector<SceneParameter>() : kernelParameters(kernel);
    if (tunables != tunables_) {
        rebuildRows(tunables);
    }
    const DataScale scale = dataScaleOf(document_.scene());
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        rows_[k]->showScale(scale);
        rows_[k]->showValue(tunables[k].valueIn(document_.scene()));
    }
}

void KernelBuilder::rebuildRows(const std::vector<SceneParameter>& tunables) {
    retire(rowsHolder_, *this);
    tunables_ = tunables;
    rows_.clear();
    rowsHolder_ = new QWidget;
    auto* column = new QVBoxLayout(rowsHolder_);
    column->setContentsMargins(0, 0, 0, 0);
    for (const SceneParameter& tunable : tunables) {
        if (tunable.entry != nullptr && tunable.index == 0) {
            column->addWidget(makeLabel(LabelRole::Hint, toQString(tunable.entry->name)));
        }
        ParameterRow* row = ParameterRow::create(tunable.parameter());
        connect(row, &ParameterRow::edited, this,
                [this, tunable](double value) { document_.assign({{tunable, value}}); });
        connect(row, &ParameterRow::slideBegan, &document_, &Document::beginGesture);
        connect(row, &ParameterRow::slideEnded, &document_, &Document::endGesture);
        column->addWidget(row);
        rows_.push_back(row);
    }
    layout()->addWidget(rowsHolder_);
    rowsHolder_->setVisible(!tunables.empty());
}

} // namespace kernelscope
