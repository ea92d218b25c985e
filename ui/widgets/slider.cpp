#include "ui/widgets/slider.h"

#include "ui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace kernelscope {
namespace {

constexpr double knobRadius = 8;
constexpr double trackInset = knobRadius + 1;
constexpr double trackY = 11;

} // namespace

Slider::Slider(QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void Slider::setMarks(std::vector<int> marks) {
    marks_ = std::move(marks);
    update();
}

void Slider::setFeasible(int low, int high) {
    feasible_ = {low, high};
    update();
}

void Slider::showValue(int value) {
    const QSignalBlocker quiet(this);
    setValue(value);
}

double Slider::positionOf(int value) const {
    return trackInset + (width() - 2 * trackInset) * (value - minimum()) / std::max(1, maximum() - minimum());
}

void Slider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = theme::applied();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = isEnabled() ? theme.accent : theme.track;
    const QPointF knob(positionOf(value()), trackY);
    painter.setPen(QPen(theme.track, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(2, trackY), QPointF(width() - 2, trackY));
    painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(2, trackY), knob);
    for (const auto& [from, to] : {std::pair(minimum(), feasible_.first), {feasible_.second, maximum()}}) {
        if (from < to) {
            const QRectF stretch(from == minimum() ? 0 : positionOf(from), trackY - 3,
                                 positionOf(to) - positionOf(from) + trackInset, 6);
            painter.fillRect(stretch, theme.panel);
            painter.fillRect(stretch, QBrush(theme.alarm, Qt::Dense5Pattern));
        }
    }
    for (const int mark : marks_) {
        painter.fillRect(QRectF(std::round(positionOf(mark)) - 1, trackY + 11, marks_.size() > 60 ? 1 : 2, 7),
                         theme.ink);
    }
    painter.setPen(QPen(colour, 2));
    painter.setBrush(hasFocus() ? theme.accent : theme.paper);
    painter.drawEllipse(knob, knobRadius, knobRadius);
}

void Slider::slideTo(double x) {
    const double part = std::clamp((x - trackInset) / (width() - 2 * trackInset), 0.0, 1.0);
    setValue(minimum() + qRound(part * (maximum() - minimum())));
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(true);
        if (std::abs(event->position().x() - positionOf(value())) > 3) {
            slideTo(event->position().x());
        }
    }
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        slideTo(event->position().x());
    }
}

void Slider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(false);
    }
}

// Scrolling the panel must not change the model.
void Slider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace kernelscope
