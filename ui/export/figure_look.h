#pragma once

#include "ui/export/figure.h"

namespace kernelscope {

/// How large a figure is, and what it shows.
struct FigureLook {
    static constexpr int printedDotsPerInch = 300;
    static constexpr Interval centimetresAllowed{2, 60};
    static constexpr Interval pointsAllowed{4, 48};

    QSize pixels{1280, 720};
    std::optional<QSizeF> centimetres; ///< in place of the pixels
    double textPoints = 8;             ///< on paper, of the numbers on the axes
    FigureParts parts;
    double dotsPerInch = printedDotsPerInch;

    QSize size() const;
    Figures appliedTo(Figures figures) const;
    /// The same picture, with no more pixels than a preview needs.
    FigureLook coarser() const;
};

} // namespace kernelscope
