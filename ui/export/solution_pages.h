#pragma once

#include "ui/export/exporter.h"
#include "ui/export/figure_look.h"

namespace kernelscope {

/// The figures' solutions on as many pages as they need: A4, unless the look has a size on paper. Throws
/// InputError where there is no solution.
PageOrder solutionPages(const Figures& figures, const QString& path, FigureLook look);

} // namespace kernelscope
