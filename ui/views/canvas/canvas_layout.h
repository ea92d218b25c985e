#pragma once

#include "ui/session/frame.h"

#include <QRect>

namespace kernelscope {

struct CanvasStyle {
    double zoom = 1; ///< of text and lines
    /// For a hall or a page: the legend and the notes go below the plot, and all text wraps and never
    /// shrinks.
    bool legendBelow = false;
    bool isNarrow = false; ///< it is one of two panes, so the headline may take two lines
    bool hasHeadline = true;
    bool hasLegend = true;  ///< the notes go with it
    bool hasShading = true; ///< the frame must be asked for the same
    bool isPrinted = false; ///< so there are no hints about keys

    bool operator==(const CanvasStyle&) const = default;
};

/// The heights of what is written above and below the plot.
struct CanvasBands {
    int header = 0;
    int legend = 0; ///< 0 while it is on the plot
    int notes = 0;  ///< likewise

    CanvasBands atLeast(CanvasBands other) const {
        return {std::max(header, other.header), std::max(legend, other.legend), std::max(notes, other.notes)};
    }
    bool operator==(const CanvasBands&) const = default;
};

/// Where the canvas goes on a page, and what it shows.
struct CanvasLayout {
    static constexpr int bareHeader = 10;

    /// Items are shown where the frame, which may be null, has placed them. The bands are the usual ones,
    /// unless `fittedBands` has measured them.
    CanvasLayout(QSize pageSize, const Camera& givenCamera, double ratio, const Dataset& data,
                 CanvasStyle givenStyle, const Frame* frame = nullptr,
                 std::optional<CanvasBands> givenBands = std::nullopt);

    /// The same view in device pixels, for the field.
    Viewport deviceViewport() const;
    /// What a frame is asked for: the camera's own view in device pixels.
    Viewport requestedViewport() const;
    /// The axis whose numbers or title are at this place of the page.
    std::optional<std::size_t> axisAt(QPointF position) const;
    /// The room that the window keeps for the headline, and the bands that go with it.
    int headlineHeight() const { return style.isNarrow && page.width() < 560 ? 46 : 27; }
    CanvasBands usualBands() const;
    /// Beside the text.
    int side() const { return style.legendBelow ? 12 : 18; }

    QSize page;
    double pixelRatio;
    Camera camera;
    CanvasStyle style;
    CanvasBands bands;
    std::array<QString, 2> titles; ///< of the axes; may be empty
    Vec2 tickOffsets;              ///< the titles name them
    bool isGraph = false;          ///< of a regression
    QRect plot;
    QRect legend;            ///< empty unless it goes below the plot
    QRect notes;             ///< likewise
    Viewport viewport;       ///< in pixels of the layout, from the plot's corner
    Viewport cameraViewport; ///< the same, unless items are placed: then the camera counts from the view that
                             ///< fits them
};

/// The data at the places where the canvas shows them. Items that no frame has placed yet are left out.
const Dataset& shownData(const Dataset& data, const Frame* frame);

} // namespace kernelscope
