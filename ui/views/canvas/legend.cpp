#include "ui/views/canvas/legend.h"

#include "core/text/number_text.h"
#include "ui/paint/markers.h"
#include "ui/paint/shading.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"

namespace kernelscope {
namespace {

constexpr int textSize = 12;
constexpr double rowGap = 3;
constexpr double padding = 9;

constexpr double beforeText = 6;

} // namespace

Legend::Legend(const Dataset& data, const Frame* frame, const ShownPoints& points,
               const std::vector<Line>& lines, const Theme& theme)
    : theme_(theme), showsClasses_(showsClasses(data, frame)) {
    if (showsClasses_) {
        addClasses(data, frame, points);
    }
    if (frame != nullptr && frame->now) {
        sides_ = frame->run().scene.data.sides();
        addModelLines(*frame);
        addStoryItems(*frame, points);
        std::ranges::stable_sort(items_, {}, &Item::symbol);
    } else if (frame != nullptr && frame->vote && !frame->picture.boundary.empty()) {
        items_.push_back({Symbol::Boundary, tr("boundary")});
    }
    if (std::ranges::any_of(points.markers, &Marker::wrong) ||
        std::ranges::any_of(points.testMarkers, &Marker::wrong)) {
        const bool isNovelty = frame != nullptr && frame->run().rules.task == Task::Novelty;
        items_.push_back({Symbol::Wrong, isNovelty ? tr("outlier") : tr("wrong")});
    }
    if (!points.testMarkers.empty()) {
        items_.push_back({Symbol::Test, tr("test point")});
    }
    if (!points.stacks.empty()) {
        items_.push_back({Symbol::Stack, tr("stacked")});
    }
    for (const Line& line : lines) {
        items_.push_back({Symbol::Pen, line.text, line.pen});
    }
}

void Legend::addClasses(const Dataset& data, const Frame* frame, const ShownPoints& points) {
    const Dataset& named = frame != nullptr && frame->run().scene.data.classes() == data.classes()
                               ? frame->run().scene.data
                               : data;
    std::vector<ClassIndex> classes = named.classesInPlay();
    if (classes.size() == 2) { // +1 comes first
        std::ranges::reverse(classes);
    }
    const bool signs = frame == nullptr || frame->run().rules.classifies();
    for (const ClassIndex index : classes) {
        const auto isOfClass = [index](const Marker& marker) { return marker.classIndex == index; };
        if (std::ranges::none_of(points.markers, isOfClass) &&
            std::ranges::none_of(points.testMarkers, isOfClass)) {
            continue;
        }
        const QString title =
            (signs ? theme::classTitle(named, index) : toQString(named.classes()[index])).simplified();
        items_.push_back(
            {Symbol::Class, title.size() > 28 ? title.left(20) + "…" + title.right(6) : title, {}, index});
    }
}

void Legend::addModelLines(const Frame& frame) {
    const FieldPicture& picture = frame.picture;
    const auto add = [this](bool isShown, Symbol symbol, const QString& text, const QPen& pen = {}) {
        if (isShown) {
            items_.push_back({symbol, text, pen});
        }
    };
    const Task task = frame.run().rules.task;
    const bool hasBoundary = !picture.boundary.empty();
    if (task == Task::Correlation) {
        add(true, Symbol::Pen, tr("f(x₁), on rules at 0 and ±1"),
            QPen(theme_.accent, line_style::boundaryWidth));
        add(true, Symbol::Pen, tr("g(x₂)"), QPen(theme_.green, line_style::boundaryWidth));
        add(hasBoundary, Symbol::Pen, tr("f = g"), QPen(theme_.ghost, line_style::ghostWidth));
    } else if (task == Task::Regression || task == Task::Components) {
        const bool isGraph =
            task == Task::Regression && (!frame.placement || frame.placement->kind == Placement::Kind::Fit);
        add(hasBoundary, Symbol::Boundary, isGraph ? "f" : "f = 0");
    } else {
        add(hasBoundary, Symbol::Boundary, tr("boundary"));
    }
    add(!picture.touches.empty(), Symbol::Touch, tr("f touches 0"));
    add(!picture.ghost.empty(), Symbol::Ghost,
        frame.request.ghostStep.value_or(0) + 1 == frame.request.step ? tr("before this step")
                                                                      : tr("before this pass"));
    add(frame.run().rules.givesProbability() && frame.request.hasShading, Symbol::Probability,
        tr("P(+1) from 0 to 1; thin lines at ¼ and ¾"));
    add(frame.run().rules.givesProbability() && !frame.request.hasShading && !picture.margins.empty(),
        Symbol::Pen, tr("P(+1) is ¼ or ¾"), QPen(theme_.muted, 1));
    add(picture.contourStep > 0 && !picture.levels.empty(), Symbol::Pen,
        tr("lines every %1; violet is positive").arg(toQString(decimalText(picture.contourStep))),
        QPen(theme_.accent, 1));
}

void Legend::addStoryItems(const Frame& frame, const ShownPoints& points) {
    const auto hasRing = [&points](Support support) {
        return std::ranges::count(points.markers, support, &Marker::support) > 0;
    };
    // These are in the order of `LegendEntry::Symbol`. Only the tube is drawn with the pen.
    constexpr std::array symbols{Symbol::Margins, Symbol::Pen, Symbol::Free, Symbol::AtCost};
    const bool hasLines = !frame.picture.margins.empty();
    const std::array isShown{hasLines, hasLines, hasRing(Support::Free), hasRing(Support::AtCost)};
    for (const LegendEntry& entry : frame.story.legend) {
        if (const auto kind = static_cast<std::size_t>(entry.symbol); isShown[kind]) {
            items_.push_back({symbols[kind], toQString(entry.text),
                              QPen(theme_.accent, line_style::marginWidth, Qt::DashLine)});
        }
    }
}

QSizeF Legend::arrange(double width) {
    QPointF pen(padding, rowGap + 1);
    QSizeF size(0, 0);
    for (Item& item : items_) {
        const double indent = widthOf(item.symbol) + beforeText;
        item.lines = TextLines(item.text, textSize, width - 2 * padding - indent);
        if (pen.x() > padding && pen.x() + indent + item.lines.width() + padding > width) {
            pen = {padding, size.height()};
        }
        item.at = pen;
        pen.rx() += indent + item.lines.width();
        size = size.expandedTo({std::ceil(pen.x() + padding),
                                pen.y() + std::max(item.lines.height(), item.lines.lineHeight()) + rowGap});
        pen.rx() += 13;
    }
    return size;
}

QStringList Legend::entries() const {
    QStringList all;
    std::ranges::transform(items_, std::back_inserter(all), &Item::text);
    return all;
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
        for (const double shift : {1.5, -1.5}) {
            paintShape(painter, theme_, middle + QPointF(shift, shift), 1, 5.5,
                       showsClasses_ ? Fill::Solid : Fill::Neutral);
        }
        break;
    case Symbol::Test:
        paintShape(painter, theme_, middle, sides_.negative, 6.5,
                   showsClasses_ ? Fill::Hollow : Fill::NeutralHollow);
        break;
    case Symbol::Pen:
        painter.setPen(item.pen);
        painter.drawLine(at + QPointF(1, 0), at + QPointF(29, 0));
        break;
    case Symbol::Wrong:
        paintPart(painter, theme_, {MarkerPart::Kind::Cross}, middle, 3.6);
        break;
    }
}

void Legend::paint(QPainter& painter, const QRectF& rect, bool onPlate) const {
    if (onPlate && !items_.empty()) {
        paintPlate(painter, theme_, rect.adjusted(1, 1, -1, -1), QPen(theme_.rule), 4);
    }
    for (const Item& item : items_) {
        if (item.at.y() + item.lines.height() <= rect.height()) {
            const QPointF at = rect.topLeft() + item.at;
            paintSymbol(painter, item, at + QPointF(0, 7.5));
            painter.setPen(theme_.ink);
            item.lines.paint(painter, at + QPointF(widthOf(item.symbol) + beforeText, 0));
        }
    }
}

} // namespace kernelscope
