#pragma once

#include "ui/panels/section.h"
#include "ui/session/document.h"

class QLabel;

namespace kernelscope {

class FormulaLabel;
class KernelBuilder;
class KernelProfile;
class ParameterForm;
class Segments;

class KernelPanel : public Section {
    Q_OBJECT

public:
    explicit KernelPanel(Document& document);

    /// At least as tall as for the polynomial, so that the controls below stay put when the kernel changes.
    QSize sizeHint() const override { return Section::sizeHint().expandedTo({0, isUsed_ ? 272 : 0}); }

private:
    void addChoices();
    void setKernel(const Kernel& kernel);
    void refresh();
    void showUse(bool isUsed);
    void showChoices();

    Document& document_;
    std::optional<Kernel> shown_;
    Remembered<KernelType> remembered_;
    std::map<ItemKind, Segments*> choices_; ///< the featured kernels for each kind of data
    std::optional<ItemKind> shownKind_;
    FormulaLabel* formula_;
    ParameterForm* form_;
    KernelBuilder* builder_;
    KernelProfile* profile_;
    QLabel* validity_;
    QPushButton* combine_;
    QLabel* unused_;
    bool isUsed_ = true;
};

} // namespace kernelscope
