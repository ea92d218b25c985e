#include "ui/panes/pane_layout.h"
#include "ui/paint/text_lines.h"

#include <QPainter>
#include <QtMath>
#include <algorithm>

namespace kernelscope {

namespace {

constexpr double paneTitleHeight = 32;

} // namespace

std::vector<PanePlace> placePanes(QSize area, std::size_t count, bool titled, double zoom) {
    const bool stacked = area.width() < 0.9 * area.height();
    QSize each = area;
    if (count > 1) {
        (stacked ? each.rheight() : each.rwidth()) = ((stacked ? area.height() : area.width()) - 1) / 2;
    }

    const int titleHeight = titled ? qRound(paneTitleHeight * zoom) : 0;
    std::vector<PanePlace> places;
    for (std::size_t pane = 0; pane < count; ++pane) {
        const QPoint corner =
            pane == 0 ? QPoint() : QPoint(area.width() - each.width(), area.height() - each.height());
        places.push_back({{corner, QSize(each.width(), titleHeight)},
                          QRect(corner, each).adjusted(0, titleHeight, 0, 0),
                          zoom});
    }
    return places;
}

double paneContentZoom(QSize size) {
    return std::min(size.width() / 370.0, size.height() / 460.0);
}

void paintPaneTitle(QPainter& painter, const Theme& theme, const QRect& rect, const QString& name,
                    bool active, int endRoom) {
    const double unit = rect.height() / paneTitleHeight;
    painter.fillRect(rect, active ? theme.selection : theme.panel);
    const int line = active ? qRound(3 * unit) : 1;
    painter.fillRect(rect.adjusted(0, rect.height() - line, 0, 0), active ? theme.accent : theme.rule);
    painter.setPen(theme.ink);
    const QRect room = rect.adjusted(qRound(12 * unit), 0, -endRoom - qRound(6 * unit), -qRound(2 * unit));
    // A long name takes two lines, at the least size that a hall can read.
    painter.setFont(theme::textFont(std::max(1, qRound(14 * unit)), QFont::Medium));
    QStringList lines{name};
    if (painter.fontMetrics().horizontalAdvance(name) > room.width()) {
        const int size = std::max(1, qCeil(12 * unit - 0.25));
        painter.setFont(theme::textFont(size, QFont::Medium));
        lines = TextLines(name, size, room.width(), QFont::Medium).lines();
        lines = lines.size() <= 2 ? lines : QStringList{lines.front(), lines.mid(1).join(' ')};
    }
    const double height =
        static_cast<double>(rect.height() - line) / static_cast<double>(std::max<qsizetype>(lines.size(), 1));
    for (int row = 0; row < lines.size(); ++row) {
        painter.drawText(
            QRectF(room.left(), rect.top() + row * height, room.width(), height),
            Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
            QFontMetricsF(painter.font()).elidedText(lines[row], Qt::ElideRight, room.width() + 1));
    }
}

} // namespace kernelscope
