#include "ui/views/common/item_painting.h"

#include "core/text/utf8.h"
#include "ui/paint/item_glyphs.h"
#include "ui/paint/strokes.h"

#include <QPainter>

namespace kernelscope {

namespace {

constexpr double nameWidth = 38;
constexpr double drawingHeight = 124;

std::vector<QColor> coloursOf(const Lighting& lighting, const Theme& theme) {
    const double largest = std::max(largestAbsolute(lighting.shares), leastDivisor);
    std::vector<QColor> colours(lighting.shares.size());
    std::ranges::transform(lighting.shares, colours.begin(), [&](double share) {
        return theme::mixed(theme.paper, share > 0 ? lighting.positive : lighting.negative,
                            share == 0 ? 0 : 0.08 + 0.52 * std::abs(share) / largest);
    });
    return colours;
}

void paintLetters(ViewPainter& out, const Formula& name, const std::string& text, const Lighting& lighting) {
    const std::size_t mostLines = out.inHall() ? 3 : 4;
    const std::u32string letters = codePoints(text);
    const double room = out.width() - nameWidth;
    const double width = std::clamp(room / std::max<double>(1, static_cast<double>(letters.size())), 13.0,
                                    out.isBrief() ? 32.0 : 26.0);
    const double height = 1.15 * width + 6;
    const auto perLine = std::max<std::size_t>(static_cast<std::size_t>(room / width + 0.01), 1);
    const std::size_t lines = std::clamp<std::size_t>((letters.size() + perLine - 1) / perLine, 1, mostLines);
    const QRectF area = out.take(height * static_cast<double>(lines) + 4);
    const std::vector<QColor> colours = coloursOf(lighting, out.theme());
    out.label(name, {area.left() + nameWidth / 2 - 2, area.top() + height / 2}, 17);
    out.note(math::words(abridged(text, lines * perLine)));
    QPainter& painter = out.painter();
    painter.setFont(theme::textFont(qRound(0.72 * width + 3), QFont::Medium));
    painter.setPen(out.theme().ink);
    for (std::size_t k = 0; k < std::min(letters.size(), lines * perLine); ++k) {
        const std::size_t line = k / perLine;
        const QRectF cell(area.left() + nameWidth + width * static_cast<double>(k % perLine),
                          area.top() + height * static_cast<double>(line), width, height - 2);
        const bool isCut = k + 1 == lines * perLine && k + 1 < letters.size();
        painter.fillRect(cell, colours.empty() ? out.theme().paper : colours[k]);
        painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip,
                         isCut ? QString("…") : toQString(abridged(utf8Of({&letters[k], 1}), 1)));
    }
}

void paintDrawing(ViewPainter& out, const QRectF& area, const Formula& name, const Point& point,
                  const ItemForm& form, const Lighting& lighting) {
    paintPlate(out.painter(), out.theme(), area, QPen(out.theme().rule));
    QRectF tile(0, 0, std::min(area.width(), area.height()) - 8, std::min(area.width(), area.height()) - 8);
    tile.moveCenter(area.center());
    const QColor ink = out.theme().classText(point.classIndex);
    if (form.kind == ItemKind::Graph) {
        GraphDrawing drawing(point.item->graph(), tile);
        drawing.fills = coloursOf(lighting, out.theme());
        paintGraph(out, std::move(drawing), ink);
    } else {
        paintItemTile(out.painter(), out.theme(), tile, *point.item, form, ink);
    }
    out.label(name, area.topLeft() + QPointF(17, 13), 16);
}

} // namespace

void paintGraph(ViewPainter& out, GraphDrawing drawing, const QColor& ink) {
    constexpr double legibleRadius = 10.1;
    if (out.inHall() && drawing.radius < legibleRadius) {
        double nearest = infinity;
        for (std::size_t k = 0; k < drawing.centres.size() && nearest >= 1.5 * legibleRadius; ++k) {
            for (std::size_t other = 0; other < k; ++other) {
                nearest = std::min(nearest, QLineF(drawing.centres[k], drawing.centres[other]).length());
            }
        }
        if (drawing.radius > 0.65 * legibleRadius && nearest >= 1.5 * legibleRadius) {
            drawing.radius = legibleRadius;
        } else {
            drawing.titles.assign(drawing.centres.size(), {});
        }
    }
    drawing.paint(out.painter(), out.theme(), ink);
}

void paintItem(ViewPainter& out, const Formula& name, const Point& point, const ItemForm& form,
               const Lighting& lighting, std::optional<double> height) {
    constexpr std::size_t mostLetters = 60;
    if (form.kind == ItemKind::String) {
        paintLetters(out, name, point.item->string(), lighting);
    } else if (isDrawn(form)) {
        paintDrawing(out, out.take(height.value_or(drawingHeight + 40)).adjusted(1, 1, -1, -6), name, point,
                     form, lighting);
    } else {
        out.formula(name + math::op("=") + math::words(itemText(*point.item, mostLetters)), 16);
    }
}

void paintItemPair(ViewPainter& out, const Dataset& data, std::array<std::size_t, 2> indices,
                   const std::array<Lighting, 2>& lightings, std::optional<double> height) {
    const QRectF both =
        isDrawn(data.form()) ? out.take(height.value_or(drawingHeight)).adjusted(1, 1, -1, -5) : QRectF();
    for (std::size_t k = 0; k < 2; ++k) {
        const Formula name = math::vec("x").sub(math::pointNumber(indices[k]));
        const Point& point = data.points()[indices[k]];
        if (both.isNull()) {
            paintItem(out, name, point, data.form(), lightings[k]);
        } else {
            const QRectF half(k == 0 ? both.left() : both.center().x() + 2, both.top(), both.width() / 2 - 2,
                              both.height());
            paintDrawing(out, half, name, point, data.form(), lightings[k]);
        }
    }
}

std::array<std::size_t, 2> pairInFocus(const Dataset& data, const Focus& focus) {
    const std::optional<PointPair> pair = focus.pair();
    const std::size_t first =
        (pair ? data.indexOf(pair->first) : Focus{focus.selected}.indexIn(data)).value_or(0);
    return {first, (pair ? data.indexOf(pair->second) : std::nullopt).value_or((first + 1) % data.size())};
}

Formula featureName(const std::string& name, ItemKind kind) {
    const QString text = toQString(abridged(name, 40));
    return say(kind == ItemKind::String ? QString(text).replace(' ', u'␣') : text);
}

} // namespace kernelscope
