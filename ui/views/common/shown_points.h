#pragma once

#include "ui/paint/markers.h"
#include "ui/session/frame.h"

namespace kernelscope {

/// False for unlabelled points and for a regression's targets. The frame may be null.
bool showsClasses(const Dataset& data, const Frame* frame);

/// What the frame knows of one of its points. The marker has no place yet.
Marker markerOf(const Frame& frame, std::size_t index);

/// The document's points as the canvas shows them. They come straight from the document, so that a dragged
/// point never lags; what is known of each comes from the frame, by its id.
struct ShownPoints {
    ShownPoints(const Dataset& data, const Frame* frame, const Viewport& viewport);

    struct Shown {
        std::size_t index;                ///< in the document
        std::optional<std::size_t> known; ///< in the frame
    };
    /// Points at one place, as positions in `markers`. The first is drawn there, the others peep out behind
    /// it.
    using Stack = std::vector<std::size_t>;

    double radius;
    std::vector<Marker> markers; ///< of the points in view, in painting order
    std::vector<Shown> shown;    ///< beside each marker
    std::vector<Stack> stacks;
    std::vector<Marker> testMarkers;
    std::size_t outOfView = 0;

private:
    void fanOutStacks(const Dataset& data);
};

} // namespace kernelscope
