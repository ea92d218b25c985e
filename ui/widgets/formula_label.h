#pragma once

#include "ui/style/typeset.h"

#include <QWidget>

namespace kernelscope {

/// One formula, centred, shrunk or broken to fit the width.
class FormulaLabel : public QWidget {
    Q_OBJECT

public:
    explicit FormulaLabel(QWidget* parent = nullptr) : QWidget(parent) {}

    void setFormula(Formula formula);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Typeset typeset() const { return Typeset::fitted(formula_, 20, 13, width()); }
    void fitHeight();

    Formula formula_;
};

} // namespace kernelscope
