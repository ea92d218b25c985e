#pragma once

#include "core/analysis/placement.h"
#include "core/analysis/slack.h"
#include "core/analysis/validation.h"
#include "core/geometry/hulls.h"
#include "core/learners/run.h"
#include "ui/paint/field_picture.h"
#include "ui/session/pins.h"
#include "ui/style/theme.h"

namespace kernelscope {

/// What is written beside each of a few points, in the order of the words of `labels`.
enum class PointLabels { Weights, Names, None };

struct Overlays {
    bool slack = false;
    bool width = false;
    bool hulls = false;
    bool bump = false;
    bool bare = false;
    bool trial = false;
    std::optional<std::array<std::size_t, 2>> slice; ///< the features on the axes, for vectors
    ItemPointer sliceRest;                           ///< the vector that it goes through; null for the mean

    bool headline = true;
    PointLabels labels = PointLabels::Weights;
    bool rings = true;
    bool origin = false;
    bool arrow = false;
    bool theorem = false;
    bool distance = false;
    std::optional<double> rescale;
    bool units = false;
    bool folds = false;

    /// From the settings of the canvas.
    static Overlays of(const Settings& settings, const ItemPointer& probeItem);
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
    std::optional<PointId> shapePoint; ///< the Gaussian for whose shape f is drawn; without one, the last
    bool hasShading = true;
};

/// What the perceptron's convergence theorem speaks of, in the plane.
struct BestDirection {
    Vec2 u;            ///< the unit vector with the widest margin
    double margin = 0; ///< γ
};

inline constexpr std::size_t shownFolds = 5;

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
    /// Of a model of items, if there is a picture. The request's viewport is then in its coordinates.
    std::shared_ptr<const Placement> placement;
    PictureChoice pictureChoice; ///< what that was made for

    std::optional<ClassHulls> fullHulls; ///< if asked for, where `hulls` are reduced ones
    std::optional<BestDirection> best;   ///< if asked for, and there is one
    std::vector<std::size_t> folds;      ///< if asked for: each point's, from 0

    const Run& run() const { return *shown; }
    /// The step is being revealed, and `now` is still the model before it.
    bool isPending() const { return request.beat && request.beat != Beat::Update; }
    bool isLast() const { return request.step >= run().stepCount() && !isPending(); }
    /// The step itself is the subject, not just the model that it led to.
    bool showsStep() const { return before && request.ghostStep; }
    /// The model is hidden, and the picture is a bump alone.
    bool showsOnlyBump() const;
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

/// f is w·x + b, with w in the plane of the points.
bool isLineInPlane(const Run& run);
/// It is also a classifier without a bias, so that u, γ and R lie in that plane too.
bool suitsTheorem(const Run& run);
bool hasTanhUnits(const Run& run);

/// Has the request draw this model of the run as the canvas does. The snapshot must outlive the drawing.
void describeModel(FieldRequest& field, const Run& run, const Snapshot& snapshot);

/// Snapshots that `previous` already holds are used again.
FramePointer makeFrame(const FrameRequest& request, const FramePointer& previous, const Monitor& monitor);

/// Two different features of the data, as near as may be to those asked for. Nothing if no slice is shown.
std::optional<std::array<std::size_t, 2>> sliceAxes(const Overlays& overlays, const Dataset& data);

/// The frame's placement, if the canvas shows that in place of the data. The frame may be null.
const Placement* placementShown(const Dataset& data, const Frame* frame);

/// The item that the Probe view takes apart: a typed string, or else the selected item, the probe or the
/// first item. It is null if there is none.
ItemPointer probedItem(const Dataset& data, const ItemPointer& probeItem, std::optional<PointId> selected);

} // namespace kernelscope
