#pragma once

#include "ui/panels/section.h"
#include "ui/state/document.h"

class QLabel;
class QLineEdit;

namespace kernelscope {

class FormulaLabel;
class ParameterForm;
class Segments;

class KernelPanel : public Section {
    Q_OBJECT

public:
    explicit KernelPanel(Document& document);

    /// At least as tall as for the polynomial, so that the controls below stay put when the kernel changes.
    QSize sizeHint() const override { return Section::sizeHint().expandedTo({0, 272}); }

private:
    void addChoices();
    void addExpressionField();
    void setKernel(const Kernel& kernel);
    void commitExpression();
    void refresh();

    Document& document_;
    std::optional<Kernel> shown_;
    Remembered<KernelType> remembered_;
    Segments* choices_;
    FormulaLabel* formula_;
    ParameterForm* form_;
    QLineEdit* expression_;
    QLabel* error_;
    QAction* typing_ = nullptr;
};

} // namespace kernelscope
