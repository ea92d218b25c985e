#include "ui/views/solution/solution_layout.h"

#include "core/base/numerics.h"
#include "ui/paint/strokes.h"
#include "ui/views/common/view_painter.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

constexpr double solutionPadding = 11;
constexpr double solutionTitleHeight = 20;
constexpr double solutionPlateMargin = 7;
constexpr double solutionPlateGap = 7;
constexpr double aroundSolutionPlate = 2 * solutionPlateMargin + solutionPlateGap;

} // namespace

SolutionLayout::SolutionLayout(const std::vector<Card>& cards, QSizeF room, int typeSize)
    : width_(room.width()) {
    const double width = std::max(1.0, width_ - 2 * solutionPadding);
    const double height = std::max(1.0, room.height() - aroundSolutionPlate - solutionTitleHeight - 2);
    cards_.reserve(cards.size());
    for (const Card& card : cards) {
        for (const Formula& line : stackedAlike(card.lines)) {
            const Typeset typeset(line, line.isProse() ? typeSize - 1 : typeSize, width);
            lines_.push_back(
                {typeset, std::min({1.0, width / typeset.size().width(), height / typeset.size().height()}),
                 cards_.size()});
        }
        cards_.push_back({card.title, {}, card.current});
    }
}

double SolutionLayout::heightOf(std::size_t line, std::size_t firstOfColumn) const {
    return lines_[line].height() + (startsCard(line) ? solutionTitleHeight : 0) +
           (startsCard(line) || line == firstOfColumn ? aroundSolutionPlate : 0);
}

std::vector<SolutionLayout::Column> SolutionLayout::columnsOf(double height) const {
    std::vector<Column> columns(1);
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        // A title and one line would look lost at the foot of a column.
        const double next = startsCard(line) && line + 1 < lines_.size() && !startsCard(line + 1)
                                ? lines_[line + 1].height()
                                : 0;
        if (line > 0 && columns.back().height + heightOf(line, columns.back().begin) + next > height) {
            columns.push_back({line, line, 0});
        }
        columns.back().height += heightOf(line, columns.back().begin);
        columns.back().end = line + 1;
    }
    return columns;
}

std::vector<SolutionLayout::Column> SolutionLayout::balanced(std::size_t count) const {
    std::vector<Column> columns = columnsOf(infinity);
    double height = columns.front().height / static_cast<double>(count);
    while (count > 1 && (columns = columnsOf(height)).size() > count) {
        height += 8;
    }
    return columns;
}

void SolutionLayout::paint(QPainter& painter, const Theme& theme, const Column& column,
                           QPointF topLeft) const {

    double top = topLeft.y();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t line = column.begin; line < column.end;) {
        const std::size_t index = lines_[line].card;
        const Card& card = cards_[index];
        std::size_t end = line;
        double height = 0;
        for (; end < column.end && lines_[end].card == index; ++end) {
            height += heightOf(end, column.begin);
        }
        const QRectF plate(topLeft.x() + 1, std::round(top) + 1, width_ - 2,
                           std::round(height - solutionPlateGap));
        paintPlate(painter, theme, plate, card.current ? QPen(theme.accent, 2) : QPen(theme.rule));
        QPointF pen(topLeft.x() + solutionPadding, plate.top() + solutionPlateMargin);
        if (startsCard(line)) {
            painter.setPen(card.current ? theme.accent : theme.muted);
            painter.setFont(theme::textFont(13, QFont::DemiBold));
            painter.drawStaticText(pen, laidOutText(toQString(card.title), painter.font()));
            pen.ry() += solutionTitleHeight;
        }
        for (; line < end; ++line) {
            painter.save();
            painter.translate(pen.x(), std::round(pen.y()));
            painter.scale(lines_[line].scale, lines_[line].scale);
            lines_[line].typeset.paint(painter, {}, theme.ink);
            painter.restore();
            pen.ry() += lines_[line].height();
        }

        top += height;
    }
}

} // namespace kernelscope
