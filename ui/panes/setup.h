#pragma once

#include "ui/panes/view_catalog.h"
#include "ui/session/session.h"

namespace kernelscope {

/// How a scene is looked at. Points are given by index.
struct ViewSpec {
    /// What fills each pane. Without a view it is the canvas.
    std::array<std::optional<View>, mostPanes> panes;
    std::size_t activePane = 0;
    View canvas{canvasView()}; ///< with its overlays
    std::optional<View> tab;   ///< none for the table of points
    std::vector<ModelChoice> pins;
    std::optional<Vec2> probe;
    ItemPointer probeItem;  ///< as in `ViewState`
    bool probeTool = false; ///< it keeps the probe on show although no view needs it
    std::optional<std::size_t> selected;
    std::optional<std::array<std::size_t, 2>> cell; ///< of the Gram matrix
    std::optional<Segment> trial;
    std::optional<ClassPair> pair;
    std::optional<Camera> camera; ///< without one, all points are shown

    /// A window looks like this when it opens.
    static ViewSpec usual() { return {.tab = parseView("step")}; }
    Camera cameraOn(const Dataset& data) const {
        return camera.value_or(Camera::fitting(data.allPositions()));
    }
    bool hasProbeView() const;
    Focus focusIn(const Dataset& data) const;
};

/// All that is on show at one moment. A slide holds one, and so does a saved scene.
struct Setup : Comparison, ViewSpec {
    std::optional<std::size_t> step; ///< none for the finished model
};

using SetupPointer = std::shared_ptr<const Setup>;

/// Takes down what the window shows now.
Setup captureSetup(Session& session);
/// Looks at the session's scene in this way.
void applyViewSpec(const ViewSpec& spec, Session& session);
/// Shows it all at once, at this moment of its run or finished. The scene that it replaces stays in the
/// history.
void applySetup(const Setup& setup, std::optional<Moment> moment, Stride stride, Session& session);

} // namespace kernelscope
