#include "ui/widgets/painted_button.h"

#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace kernelscope {

PaintedButton::PaintedButton(const QString& name, const QString& tip, Face face) : face_(std::move(face)) {
    setName(name);
    setTip(this, tip);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void PaintedButton::setName(const QString& name) {
    if (name != accessibleName()) {
        setAccessibleName(name);
        update();
    }
}

void PaintedButton::paintPlate(QPainter& painter, const QRectF& rect) const {
    const Theme& theme = theme::applied();
    const double width = isChecked() ? 2 : 1;
    const QColor resting = underMouse() && isEnabled() ? theme.ghost : theme.rule;
    painter.setPen(QPen(isChecked() || hasFocus() ? theme.accent : resting, width));
    painter.setBrush(isDown() ? theme.rule : theme.paper);
    painter.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), 6, 6);
}

void PaintedButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    face_(painter, *this);
}

} // namespace kernelscope
