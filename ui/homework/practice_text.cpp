#include "ui/homework/practice_text.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QtMath>
#include <algorithm>
#include <cmath>

namespace kernelscope {

PracticeText::PracticeText(std::vector<Formula> lines, Role role) : lines_(std::move(lines)), role_(role) {
    std::erase_if(lines_, [](const Formula& line) { return line.empty(); });
    QStringList plain;
    for (const Formula& line : lines_) {
        plain << toQString(plainText(line));
    }
    setAccessibleName(plain.join('\n'));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void PracticeText::layOut(int width) const {
    if (width == placedSize_.width()) {
        return;
    }
    constexpr int size = 18;
    constexpr double gap = 6;
    const double left = role_ == Role::Hint ? 12 : 0;
    const double room = std::max(width - left - 2, 60.0);
    double y = 0;
    placed_.clear();
    placed_.reserve(lines_.size());
    for (const Formula& line : lines_) {
        const Typeset typeset =
            line.isProse() ? Typeset(line, size, room) : Typeset::fitted(line, size + 1, size - 3, room);
        const bool isCentred = role_ == Role::Exercise && !line.isProse();
        placed_.emplace_back(
            typeset,
            QPointF(isCentred ? std::max(0.0, std::round((room - typeset.size().width()) / 2)) : left, y));
        y += std::ceil(typeset.size().height()) + gap;
    }
    placedSize_ = {width, qCeil(std::max(0.0, y - gap))};
}

int PracticeText::heightForWidth(int width) const {
    layOut(width);
    return placedSize_.height();
}

void PracticeText::paintEvent(QPaintEvent* /*event*/) {
    layOut(width());
    const Theme& theme = theme::applied();
    QPainter painter(this);
    if (role_ == Role::Hint) {
        painter.fillRect(0, 2, 3, placedSize_.height() - 2, theme.accent);
    }
    for (const auto& [typeset, at] : placed_) {
        typeset.paint(painter, at, theme.ink);
    }
}

} // namespace kernelscope
