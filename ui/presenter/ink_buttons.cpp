#include "ui/presenter/ink_buttons.h"

#include "ui/presenter/ink.h"
#include "ui/style/theme.h"
#include "ui/widgets/painted_button.h"

#include <QPainter>
#include <QPainterPath>

namespace kernelscope {

namespace {

// Each is drawn in a square from −15 to 15.

void drawPenIcon(QPainter& painter) {
    painter.drawPolygon(QPolygonF({{-7, 7}, {-6, 2}, {4, -8}, {8, -4}, {-2, 6}}));
}

void drawHighlighterIcon(QPainter& painter) {
    painter.fillRect(QRectF(-9, 4, 18, 5), QColor(255, 200, 0));
    painter.drawPolygon(QPolygonF({{-6, 4}, {-4, -1}, {3, -8}, {8, -3}, {1, 4}}));
}

void drawPointerIcon(QPainter& painter) {
    painter.drawEllipse(QPointF(), 7.5, 7.5);
    painter.setBrush(painter.pen().color());
    painter.drawEllipse(QPointF(), 2.5, 2.5);
}

void drawTakeBackIcon(QPainter& painter) {
    QPainterPath path({-7, -3});
    path.arcTo(QRectF(-2, -3, 10, 10), 90, -180);
    path.lineTo(-3, 7);
    painter.drawPath(path);
    painter.drawPolyline(QPolygonF({{-3, -7}, {-7, -3}, {-3, 1}}));
}

void drawWipeIcon(QPainter& painter) {
    painter.drawPolyline(QPolygonF({{8, 7}, {-4, 7}, {-8, 3}, {2, -7}, {8, -1}, {0, 7}}));
    painter.drawLine(QPointF(-4, -1), QPointF(2, 5));
}

void drawLockIcon(QPainter& painter) {
    painter.drawRoundedRect(QRectF(-6.5, -1, 13, 9), 1.5, 1.5);
    QPainterPath shackle({4, -1});
    shackle.arcTo(QRectF(-4, -8, 8, 8), 0, 180);
    shackle.lineTo(-4, -1);
    painter.drawPath(shackle);
}

} // namespace

InkButtons::InkButtons(InkSheet& ink, QWidget* parent) : QWidget(parent) {
    const std::array tools{
        std::pair(InkTool::Pen, add(tr("Pen"), tr("The pen (I)."), drawPenIcon)),
        std::pair(InkTool::Highlighter,
                  add(tr("Highlighter"), tr("The highlighter (G)."), drawHighlighterIcon)),
        std::pair(InkTool::Pointer, add(tr("Pointer"), tr("The pointer (A)."), drawPointerIcon))};
    PaintedButton* takeBack = add(tr("Take back"), tr("Take the last stroke back (U)."), drawTakeBackIcon);
    PaintedButton* wipe = add(tr("Wipe"), tr("Wipe this slide's ink (Shift+U)."), drawWipeIcon);
    PaintedButton* lock = add(tr("Lock"), tr("Lock the points against clicks and keys (L)."), drawLockIcon);
    for (const auto& [tool, button] : tools) {
        button->setCheckable(true);
        connect(button, &PaintedButton::clicked, &ink, [&ink, chosen = tool] { ink.toggleTool(chosen); });
    }
    lock->setCheckable(true);
    connect(takeBack, &PaintedButton::clicked, &ink, &InkSheet::takeBack);
    connect(wipe, &PaintedButton::clicked, &ink, &InkSheet::wipe);
    connect(lock, &PaintedButton::clicked, &ink, &InkSheet::toggleLock);
    const auto follow = [&ink, tools, takeBack, wipe, lock] {
        for (const auto& [tool, button] : tools) {
            button->setChecked(ink.tool() == tool);
        }
        takeBack->setEnabled(ink.hasInk());
        wipe->setEnabled(ink.hasInk());
        lock->setChecked(ink.isLocked());
    };
    connect(&ink, &InkSheet::changed, this, follow);
    follow();
}

PaintedButton* InkButtons::add(const QString& name, const QString& tip, Drawing drawing) {
    auto* added =
        new PaintedButton(name, tip, [this, drawing](QPainter& painter, const PaintedButton& button) {
            if (quiet_ && !button.isChecked()) {
                return;
            }
            const Theme& theme = theme::applied();
            painter.translate(QRectF(button.rect()).center());
            painter.scale(button.height() / 30.0, button.height() / 30.0);
            if (button.isChecked() || (button.underMouse() && button.isEnabled())) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(button.isChecked() ? theme.selection : theme.well);
                painter.drawRoundedRect(QRectF(-13.5, -12.5, 27, 26), 5, 5);
            }
            const QColor resting = button.isEnabled() ? theme.muted : theme.track;
            painter.setPen(QPen(button.isChecked() ? theme.accent : resting, 1.6, Qt::SolidLine, Qt::RoundCap,
                                Qt::RoundJoin));
            painter.setBrush(Qt::NoBrush);
            drawing(painter);
        });
    added->setParent(this);
    added->setFocusPolicy(Qt::NoFocus);
    return buttons_.emplace_back(added);
}

void InkButtons::setQuiet(bool quiet) {
    if (std::exchange(quiet_, quiet) != quiet) {
        update();
    }
}

void InkButtons::resizeEvent(QResizeEvent* /*event*/) {
    int left = 0;
    for (PaintedButton* button : buttons_) {
        button->setGeometry(left, 0, height(), height());
        left += height();
    }
}

} // namespace kernelscope
