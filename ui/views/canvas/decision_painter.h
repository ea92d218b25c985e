#pragma once

#include "ui/paint/axes.h"
#include "ui/paint/crowd_painter.h"

#include "ui/style/theme.h"
#include "ui/views/canvas/annotations.h"
#include "ui/views/canvas/canvas_plan.h"

#include <QCoreApplication>

namespace kernelscope {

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
    const QStringList& legendEntries() const { return legendEntries_; }
    /// On the page. It is null without a legend.
    QRectF legendRect() const { return legendRect_; }

private:
    void paintContents(Page& page, const CanvasLayout& layout, const CanvasContents& contents,
                       const CanvasPlan& plan);
    void paintPoints(Page& page, const CanvasLayout& layout, const CanvasPlan& plan,
                     const Annotations& annotations);

    Axes axes_;
    CrowdPainter crowd_;
    Narration narration_;
    QStringList legendEntries_;
    QRectF legendRect_;
    std::vector<Annotations::Label> labels_;
};

} // namespace kernelscope
