#pragma once

#include "ui/panes/view_catalog.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/decision_painter.h"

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
};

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

/// Paints figures as the window does, on the UI thread.
class FigurePainter {
public:
    void paint(Page& page, const PreparedFigure& prepared);
    QImage image(const PreparedFigure& prepared);

private:
    void paintContent(Page& page, const PreparedFigure& prepared);

    DecisionPainter canvas_;
    Chart chart_;
};

} // namespace kernelscope
