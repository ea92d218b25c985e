#pragma once

#include "core/text/formula.h"
#include "ui/style/math_box.h"

#include <QColor>

#include <QStaticText>
#include <limits>

class QPainter;

namespace kernelscope {

// Any thread may typeset, but what has been typeset must be painted and destroyed on the same one.

/// Plain text, wrapped at `maxWidth`. The layout is kept, since shaping costs more than painting.
QStaticText laidOutText(const QString& text, const QFont& font, double maxWidth = -1);

/// Translated prose inside a formula.
inline Formula say(const QString& prose) {
    return math::words(prose.toStdString());
}

/// A formula laid out for painting. All typesetting goes through here, and no formula leaves it with both
/// fractions and decimals.
class Typeset {
public:
    static constexpr double wordsShare = wordsShareOfSize;
    static constexpr std::size_t allPauses = std::numeric_limits<std::size_t>::max();

    /// Lines break before an operator or between words to stay within `maxWidth`.
    Typeset(const Formula& formula, int pixelSize, double maxWidth = 1e9);
    /// On one line if a size down to `leastSize` allows it, and otherwise broken at that size.
    static Typeset fitted(const Formula& formula, int pixelSize, int leastSize, double maxWidth);

    QSizeF size() const { return size_; }
    /// What comes after more than this many pauses is left blank.
    void paint(QPainter& painter, QPointF topLeft, const QColor& colour,
               std::size_t pauses = allPauses) const;

private:
    MathBox ink_;
    QSizeF size_;
    int pixelSize_;
};

} // namespace kernelscope
