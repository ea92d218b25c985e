#pragma once

#include "ui/picture/axes.h"
#include "ui/picture/crowd_painter.h"
#include "ui/views/annotations.h"
#include "ui/views/narration.h"

namespace kernelscope {

/// Where the canvas goes on a page, and what it shows.
struct CanvasLayout {
    CanvasLayout(QSize pageSize, const Camera& camera, double ratio);

    /// The same view in device pixels, for the field.
    Viewport deviceViewport() const;

    QSize page;
    double pixelRatio;
    bool equalScales;
    QRect plot;
    Viewport viewport; ///< in pixels of the layout, from the plot's corner
};

/// Paints the decision view: the sentence, the field, the points and the legend. The window and `render`
/// share it.
class DecisionPainter {
    Q_DECLARE_TR_FUNCTIONS(DecisionPainter)

public:
    /// `frame` may be null. `overlay` paints what only the window has, such as the hover.
    void paint(QPaintDevice& device, const CanvasLayout& layout, const Dataset& data, const Frame* frame,
               const Axes::Layer& overlay = {});

    /// What the last `paint` wrote.
    const Narration& narration() const { return narration_; }
    const std::vector<Annotations::Label>& labels() const { return labels_; }

private:
    void paintHeader(QPaintDevice& device, const CanvasLayout& layout) const;
    void paintContents(QPainter& painter, const CanvasLayout& layout, const Dataset& data,
                       const Frame* frame);

    Axes axes_;
    CrowdPainter crowd_;
    Narration narration_;
    std::vector<Annotations::Label> labels_;
};

} // namespace kernelscope
