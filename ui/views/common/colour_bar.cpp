#include "ui/views/common/colour_bar.h"

namespace kernelscope {

namespace {

constexpr double colourBarGap = 10;
constexpr double colourBarWidth = 12;

Typeset colourBarNumber(const Tick& tick) {
    return {math::text(tick.text.toStdString()), 14};
}

} // namespace

double ColourBar::width() const {
    double widest = 0;
    for (const Tick& tick : ticks) {
        widest = std::max(widest, colourBarNumber(tick).size().width());
    }
    return colourBarGap + colourBarWidth + 6 + std::ceil(widest);
}

void ColourBar::paint(ViewPainter& out, const QRectF& map) const {
    constexpr int shades = 128;
    QImage ramp(1, shades, QImage::Format_RGB32);
    for (int y = 0; y < shades; ++y) {
        ramp.setPixelColor(0, y, colourAt(1 - y / (shades - 1.0)));
    }
    const QRectF bar(map.right() + colourBarGap, map.top() + 8, colourBarWidth, map.height() - 16);
    QPainter& painter = out.painter();
    painter.drawImage(bar, ramp);
    painter.setPen(out.theme().track);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bar);
    for (const Tick& tick : ticks) {
        const QPointF at(bar.right(), bar.bottom() - tick.value * bar.height());

        colourBarNumber(tick).paint(painter, at + QPointF(5, -9.5), out.theme().muted);
        out.note(say(tick.text));
    }
}

} // namespace kernelscope
