#include "ui/style/typeset.h"

#include "ui/style/theme.h"

#include <QCache>
#include <QPainter>
#include <QTextLayout>

namespace kernelscope {
namespace {

struct Shaped {
    QList<QGlyphRun> glyphs;
    double width = 0;
    double ascent = 0;
};

QFont fontOf(Atom::Kind kind, int pixelSize) {
    if (kind == Atom::Kind::Words) {
        return theme::textFont(qRound(Typeset::wordsShare * pixelSize));
    }
    QFont font = theme::mathFont(pixelSize);
    font.setItalic(kind == Atom::Kind::Variable);
    font.setBold(kind == Atom::Kind::Vector);
    return font;
}

// Formulas are laid out again in every frame of a drag, mostly from the same few strings.
Shaped shape(const QString& text, Atom::Kind kind, int pixelSize) {
    using Key = std::pair<QString, int>;
    // Never destroyed: fonts must not be released after the application has gone.
    static auto* const cache = new QCache<Key, Shaped>(2000);
    const Key key{text, 8 * pixelSize + static_cast<int>(kind)};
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

} // namespace

QStaticText laidOutText(const QString& text, const QFont& font, double maxWidth) {
    using Key = std::pair<QString, std::pair<QFont, double>>;
    static auto* const cache = new QCache<Key, QStaticText>(200); // never destroyed, as above
    const Key key{text, {font, maxWidth}};
    if (const QStaticText* known = cache->object(key)) {
        return *known;
    }
    QStaticText laidOut(text);
    laidOut.setTextFormat(Qt::PlainText);
    laidOut.setTextWidth(maxWidth);
    laidOut.prepare({}, font);
    cache->insert(key, new QStaticText(laidOut));
    return laidOut;
}

void Typeset::Strip::place(const Strip& other, QPointF at) {
    for (const Piece& piece : other.pieces) {
        pieces.push_back({piece.glyphs, piece.origin + at});
    }
    for (const QPolygonF& radical : other.radicals) {
        radicals.push_back(radical.translated(at));
    }
    width = std::max(width, at.x() + other.width);
}

void Typeset::Strip::append(const Strip& other) {
    place(other, {width, 0});
}

Typeset::Strip Typeset::textStrip(const QString& text, Atom::Kind kind, int pixelSize) {
    const Shaped shaped = shape(text, kind, pixelSize);
    return {{{shaped.glyphs, {0, -shaped.ascent}}}, {}, shaped.width};
}

Typeset::Strip Typeset::atomStrip(const Atom& atom, int pixelSize) {
    const double em = pixelSize;
    const Strip text = textStrip(toQString(atom.text), atom.kind, pixelSize);
    Strip strip;
    if (atom.kind == Atom::Kind::Operator) {
        strip.place(text, {0.24 * em, 0});
        strip.width += 0.24 * em;
    } else if (atom.kind == Atom::Kind::Root) {
        strip.place(text, {0.6 * em, 0});
        strip.radicals.push_back({{0.06 * em, -0.3 * em},
                                  {0.17 * em, -0.38 * em},
                                  {0.33 * em, 0.06 * em},
                                  {0.56 * em, -0.82 * em},
                                  {strip.width + 0.05 * em, -0.82 * em}});
        strip.width += 0.08 * em;
    } else {
        // An italic f leans out of its box on both sides.
        const double lean = atom.kind == Atom::Kind::Variable && atom.text == "f" ? 0.13 * em : 0;
        strip.place(text, {lean, 0});
        strip.width += lean / 4;
    }
    const int scriptSize = qRound(0.7 * em);
    const double scriptsAt = strip.width + 0.02 * em;
    if (!atom.subscript.empty()) {
        strip.place(rowStrip(atom.subscript, scriptSize),
                    {scriptsAt, (atom.superscript.empty() ? 0.17 : 0.25) * em});
    }
    if (!atom.superscript.empty()) {
        strip.place(rowStrip(atom.superscript, scriptSize), {scriptsAt, -0.4 * em});
    }
    strip.width += atom.subscript.empty() && atom.superscript.empty() ? 0 : 0.04 * em;
    return strip;
}

Typeset::Strip Typeset::rowStrip(const Formula& row, int pixelSize) {
    Strip strip;
    for (const Atom& atom : row.atoms) {
        strip.append(atomStrip(atom, pixelSize));
    }
    return strip;
}

std::vector<Typeset::Strip> Typeset::unbreakableStrips(const Formula& formula, int pixelSize,
                                                       double keptWhole) {
    std::vector<Strip> strips(1);
    std::size_t firstOfFormula = 0;
    const auto endFormula = [&] {
        Strip whole;
        for (std::size_t k = firstOfFormula; keptWhole > 0 && k < strips.size(); ++k) {
            whole.append(strips[k]);
        }
        if (keptWhole > 0 && whole.width <= keptWhole) {
            strips.resize(firstOfFormula);
            strips.push_back(whole);
        }
    };
    for (const Atom& atom : formula.atoms) {
        if (atom.kind == Atom::Kind::Words) {
            endFormula();
            const QStringList words = toQString(atom.text).split(' ');
            for (qsizetype k = 0; k < words.size(); ++k) {
                const bool last = k + 1 == words.size();
                strips.back().append(textStrip(last ? words[k] : words[k] + ' ', atom.kind, pixelSize));
                strips.resize(strips.size() + (last ? 0 : 1));
            }
            firstOfFormula = strips.size() - 1;
            continue;
        }
        strips.resize(strips.size() + (atom.kind == Atom::Kind::Operator ? 1 : 0));
        strips.back().append(atomStrip(atom, pixelSize));
        strips.resize(strips.size() + (atom.text.ends_with(", ") ? 1 : 0));
    }
    endFormula();
    return strips;
}

Typeset::Typeset(const Formula& formula, int pixelSize, double maxWidth) : pixelSize_(pixelSize) {
    const bool prose = !formula.empty() && formula.atoms.front().kind == Atom::Kind::Words;
    const double indent = prose ? 0 : 1.2 * pixelSize;
    QPointF pen(0, pixelSize);
    bool lineIsEmpty = true;
    for (const Strip& strip : unbreakableStrips(formula, pixelSize, prose ? 0.55 * maxWidth : 0)) {
        if (!lineIsEmpty && pen.x() + strip.width > maxWidth) {
            pen = {indent, pen.y() + (prose ? 1.1 : 1.4) * pixelSize};
        }
        ink_.place(strip, pen);
        pen.rx() += strip.width;
        lineIsEmpty = lineIsEmpty && strip.width == 0;
    }
    size_ = {ink_.width, pen.y() + 0.35 * pixelSize};
}

Typeset Typeset::fitted(const Formula& formula, int pixelSize, int leastSize, double maxWidth) {
    const double natural = Typeset(formula, pixelSize).size().width();
    const int size =
        natural <= maxWidth ? pixelSize : static_cast<int>(0.98 * pixelSize * maxWidth / natural);
    return {formula, std::max(size, leastSize), maxWidth};
}

void Typeset::paint(QPainter& painter, QPointF topLeft, const QColor& colour) const {
    painter.setPen(QPen(colour, 0.055 * pixelSize_, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    for (const Piece& piece : ink_.pieces) {
        for (const QGlyphRun& glyphs : piece.glyphs) {
            painter.drawGlyphRun(topLeft + piece.origin, glyphs);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPolygonF& radical : ink_.radicals) {
        painter.drawPolyline(radical.translated(topLeft));
    }
}

} // namespace kernelscope
