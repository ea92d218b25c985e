#include "ui/views/steps/step_table_layout.h"

#include "ui/paint/strokes.h"
#include "ui/widgets/painted_button.h"

#include <QPainter>

#include <numeric>

namespace kernelscope {

namespace {

constexpr double tableRowHeight = 23;
constexpr double tablePadding = 4;
constexpr double leastColumnGap = 7;

} // namespace

StepTableLayout::StepTableLayout(const StepTable& table, const QRectF& room, std::size_t leastRows,
                                 bool inHall) {
    const auto fitting =
        static_cast<std::size_t>(std::max(0.0, (room.height() - 2 * tablePadding) / tableRowHeight - 1));
    const std::size_t count = std::min(table.rows.size(), std::max(fitting, leastRows));
    if (count == 0) {
        return;
    }
    // Long numbers get smaller type, so that the columns never run into each other.
    for (int size = 16; size >= (inHall ? 12 : 8); --size) {
        typeset(table, count, size, inHall ? 16 : size);
        if (std::reduce(widths_.begin(), widths_.end()) +
                leastColumnGap * static_cast<double>(widths_.size() + 1) <=
            room.width()) {
            break;
        }
    }
    area_ = room;
    area_.setHeight(2 * tablePadding + tableRowHeight * static_cast<double>(lines_.size()));
}

void StepTableLayout::typeset(const StepTable& table, std::size_t count, int size, int headingSize) {
    lines_.clear();
    widths_.assign(table.heading.size(), 0);
    const auto add = [&](const std::vector<Formula>& cells, bool isStressed) {
        Line& line = lines_.emplace_back(Line{{}, isStressed});
        for (std::size_t column = 0; column < cells.size(); ++column) {
            widths_[column] =
                std::max(widths_[column],
                         line.cells.emplace_back(cells[column], lines_.size() == 1 ? headingSize : size)
                             .size()
                             .width());
        }
    };
    add(table.heading, false);
    for (const StepTable::Row& row : std::span(table.rows).last(count)) {
        add(row.cells, row.changesModel);
    }
}

// The rows in which the model changed are in full ink.
void StepTableLayout::paint(QPainter& painter, const Theme& theme) const {
    if (lines_.empty()) {
        return;
    }
    paintPlate(painter, theme, area_, QPen(theme.rule));
    double top = area_.top() + tablePadding;
    painter.fillRect(
        QRectF(area_.left() + tablePadding, top + tableRowHeight, area_.width() - 2 * tablePadding, 1),
        theme.rule);
    const double gap = (area_.width() - std::reduce(widths_.begin(), widths_.end())) /
                       static_cast<double>(widths_.size() + 1);
    for (const Line& line : lines_) {
        double right = area_.left();
        for (std::size_t column = 0; column < line.cells.size(); ++column) {
            right += gap + widths_[column];
            const QSizeF size = line.cells[column].size();
            line.cells[column].paint(painter,
                                     {right - size.width(), top + (tableRowHeight - size.height()) / 2},
                                     line.isStressed ? theme.ink : theme.muted);
        }
        top += tableRowHeight;
    }
}

} // namespace kernelscope
