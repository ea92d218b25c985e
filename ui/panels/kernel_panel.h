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
