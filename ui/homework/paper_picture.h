#pragma once

#include "core/geometry/polyline.h"
#include "core/geometry/viewport.h"
#include "core/homework/worksheet.h"
#include "core/learners/run.h"
#include "ui/homework/paper_flow.h"

#include <QList>
#include <QPolygonF>
#include <optional>
#include <vector>

namespace kernelscope {

/// A worksheet's points on a grid of whole numbers, in black and white, and perhaps a model.
class PaperPicture {
public:
    /// The longer side of the grid is about `side` long. The worksheet must have points of the plane.
    PaperPicture(const Worksheet& sheet, int side);

    /// On any thread.
    void addModel(const Snapshot& snapshot, bool withMargins, const Monitor& monitor);
    bool showsModel() const { return !boundary_.empty() || !margins_.empty() || !positive_.empty(); }
    bool showsSameModelAs(const PaperPicture& other) const;

    /// With its key.
    PaperBlock block() const;

private:
    QPointF placeOf(Vec2 x) const;
    void paintGrid(QPainter& painter) const;
    void paintModel(QPainter& painter) const;
    void paintPoints(QPainter& painter) const;
    PaperBlocks keyEntries() const;

    Dataset data_;
    bool usesClasses_;
    std::optional<Vec2> probe_;
    Viewport viewport_;
    QList<QPolygonF> boundary_;
    QList<QPolygonF> margins_;
    QList<QPointF> positive_; ///< the middles of the grid's cells, where f > 0
    QList<QPointF> supports_;
};

} // namespace kernelscope
