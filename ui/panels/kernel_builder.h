#pragma once

#include "core/training/scene_parameter.h"
#include "ui/session/document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace kernelscope {

class ParameterRow;

/// The kernel as an expression to type or to grow by buttons, with a slider for each of its numbers.
class KernelBuilder : public QWidget {
    Q_OBJECT

public:
    explicit KernelBuilder(Document& document);

    void showKernel();
    void focusExpression();

private:
    QWidget* makeOperations();
    void apply(const QString& description, const std::function<void(Kernel&)>& change);
    std::optional<Kernel> checkText();
    void commitText();
    void rebuildRows(const std::vector<SceneParameter>& tunables);

    Document& document_;
    QLineEdit* expression_;
    QLabel* error_;
    QWidget* rowsHolder_ = nullptr;
    std::vector<SceneParameter> tunables_;
    std::vector<ParameterRow*> rows_;
};

} // namespace kernelscope
