#pragma once

#include "ui/export/figure.h"
#include "ui/export/formats.h"

namespace kernelscope {

/// Where pictures go, one after the other. Until `finish` nothing has a name on the disk, so giving up leaves
/// nothing behind. All of these throw WriteError.
class PictureSink {
public:
    virtual ~PictureSink() = default;

    /// On the UI thread.
    virtual void paint(FigurePainter& painter, const PreparedFigure& figure) = 0;
    /// On any thread, after each painting.
    virtual void store() {}
    /// On the UI thread, after the last painting.
    virtual void endPainting() {}
    /// On any thread.
    virtual void finish() = 0;
};

/// `steps` are those of a whole run, or empty for one picture. PNG and SVG files of a run are numbered by
/// step.
std::unique_ptr<PictureSink> makeSink(const QString& path, QSize size, const std::vector<std::size_t>& steps);

} // namespace kernelscope
