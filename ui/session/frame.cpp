#include "ui/session/frame.h"

#include "ui/style/theme.h"

#include <algorithm>

namespace kernelscope {
namespace {

// Margins give f a scale. Without them, its values on the points set one.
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
    if (run.rules.task == Task::Novelty) {
        // This share of the largest |f| keeps the unit above 0 where b is 0 and no f is positive.
        constexpr double leastUnit = 1e-9;
        return std::max(std::abs(snapshot.weights ? snapshot.weights->expansion.bias() : 0) / 20,
                        std::ranges::max(snapshot.f) / 2) +
               leastUnit * largest;
    }
    return run.rules.hasMargins ? std::min(1.0, largest) : sum / static_cast<double>(snapshot.f.size());
}

// Only a classifier's signs are classes.
std::array<QColor, 2> coloursOf(const Run& run, const Theme& theme) {
    if (run.rules.classifies()) {
        return {theme.classColour(run.scene.data.classOfSign(-1)),
                theme.classColour(run.scene.data.classOfSign(1))};
    }
    return {run.rules.task == Task::Novelty ? theme.track : theme.green, theme.accent};
}

// k(xᵢ, ·), scaled to at most 1 on the points.
std::optional<KernelExpansion> bumpOf(const Run& run, std::optional<PointId> point) {
    const auto index = point ? run.scene.data.indexOf(*point) : std::nullopt;
    if (!index || run.verdict.outcome == Outcome::NotFinite || run.rules.seesOnlyX1() ||
        !run.scene.learner.type().usesKernel) {
        return std::nullopt;
    }
    const Vec2 centre = run.scene.data.points()[*index].position;
    double largest = leastDivisor;
    for (const Point& other : run.scene.data.points()) {
        largest = std::max(largest, std::abs((*run.set->kernel)(centre, other.position)));
    }
    return KernelExpansion(run.set->kernel, {&centre, 1}, std::array{1 / largest}, 0);
}

// Reduced hulls are shown unasked, since they are what such a learner separates.
std::optional<ClassHulls> wantedHulls(const Run& run, const Overlays& overlays, const Monitor& monitor) {
    const bool wanted = overlays.hulls || overlays.trial || (run.hullCap && run.set->kernel->isPlainLinear());
    if (!wanted || run.scene.data.hasManyClasses() || !run.rules.classifies()) {
        return std::nullopt;
    }
    return classHulls(run.scene.data, monitor, overlays.trial ? 1 : run.hullCap.value_or(1));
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
            const Snapshot last = lastSnapshot(*run, monitor);
            pinned.model = last.correlates ? last.correlates : last.model;
            pinned.isCurve = run->rules.task == Task::Regression;
        } else if (run && !run->pairs.empty()) {
            pinned.vote.emplace(*run, monitor);
        }
    }
    return models;
}

} // namespace

void describeModel(FieldRequest& field, const Run& run, const Snapshot& snapshot) {
    field.model = snapshot.model.get();
    field.colours = coloursOf(run, *field.theme);
    field.task = run.rules.task;
    field.margins = run.rules.hasMargins;
    field.tube = snapshot.tube();
    field.correlates = snapshot.correlates.get();
    field.givesProbability = run.rules.givesProbability();
    field.shadingUnit = shadingUnit(run, snapshot);
}

FramePointer makeFrame(const FrameRequest& request, const FramePointer& previous, const Monitor& monitor) {
    const Frame* sameRun = previous && previous->request.run == request.run ? previous.get() : nullptr;
    const bool sameStep = sameRun != nullptr && sameRun->request.step == request.step;
    auto frame =
        std::make_shared<Frame>(Frame{request, sameStep ? sameRun->shown : runAt(request.run, request.step)});
    const Run& run = frame->run();
    frame->hulls = wantedHulls(run, request.overlays, monitor);

    const KernelExpansion none;
    FieldRequest field{.model = &none,
                       .viewport = request.viewport,
                       .pixelRatio = request.pixelRatio,
                       .colours = coloursOf(run, *request.theme),
                       .bump = bumpOf(run, request.bumpPoint),
                       .pins = pinnedModels(request.pins, run.scene.data, monitor),
                       .medium = request.medium,
                       .theme = request.theme};
    if (std::ranges::any_of(run.pairs, &Run::hasModel)) {
        frame->vote =
            sameRun != nullptr && sameRun->vote ? sameRun->vote : std::make_shared<const Vote>(run, monitor);
        field.vote = frame->vote.get();
        frame->testScore = scoreOf(run, nullptr, field.vote, run.scene.data.testPoints(), monitor);
    }
    if (!run.hasModel()) {
        if (!request.viewport.isEmpty() && (frame->vote || field.bump || !field.pins.empty())) {
            frame->picture = drawField(field, monitor);
        }
        return frame;
    }

    const auto snapshot = [&](std::size_t step) {
        for (const auto& known : {frame->before, sameRun != nullptr ? sameRun->now : nullptr,
                                  sameRun != nullptr ? sameRun->before : nullptr}) {
            if (known && known->step == step) {
                return known;
            }
        }
        return std::make_shared<const Snapshot>(snapshotAt(run, step, monitor));
    };
    const std::size_t step = std::min(request.step, run.stepCount());
    const auto changedSince = [&](std::size_t earlier) {
        return !frame->isPending() && run.history->updatesUpTo(earlier) != run.history->updatesUpTo(step);
    };
    frame->now = snapshot(frame->isPending() ? step - 1 : step);
    if (step > 0) {
        frame->before = changedSince(step - 1) ? snapshot(step - 1) : frame->now;
    }
    frame->story = run.story->onCanvas(frame->onShow());
    frame->testScore = scoreOf(run, frame->now.get(), nullptr, run.scene.data.testPoints(), monitor);
    if (request.viewport.isEmpty()) {
        return frame;
    }

    const std::size_t ghostStep = request.ghostStep.value_or(step);
    const auto ghost = changedSince(ghostStep) ? snapshot(ghostStep) : nullptr;
    field.ghost = ghost ? ghost->model.get() : nullptr;
    field.terms = request.overlays.bump && frame->now->weights ? &frame->now->weights->expansion : nullptr;
    describeModel(field, run, *frame->now);
    frame->picture = drawField(field, monitor);
    if (request.overlays.slack && field.margins) {
        frame->slacks = slacksOf(run, *frame->now, monitor);
    }
    return frame;
}

} // namespace kernelscope
