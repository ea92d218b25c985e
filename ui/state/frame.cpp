#include "ui/state/frame.h"

#include "ui/theme.h"

#include <algorithm>

namespace kernelscope {
namespace {

// An SVM's f has a scale, the margin. A perceptron's has none, so its values on the points set one.
double shadingUnit(const Run& run, const Snapshot& snapshot) {
    double largest = 0;
    double sum = 0;
    for (const double f : snapshot.f) {
        largest = std::max(largest, std::abs(f));
        sum += std::abs(f);
    }
    if (largest == 0) {
        return 1;
    }
    return run.rules.method == Method::Svm ? std::min(1.0, largest)
                                           : sum / static_cast<double>(snapshot.f.size());
}

// k(xᵢ, ·), scaled to at most 1 on the points.
std::optional<Model> bumpOf(const Run& run, std::optional<PointId> point) {
    const auto index = point ? run.scene.data.indexOf(*point) : std::nullopt;
    if (!index) {
        return std::nullopt;
    }
    const Vec2 centre = run.scene.data.points()[*index].position;
    double largest = 1e-300;
    for (const Point& other : run.scene.data.points()) {
        largest = std::max(largest, std::abs((*run.set.kernel)(centre, other.position)));
    }
    return Model(run.set.kernel, {&centre, 1}, std::array{1 / largest}, 0);
}

std::vector<PinnedModel> pinnedModels(const std::vector<Pin>& pins, const Dataset& shown,
                                      const Monitor& monitor) {
    std::vector<PinnedModel> models;
    for (const Pin& pin : pins) {
        PinnedModel& pinned = models.emplace_back(PinnedModel{.slot = pin.slot});
        const RunPointer run = pin.run && !pin.run->pairs.empty() && !shown.hasManyClasses()
                                   ? pairRun(*pin.run, shown.sides())
                                   : pin.run;
        if (run && run->hasModel()) {
            pinned.model = snapshotAt(*run, run->steps.size(), monitor).model;
        } else if (run && !run->pairs.empty()) {
            pinned.vote.emplace(*run, monitor);
        }
    }
    return models;
}

} // namespace

FramePointer makeFrame(const FrameRequest& request, const FramePointer& previous, const Monitor& monitor) {
    auto frame = std::make_shared<Frame>(Frame{.request = request});
    const Run& run = *request.run;
    if ((request.overlays.hulls || request.overlays.trial) && !run.scene.data.hasManyClasses()) {
        frame->hulls = classHulls(run.scene.data, monitor);
    }
    const Model none;
    FieldRequest field{.model = &none,
                       .viewport = request.viewport,
                       .pixelRatio = request.pixelRatio,
                       .colours = {theme::classColour(run.scene.data.classOfSign(-1)),
                                   theme::classColour(run.scene.data.classOfSign(1))},
                       .bump = run.verdict.outcome == Outcome::NotFinite ? std::nullopt
                                                                         : bumpOf(run, request.bumpPoint),
                       .pins = pinnedModels(request.pins, run.scene.data, monitor),
                       .medium = request.medium};
    if (std::ranges::any_of(run.pairs, &Run::hasModel)) {
        frame->vote = previous && previous->request.run == request.run && previous->vote
                          ? previous->vote
                          : std::make_shared<const Vote>(run, monitor);
        field.vote = frame->vote.get();
    }
    if (!run.hasModel()) {
        if (!request.viewport.isEmpty() && (frame->vote || field.bump || !field.pins.empty())) {
            frame->picture = drawField(field, monitor);
        }
        return frame;
    }
    const auto snapshot = [&](std::size_t step) {
        const bool sameRun = previous && previous->request.run == request.run;
        for (const auto& known :
             {frame->before, sameRun ? previous->now : nullptr, sameRun ? previous->before : nullptr}) {
            if (known && known->step == step) {
                return known;
            }
        }
        return std::make_shared<const Snapshot>(snapshotAt(run, step, monitor));
    };
    const std::size_t step = std::min(request.step, run.steps.size());
    frame->now = snapshot(step);
    if (step > 0) {
        frame->step = run.steps.step(step);
        frame->before = frame->step.isUpdate() ? snapshot(step - 1) : frame->now;
    }
    if (request.viewport.isEmpty()) {
        return frame;
    }
    const bool moved = frame->showsStep() &&
                       run.steps.changesUpTo(request.ghostStep.value_or(0)) != run.steps.changesUpTo(step);
    const auto ghost = moved ? snapshot(request.ghostStep.value_or(0)) : nullptr;
    field.model = &frame->now->model;
    field.ghost = ghost ? &ghost->model : nullptr;
    field.margins = run.rules.method == Method::Svm;
    field.shadingUnit = shadingUnit(run, *frame->now);
    frame->picture = drawField(field, monitor);
    if (request.overlays.slack && field.margins) {
        frame->slacks = slacksOf(run, *frame->now, monitor);
    }
    return frame;
}

} // namespace kernelscope
