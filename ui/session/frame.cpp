#include "ui/session/frame.h"

#include "ui/style/theme.h"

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
    if (run.rules.task == Task::Novelty) {
        // This share of the largest |f| keeps the unit above 0 where b is 0 and no f is positive.
        constexpr double leastUnit = 1e-9;
        return std::max(std::abs(snapshot.model.bias()) / 20, std::ranges::max(snapshot.f) / 2) +
               leastUnit * largest;
    }
    return run.rules.method == Method::Svm ? std::min(1.0, largest)
                                           : sum / static_cast<double>(snapshot.f.size());
}

// Only a classifier's signs are classes.
std::array<QColor, 2> coloursOf(const Run& run) {
    if (run.rules.classifies()) {
        return {theme::classColour(run.scene.data.classOfSign(-1)),
                theme::classColour(run.scene.data.classOfSign(1))};
    }
    return {run.rules.task == Task::Novelty ? theme::track : theme::green, theme::accent};
}

// k(xᵢ, ·), scaled to at most 1 on the points.
std::optional<KernelExpansion> bumpOf(const Run& run, std::optional<PointId> point) {
    const auto index = point ? run.scene.data.indexOf(*point) : std::nullopt;
    if (!index) {
        return std::nullopt;
    }
    const Vec2 centre = run.scene.data.points()[*index].position;
    double largest = leastDivisor;
    for (const Point& other : run.scene.data.points()) {
        largest = std::max(largest, std::abs((*run.set.kernel)(centre, other.position)));
    }
    return KernelExpansion(run.set.kernel, {&centre, 1}, std::array{1 / largest}, 0);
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
            pinned.isCurve = run->rules.task == Task::Regression;
        } else if (run && !run->pairs.empty()) {
            pinned.vote.emplace(*run, monitor);
        }
    }
    return models;
}

} // namespace

FramePointer makeFrame(const FrameRequest& request, const FramePointer& previous, const Monitor& monitor) {
    auto frame = std::make_shared<Frame>(Frame{.request = request});
    if (!request.run->stages.empty()) {
        frame->shown = request.run->stages[std::min(request.step, request.run->steps.size())];
    }
    const Run& run = *frame->shown;
    if ((request.overlays.hulls || request.overlays.trial ||
         (run.nuRange && run.set.kernel->isPlainLinear())) &&
        !run.scene.data.hasManyClasses() && run.rules.classifies()) {
        const bool reduced = run.nuRange && run.rules.nu <= run.nuRange->high && !request.overlays.trial;
        frame->hulls =
            classHulls(run.scene.data, monitor,
                       reduced ? 2 / (run.rules.nu.value_or(1) * static_cast<double>(run.set.size())) : 1);
    }
    const KernelExpansion none;
    FieldRequest field{.model = &none,
                       .viewport = request.viewport,
                       .pixelRatio = request.pixelRatio,
                       .colours = coloursOf(run),
                       .bump = run.verdict.outcome == Outcome::NotFinite || run.rules.task == Task::Regression
                                   ? std::nullopt
                                   : bumpOf(run, request.bumpPoint),
                       .pins = pinnedModels(request.pins, run.scene.data, monitor),
                       .medium = request.medium,
                       .task = run.rules.task,
                       .bumps = request.overlays.bump};
    if (std::ranges::any_of(run.pairs, &Run::hasModel)) {
        frame->vote = previous && previous->request.run == request.run && previous->vote
                          ? previous->vote
                          : std::make_shared<const Vote>(run, monitor);
        field.vote = frame->vote.get();
        frame->testScore = scoreOf(run, nullptr, field.vote, run.scene.data.testPoints(), monitor);
    }
    if (!run.hasModel()) {
        field.task = Task::Classification; // there is no curve to draw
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
        return std::make_shared<const Snapshot>(snapshotAt(*request.run, step, monitor));
    };
    const std::size_t step = std::min(request.step, run.steps.size());
    frame->now = snapshot(frame->isPending() ? step - 1 : step);
    frame->testScore = scoreOf(run, frame->now.get(), nullptr, run.scene.data.testPoints(), monitor);
    if (step > 0) {
        frame->step = run.steps.step(step);
        frame->before = frame->step.isUpdate() && !frame->isPending() ? snapshot(step - 1) : frame->now;
    }
    if (request.viewport.isEmpty()) {
        return frame;
    }
    const bool moved = frame->showsStep() && !frame->isPending() &&
                       run.steps.changesUpTo(request.ghostStep.value_or(0)) != run.steps.changesUpTo(step);
    const auto ghost = moved ? snapshot(request.ghostStep.value_or(0)) : nullptr;
    field.model = &frame->now->model;
    field.ghost = ghost ? &ghost->model : nullptr;
    field.margins = run.rules.method == Method::Svm;
    field.tube = frame->now->tube;
    field.shadingUnit = shadingUnit(run, *frame->now);
    frame->picture = drawField(field, monitor);
    if (request.overlays.slack && field.margins) {
        frame->slacks = slacksOf(run, *frame->now, monitor);
    }
    return frame;
}

} // namespace kernelscope
