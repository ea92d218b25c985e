#pragma once

#include "ui/panes/pane_layout.h"
#include "ui/panes/setup.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/decision_painter.h"
#include "ui/views/common/view_content.h"

namespace kernelscope {

/// All but the caption are parts of the canvas.
struct FigureParts {
    bool hasHeadline = true;
    bool hasLegend = true;
    bool hasShading = true;
    bool hasCaption = false;

    bool operator==(const FigureParts&) const = default;
};

/// One view of one step, to be painted without a window.
struct Figure {
    View view;
    RunPointer run;
    std::size_t step = 0;
    std::optional<Vec2> probe;
    Focus focus;
    std::vector<Pin> pins;
    std::optional<Camera> camera; ///< without one, all points are shown
    std::optional<Segment> trial;
    QString footnote;
    bool bare = false;           ///< the canvas beside this view hides the model
    std::optional<double> scale; ///< for a slide or for paper. Without one, text and lines grow with the page
    const Theme* theme = &lightTheme();
    QString title;          ///< of its pane, if it is one of two
    bool fillsPane = false; ///< as in `PaintState`
    ItemPointer probeItem;  ///< as in `ViewState`
    FigureParts parts;
    bool keepsScale = false; ///< even in a small pane, since its text has a size in points
};

/// The panes of one page.
using Figures = std::vector<Figure>;

std::vector<Pin> trainedPins(const ViewSpec& spec, const Dataset& data, Monitor& monitor);
/// A figure for each pane of the setup, from that pane's run.
Figures figuresOf(const Setup& setup, const std::vector<RunPointer>& runs, const std::vector<Pin>& pins,
                  const Theme& theme);

/// A figure with its numbers worked out, which any thread may do.
struct PreparedFigure {
    /// `previous`, if not null, is the same figure at another step.
    PreparedFigure(Figure given, QSize pageSize, Page::Medium medium, const PreparedFigure* previous,
                   Monitor& monitor);

    CanvasContents canvasContents() const;
    /// Gives the words of a canvas the room that they need, and draws the field for the plot that is left.
    void fitCanvas(Monitor& monitor);

    Figure figure;
    QSize size;
    FramePointer frame;
    ContentPointer content; ///< null for the canvas
    SpectrumPointer spectrum;
    double shareOfScale = 1;          ///< by which a canvas had to shrink to fit its page
    std::optional<CanvasBands> bands; ///< of the canvas
};

/// This holds the prepared figure of each pane, and its place on the page.
struct PreparedPanes {
    PreparedPanes(const Figures& figures, QSize pageSize, Page::Medium medium, const PreparedPanes* previous,
                  Monitor& monitor);

    /// Two canvases get plots of one size, so that they can be compared.
    void alignCanvases(Monitor& monitor);

    QSize size;
    std::vector<PanePlace> places;
    std::vector<PreparedFigure> panes;
    std::vector<std::pair<QRect, QString>> captions;
};

/// Paints figures as the window does. A worker may use it, but it is destroyed on the UI thread.
class FigurePainter {
public:
    void paint(Page& page, const PreparedPanes& prepared);
    QImage image(const PreparedPanes& prepared, const UiCall& onUiThread = {});
    /// It is less than 1 if a view of the last page had to be drawn smaller than its scale, to fit.
    double shareOfScale() const { return shareOfScale_; }

private:
    void paintFigure(Page& page, const PreparedFigure& prepared);
    void paintContent(Page& page, const PreparedFigure& prepared);

    DecisionPainter canvas_;
    Chart chart_;
    double shareOfScale_ = 1;
};

} // namespace kernelscope
