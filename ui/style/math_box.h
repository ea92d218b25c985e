#pragma once

#include "core/text/formula.h"

#include <QGlyphRun>
#include <QPainterPath>

namespace kernelscope {

/// Glyphs and lines, placed from the left end of a baseline.
struct MathBox {
    struct Glyphs {
        QList<QGlyphRun> runs;
        QPointF origin;
        std::size_t pauses = 0; ///< that come before it
        bool isHidden = false;  ///< a line is drawn in its place
    };
    struct Line {
        QPainterPath path;
        std::size_t pauses = 0;
    };

    void place(const MathBox& other, QPointF at);
    void append(const MathBox& other) { place(other, {width, 0}); }

    std::vector<Glyphs> glyphs;
    std::vector<Line> lines;
    double width = 0;
    double ascent = 0;
    double descent = 0;
    bool isTall = false; ///< it holds more than letters and their scripts, so its line may need more room
};

struct MathStyle {
    int size = 0;           ///< in pixels
    bool isDisplay = false; ///< fractions are of full size, and limits stand above and below

    MathStyle scaled(double share) const { return {qRound(share * size), false}; }
};

/// Words are this much smaller than the mathematics, whose letters are low.
inline constexpr double wordsShareOfSize = 0.78;

/// Turns atoms into boxes. It counts the pauses, so it must be given the atoms in the order of reading.
class MathLayout {
public:
    MathBox textBox(const QString& text, Atom::Kind kind, int size) const;
    MathBox atomBox(const Atom& atom, MathStyle style);

private:
    MathBox rowBox(const Formula& row, MathStyle style);
    MathBox baseBox(const Atom& atom, MathStyle style);
    MathBox fractionBox(const Atom& atom, MathStyle style);
    MathBox radicalBox(const MathBox& radicand, double em) const;
    MathBox largeSignBox(const Atom& atom, MathStyle style) const;
    MathBox accentBox(const Atom& atom, MathStyle style);
    MathBox fencedBox(const Atom& atom, MathStyle style);
    MathBox tableBox(const Atom& atom, MathStyle style);
    MathBox withScripts(MathBox base, const Atom& atom, MathStyle style);
    MathBox withLimits(const MathBox& base, const Atom& atom, MathStyle style);

    std::size_t pauses_ = 0;
};

} // namespace kernelscope
