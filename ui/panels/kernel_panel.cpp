#include "ui/panels/kernel_panel.h"

#include "core/kernels/validity.h"
#include "core/learners/data_scale.h"
#include "ui/panels/kernel_builder.h"
#include "ui/panels/kernel_profile.h"
#include "ui/panels/parameter_form.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/formula_label.h"
#include "ui/widgets/segments.h"

#include <QMenu>
#include <QVBoxLayout>

namespace kernelscope {

namespace {

/// The catalog kernel in normalize(…), if it is one on items. Otherwise null.
const BaseKernel* normalisedBase(const Kernel& kernel) {
    if (kernel.kind != Kernel::Kind::Normalize || kernel.itemKind() == ItemKind::Point) {
        return nullptr;
    }
    const std::optional<BaseKernel>& base = kernel.operands.front().base;
    return base ? &*base : nullptr;
}

} // namespace

KernelPanel::KernelPanel(Document& document)
    : Section(tr("Kernel"), tr("More kernels.")), document_(document), formula_(new FormulaLabel),
      form_(new ParameterForm(document, ParameterForm::Folding::Advanced)),
      builder_(new KernelBuilder(document)), profile_(new KernelProfile),
      validity_(makeLabel(LabelRole::Hint)),
      combine_(makeButton(ButtonRole::Link, tr("Combine…"),
                          tr("Build your own kernel from sums, products, exp and normalize."))),
      unused_(makeLabel(LabelRole::Muted,
                        tr("None: this learner uses no kernel. Yours is kept for the next learner."))) {
    unused_->setWordWrap(true);
    unused_->setAccessibleName(tr("No kernel"));
    unused_->hide();
    column()->addWidget(unused_);
    combine_->setCheckable(true);
    addToHeading(combine_);
    connect(combine_, &QPushButton::clicked, this, [this](bool on) {
        shown_.reset();
        refresh();
        if (on) {
            builder_->focusExpression();
        }
    });
    validity_->setWordWrap(true);
    validity_->setAccessibleName(tr("Validity"));
    addChoices();
    column()->addWidget(formula_);
    column()->addWidget(validity_);
    column()->addWidget(builder_);
    column()->addWidget(profile_);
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
        document_.edit(tr("Change Kernel"), [this, id](Scene& scene) {
            const KernelType& type = kernelCatalog()[static_cast<std::size_t>(id)];
            const bool isAnother = !scene.kernel.base || &scene.kernel.base->type() != &type;
            const Kernel chosen = Kernel::of(remembered_.recall(type));
            // Strings and graphs differ in size, so a choice among their kernels keeps normalize.
            if (normalisedBase(scene.kernel) != nullptr) {
                scene.kernel.operands.front() = chosen;
            } else {
                scene.kernel = chosen;
            }
            if (isAnother) {
                suitWidth(scene);
            }
        });
    };
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    int id = 0;
    for (const KernelType& type : kernelCatalog()) {
        Segments*& row = choices_[type.kind];
        if (row == nullptr) {
            row = new Segments;
            connect(row, &Segments::chosen, this, choose);
            column()->addWidget(row);
        }
        if (type.featured) {
            row->add(id, toQString(type.title), toQString(type.help));
        }
        if (type.kind == ItemKind::Point) {
            QAction* item = menu->addAction(toQString(type.title), this, [choose, id] { choose(id); });
            item->setToolTip(toQString(type.help));
            connect(menu, &QMenu::aboutToShow, item, [this, item, &type] {
                const ItemKind kind = document_.scene().data.kind();
                item->setText(kind == ItemKind::Gaussian ? tr("%1, on the Means").arg(toQString(type.title))
                                                         : toQString(type.title));
                item->setVisible(Kernel::of(BaseKernel(type)).fits(kind) &&
                                 (!type.featured || kind == ItemKind::Gaussian));
            });
        }
        ++id;
    }
    choices_[ItemKind::String]->shareByText();
    more()->setMenu(menu);
}

void KernelPanel::showChoices() {
    const ItemKind kind = document_.scene().data.kind();
    const Kernel& kernel = document_.scene().kernel;
    const BaseKernel* base = kernel.base ? &*kernel.base : normalisedBase(kernel);
    for (const auto& [own, row] : choices_) {
        row->setVisible(isUsed_ && own == (kind == ItemKind::Vector ? ItemKind::Point : kind));
        row->setCurrent(base != nullptr
                            ? std::optional(static_cast<int>(&base->type() - kernelCatalog().data()))
                            : std::nullopt);
    }
    more()->setVisible(isUsed_ && parseKernel("linear").fits(kind));
}

void KernelPanel::setKernel(const Kernel& kernel) {
    document_.edit(tr("Change Kernel"), [&kernel](Scene& scene) { scene.kernel = kernel; });
}

void KernelPanel::showUse(bool isUsed) {
    if (std::exchange(isUsed_, isUsed) == isUsed) {
        return;
    }
    shown_.reset();
    unused_->setVisible(!isUsed);
    for (QWidget* widget : std::initializer_list<QWidget*>{combine_, formula_, profile_}) {
        widget->setVisible(isUsed);
    }
    // These come back only if the kernel needs them.
    for (QWidget* widget : std::initializer_list<QWidget*>{validity_, builder_, form_}) {
        widget->hide();
    }
    updateGeometry();
}

void KernelPanel::refresh() {
    using namespace math;
    const Kernel& kernel = document_.scene().kernel;
    showUse(document_.scene().learner.type().usesKernel);
    const ItemKind kind = document_.scene().data.kind();
    if (std::exchange(shownKind_, kind) != kind || shown_ != kernel) {
        showChoices();
    }
    if (shown_ == kernel || !isUsed_) {
        return;
    }
    shown_ = kernel;
    formula_->setFormula(var("k") + brackets(vec("x") + text(", ") + vec("z")) + op("=") + kernel.formula());
    const bool building = combine_->isChecked() || !kernel.base;
    builder_->setVisible(building);
    validity_->setVisible(building);
    if (building) {
        const Validity validity = validityOf(kernel);
        QString text = validity.guaranteed ? tr("A valid kernel.") : tr("Not guaranteed to be a kernel.");
        for (const std::string_view reason : validity.reasons) {
            text += " " + toQString(reason);
        }
        validity_->setText(text);
        builder_->showKernel();
    }
    profile_->showKernel(kernel);
    form_->setVisible(kernel.base && !kernel.base->entry().parameters.empty());

    if (kernel.base) {
        remembered_.keep(*kernel.base);
        form_->showSettings(*kernel.base);
    }
}

} // namespace kernelscope
