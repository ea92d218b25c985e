#pragma once

#include "ui/paint/axes.h"
#include "ui/paint/crowd_painter.h"
#include "ui/session/spectrum_source.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/annotations.h"
#include "ui/views/canvas/legend.h"
#include "ui/views/canvas/narration.h"

#include <QCoreApplication>

namespace kernelscope {

struct CanvasStyle {
    double zoom = 1;          ///< of text and lines
    bool legendBelow = false; ///< and not on the plot, of which it would cover too much
    bool isNarrow = false;    ///< it is one of two panes, so the headline may take two lines

    bool operator==(const CanvasStyle&) const = default;
};

/// Where the canvas goes on a page, and what it shows.
struct CanvasLayout {
    /// Items are shown where the frame, which may be null, has placed them.
    CanvasLayout(QSize pageSize, const Camera& camera, double ratio, const Dataset& data, CanvasStyle style,
                 const Frame* frame = nullptr);

    /// The same view in device pixels, for the field.
    Viewport deviceViewport() const;
    /// What a frame is asked for: the camera's own view in device pixels.
    Viewport requestedViewport() const;
    /// The axis whose numbers or title are at this place of the page.
    std::optional<std::size_t> axisAt(QPointF position) const;

    QSize page;
    double pixelRatio;
    bool equalScales;
    bool isOneOfTwo;
    int headlineHeight;
    std::array<QString, 2> titles; ///< of the axes; may be empty
    QRect plot;
    QRect legend;            ///< empty unless it goes below the plot
    Viewport viewport;       ///< in pixels of the layout, from the plot's corner
    Viewport cameraViewport; ///< the same, unless items are placed: then the camera counts from the view that
                             ///< fits them
};

struct CanvasContents {
    const Dataset& data;
    const Frame* frame = nullptr;
    std::optional<Vec2> probe;
    std::optional<Segment> trial; ///< hides the model
    SpectrumPointer spectrum;     ///< its witness is drawn on the points
    double headerButtonWidth = 0; ///< kept free at the end of the second line
    bool hasAxisMenus = false;
};

/// Paints the decision view: the sentence, the field, the points and the legend. The window and `render`
/// share it.
class DecisionPainter {
    Q_DECLARE_TR_FUNCTIONS(DecisionPainter)

public:
    /// `overlay` paints what only the window has, such as the hover.
    void paint(Page& page, const CanvasLayout& layout, const CanvasContents& contents,
               const Axes::Layer& overlay = {});

    /// What the last `paint` wrote.
    const Narration& narration() const { return narration_; }
    const std::vector<Annotations::Label>& labels() const { return labels_; }

private:
    void paintHeader(QPainter& painter, const Theme& theme, const CanvasLayout& layout,
                     double buttonWidth) const;
    void paintLegendBelow(QPainter& painter, const QRect& area) const;
    void paintContents(Page& page, const CanvasLayout& layout, const CanvasContents& contents,
                       const Dataset& data, const OverlayPainter& overlays);

    Axes axes_;
    CrowdPainter crowd_;
    Narration narration_;
    std::optional<Legend> legend_;
    std::vector<Annotations::Label> labels_;
};

/// The data at the places where the canvas shows them. Items that no frame has placed yet are left out.
const Dataset& shownData(const Dataset& data, const Frame* frame);

} // namespace kernelscope
