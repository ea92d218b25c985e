#include "ui/widgets/formula_label.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace kernelscope {

void FormulaLabel::setFormula(Formula formula) {
    formula_ = std::move(formula);
    setAccessibleName(toQString(plainText(formula_)));
    fitHeight();
    update();
}

// Never below one full-size line, so that a slider does not move under the mouse as the digits change.
void FormulaLabel::fitHeight() {
    setFixedHeight(std::max(38, qRound(typeset().size().height()) + 2));
}

void FormulaLabel::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void FormulaLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Typeset laidOut = typeset();
    laidOut.paint(
        painter,
        {std::max(0.0, (width() - laidOut.size().width()) / 2), (height() - laidOut.size().height()) / 2},
        theme::applied().ink);
}

} // namespace kernelscope
