#include "ui/paint/item_glyphs.h"

#include "core/base/numerics.h"
#include "core/text/utf8.h"
#include "ui/paint/strokes.h"

#include <QPainter>
#include <numbers>

namespace kernelscope {

namespace {

// The usual atoms get colours that stay the same from graph to graph, and so does any other label.
QColor labelColour(const Theme& theme, const std::string& label) {
    constexpr std::string_view usual = "NOSHFP";
    if (label == "C") {
        return theme.paper;
    }
    std::size_t number = usual.size();
    for (const char c : label) {
        number += static_cast<unsigned char>(c);
    }
    return numberedColour(theme, label.size() == 1 ? std::min(usual.find(label), number) : number);
}

} // namespace

void paintImageOf(QPainter& painter, const QRectF& area, const Item& item, const ItemForm& form,
                  const QColor& ink) {
    std::vector<double> pixels = item.vector();
    for (std::size_t k = 0; k < form.scaling.size(); ++k) {
        pixels[k] = form.scaling[k].undo(pixels[k]);
    }
    const double darkest = std::max(std::ranges::max(pixels), leastDivisor);
    QImage image(static_cast<int>(form.imageWidth), static_cast<int>(pixels.size() / form.imageWidth),
                 QImage::Format_ARGB32);
    std::ranges::transform(pixels, reinterpret_cast<QRgb*>(image.bits()), [&](double pixel) {
        return qRgba(ink.red(), ink.green(), ink.blue(), qRound(255 * (std::max(pixel, 0.0) / darkest)));
    });
    // A reader of vector files would blur the pixels of a tiny image.
    painter.drawImage(area, image.scaled(image.size() * 4));
}

GraphDrawing::GraphDrawing(const Graph& given, const QRectF& area) : graph(given) {
    const double side = std::min(area.width(), area.height());
    radius = std::clamp(0.27 * side / std::sqrt(static_cast<double>(graph.size()) + 4), 1.0, 13.0);
    inner = QRectF(0, 0, side - 2 * radius - 4, side - 2 * radius - 4);
    inner.moveCenter(area.center());
    for (const Vec2 place : layoutOf(graph)) {
        centres.push_back(inner.center() + inner.width() / 2 * QPointF(place.x1, -place.x2));
    }
}

Vec2 GraphDrawing::placeAt(QPointF position) const {
    const QPointF share = (position - inner.center()) / (inner.width() / 2);
    const auto kept = [](double value) { return std::round(100 * std::clamp(value, -1.0, 1.0)) / 100 + 0.0; };
    return {kept(share.x()), kept(-share.y())};
}

void GraphDrawing::paint(QPainter& painter, const Theme& theme, const QColor& ink) const {
    constexpr double leastLetteredRadius = 6.5;
    // More edges than this only blacken the drawing, and take long.
    constexpr std::size_t mostEdges = 2000;
    painter.setPen(QPen(ink, std::clamp(radius / 4, 1.0, 2.0)));
    const std::size_t stride = 1 + graph.edges.size() / mostEdges;
    for (std::size_t k = 0; k < graph.edges.size(); k += stride) {
        painter.drawLine(centres[graph.edges[k].first], centres[graph.edges[k].second]);
    }
    painter.setFont(theme::textFont(std::max(1, qRound(1.15 * radius)), QFont::Medium));
    for (std::size_t node = 0; node < graph.size(); ++node) {
        const std::string& label = graph.labels[node];
        const QString title = titles.empty() ? toQString(abridged(label, 2)) : titles[node];
        const QColor own = label.empty() ? ink : labelColour(theme, label);
        const double size = title.isEmpty() && fills.empty() ? 0.7 * radius : radius;
        painter.setPen(QPen(ink, 1));
        painter.setBrush(fills.empty() ? own : fills[node]);
        painter.drawEllipse(centres[node], size, size);
        if (radius >= leastLetteredRadius) {
            painter.setPen(theme.ink);
            painter.drawText(QRectF(centres[node], QSizeF()), Qt::AlignCenter | Qt::TextDontClip, title);
        }
    }
}

QColor numberedColour(const Theme& theme, std::size_t number) {
    constexpr double goldenAngle = 0.381966;
    const double hue = std::fmod(0.36 + goldenAngle * static_cast<double>(number), 1);
    return QColor::fromHslF(static_cast<float>(hue), 0.65F, theme.isDark() ? 0.33F : 0.72F);
}

QPolygonF outlineOf(const Gaussian& gaussian, const Viewport& viewport) {
    constexpr int corners = 48;
    // A painter cannot take coordinates of any size.
    constexpr double farOff = 1e5;
    const auto [first, second] = gaussian.axes();
    QPolygonF outline;
    for (int k = 0; k < corners; ++k) {
        const double angle = 2 * std::numbers::pi * k / corners;
        const Pixel p = viewport.toPixel(gaussian.mean + std::cos(angle) * first + std::sin(angle) * second);
        outline << QPointF(std::clamp(p.x, -farOff, farOff), std::clamp(p.y, -farOff, farOff));
    }
    return outline;
}

void paintItemTile(QPainter& painter, const Theme& theme, const QRectF& area, const Item& item,
                   const ItemForm& form, const QColor& ink) {
    if (item.kind() == ItemKind::Graph) {
        GraphDrawing(item.graph(), area).paint(painter, theme, ink);
    } else if (item.kind() == ItemKind::Gaussian) {
        const Gaussian& own = item.gaussian();
        const double reach = std::max(1.1 * length(own.axes().front()), leastMagnitude);
        const Viewport viewport =
            Camera{{own.mean, {reach, reach}}}.viewport(qRound(area.width()), qRound(area.height()));
        painter.setPen(QPen(ink, 1.5));
        painter.setBrush(theme::translucent(ink, 30));
        painter.drawPolygon(outlineOf(own, viewport).translated(area.topLeft()));
    } else if (form.imageWidth > 0) {
        paintImageOf(painter, area, item, form, ink);
    } else {
        painter.setPen(ink);
        painter.setFont(theme::textFont(14));
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(toQString(itemText(item, 100)), Qt::ElideRight,
                                                          qRound(area.width())));
    }
}

} // namespace kernelscope
