#include "ui/views/common/view_painter.h"

#include "ui/style/theme.h"

namespace kernelscope {

std::vector<Formula> stackedAlike(std::vector<Formula> lines) {
    std::vector<Formula*> all(lines.size());
    std::ranges::transform(lines, all.begin(), [](Formula& line) { return &line; });
    math::unifyNumbers(all);
    std::ranges::transform(lines, lines.begin(), math::stacked);
    return lines;
}

ViewPainter::ViewPainter(Page& page, Chart& chart, QSizeF size, PaintState state)
    : page_(page), chart_(chart), size_(size), state_(std::move(state)), right_(size.width()),
      bottom_(size.height()), isBrief_(state_.inHall) {
    painter().setRenderHint(QPainter::Antialiasing);
}

void ViewPainter::splitIfWide(double share) {
    right_ = isWide() ? std::round(share * size_.width()) - 14 : right_;
}

void ViewPainter::nextColumn() {
    if (right_ < size_.width()) {
        left_ = std::exchange(right_, size_.width()) + 28;
        y_ = 0;
    }
}

QRectF ViewPainter::take(double height) {
    const QRectF rect(left_, y_, width(), std::round(height));
    y_ = rect.bottom();
    record_.height = std::max(record_.height, y_);
    return rect;
}

double ViewPainter::roomAbove(const Part& below) const {
    Page trial(theme());
    ViewPainter out(trial, chart_, {width(), room()}, state_);
    out.isBrief_ = isBrief_;
    out.top_ = -1;
    below(out);
    return std::floor(room() - out.y_);
}

void ViewPainter::columns(double share, double height, const Part& left, const Part& right) {
    constexpr double gap = 14;
    const double top = std::exchange(top_, y_);
    const double bottom = std::exchange(bottom_, y_ + height);
    const double start = left_;
    const double end = std::exchange(right_, left_ + std::round(share * (width() - gap)));
    left(*this);
    const double reached = std::exchange(y_, top_);
    left_ = std::exchange(right_, end) + gap;
    right(*this);
    y_ = std::max(y_, reached);
    left_ = start;
    top_ = top;
    bottom_ = bottom;
}

void ViewPainter::rows(double share, const Part& upper, const Part& lower) {
    const double bottom = std::exchange(bottom_, y_ + std::round(share * room()));
    upper(*this);
    bottom_ = bottom;
    lower(*this);
}

Typeset ViewPainter::fitted(const Formula& formula, int size, int leastSize, double room) const {
    const int least = inHall() ? hallFormulaSize : 0;
    return Typeset::fitted(formula, std::max(size, least), std::max(leastSize, least), room);
}

void ViewPainter::heading(const QString& title, const QString& aside) {
    caption(title, isBrief_ ? QString() : aside);
}

void ViewPainter::caption(const QString& title, const QString& fact) {
    if (!std::exchange(state_.hasHeadline, true)) {
        return;
    }
    take(y_ > top_ ? 9 : 0);
    const QFont bold = theme::textFont(14, QFont::DemiBold);
    const QStaticText name = laidOutText(title, bold, width());
    const QRectF line = take(name.size().height() + 5);
    painter().setPen(theme().ink);
    painter().setFont(bold);
    painter().drawStaticText(line.topLeft(), name);
    record_.text << title;
    const QStaticText remark = laidOutText(fact, theme::textFont(12));
    if (laidOutText(title, bold).size().width() + remark.size().width() + 10 > width()) {
        prose(fact, theme().muted);
        return;
    }
    painter().setPen(theme().muted);
    painter().setFont(theme::textFont(12));
    painter().drawStaticText(line.topRight() + QPointF(-remark.size().width() - 1, 2), remark);
    record_.text << fact;
}

void ViewPainter::prose(const QString& text, std::optional<QColor> colour) {
    if (text.isEmpty() || (isBrief_ && !colour)) {
        return;
    }
    painter().setPen(colour.value_or(theme().muted));
    painter().setFont(theme::textFont(13));
    const QStaticText laidOut = laidOutText(text, theme::textFont(13), width());
    painter().drawStaticText(take(laidOut.size().height() + 6).topLeft(), laidOut);
    record_.text << text;
}

void ViewPainter::formula(const Formula& formula, int size, std::optional<QColor> colour) {
    const Typeset typeset = fitted(math::stacked(formula), size, size - 3, width());
    typeset.paint(painter(), take(std::max(typeset.size().height(), 1.35 * size) + 2).topLeft(),
                  colour.value_or(theme().ink));
    note(formula);
}

void ViewPainter::card(const std::vector<Formula>& lines, double leastHeight) {
    constexpr double padding = 10;
    std::vector<Typeset> laidOut;
    double height = 12;
    for (const Formula& line : stackedAlike(lines)) {
        const bool prose = line.isProse();
        laidOut.push_back(fitted(line, inHall() && !prose ? 18 : 16, prose ? 16 : 14, width() - 2 * padding));
        height += laidOut.back().size().height();
    }
    for (const Formula& line : lines) {
        note(line);
    }
    const QRectF plate = take(std::max(height, leastHeight));
    paintPlate(painter(), theme(), plate.adjusted(1, 1, -1, -1), QPen(theme().rule));
    QPointF pen = plate.topLeft() + QPointF(padding, 5);
    for (const Typeset& typeset : laidOut) {
        typeset.paint(painter(), pen, theme().ink);
        pen.ry() += typeset.size().height();
    }
}

void ViewPainter::key(const std::vector<std::pair<Series, Formula>>& entries) {
    constexpr double sampleWidth = 28;
    QRectF line;
    for (const auto& [series, name] : entries) {
        const Typeset typeset = fitted(name, 16, 13, width() - sampleWidth);
        const QSizeF size = typeset.size().expandedTo({0, 22}) + QSizeF(sampleWidth, 0);
        if (!isBrief_ || size.width() > line.width() || std::abs(size.height() - line.height()) > 4) {
            line = take(size.height());
        }
        const QPointF sample =
            line.topLeft() +
            QPointF(0, typeset.size().width() < width() - 2 * sampleWidth ? size.height() / 2 : 11);
        painter().setPen(QPen(series.colour, series.style == Series::Style::Bars ? 10 : 2,
                              series.style == Series::Style::Dashed ? Qt::DashLine : Qt::SolidLine,
                              Qt::FlatCap));
        painter().drawLine(sample, sample + QPointF(20, 0));
        typeset.paint(painter(), line.topLeft() + QPointF(sampleWidth, 0), theme().ink);
        line.setLeft(line.left() + size.width() + 16);
        note(name);
    }
}

void ViewPainter::chart(ChartDrawing& drawing, double height) {
    drawing.frame = take(height);
    chart_.paint(page_, drawing);
}

void ViewPainter::label(const Formula& formula, QPointF at, int size, std::optional<QColor> colour) {
    if (inHall()) {
        const bool isNumber = std::ranges::all_of(formula.atoms, [](const Atom& atom) {
            return atom.kind != Atom::Kind::Words && atom.kind != Atom::Kind::Variable &&
                   atom.kind != Atom::Kind::Vector;
        });
        size = std::max(size, isNumber ? hallTextSize : hallFormulaSize);
    }
    const Typeset typeset(formula, size);
    typeset.paint(painter(), at - QPointF(typeset.size().width() / 2, 0.68 * size),
                  colour.value_or(theme().ink));
}

void ViewPainter::addHotspot(const QRectF& rect, std::function<Pointed(QPointF)> at) {
    record_.hotspots.push_back({rect, std::move(at)});
}

void ViewPainter::linkMarkers(const QRectF& area, const RunPointer& run, std::vector<Marker> markers,
                              double radius) {
    for (std::size_t i = 0; i < markers.size(); ++i) {
        if (state_.focus.lights(run->scene.data.points()[i].id)) {
            paintHighlight(painter(), theme(), markers[i].centre, radius);
        }
    }
    addHotspot(area, [all = std::move(markers), run, radius](QPointF at) {
        const auto away = [at](const Marker& marker) { return QLineF(at, marker.centre).length(); };
        const auto nearest = std::ranges::min_element(all, {}, away);
        return away(*nearest) <= radius + 4
                   ? Pointed{{run->scene.data.points()[static_cast<std::size_t>(nearest - all.begin())].id}}
                   : Pointed();
    });
}

} // namespace kernelscope
