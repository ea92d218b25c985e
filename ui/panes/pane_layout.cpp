#include "ui/panes/pane_layout.h"

#include <QPainter>
#include <algorithm>

namespace kernelscope {

namespace {

constexpr double paneTitleHeight = 30;

} // namespace

std::vector<PanePlace> placePanes(QSize area, std::size_t count, bool titled, double zoom) {
    const bool stacked = area.width() < 0.9 * area.height();
    QSize each = area;
    if (count > 1) {
        (stacked ? each.rheight() : each.rwidth()) = ((stacked ? area.height() : area.width()) - 1) / 2;
    }
    // The canvas needs this many of its own pixels.
    const double own = titled ? std::min({zoom, each.width() / 380.0, each.height() / 400.0}) : zoom;
    const int titleHeight = titled ? qRound(paneTitleHeight * zoom) : 0;
    std::vector<PanePlace> places;
    for (std::size_t pane = 0; pane < count; ++pane) {
        const QPoint corner =
            pane == 0 ? QPoint() : QPoint(area.width() - each.width(), area.height() - each.height());
        places.push_back({{corner, QSize(each.width(), titleHeight)},
                          QRect(corner, each).adjusted(0, titleHeight, 0, 0),
                          own});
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
    painter.setFont(theme::textFont(std::max(1, qRound(14 * unit)), QFont::Medium));
    const QRect room = rect.adjusted(qRound(18 * unit), 0, -endRoom - qRound(6 * unit), -qRound(2 * unit));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
}

} // namespace kernelscope
