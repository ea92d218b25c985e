#include "ui/state/frame.h"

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

} // namespace

FramePointer makeFrame(const FrameRequest& request, const FramePointer& previous, const Monitor& monitor) {
    auto frame = std::make_shared<Frame>(Frame{.request = request});
    const Run& run = *request.run;
    if (!run.hasModel()) {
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
    frame->picture = drawField({.model = frame->now->model,
                                .ghost = ghost ? &ghost->model : nullptr,
                                .margins = run.rules.method == Method::Svm,
                                .shadingUnit = shadingUnit(run, *frame->now),
                                .viewport = request.viewport,
                                .pixelRatio = request.pixelRatio},
                               monitor);
    return frame;
}

} // namespace kernelscope
