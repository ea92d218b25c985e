#include "ui/style/typeset.h"

#include "ui/style/glyph_listener.h"
#include "ui/style/theme.h"
#include "ui/style/thread_cache.h"

#include <QPainter>

namespace kernelscope {

namespace {

/// The pieces between which a line may break. A formula among words stays in one piece if it is no wider than
/// `keptWhole`.
std::vector<MathBox> unbreakablePieces(const Formula& formula, MathStyle style, double keptWhole) {
    MathLayout layout;
    std::vector<MathBox> pieces(1);
    std::size_t firstOfFormula = 0;
    const auto endFormula = [&] {
        MathBox whole;
        for (std::size_t k = firstOfFormula; keptWhole > 0 && k < pieces.size(); ++k) {
            whole.append(pieces[k]);
        }
        if (keptWhole > 0 && whole.width <= keptWhole) {
            pieces.resize(firstOfFormula);
            pieces.push_back(whole);
        }
    };
    for (const Atom& atom : formula.atoms) {
        if ((atom.kind == Atom::Kind::Words || atom.kind == Atom::Kind::BoldWords) &&
            atom.subscript.empty() && atom.superscript.empty()) {
            endFormula();
            const QStringList words = toQString(atom.text).split(' ');
            for (qsizetype k = 0; k < words.size(); ++k) {
                const bool last = k + 1 == words.size();
                pieces.back().append(layout.textBox(last ? words[k] : words[k] + ' ', atom.kind, style.size));
                pieces.resize(pieces.size() + (last ? 0 : 1));
            }
            firstOfFormula = pieces.size() - 1;
            continue;
        }
        pieces.resize(pieces.size() + (atom.kind == Atom::Kind::Operator ? 1 : 0));
        pieces.back().append(layout.atomBox(atom, style));
        pieces.resize(pieces.size() + (atom.text.ends_with(", ") ? 1 : 0));
    }
    endFormula();
    return pieces;
}

/// Of the lines after the first.
double indentOf(const Formula& formula, int pixelSize) {
    if (!formula.isProse()) {
        return 1.2 * pixelSize;
    }
    const auto bullet = std::ranges::find(formula.atoms, Atom::Kind::Bullet, &Atom::kind);
    return bullet == formula.atoms.end() ? 0 : MathLayout().atomBox(*bullet, {pixelSize}).width;
}

} // namespace

QStaticText laidOutText(const QString& text, const QFont& font, double maxWidth) {
    using Key = std::pair<QString, std::pair<QFont, double>>;
    thread_local auto* const cache = newThreadCache<Key, QStaticText>(200);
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

Typeset::Typeset(const Formula& formula, int pixelSize, double maxWidth) : pixelSize_(pixelSize) {
    if (math::mixesNumbers(formula)) {
        Formula unified = formula;
        math::unifyNumbers({&unified});
        *this = Typeset(unified, pixelSize, maxWidth);
        return;
    }
    const bool prose = formula.isProse();
    const double em = pixelSize;
    std::vector<MathBox> lines(1);
    bool lineIsEmpty = true;
    for (const MathBox& piece :
         unbreakablePieces(formula, {pixelSize, !prose}, prose ? 0.55 * maxWidth : 0)) {
        if (!lineIsEmpty && lines.back().width + piece.width > maxWidth) {
            lines.push_back({.width = indentOf(formula, pixelSize)});
        }
        lines.back().append(piece);
        lineIsEmpty = lineIsEmpty && piece.width == 0;
    }
    double baseline = em;
    for (const MathBox& line : lines) {
        baseline += &line == lines.data() ? 0 : (prose ? 1.1 : 1.4) * em;
        baseline += line.isTall ? std::max(0.0, line.ascent - 0.8 * em) : 0;
        ink_.place(line, {0, baseline});
        baseline += line.isTall ? std::max(0.0, line.descent - 0.28 * em) : 0;
    }
    size_ = {ink_.width, baseline + 0.35 * em};
}

Typeset Typeset::fitted(const Formula& formula, int pixelSize, int leastSize, double maxWidth) {
    const double natural = Typeset(formula, pixelSize).size().width();
    const int size =
        natural <= maxWidth ? pixelSize : static_cast<int>(0.98 * pixelSize * maxWidth / natural);
    return {formula, std::max(size, leastSize), maxWidth};
}

void Typeset::paint(QPainter& painter, QPointF topLeft, const QColor& colour, std::size_t pauses) const {
    const QPen pen(colour, 0.055 * pixelSize_, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    painter.setPen(pen);
    for (const MathBox::Glyphs& glyphs : ink_.glyphs) {
        for (qsizetype k = 0; glyphs.pauses <= pauses && k < glyphs.runs.size(); ++k) {
            (glyphs.isHidden ? drawHiddenGlyphs : drawFormulaGlyphs)(painter, topLeft + glyphs.origin,
                                                                     glyphs.runs[k], pixelSize_);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const MathBox::Line& line : ink_.lines) {
        if (line.pauses <= pauses) {
            painter.strokePath(line.path.translated(topLeft), pen);
        }
    }
}

} // namespace kernelscope
