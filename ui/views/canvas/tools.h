#pragma once

#include "core/geometry/viewport.h"
#include "ui/session/document.h"
#include "ui/session/selection.h"
#include "ui/session/view_state.h"

#include <QPointF>

namespace kernelscope {

inline constexpr double brushRadius = 30;
/// Up to this many points are an exercise, whose coordinates are likely to be whole numbers.
inline constexpr std::size_t mostSnappingPoints = 12;

/// The mouse, over the plot.
struct Pointer {
    QPointF position; ///< from the plot's corner
    Viewport viewport;
    bool secondary = false; ///< the right button
    bool snapping = false;  ///< Shift

    std::optional<Viewport> cameraViewport; ///< as in `CanvasLayout`, if it may differ from `viewport`
    bool isMagnetic = false;                ///< a place with whole coordinates draws it in from nearby

    /// In the coordinates by which the camera is shifted and zoomed.
    Vec2 onCamera() const { return cameraViewport.value_or(viewport).toPlane({position.x(), position.y()}); }
    Vec2 onPlane() const { return viewport.toPlane({position.x(), position.y()}); }
    /// Where a point would go: on the grid if snapping, and otherwise with only the digits that a pixel can
    /// tell, so that the numbers on screen are the numbers computed with.
    Vec2 placed(Vec2 offset = {}) const;
};

/// The point whose marker is under the pointer: the nearest, and of a stack the one on top. Failing that,
/// a Gaussian whose outline is.
std::optional<std::size_t> pointUnder(const Dataset& data, const Pointer& pointer);

enum class TrialGrip { From, To, Line };

/// The part of the student's line that is under the pointer.
std::optional<TrialGrip> gripOnTrial(const ViewState& views, const Pointer& pointer);

struct ToolContext {
    Document& document;
    Selection& selection;
    ViewState& views;
    std::function<std::optional<Vec2>()> shownProbe;
    std::function<const Dataset&()> shownData; ///< items are where the canvas has placed them

    void pan(Vec2 by) const { views.setCamera(views.camera().shifted(by)); }
};

/// What one press of a button does, until it is released. All its edits are one undo step.
class Stroke {
public:
    virtual ~Stroke() = default;

    virtual void move(const Pointer& pointer) = 0;
    /// Called steadily while the button is down.
    virtual void hold(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
};

/// Starts what the selected tool does at this place.
std::unique_ptr<Stroke> beginStroke(const ToolContext& context, const Pointer& pointer);

/// Which handle of the selected Gaussian is under the pointer.
std::optional<std::size_t> handleUnder(const ToolContext& context, const Pointer& pointer);

} // namespace kernelscope
