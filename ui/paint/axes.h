#pragma once

#include "core/geometry/viewport.h"
#include "ui/paint/page.h"

#include <QRect>
#include <QString>

#include <array>
#include <functional>
#include <memory>

namespace kernelscope {

/// The distance between grid lines on each axis: 1, 2 or 5 times a power of ten.
Vec2 gridStep(const Viewport& viewport);
/// The room that the numbers on the vertical axis need.
int tickLabelWidth(const Viewport& viewport, double offset = 0);

/// QCustomPlot's grid, frame and tick labels, with our own layers under and over the grid.
class Axes {
public:
    /// Paints with the origin at the plot's top left corner, clipped to the plot.
    using Layer = std::function<void(QPainter&)>;

    struct Drawing {
        QSize page;
        QRect plot;
        Viewport viewport;
        Layer underGrid;
        Layer overGrid;
        std::array<QString, 2> titles; ///< an axis without one is marked with its symbol
        bool titlesAreMenus = false;
        bool isOnLine = false;    ///< up and down then mean nothing
        bool isGraph = false;     ///< of a regression, so the symbols are x and y
        bool hasUnitGrid = false; ///< a line at every whole number, for a small part of the plane
        Vec2 offset;              ///< subtracted from the numbers on the axes, which their titles must say
    };

    Axes();
    ~Axes();

    void paint(Page& page, const Drawing& drawing);

private:
    class Plot;
    std::unique_ptr<Plot> plot_; ///< made on first use
};

} // namespace kernelscope
