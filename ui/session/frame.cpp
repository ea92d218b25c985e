#include "ui/session/frame.h"

#include "core/training/train.h"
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
    return {run.rules.task == Task::Novelty ? theme.ghost : theme.green, theme.accent};
}

// k(xᵢ, ·), scaled to at most 1 on the points.
std::optional<KernelExpansion> bumpOf(const Run& run, std::optional<PointId> point) {
    const auto index = point ? run.scene.data.indexOf(*point) : std::nullopt;
    if (!index || run.set->hasItems() || run.verdict.outcome == Outcome::NotFinite ||
        run.rules.seesOnlyX1() || !run.scene.learner.type().usesKernel) {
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
    const bool wanted = overlays.hulls || overlays.trial || (run.hullCap && run.set->isPlainLinear());
    if (!wanted || run.set->hasItems() || run.scene.data.hasManyClasses() || !run.rules.classifies()) {
        return std::nullopt;
    }
    return classHulls(run.scene.data, monitor, overlays.trial ? 1 : run.hullCap.value_or(1));
}

// The hard margin without a bias has the widest margin of all lines through the origin.
std::optional<BestDirection> bestDirectionOf(const Run& run, const Monitor& monitor) {
    Unreported own(monitor);
    const Run widest = train({run.scene.data, run.scene.kernel, parseLearner("svm(C=inf, bias=none)")}, own);
    if (widest.verdict.outcome != Outcome::Converged || !widest.hasModel()) {
        return std::nullopt;
    }
    const std::vector<double> weights = weightVector(lastSnapshot(widest, monitor));
    const Vec2 w{weights[0], weights[1]};
    return BestDirection{(1 / length(w)) * w, 1 / length(w)};
}

void addOverlayFacts(Frame& frame, const Frame* sameRun, const Monitor& monitor) {
    const Run& run = frame.run();
    const Overlays& wanted = frame.request.overlays;
    frame.hulls = wantedHulls(run, wanted, monitor);
    if (frame.hulls && wanted.hulls && run.hullCap && !wanted.trial) {
        frame.fullHulls = classHulls(run.scene.data, monitor);
    }
    if (wanted.theorem && suitsTheorem(run) && run.hasModel()) {
        const bool isKnown = sameRun != nullptr && sameRun->request.overlays.theorem;
        frame.best = isKnown ? sameRun->best : bestDirectionOf(run, monitor);
    }
    if (wanted.folds && run.scene.data.size() >= 2) {
        frame.folds = foldOfEachPoint(run.scene.data, std::min(shownFolds, run.scene.data.size()));
    }
}

PictureChoice pictureChoiceOf(const FrameRequest& request, const Dataset& data) {
    const std::size_t features = data.form().features.size();
    if (const auto axes = sliceAxes(request.overlays, data)) {
        const ItemPointer& rest = request.overlays.sliceRest;
        const bool fits = rest && rest->kind() == ItemKind::Vector && rest->vector().size() == features;
        return {axes, fits ? rest : meanVector(data)};
    }
    if (data.kind() != ItemKind::Gaussian || data.size() == 0) {
        return {};
    }
    const std::optional<std::size_t> index =
        request.shapePoint ? data.indexOf(*request.shapePoint) : std::nullopt;
    return {.rest = data.points()[index.value_or(data.size() - 1)].item};
}

/// Places the items, and draws the model as a function of their places.
void drawItems(Frame& frame, const Frame* sameRun, const Monitor& monitor) {
    const Run& run = frame.run();
    frame.pictureChoice = pictureChoiceOf(frame.request, run.scene.data);
    const bool isKnown = sameRun != nullptr && sameRun->placement && sameRun->now == frame.now &&
                         sameRun->pictureChoice == frame.pictureChoice;
    frame.placement = isKnown ? sameRun->placement
                              : std::make_shared<const Placement>(placeItems(
                                    run, frame.now.get(), frame.vote.get(), frame.pictureChoice, monitor));
    const Placement& placement = *frame.placement;
    frame.request.viewport = placement.viewportFor(frame.request.viewport);
    const KernelExpansion none;
    FieldRequest field{.model = &none,
                       .viewport = frame.request.viewport,
                       .pixelRatio = frame.request.pixelRatio,
                       .colours = coloursOf(run, *frame.request.theme),
                       .vote = placement.vote ? &*placement.vote : nullptr,
                       .medium = frame.request.medium,
                       .theme = frame.request.theme,
                       .hasShading = frame.request.hasShading};
    if (placement.model) {
        describeModel(field, run, *frame.now);
        field.model = placement.model.get();
    }
    // A regression's graph needs the target on an axis. A slice shows its level lines.
    if (field.task == Task::Regression && placement.kind != Placement::Kind::Fit) {
        field.task = Task::Components;
    }
    if (placement.model || placement.vote) {
        frame.picture = drawField(field, monitor);
    }
}

std::vector<PinnedModel> pinnedModels(const std::vector<Pin>& pins, const Dataset& shown,
                                      const Monitor& monitor) {
    std::vector<PinnedModel> models;
    for (const Pin& pin : pins) {
        PinnedModel& pinned = models.emplace_back(PinnedModel{.slot = pin.slot});
        const RunPointer run = pin.run && !pin.run->pairs.empty() && !shown.hasManyClasses()
                                   ? pairRun(*pin.run, shown.sides())
                                   : pin.run;
        if (run && run->set->hasItems()) {
            continue;
        }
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

Overlays Overlays::of(const Settings& settings, const ItemPointer& probeItem) {
    Overlays overlays{settings.isOn("slack"), settings.isOn("width"), settings.isOn("hulls"),
                      settings.isOn("bump"), settings.isOn("bare")};
    if (settings.isOn("slice")) {
        overlays.slice = {settings.whole("across") - 1, settings.whole("up") - 1};
        overlays.sliceRest = probeItem;
    }
    overlays.headline = settings.isOn("headline");
    overlays.labels = settings.word<PointLabels>("labels");
    overlays.rings = settings.isOn("rings");
    overlays.origin = settings.isOn("origin");
    overlays.arrow = settings.isOn("arrow");
    overlays.theorem = settings.isOn("theorem");
    overlays.distance = settings.isOn("distance");
    overlays.rescale = settings.ifGiven("rescale");
    overlays.units = settings.isOn("units");
    overlays.folds = settings.isOn("folds");
    return overlays;
}

bool isLineInPlane(const Run& run) {
    return run.set->isPlainLinear() && run.rules.weights != WeightKind::None && !run.rules.seesOnlyX1() &&
           !run.scene.data.hasManyClasses();
}

bool suitsTheorem(const Run& run) {
    return isLineInPlane(run) && run.rules.classifies() && run.rules.bias == BiasMode::None;
}

bool hasTanhUnits(const Run& run) {
    const std::optional<BaseKernel>& kernel = run.scene.kernel.base;
    return kernel && kernel->entry().isCalled("tanh") && !run.set->hasItems() &&
           run.rules.weights != WeightKind::None && !run.rules.seesOnlyX1();
}

std::optional<std::array<std::size_t, 2>> sliceAxes(const Overlays& overlays, const Dataset& data) {
    const std::size_t features = data.form().features.size();
    if (!overlays.slice || features < 2) {
        return std::nullopt;
    }
    const std::size_t across = std::min(overlays.slice->front(), features - 1);
    const std::size_t up = std::min(overlays.slice->back(), features - 1);
    return std::array{across, up == across ? (across + 1) % features : up};
}

const Placement* placementShown(const Dataset& data, const Frame* frame) {
    const bool isCurrent =
        frame != nullptr && frame->placement && frame->placement->data.kind() == data.kind();
    return isCurrent && !data.liesInPlane() ? frame->placement.get() : nullptr;
}

ItemPointer probedItem(const Dataset& data, const ItemPointer& probeItem, std::optional<PointId> selected) {
    const std::optional<std::size_t> index = selected ? data.indexOf(*selected) : std::nullopt;
    const bool fits =
        probeItem && probeItem->kind() == data.kind() &&
        (data.kind() != ItemKind::Vector || probeItem->vector().size() == data.form().features.size());
    if (fits && (!index || data.kind() == ItemKind::String)) {
        return probeItem;
    }
    return data.size() > 0 ? data.points()[index.value_or(0)].item : nullptr;
}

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

bool Frame::showsOnlyBump() const {
    return request.overlays.bare && picture.isBump;
}

FramePointer makeFrame(const FrameRequest& request, const FramePointer& previous, const Monitor& monitor) {
    const Frame* sameRun = previous && previous->request.run == request.run ? previous.get() : nullptr;
    const bool sameStep = sameRun != nullptr && sameRun->request.step == request.step;
    auto frame =
        std::make_shared<Frame>(Frame{request, sameStep ? sameRun->shown : runAt(request.run, request.step)});
    const Run& run = frame->run();
    addOverlayFacts(*frame, sameRun, monitor);

    const KernelExpansion none;
    FieldRequest field{.model = &none,
                       .viewport = request.viewport,
                       .pixelRatio = request.pixelRatio,
                       .colours = coloursOf(run, *request.theme),
                       .bump = bumpOf(run, request.bumpPoint),
                       .pins = pinnedModels(request.pins, run.scene.data, monitor),
                       .medium = request.medium,
                       .theme = request.theme,
                       .hasShading = request.hasShading};
    if (std::ranges::any_of(run.pairs, &Run::hasModel)) {
        frame->vote =
            sameRun != nullptr && sameRun->vote ? sameRun->vote : std::make_shared<const Vote>(run, monitor);
        field.vote = frame->vote.get();
        frame->testScore = scoreOf(run, nullptr, field.vote, run.scene.data.testPoints(), monitor);
    }
    const bool drawsItems = run.set->hasItems() && !request.viewport.isEmpty();
    // While the model is hidden, a bump is all that the picture has.
    const bool drawsOnlyBump = request.overlays.bare && field.bump && !request.viewport.isEmpty();
    if (drawsOnlyBump) {
        frame->picture = drawBump(field, monitor);
    }
    if (!run.hasModel()) {
        if (drawsItems) {
            drawItems(*frame, sameRun, monitor);
        } else if (!drawsOnlyBump && !request.viewport.isEmpty() &&
                   (frame->vote || field.bump || !field.pins.empty())) {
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
    if (drawsItems) {
        drawItems(*frame, sameRun, monitor);
    }
    if (drawsItems || drawsOnlyBump || request.viewport.isEmpty()) {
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
