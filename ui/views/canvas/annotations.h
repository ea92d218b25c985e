#pragma once

#include "ui/paint/label_placer.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/canvas/overlay_painter.h"
#include "ui/views/common/shown_points.h"

namespace kernelscope {

/// What is written and drawn around the points: each one's α, the size of each stack, and the arrow w.
class Annotations {
public:
    struct Label {
        Formula formula;
        Typeset typeset;
        LabelPlacer::Place place;
        QColor colour;
    };

    /// `covered` is kept free of labels.
    Annotations(const Dataset& data, const ShownPoints& points, const Frame* frame, const Viewport& viewport,
                const std::vector<QRectF>& covered, const OverlayPainter& overlays, const Theme& theme);

    void paintUnderPoints(QPainter& painter) const;
    /// In a hall, the nodes of a graph have only their colours, since their letters would be too small.
    void paintOverPoints(QPainter& painter, bool isInHall) const;
    const std::vector<Label>& labels() const { return labels_; }

private:
    struct Arrow {
        QLineF line;
        QColor colour;
        double width;
        Formula name;
    };

    struct GraphLabel {
        ItemPointer item;
        LabelPlacer::Place place;
        QColor colour;
    };

    /// Strings and graphs are shown beside their markers: all of a few, and otherwise a sample.
    void addItemLabels(const Dataset& data, const ShownPoints& points, const Frame* frame,
                       LabelPlacer& placer);
    /// A label that has no place yet.
    struct Wanted : Caption {
        int size = 16;
        bool isDigit = false; ///< so it needs no room above and below
    };

    void addWeightArrows(const Frame& frame, const Viewport& viewport);
    std::vector<Wanted> pointLabels(const ShownPoints& points, const Frame* frame, PointLabels kind) const;
    std::vector<Wanted> foldLabels(const ShownPoints& points, const std::vector<std::size_t>& folds) const;
    void addLabel(const Wanted& wanted, LabelPlacer& placer);

    const Theme& theme_;
    bool isSmall_;
    std::vector<Arrow> arrows_;
    std::vector<QPointF> halos_;
    double haloRadius_;
    std::vector<Label> labels_;
    std::vector<GraphLabel> graphs_;
};

} // namespace kernelscope
