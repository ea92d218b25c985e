#include "core/learners/run.h"

#include "core/learners/data_scale.h"

namespace kernelscope {

std::string_view outcomeName(Outcome outcome) {
    switch (outcome) {
    case Outcome::Converged:
        return "converged";
    case Outcome::Cycling:
        return "cycling";
    case Outcome::StepLimit:
        return "step_limit";
    case Outcome::NotSeparable:
        return "not_separable";
    case Outcome::NoBoundary:
        return "no_boundary";
    case Outcome::NeedsData:
        return "needs_data";
    case Outcome::Infeasible:
        return "infeasible";
    case Outcome::NotFinite:
        return "not_finite";
    case Outcome::PrecisionLimit:
        return "precision_limit";
    case Outcome::Provisional:
        break;
    }
    return "provisional";
}

Run::Run(Scene given, std::optional<Vec2> origin)
    : scene(withFittedWidths(std::move(given))), rules(scene.rules()),
      set(std::make_shared<const TrainingSet>(scene.data, scene.kernel, rules, origin)) {}

Snapshot snapshotAt(const Run& run, std::size_t step, const Monitor& monitor) {
    return run.history->after(std::min(step, run.stepCount()), monitor);
}

RunPointer runAt(const RunPointer& run, std::size_t step) {
    std::optional<Kernel> kernel =
        run->hasModel() ? run->history->kernelAt(std::min(step, run->stepCount())) : std::nullopt;
    if (!kernel) {
        return run;
    }
    const auto changed = std::make_shared<Run>(*run);
    changed->scene.kernel = std::move(*kernel);
    Monitor unwatched;
    changed->set = trainingSetOf(changed->scene, unwatched);
    return changed;
}

} // namespace kernelscope
