#include "ui/views/canvas/legend.h"

#include "core/text/number_text.h"
#include "ui/paint/markers.h"
#include "ui/paint/shading.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"

namespace kernelscope {
namespace {

constexpr int textSize = 12;
constexpr double rowHeight = 21;
constexpr double padding = 9;
constexpr double inset = 7;
constexpr double beforeText = 6;

} // namespace

Legend::Legend(const Dataset& data, const Frame* frame, bool hasStacks, const std::vector<Line>& lines,
               QSize area, const Theme& theme)
    : theme_(theme) {
    const Dataset& named = frame != nullptr && frame->run().scene.data.classes() == data.classes()
                               ? frame->run().scene.data
                               : data;
    std::vector<ClassIndex> classes = named.classesInPlay();
    if (classes.size() == 2) { // +1 comes first
        std::ranges::reverse(classes);
    }
    for (const ClassIndex index : named.hasLabels() ? classes : std::vector<ClassIndex>()) {
        const bool signs = frame == nullptr || frame->run().rules.classifies();
        const QString title =
            (signs ? theme::classTitle(named, index) : toQString(named.classes()[index])).simplified();
        items_.push_back({Symbol::Class,
                          title.size() > 28 ? title.left(20) + "…" + title.right(6) : title,
                          {},
                          {},
                          index});
    }
    if (frame != nullptr && frame->now) {
        addModelItems(*frame);
    } else if (frame != nullptr && frame->vote) {
        if (!frame->placement || frame->placement->vote) {
            items_.push_back({Symbol::Boundary, tr("boundary"), {}});
        }
        items_.push_back({Symbol::Wrong, tr("wrong"), {}});
    }
    if (!data.testPoints().empty()) {
        items_.push_back({Symbol::Test, tr("test point"), {}});
    }
    if (hasStacks) {
        items_.push_back({Symbol::Stack, tr("stacked"), {}});
    }
    for (const Line& line : lines) {
        items_.push_back({Symbol::Pen, line.text, {}, line.pen});
    }
    QPointF pen(padding, 3 + rowHeight / 2);
    double right = 0;
    for (Item& item : items_) {
        const double width = widthOf(item.symbol) + beforeText +
                             laidOutText(item.text, theme::textFont(textSize)).size().width();
        if (pen.x() > padding && pen.x() + width + padding > area.width() - 2 * inset) {
            pen = {padding, pen.y() + rowHeight};
        }
        item.at = pen;
        right = std::max(right, pen.x() + width + padding);
        pen.rx() += width + 14;
    }
    const double height = pen.y() + rowHeight / 2 + 3;
    rect_ = QRectF(inset, area.height() - inset - height, std::ceil(right), height);
}

void Legend::addModelItems(const Frame& frame) {
    const auto first = std::ssize(items_);
    const auto add = [this](Symbol symbol, const QString& text, const QPen& pen = {}) {
        items_.push_back({symbol, text, {}, pen});
    };
    sides_ = frame.run().scene.data.sides();
    const Task task = frame.run().rules.task;
    if (task == Task::Correlation) {
        add(Symbol::Pen, tr("f(x₁), on rules at 0 and ±1"), QPen(theme_.accent, line_style::boundaryWidth));
        add(Symbol::Pen, tr("g(x₂)"), QPen(theme_.green, line_style::boundaryWidth));
        add(Symbol::Pen, tr("f = g"), QPen(theme_.ghost, line_style::ghostWidth));
    } else if (!frame.picture.touches.empty()) {
        add(Symbol::Touch, tr("f touches 0"));
    } else if (task == Task::Regression || task == Task::Components) {
        add(Symbol::Boundary,
            task == Task::Regression && (!frame.placement || frame.placement->kind == Placement::Kind::Fit)
                ? "f"
                : "f = 0");
    } else {
        add(Symbol::Boundary, tr("boundary"));
    }
    if (!frame.picture.ghost.empty()) {
        const bool oneStep = frame.request.ghostStep.value_or(0) + 1 == frame.request.step;
        add(Symbol::Ghost, oneStep ? tr("before this step") : tr("before this pass"));
    }
    if (frame.run().rules.givesProbability()) {
        add(Symbol::Probability, tr("P(+1) from 0 to 1; thin lines at ¼ and ¾"));
    }
    if (frame.picture.contourStep > 0) {
        add(Symbol::Pen,
            tr("lines every %1; violet is positive").arg(toQString(decimalText(frame.picture.contourStep))),
            QPen(theme_.accent, 1));
    }
    if (task == Task::Classification || task == Task::Novelty) {
        add(Symbol::Wrong, task == Task::Novelty ? tr("outlier") : tr("wrong"));
    }
    // These are in the order of `LegendEntry::Symbol`. Only the tube is drawn with the pen.
    constexpr std::array symbols{Symbol::Margins, Symbol::Pen, Symbol::Free, Symbol::AtCost};
    for (const LegendEntry& entry : frame.story.legend) {
        add(symbols[static_cast<std::size_t>(entry.symbol)], toQString(entry.text),
            QPen(theme_.accent, line_style::marginWidth, Qt::DashLine));
    }
    std::ranges::stable_sort(items_.begin() + first, items_.end(), {}, &Item::symbol);
}

double Legend::widthOf(Symbol symbol) {
    const bool line = symbol == Symbol::Boundary || symbol == Symbol::Touch || symbol == Symbol::Margins ||
                      symbol == Symbol::Ghost;
    if (symbol == Symbol::Pen || symbol == Symbol::Probability) {
        return 30;
    }
    return line ? 22 : 12;
}

void Legend::paintSymbol(QPainter& painter, const Item& item, QPointF at) const {
    const Symbol symbol = item.symbol;
    const QPointF middle = at + QPointF(widthOf(symbol) / 2, 0);
    const auto stroke = [&](double from, double to, const QColor& colour, double width) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at + QPointF(from, 0), at + QPointF(to, 0));
    };
    switch (symbol) {
    case Symbol::Class:
        paintShape(painter, theme_, middle, item.classIndex, 6);
        break;
    case Symbol::Boundary:
        stroke(1, 21, theme_.ink, line_style::boundaryWidth);
        break;
    case Symbol::Touch:
        for (const double x : {2, 11, 20}) {
            stroke(x, x + 0.01, theme_.ink, line_style::dotWidth);
        }
        break;
    case Symbol::Margins:
        stroke(1, 8, theme_.classColour(sides_.positive), line_style::marginWidth);
        stroke(14, 21, theme_.classColour(sides_.negative), line_style::marginWidth);
        break;
    case Symbol::Probability:
        for (int column = 0; column < 30; column += 2) {
            const double lean = (column - 14) / 14.0;
            const QColor& colour = theme_.classColour(lean > 0 ? sides_.positive : sides_.negative);
            painter.fillRect(QRectF(at + QPointF(column, -6), QSizeF(column < 28 ? 3 : 2, 12)),
                             theme::mixed(theme_.paper, colour, deepestShade * std::abs(lean)));
        }
        break;
    case Symbol::Ghost:
        stroke(1, 21, theme_.ghost, line_style::ghostWidth);
        break;
    case Symbol::Free:
    case Symbol::AtCost:
        paintRing(painter, theme_, middle, symbol == Symbol::Free ? Support::Free : Support::AtCost, 7);
        break;
    case Symbol::Stack:
        paintShape(painter, theme_, middle + QPointF(1.5, 1.5), 1, 5.5);
        paintShape(painter, theme_, middle - QPointF(1.5, 1.5), 1, 5.5);
        break;
    case Symbol::Test:
        paintShape(painter, theme_, middle, sides_.negative, 6.5, Fill::Hollow);
        break;
    case Symbol::Pen:
        painter.setPen(item.pen);
        painter.drawLine(at + QPointF(1, 0), at + QPointF(29, 0));
        break;
    case Symbol::Wrong:
        paintCross(painter, theme_, middle, 6.5);
        break;
    }
}

void Legend::paint(QPainter& painter, bool onPlate) const {
    if (items_.empty()) {
        return;
    }
    if (onPlate) {
        painter.setPen(theme_.rule);
        painter.setBrush(theme_.paper);
        painter.drawRoundedRect(rect_.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    painter.setFont(theme::textFont(textSize));
    for (const Item& item : items_) {
        const QPointF at = rect_.topLeft() + item.at;
        paintSymbol(painter, item, at);
        painter.setPen(theme_.ink);
        painter.drawStaticText(at + QPointF(widthOf(item.symbol) + beforeText, -7.5),
                               laidOutText(item.text, painter.font()));
    }
}

} // namespace kernelscope
