#pragma once

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>

namespace kernelscope {

/// Qt hands a paint engine the glyphs of a formula without their font. An engine that needs to know it
/// derives from this too.
class GlyphListener {
public:
    virtual ~GlyphListener() = default;

    /// `formulaSize` is the pixel size of the whole formula, of which these glyphs may be a smaller part.
    virtual void willDraw(const QGlyphRun& glyphs, QPointF origin, double formulaSize) = 0;
};

inline void drawFormulaGlyphs(QPainter& painter, QPointF origin, const QGlyphRun& glyphs,
                              double formulaSize) {
    if (auto* listener = dynamic_cast<GlyphListener*>(painter.paintEngine())) {
        listener->willDraw(glyphs, origin, formulaSize);
    }
    painter.drawGlyphRun(origin, glyphs);
}

/// For a sign that is drawn as a line, so that it is still there when the text is copied.
inline void drawHiddenGlyphs(QPainter& painter, QPointF origin, const QGlyphRun& glyphs, double formulaSize) {
    if (dynamic_cast<GlyphListener*>(painter.paintEngine()) != nullptr) {
        const QPen pen = painter.pen();
        painter.setPen(Qt::transparent);
        drawFormulaGlyphs(painter, origin, glyphs, formulaSize);
        painter.setPen(pen);
    }
}

} // namespace kernelscope
