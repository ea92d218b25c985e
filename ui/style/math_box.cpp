#include "ui/style/math_box.h"

#include "ui/style/math_strokes.h"
#include "ui/style/theme.h"
#include "ui/style/thread_cache.h"

#include <QTextLayout>
#include <algorithm>

namespace kernelscope {

namespace {

struct Shaped {
    QList<QGlyphRun> glyphs;
    double width = 0;
    double ascent = 0;
};

QFont fontOf(Atom::Kind kind, int pixelSize) {
    if (kind == Atom::Kind::Words || kind == Atom::Kind::BoldWords) {
        return theme::textFont(qRound(wordsShareOfSize * pixelSize),
                               kind == Atom::Kind::Words ? QFont::Normal : QFont::Bold);
    }
    QFont font = theme::mathFont(pixelSize);
    font.setItalic(kind == Atom::Kind::Variable);
    font.setBold(kind == Atom::Kind::Vector);
    return font;
}

// Formulas are laid out again in every frame of a drag, mostly from the same few strings.
Shaped shape(const QString& text, Atom::Kind kind, int pixelSize) {
    using Key = std::pair<QString, int>;
    thread_local auto* const cache = newThreadCache<Key, Shaped>(2000);
    const Key key{text, 32 * pixelSize + static_cast<int>(kind)};
    if (const Shaped* known = cache->object(key)) {
        return *known;
    }
    QTextLayout layout(text, fontOf(kind, pixelSize));
    QTextOption option;
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    layout.endLayout();
    const Shaped shaped{layout.glyphRuns(), line.naturalTextWidth(), line.ascent()};
    cache->insert(key, new Shaped(shaped));
    return shaped;
}

/// The height of a minus sign and of a fraction's bar, in ems.
constexpr double mathAxis = 0.25;

bool isLowLetter(const Formula& formula) {
    constexpr std::string_view low = "acegmnopqrsuvwxyzαγεηκμνπρστφω";
    return formula.atoms.size() == 1 && !formula.atoms.front().text.empty() &&
           low.find(formula.atoms.front().text) != std::string_view::npos;
}

double shareBefore(Atom::Kind table, std::size_t column) {
    if (table == Atom::Kind::Matrix) {
        return 0.5;
    }
    return table == Atom::Kind::Aligned && column % 2 == 0 ? 1 : 0;
}

} // namespace

void MathBox::place(const MathBox& other, QPointF at) {
    for (const Glyphs& each : other.glyphs) {
        glyphs.push_back({each.runs, each.origin + at, each.pauses, each.isHidden});
    }
    for (const Line& line : other.lines) {
        lines.push_back({line.path.translated(at), line.pauses});
    }
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
    isTall = isTall || other.isTall;
}

MathBox MathLayout::textBox(const QString& text, Atom::Kind kind, int size) const {
    const Shaped shaped = shape(text, kind, size);
    const bool descends = !std::ranges::all_of(text, [](QChar c) { return c.isDigit() || c == '.'; });
    return {{{shaped.glyphs, {0, -shaped.ascent}, pauses_}},
            {},
            shaped.width,
            0.7 * size,
            descends ? 0.21 * size : 0};
}

MathBox MathLayout::rowBox(const Formula& row, MathStyle style) {
    MathBox box;
    for (const Atom& atom : row.atoms) {
        box.append(atomBox(atom, style));
    }
    return box;
}

MathBox MathLayout::atomBox(const Atom& atom, MathStyle style) {
    MathBox box = baseBox(atom, style);
    const bool isLarge = atom.kind == Atom::Kind::Limits;
    box = isLarge && style.isDisplay && atom.text != "∫" ? withLimits(box, atom, style)
                                                         : withScripts(std::move(box), atom, style);
    box.width += isLarge ? 0.14 * style.size : 0;
    return box;
}

MathBox MathLayout::baseBox(const Atom& atom, MathStyle style) {
    using enum Atom::Kind;
    const double em = style.size;
    const auto text = [&](Atom::Kind kind) { return textBox(toQString(atom.text), kind, style.size); };
    MathBox box;
    switch (atom.kind) {
    case Operator:
        box.place(text(Operator), {0.24 * em, 0});
        box.width += 0.24 * em;
        return box;
    case Root:
        return radicalBox(text(Root), em);
    case Bullet:
        box = text(Words);
        box.width = std::max(box.width + 0.3 * em, 0.85 * em);
        return box;
    case Space:
        return {.width = atom.value * em};
    case Pause:
        ++pauses_;
        return box;
    case Number:
    case Group:
        return rowBox(atom.parts.front(), style);
    case Fraction:
    case SmallFraction:
    case Choose:
        return fractionBox(atom, style);
    case Radical:
        box = radicalBox(rowBox(atom.parts.front(), style), em);
        box.isTall = true;
        return box;
    case Limits:
        return largeSignBox(atom, style);
    case Accent:
        return accentBox(atom, style);
    case Fenced:
        return fencedBox(atom, style);
    case Matrix:
    case Cases:
    case Aligned:
        return tableBox(atom, style);
    default:
        break;
    }
    // An italic f leans out of its box on both sides.
    const double lean = atom.kind == Variable && atom.text == "f" ? 0.13 * em : 0;
    box.place(text(atom.kind), {lean, 0});
    box.width += lean / 4;
    return box;
}

MathBox MathLayout::withScripts(MathBox base, const Atom& atom, MathStyle style) {
    if (atom.subscript.empty() && atom.superscript.empty()) {
        return base;
    }
    const double em = style.size;
    const double left = base.width + 0.02 * em;
    const double drop =
        std::max((atom.superscript.empty() ? 0.17 : 0.25) * em, base.isTall ? base.descent - 0.1 * em : 0);
    const double rise = std::max(0.4 * em, base.isTall ? base.ascent - 0.4 * em : 0);
    const MathBox below = rowBox(atom.subscript, style.scaled(0.7));
    const MathBox above = rowBox(atom.superscript, style.scaled(0.7));
    if (!atom.subscript.empty()) {
        base.place(below, {left, drop});
    }
    if (!atom.superscript.empty()) {
        base.place(above, {left, -rise - (above.isTall ? 0.6 * above.descent : 0)});
    }
    base.width += 0.04 * em;
    return base;
}

MathBox MathLayout::withLimits(const MathBox& base, const Atom& atom, MathStyle style) {
    const MathBox below = rowBox(atom.subscript, style.scaled(0.7));
    const MathBox above = rowBox(atom.superscript, style.scaled(0.7));
    const double middle = std::max({base.width, below.width, above.width}) / 2 + 0.06 * style.size;
    const double gap = 0.06 * style.size;
    MathBox box{.isTall = true};
    box.place(base, {middle - base.width / 2, 0});
    box.place(below, {middle - below.width / 2, base.descent + gap + below.ascent});
    box.place(above, {middle - above.width / 2, -base.ascent - gap - above.descent});
    return box;
}

// A name such as min keeps its size. A sign is centred on the axis.
MathBox MathLayout::largeSignBox(const Atom& atom, MathStyle style) const {
    const QString sign = toQString(atom.text);
    if (sign.size() > 1) {
        MathBox name = textBox(sign, Atom::Kind::Upright, style.size);
        name.descent = 0.05 * style.size;
        return name;
    }
    const int size = qRound((style.isDisplay ? 1.3 : 0.95) * style.size);
    MathBox glyph = textBox(sign, Atom::Kind::Upright, size);
    glyph.ascent = 0.8 * size;
    glyph.descent = 0.3 * size;
    MathBox box{.isTall = true};
    box.place(glyph, {0, mathAxis * (size - style.size)});
    return box;
}

MathBox MathLayout::fractionBox(const Atom& atom, MathStyle style) {
    const double em = style.size;
    const std::size_t pauses = pauses_;
    const bool isFullSize = style.isDisplay && atom.kind != Atom::Kind::SmallFraction;
    const MathStyle inner = style.scaled(isFullSize ? 1 : (style.isDisplay ? 0.82 : 0.75));
    const MathBox above = rowBox(atom.parts.front(), inner);
    const MathBox below = rowBox(atom.parts.back(), inner);
    const double bar = -mathAxis * em;
    const double gap = (isFullSize ? 0.14 : 0.11) * em;
    MathBox box{.width = std::max(above.width, below.width) + 0.36 * em, .isTall = true};
    box.place(above, {(box.width - above.width) / 2,
                      bar - gap - std::max(above.descent, isFullSize ? 0.21 * em : 0)});
    box.place(below, {(box.width - below.width) / 2, bar + gap + below.ascent});
    if (atom.kind != Atom::Kind::Choose) {
        QPainterPath line({0.1 * em, bar});
        line.lineTo(box.width - 0.1 * em, bar);
        box.lines.push_back({line, pauses});
    }
    return box;
}

MathBox MathLayout::radicalBox(const MathBox& radicand, double em) const {
    MathBox box;
    box.glyphs = textBox("√", Atom::Kind::Upright, qRound(em)).glyphs;
    box.glyphs.front().isHidden = true;
    box.place(radicand, {0.6 * em, 0});
    box.ascent += 0.12 * em;
    box.descent = radicand.isTall ? radicand.descent : std::max(0.06 * em, radicand.descent - 0.08 * em);
    box.lines.push_back(
        {radicalPath({QPointF(0, -box.ascent), QPointF(box.width + 0.05 * em, box.descent)}, em), pauses_});
    box.ascent += 0.05 * em;
    box.width += 0.08 * em;
    return box;
}

MathBox MathLayout::accentBox(const Atom& atom, MathStyle style) {
    const double em = style.size;
    const Formula& base = atom.parts.front();
    MathBox box = rowBox(base, style);
    const bool isLetter = base.atoms.size() == 1;
    const double top = (isLowLetter(base) ? 0.48 * em : box.ascent) + 0.21 * em;
    const double width = isLetter ? 0.38 * em : box.width;
    const double slant = isLetter && base.atoms.front().kind == Atom::Kind::Variable ? 0.1 * top : 0;
    box.lines.push_back(
        {accentPath(atom.text, {(box.width - width) / 2 + slant, -top, width, 0.11 * em}), pauses_});
    box.ascent = std::max(box.ascent, top);
    return box;
}

// Round one line of letters, the font's own signs look best.
MathBox MathLayout::fencedBox(const Atom& atom, MathStyle style) {
    const double em = style.size;
    const MathLayout before = *this;
    const MathBox inner = rowBox(atom.parts.front(), style);
    const double half = std::max(inner.ascent - mathAxis * em, inner.descent + mathAxis * em) + 0.04 * em;
    const auto fence = [&](const std::string& sign) {
        const QRectF rect(0, -mathAxis * em - half, 0.46 * em, 2 * half);
        const QPainterPath path = fencePath(sign, rect);
        if (!inner.isTall || path.isEmpty()) {
            return before.textBox(toQString(sign), Atom::Kind::Upright, style.size);
        }
        return MathBox{{}, {{path, before.pauses_}}, rect.width(), -rect.top(), rect.bottom(), true};
    };
    MathBox box = fence(atom.text);
    box.append(inner);
    box.append(fence(atom.closing));
    return box;
}

MathBox MathLayout::tableBox(const Atom& atom, MathStyle style) {
    const double em = style.size;
    const bool isAligned = atom.kind == Atom::Kind::Aligned;
    std::vector<std::vector<MathBox>> rows;
    std::vector<double> widths;
    for (const Formula& row : atom.parts) {
        std::vector<MathBox>& cells = rows.emplace_back();
        widths.resize(std::max(widths.size(), row.atoms.size()));
        for (const Atom& cell : row.atoms) {
            cells.push_back(atomBox(cell, {style.size, isAligned && style.isDisplay}));
            widths[cells.size() - 1] = std::max(widths[cells.size() - 1], cells.back().width);
        }
    }
    MathBox table{.isTall = true};
    double bottom = 0;
    for (const std::vector<MathBox>& cells : rows) {
        MathBox line{.ascent = 0.72 * em, .descent = 0.2 * em};
        double left = isAligned ? 0 : 0.12 * em;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            line.place(cells[column],
                       {left + shareBefore(atom.kind, column) * (widths[column] - cells[column].width), 0});
            line.width = left + widths[column] + (isAligned ? 0 : 0.12 * em);
            left += widths[column] + (isAligned && column % 2 == 0 ? 0 : 0.75 * em);
        }
        bottom += &cells == rows.data() ? 0 : (isAligned ? 0.34 : 0.2) * em;
        table.place(line, {0, bottom + line.ascent});
        bottom += line.ascent + line.descent;
    }
    MathBox centred;
    centred.place(table, {0, -bottom / 2 - mathAxis * em});
    return centred;
}

} // namespace kernelscope
