#pragma once

#include "core/geometry/viewport.h"
#include "core/training/vote.h"

namespace kernelscope {

/// Which picture of items is wanted.
struct PictureChoice {
    /// For vectors: the two features of a slice. Without them the picture is along w.
    std::optional<std::array<std::size_t, 2>> slice;
    /// The item from which a slice takes all that its axes do not set: the other features, or a Gaussian's
    /// shape.
    ItemPointer rest;
    bool keepsMeans = true; ///< Gaussians lie at their means, and not along w

    bool operator==(const PictureChoice&) const = default;
};

/// Items at places of a picture, with the model as a function of those places.
struct Placement {
    enum class Kind {
        AlongW,    ///< up is f/‖w‖, so the boundary, the margins and each item's side are exact
        AlongF,    ///< up is f, for a model without a w
        Fit,       ///< across is a regression's f, and up is the target
        Principal, ///< the two directions of most spread, where there is no single f that varies
        Slice,     ///< two features, with the others fixed
        Means,     ///< Gaussians at their means, and f for one shape
        Listed,    ///< by number and class, where there are no kernel values
    };

    /// Where a view of the default camera, zoomed or shifted, lies on this picture. So the picture stays
    /// fitted while the items move from step to step.
    Viewport viewportFor(const Viewport& relative) const;

    Kind kind = Kind::Listed;
    Dataset data;             ///< the run's, with these places as positions
    ModelPointer model;       ///< null if there is none to draw
    std::optional<Vote> vote; ///< in its place, in a slice through many classes
    Camera camera;            ///< that shows all the items, and the margins
};

/// The snapshot and the vote may be null. The run's set must have items.
Placement placeItems(const Run& run, const Snapshot* snapshot, const Vote* vote, const PictureChoice& choice,
                     const Monitor& monitor);

/// The mean of the vectors, rounded to about a hundredth of their spread. A slice goes through it until the
/// user moves that.
ItemPointer meanVector(const Dataset& data);

} // namespace kernelscope
