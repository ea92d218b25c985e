#pragma once

#include "ui/sheets/catalog.h"

#include <QImage>

namespace kernelscope {

/// One view of one step, to be painted without a window.
struct Figure {
    View view;
    RunPointer run;
    std::size_t step = 0;
    std::optional<Vec2> probe;
    std::optional<PointId> selected;
    std::vector<Pin> pins;
};

QImage renderFigure(const Figure& figure, QSize size);

/// Throws WriteError.
void savePng(const QImage& image, const QString& path);

} // namespace kernelscope
