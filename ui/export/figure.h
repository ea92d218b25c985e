#pragma once

#include "ui/panes/pane_layout.h"
#include "ui/panes/setup.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/decision_painter.h"
#include "ui/views/common/view_content.h"

namespace kernelscope {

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
    std::optional<double> scale; ///< for a slide. Without one, text and lines grow with the page
    const Theme* theme = &lightTheme();
    QString title;          ///< of its pane, if it is one of two
    bool fillsPane = false; ///< as in `PaintState`
    ItemPointer probeItem;  ///< as in `ViewState`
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

    Figure figure;
    QSize size;
    FramePointer frame;
    ContentPointer content; ///< null for the canvas
    SpectrumPointer spectrum;
};

/// This holds the prepared figure of each pane, and its place on the page.
struct PreparedPanes {
    PreparedPanes(const Figures& figures, QSize pageSize, Page::Medium medium, const PreparedPanes* previous,
                  Monitor& monitor);

    QSize size;
    std::vector<PanePlace> places;
    std::vector<PreparedFigure> panes;
};

/// Paints figures as the window does, on the UI thread.
class FigurePainter {
public:
    void paint(Page& page, const PreparedPanes& prepared);
    QImage image(const PreparedPanes& prepared);

private:
    void paintFigure(Page& page, const PreparedFigure& prepared);
    void paintContent(Page& page, const PreparedFigure& prepared);

    DecisionPainter canvas_;
    Chart chart_;
};

} // namespace kernelscope
