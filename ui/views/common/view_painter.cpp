#include "ui/views/common/view_painter.h"

#include "ui/style/theme.h"

namespace kernelscope {

ViewPainter::ViewPainter(Page& page, Chart& chart, QSizeF size, PaintState state)
    : page_(page), chart_(chart), size_(size), state_(std::move(state)), right_(size.width()) {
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

void ViewPainter::heading(const QString& title, const QString& aside) {
    take(y_ > 0 ? 9 : 0);
    const QFont bold = theme::textFont(14, QFont::DemiBold);
    const QStaticText name = laidOutText(title, bold, width());
    const QRectF line = take(name.size().height() + 5);
    painter().setPen(theme().ink);
    painter().setFont(bold);
    painter().drawStaticText(line.topLeft(), name);
    record_.text << title;
    const QStaticText remark = laidOutText(aside, theme::textFont(12));
    if (laidOutText(title, bold).size().width() + remark.size().width() + 10 > width()) {
        prose(aside);
        return;
    }
    painter().setPen(theme().muted);
    painter().setFont(theme::textFont(12));
    painter().drawStaticText(line.topRight() + QPointF(-remark.size().width() - 1, 2), remark);
    record_.text << aside;
}

void ViewPainter::prose(const QString& text, std::optional<QColor> colour) {
    if (text.isEmpty()) {
        return;
    }
    painter().setPen(colour.value_or(theme().muted));
    painter().setFont(theme::textFont(13));
    const QStaticText laidOut = laidOutText(text, theme::textFont(13), width());
    painter().drawStaticText(take(laidOut.size().height() + 6).topLeft(), laidOut);
    record_.text << text;
}

void ViewPainter::formula(const Formula& formula, int size, std::optional<QColor> colour) {
    const Typeset typeset = Typeset::fitted(formula, size, size - 3, width());
    typeset.paint(painter(), take(std::max(typeset.size().height(), 1.35 * size) + 2).topLeft(),
                  colour.value_or(theme().ink));
    note(formula);
}

void ViewPainter::card(const std::vector<Formula>& lines, double leastHeight) {
    constexpr double padding = 10;
    std::vector<Typeset> laidOut;
    double height = 12;
    for (const Formula& line : lines) {
        const bool prose = line.atoms.front().kind == Atom::Kind::Words;
        laidOut.push_back(Typeset::fitted(line, 16, prose ? 16 : 14, width() - 2 * padding));
        height += laidOut.back().size().height();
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
    for (const auto& [series, name] : entries) {
        const Typeset typeset = Typeset::fitted(name, 16, 13, width() - 28);
        const QRectF line = take(std::max(typeset.size().height(), 22.0));
        painter().setPen(QPen(series.colour, 2,
                              series.style == Series::Style::Dashed ? Qt::DashLine : Qt::SolidLine,
                              Qt::FlatCap));
        painter().drawLine(line.topLeft() + QPointF(0, 11), line.topLeft() + QPointF(20, 11));
        typeset.paint(painter(), line.topLeft() + QPointF(28, 0), theme().ink);
        note(name);
    }
}

void ViewPainter::chart(ChartDrawing& drawing, double height) {
    drawing.frame = take(height);
    chart_.paint(page_, drawing);
}

void ViewPainter::label(const Formula& formula, QPointF at, int size, std::optional<QColor> colour) {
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
