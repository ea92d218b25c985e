#pragma once

#include "core/analysis/linear_rule.h"
#include "core/geometry/viewport.h"
#include "ui/views/common/view_painter.h"

namespace kernelscope {

/// A part of the plane in a rectangle of a view, without axes.
class PlanePanel {
public:
    /// It shows all of `box`, with equal scales unless that is narrow.
    PlanePanel(const QRectF& area, const Box& box);

    QPointF place(Vec2 x) const;
    void paintGround(ViewPainter& out, const QColor& fill, const QPen& outline) const;
    void paintLine(ViewPainter& out, const LinearRule& line, const QPen& pen) const;
    /// All that is within `halfWidth` of the line.
    void paintStreet(ViewPainter& out, const LinearRule& line, double halfWidth, const QColor& fill) const;

private:
    std::vector<Vec2> corners() const;

    QRectF area_;
    Viewport viewport_;
};

/// The box around the points, larger by this factor, and never empty.
Box paddedBox(std::span<const Vec2> points, double factor);

} // namespace kernelscope
