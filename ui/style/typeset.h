#pragma once

#include "core/text/formula.h"

#include <QColor>
#include <QGlyphRun>
#include <QPolygonF>
#include <QStaticText>

class QPainter;

namespace kernelscope {

/// Plain text, wrapped at `maxWidth`. The layout is kept, since shaping costs more than painting.
QStaticText laidOutText(const QString& text, const QFont& font, double maxWidth = -1);

/// Translated prose inside a formula.
inline Formula say(const QString& prose) {
    return math::words(prose.toStdString());
}

/// A formula laid out for painting. All typesetting goes through here.
class Typeset {
public:
    /// Words are this much smaller than the mathematics, whose letters are low.
    static constexpr double wordsShare = 0.78;

    /// Lines break before an operator or between words to stay within `maxWidth`.
    Typeset(const Formula& formula, int pixelSize, double maxWidth = 1e9);
    /// On one line if a size down to `leastSize` allows it, and otherwise broken at that size.
    static Typeset fitted(const Formula& formula, int pixelSize, int leastSize, double maxWidth);

    QSizeF size() const { return size_; }
    void paint(QPainter& painter, QPointF topLeft, const QColor& colour) const;

private:
    struct Piece {
        QList<QGlyphRun> glyphs;
        QPointF origin;
    };
    /// Ink placed from a baseline's left end.
    struct Strip {
        std::vector<Piece> pieces;
        std::vector<QPolygonF> radicals;
        double width = 0;

        void place(const Strip& other, QPointF at);
        void append(const Strip& other);
    };

    static Strip textStrip(const QString& text, Atom::Kind kind, int pixelSize);
    static Strip atomStrip(const Atom& atom, int pixelSize);
    static Strip rowStrip(const Formula& row, int pixelSize);
    /// A formula among words stays in one piece if it is no wider than `keptWhole`.
    static std::vector<Strip> unbreakableStrips(const Formula& formula, int pixelSize, double keptWhole);

    Strip ink_;
    QSizeF size_;
    int pixelSize_;
};

} // namespace kernelscope
