#pragma once

#include "core/analysis/slack.h"
#include "core/analysis/validation.h"
#include "core/geometry/hulls.h"
#include "core/learners/run.h"
#include "ui/paint/field_picture.h"
#include "ui/session/pins.h"
#include "ui/style/theme.h"

namespace kernelscope {

struct Overlays {
    bool slack = false;
    bool width = false;
    bool hulls = false;
    bool bump = false;
    bool bare = false;
    bool trial = false;

    /// From the settings of the canvas.
    static Overlays of(const Settings& settings) {
        return {settings.isOn("slack"), settings.isOn("width"), settings.isOn("hulls"), settings.isOn("bump"),
                settings.isOn("bare")};
    }
    bool operator==(const Overlays&) const = default;
};

struct FrameRequest {
    std::shared_ptr<const Run> run;
    std::size_t step = 0;
    std::optional<std::size_t> ghostStep;
    Viewport viewport;     ///< in device pixels
    double pixelRatio = 1; ///< device pixels to one of the layout
    Overlays overlays;
    std::optional<PointId> bumpPoint;
    std::vector<Pin> pins;
    Page::Medium medium = Page::Medium::Pixels;
    std::optional<Beat> beat; ///< while the room goes beat by beat
    const Theme* theme = &lightTheme();
};

/// All that the views show of one step. Made off the UI thread, and never changed.
struct Frame {
    FrameRequest request;
    RunPointer shown = request.run;         ///< as `runAt` gives it for this step
    std::shared_ptr<const Snapshot> now;    ///< null if the run has no model
    std::shared_ptr<const Snapshot> before; ///< null at step 0
    std::shared_ptr<const Vote> vote;       ///< of a run of many classes, if any pair has a model
    CanvasStory story;
    FieldPicture picture;
    Score testScore;
    std::vector<Slack> slacks;       ///< if asked for
    std::optional<ClassHulls> hulls; ///< likewise

    const Run& run() const { return *shown; }
    /// The step is being revealed, and `now` is still the model before it.
    bool isPending() const { return request.beat && request.beat != Beat::Update; }
    bool isLast() const { return request.step >= run().stepCount() && !isPending(); }
    /// The step itself is the subject, not just the model that it led to.
    bool showsStep() const { return before && request.ghostStep; }
    /// There must be a model.
    StepOnShow onShow() const {
        return {std::min(request.step, run().stepCount()),
                *now,
                before.get(),
                request.beat,
                isLast(),
                showsStep()};
    }
    /// Null unless there is a model and it is a sum of kernels.
    const Weights* weights() const { return now ? now->weights.get() : nullptr; }
};

using FramePointer = std::shared_ptr<const Frame>;

/// Has the request draw this model of the run as the canvas does. The snapshot must outlive the drawing.
void describeModel(FieldRequest& field, const Run& run, const Snapshot& snapshot);

/// Snapshots that `previous` already holds are used again.
FramePointer makeFrame(const FrameRequest& request, const FramePointer& previous, const Monitor& monitor);

} // namespace kernelscope
