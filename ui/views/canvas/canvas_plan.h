#pragma once

#include "ui/session/spectrum_source.h"
#include "ui/views/canvas/canvas_layout.h"
#include "ui/views/canvas/legend.h"
#include "ui/views/canvas/narration.h"
#include "ui/views/canvas/overlay_painter.h"

namespace kernelscope {

struct CanvasContents {
    const Dataset& data;
    const Frame* frame = nullptr;
    std::optional<Vec2> probe;
    std::optional<Segment> trial; ///< hides the model
    SpectrumPointer spectrum;     ///< its witness is drawn on the points
    double headerButtonWidth = 0; ///< kept free at the end of the second line
    bool hasAxisMenus = false;
};

/// All that the canvas will draw and say, and the room that its words need. Any thread may make one.
class CanvasPlan {
    Q_DECLARE_TR_FUNCTIONS(CanvasPlan)

public:
    CanvasPlan(const CanvasLayout& layout, const CanvasContents& contents, const Theme& theme);

    const Frame* model;  ///< the frame, unless its model is hidden
    const Dataset& data; ///< where they are shown
    Narration narration;
    OverlayPainter overlays;
    ShownPoints points;
    Legend legend;

    bool hasHeader;
    TextLines headline; ///< these two are for a hall or a page
    TextLines detail;
    TextLines notes;
    QRectF notesPlate;  ///< in the plot; null unless they are on it
    QRectF legendPlate; ///< likewise
    QSizeF legendSize;
    CanvasBands wanted;

private:
    OverlayPainter overlaysOf(const CanvasLayout& layout, const CanvasContents& contents, const Theme& theme);
    void planNotes(const CanvasLayout& layout);
    void planLegend(const CanvasLayout& layout);
    void planHeader(const CanvasLayout& layout, bool hasButton);
    std::optional<QRectF> freeCorner(QSizeF size, QSize area) const;
};

/// Bands in which all the words have room. Without `least` they are as low as may be.
CanvasBands fittedBands(const CanvasLayout& layout, const CanvasContents& contents, const Theme& theme,
                        std::optional<CanvasBands> least = std::nullopt);

} // namespace kernelscope
