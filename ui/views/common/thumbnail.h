#pragma once

#include "ui/session/frame.h"
#include "ui/views/common/view_painter.h"

namespace kernelscope {

/// A small square picture of a model over the points. It is drawn by a worker, and painted at any size.
class Thumbnail {
public:
    /// `side` is in pixels.
    Thumbnail(const Run& run, const Snapshot& snapshot, const Theme& theme, int side, const Monitor& monitor);

    void paint(ViewPainter& out, const QRectF& area, bool isCurrent = false) const;

private:
    QImage image_;
};

} // namespace kernelscope
