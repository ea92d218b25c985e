#include "ui/views/space/space_content.h"

#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/space_painter.h"
#include "ui/style/theme.h"
#include "ui/views/common/shown_points.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"
#include "ui/views/space/space_view.h"

namespace kernelscope {

namespace {

bool unitsFitAxes(const Rules& rules) {
    return rules.hiddenUnits == 2 || rules.hiddenUnits == 3;
}

class SpaceContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(SpaceContent)

public:
    static ContentPointer make(const ContentRequest& request, Monitor& monitor) {
        const Frame& frame = *request.frame;
        const Run& run = frame.run();
        const RealFeatures features(*run.set->kernel);
        auto content = std::make_shared<SpaceContent>();
        content->frame_ = request.frame;
        content->mode_ = spaceModeOf(request.settings, *run.set->kernel, run.rules);
        content->axes_ = featureAxesOf(request.settings, features, run.scene.data.isOnLine());
        const auto* previous = dynamic_cast<const SpaceContent*>(request.previous.get());
        if (previous != nullptr && previous->frame_ == request.frame && previous->mode_ == content->mode_ &&
            previous->axes_ == content->axes_) {
            return request.previous;
        }
        if (run.set->size() == 0 || !run.pairs.empty() ||
            (!frame.now && (run.verdict.outcome == Outcome::NotFinite ||
                            content->mode_ != SpaceMode::Features || run.rules.hiddenUnits > 0))) {
            return noModel(run);
        }
        if (ContentPointer refusal = whyNot(run, content->mode_, features)) {
            return refusal;
        }
        if (content->showsUnits()) {
            content->embedding_ = embedInUnits(run, *frame.now->network);
        } else if (content->mode_ == SpaceMode::Features) {
            content->embedding_ = embedInFeatures(run, frame.now.get(), content->axes_);
        } else {
            content->embedding_ = (content->mode_ == SpaceMode::Surface ? embedAsSurface : embedAlongWeights)(
                run, *frame.now, monitor);
        }
        const bool finite = std::ranges::all_of(content->embedding_.nodes,
                                                [](const Vec3& p) { return std::isfinite(dot(p, p)); });
        return finite ? content
                      : whyUnavailable(tr("The kernel overflows around the points."),
                                       tr("Lower its degree or scale, or use smaller coordinates."));
    }

    void paint(ViewPainter& out) const override {
        const Settings& settings = out.state().settings;
        const Pose pose{settings.number("turn"), settings.number("tilt"), settings.number("lift")};
        double height = 0;
        if (out.inHall()) {
            // The room below is kept at every lift, so that the picture stays put.
            height = out.roomAbove([this](ViewPainter& on) { describe(on, Pose(), true); });
            height = std::min(height, out.room() - 32);
        } else {
            out.splitIfWide(0.7);
            height = out.isWide() ? out.room() : std::clamp(out.room() - 190, 260.0, 1.15 * out.width());
        }
        const QRectF area = out.take(height).adjusted(1, 1, -1, -1);
        if (!out.inHall()) {
            paintPlate(out.painter(), out.theme(), area, QPen(out.theme().rule));
        }
        std::vector<Marker> markers(run().set->size());
        for (std::size_t i = 0; i < markers.size(); ++i) {
            markers[i] = markerOf(*frame_, i);
        }
        const SpacePainter space({embedding_, run().scene.data, std::move(markers), names(), hasMargins(),
                                  mode_ == SpaceMode::Surface, mode_ == SpaceMode::Features && !showsUnits()},
                                 area, pose, out.theme());
        space.paint(out.page());
        out.linkMarkers(area, frame_->shown, space.markers(), space.markerRadius());
        out.nextColumn();
        describe(out, pose, space.hasEqualScales());
    }

private:
    /// Null if this mode can show the run.
    static ContentPointer whyNot(const Run& run, SpaceMode mode, const RealFeatures& features) {
        if (run.rules.task == Task::Regression) {
            return whyUnavailable(tr("A regression has no boundary to lift."),
                                  tr("The canvas shows its whole graph. Choose a classifier for this view."));
        }
        if (run.rules.task == Task::Correlation) {
            return whyUnavailable(
                tr("Kernel CCA has no boundary to lift."),
                tr("The canvas shows the whole of f and g. Choose a classifier for this view."));
        }
        if (mode == SpaceMode::Surface || (mode == SpaceMode::Features && unitsFitAxes(run.rules))) {
            return nullptr;
        }
        if (run.rules.hiddenUnits > 0) {
            return whyUnavailable(
                tr("A network's features are its hidden units."),
                tr("Features shows them where there are two or three. Surface suits any number."));
        }
        if (run.rules.weights == WeightKind::None) {
            return noWeights();
        }
        if (run.set->definiteness() == Definiteness::Unknown) {
            return whyUnavailable(
                tr("This kernel may have no feature space."),
                tr("It is not guaranteed positive semidefinite. Choose Surface, which needs only f."));
        }
        if (mode == SpaceMode::Features && features.empty()) {
            return whyUnavailable(
                tr("This kernel has no list of features to choose from."),
                tr("Choose Along w, which is exact for any kernel, or the kernel Poly or Fourier."));
        }
        return nullptr;
    }

    const Run& run() const { return frame_->run(); }
    bool showsUnits() const { return mode_ == SpaceMode::Features && run().rules.hiddenUnits > 0; }
    bool hasMargins() const { return run().rules.hasMargins; }

    std::array<Formula, 3> names() const {
        using namespace math;
        if (mode_ == SpaceMode::Surface) {
            return {var("x").sub(text("1")), var("x").sub(text("2")), var("f")};
        }
        if (mode_ == SpaceMode::AlongWeights) {
            return {var("u").sub(text("1")), var("u").sub(text("2")),
                    embedding_.plane ? var("f") + text("/‖") + vec("w") + text("‖") : Formula()};
        }
        if (showsUnits()) {
            const auto unit = [this](std::size_t j) {
                return j < run().rules.hiddenUnits ? var("h").sub(pointNumber(j)) : Formula();
            };
            return {unit(0), unit(1), unit(2)};
        }
        const RealFeatures features(*run().set->kernel);
        const auto name = [&](std::size_t axis) {
            return axes_[axis] < features.size() ? features.name(axes_[axis]) : Formula();
        };
        return {name(0), name(1), name(2)};
    }

    void describe(ViewPainter& out, Pose pose, bool equalScales) const {
        using namespace math;
        if (pose.lift < 1) {
            out.heading(pose.lift == 0 ? tr("The flat plane of the points") : tr("The plane is lifting"));
            out.prose(tr("Each place x moves to its image. The hyperplane comes once it is there."));
            return;
        }
        if (!frame_->now) {
            out.heading(tr("No model, so no plane"));
            out.prose(toQString(run().verdict.message()));
        } else if (frame_->now->model->isConstant()) {
            out.heading(tr("No plane at this step"));
            out.prose(tr("f is the same everywhere, so nothing is cut."));
        } else if (!embedding_.plane) {
            describeMissing(out);
        } else {
            describePlane(out, *embedding_.plane);
        }
        if (out.inHall()) {
            return;
        }
        if (const auto i = out.state().focus.indexIn(run().scene.data)) {
            const Vec3& p = embedding_.points[*i];
            out.formula(vec("x").sub(pointNumber(*i)) + op("↦") +
                        brackets(number(p[0]) + text(", ") + number(p[1]) + text(", ") + number(p[2])));
        }
        if (!embedding_.converged) {
            out.prose(tr("The search for u₁ and u₂ did not converge, so they are only approximate. The "
                         "heights are exact."));
        }
        out.prose(equalScales ? QString() : tr("The axes have unequal scales."));
        out.prose(embedding_.coarse
                      ? tr("The sheet is too coarse for this model's detail. The points are exact.")
                      : QString());
    }

    void describeMissing(ViewPainter& out) const {
        const RealFeatures features(*run().set->kernel);
        Formula list = math::vec("w") + say(tr(" also has weight on "));
        for (std::size_t k = 0; k < std::min<std::size_t>(embedding_.missing.size(), 3); ++k) {
            list += math::text(k == 0 ? "" : ", ") + features.name(embedding_.missing[k]);
        }
        out.heading(tr("These three features cannot hold w"));
        out.formula(embedding_.missing.size() > 3
                        ? list + say(tr(" and %1 more").arg(embedding_.missing.size() - 3))
                        : list);
        out.prose(tr("No plane here is the model's, so none is drawn. Choose other features, or Along w."));
    }

    void describePlane(ViewPainter& out, const Hyperplane& plane) const {
        using namespace math;
        const QString margins = hasMargins() ? tr(" The dashed planes are the margins.") : QString();
        if (mode_ == SpaceMode::Surface) {
            out.heading(tr("The surface z = f(x), cut by z = 0"));
            out.prose(tr("The cut is the boundary.") + margins);
            return;
        }
        if (!out.inHall() || mode_ == SpaceMode::AlongWeights) {
            out.heading(tr("The learned hyperplane cuts the sheet"));
        }
        if (mode_ == SpaceMode::AlongWeights) {
            out.prose(tr("Up is the direction of w, so each height is the true distance to the hyperplane. "
                         "u₁ and u₂ span the two main directions at right angles to w.") +
                      margins);
            return;
        }
        // A term below this share of the normal's length is round-off, and is not written.
        constexpr double leastTerm = 1e-11;
        Formula equation;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (std::abs(plane.normal[axis]) > leastTerm * std::sqrt(dot(plane.normal, plane.normal))) {
                appendTerm(equation, plane.normal[axis],
                           showsUnits() ? names()[axis] : brackets(withFixedNumbers(names()[axis])));
            }
        }
        if (plane.offset != 0) {
            appendTerm(equation, plane.offset, {});
        }
        out.formula(equation + op("=") + text("0"));
        out.prose(tr("It is flat here, and the cut is the boundary on the canvas.") + margins);
        if (showsUnits()) {
            out.prose(tr("The axes are the hidden units. The network learns them too, so the points move as "
                         "it trains."));
        }
    }

    FramePointer frame_;
    SpaceMode mode_ = SpaceMode::Features;
    FeatureAxes axes_{};
    Embedding embedding_;
};

Parameter featureParameter(std::string_view key) {
    return {.key = key,
            .help = translated("The number of the feature on this axis."),
            .kind = Parameter::Kind::Whole,
            .allowed = {1, 1e6},
            .optional = true};
}

} // namespace

SpaceMode spaceModeOf(const Settings& settings, const KernelFunction& kernel, const Rules& rules) {
    if (const auto mode = settings.word<SpaceMode>("mode"); mode != SpaceMode::Automatic) {
        return mode;
    }
    if (unitsFitAxes(rules)) {
        return SpaceMode::Features;
    }
    if (kernel.traits().definiteness == Definiteness::Unknown || rules.weights == WeightKind::None) {
        return SpaceMode::Surface;
    }
    return featureMap(kernel).empty() ? SpaceMode::AlongWeights : SpaceMode::Features;
}

FeatureAxes featureAxesOf(const Settings& settings, const RealFeatures& features, bool isOnLine) {
    FeatureAxes axes = defaultAxes(features, isOnLine);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (const std::size_t number = settings.whole(featureAxisKeys[axis]); number > features.size() + 1) {
            return defaultAxes(features, isOnLine);
        } else if (number > 0) {
            axes[axis] = number - 1;
        }
    }
    return axes;
}

ViewType spaceViewType() {
    return {
        {"feature-space",
         "feature_space",
         "3-D",
         translated("The plane lifted into feature space, and the hyperplane that cuts it."),
         true,
         {{.key = "mode",
           .kind = Parameter::Kind::Word,
           .options = {{"auto", "", ""},
                       {"features", translated("Features"),
                        translated("Any three coordinates of φ, for a kernel that has a list of them.")},
                       {"along-w", translated("Along w"),
                        translated("The direction of w and the two main directions at right angles to it. "
                                   "Exact for any kernel.")},
                       {"surface", translated("Surface"), translated("The graph of f, cut at height 0.")}}},
          featureParameter(featureAxisKeys[0]),
          featureParameter(featureAxisKeys[1]),
          featureParameter(featureAxisKeys[2]),
          {.key = "turn", .initial = 28, .allowed = {-180, 180}},
          {.key = "tilt", .initial = 14, .allowed = {-90, 90}},
          {.key = "lift", .initial = 1, .allowed = {0, 1}}}},
        SpaceContent::make,
        makeSpaceView,
        makeTurningView};
}

} // namespace kernelscope
