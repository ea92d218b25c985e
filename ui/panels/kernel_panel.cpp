#include "ui/panels/kernel_panel.h"

#include "ui/panels/parameter_form.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/formula_label.h"
#include "ui/widgets/segments.h"

#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>

namespace kernelscope {

KernelPanel::KernelPanel(Document& document)
    : Section(tr("Kernel"), tr("More kernels, and your own sums and products of them.")), document_(document),
      choices_(new Segments), formula_(new FormulaLabel),
      form_(new ParameterForm(document, ParameterForm::Folding::Advanced)), expression_(new QLineEdit),
      error_(makeLabel(LabelRole::Error)) {
    addChoices();
    column()->addWidget(formula_);
    addExpressionField();
    column()->addWidget(form_);
    column()->addStretch();
    setTip(formula_,
           tr("The kernel: the dot product of two points after they are mapped into feature space."));
    connect(form_, &ParameterForm::edited, this, [this](std::size_t index, double value) {
        if (std::optional<BaseKernel> base = document_.scene().kernel.base) {
            base->set(index, value);
            setKernel(Kernel::of(*base));
        }
    });
    connect(&document, &Document::changed, this, &KernelPanel::refresh);
    refresh();
}

void KernelPanel::addChoices() {
    const auto choose = [this](int id) {
        setKernel(Kernel::of(remembered_.recall(kernelCatalog()[static_cast<std::size_t>(id)])));
    };
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    int id = 0;
    for (const KernelType& type : kernelCatalog()) {
        if (type.featured) {
            choices_->add(id, toQString(type.title), toQString(type.help));
        } else {
            menu->addAction(toQString(type.title), this, [choose, id] { choose(id); })
                ->setToolTip(toQString(type.help));
        }
        ++id;
    }
    menu->addSeparator();
    typing_ = menu->addAction(tr("Type an Expression"), this, [this](bool on) {
        shown_.reset();
        refresh();
        if (on) {
            expression_->setFocus();
        }
    });
    typing_->setCheckable(true);
    more()->setMenu(menu);
    connect(choices_, &Segments::chosen, this, choose);
    column()->addWidget(choices_);
}

void KernelPanel::addExpressionField() {
    expression_->setAccessibleName(tr("Kernel expression"));
    setTip(expression_, tr("Join kernels with + and *, numbers, exp(…) and normalize(…), as in 0.5*linear + "
                           "gaussian(sigma=0.3). Enter applies it."));
    connect(expression_, &QLineEdit::editingFinished, this, &KernelPanel::commitExpression);
    column()->addWidget(expression_);
    column()->addWidget(error_);
}

void KernelPanel::setKernel(const Kernel& kernel) {
    document_.edit(tr("Change Kernel"), [&kernel](Scene& scene) { scene.kernel = kernel; });
}

void KernelPanel::commitExpression() {
    if (!expression_->isModified()) {
        return;
    }
    try {
        const Kernel kernel = parseKernel(expression_->text().toStdString());
        shown_.reset();
        setKernel(kernel);
        refresh();
    } catch (const ExpressionError& error) {
        showError(error_, tr("At %1").arg(error.what()));
        expression_->setCursorPosition(static_cast<int>(error.column()) - 1);
    }
}

void KernelPanel::refresh() {
    using namespace math;
    const Kernel& kernel = document_.scene().kernel;
    if (shown_ == kernel) {
        return;
    }
    shown_ = kernel;
    formula_->setFormula(var("k") + brackets(vec("x") + text(", ") + vec("z")) + op("=") + kernel.formula());
    expression_->setText(toQString(kernel.text()));
    expression_->setCursorPosition(0);
    expression_->setVisible(typing_->isChecked() || !kernel.base);
    showError(error_, {});
    form_->setVisible(kernel.base && !kernel.base->entry().parameters.empty());
    choices_->setCurrent(kernel.base
                             ? std::optional(static_cast<int>(&kernel.base->type() - kernelCatalog().data()))
                             : std::nullopt);
    if (kernel.base) {
        remembered_.keep(*kernel.base);
        form_->showSettings(*kernel.base);
    }
}

} // namespace kernelscope
