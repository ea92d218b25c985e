#include "core/analysis/resampling.h"

#include "core/base/random.h"
#include "core/learners/separability.h"
#include "core/training/train.h"

#include <numbers>
#include <utility>

namespace kernelscope {

namespace {

double resamplingCost(const Scene& scene, const Kernel& linear, Monitor& monitor) {
    if (scene.rules().hasMargins && scene.learner.has("C")) {
        return scene.learner.number("C");
    }
    return separability(TrainingSet(scene.data, linear, {}), monitor) == Separability::Separable ? infinity
                                                                                                 : 1;
}

void addToBundle(LineBundle& bundle, const Scene& scene, Monitor& monitor) {
    monitor.throwIfCancelled();
    const Run run = train(scene, monitor);
    bundle.unfinished +=
        run.verdict.outcome == Outcome::Converged || run.verdict.outcome == Outcome::NoBoundary ? 0 : 1;
    if (const std::optional<LinearRule> line = linearRuleOf(run, monitor)) {
        bundle.lines.push_back(*line);
    }
}

} // namespace

Dataset resampleOf(const Dataset& data, std::size_t k) {
    Random random(k + 1);
    while (true) {
        Dataset drawn;
        std::size_t positives = 0;
        while (drawn.size() < data.size()) {
            const std::size_t i = random.below(data.size());
            const ClassIndex side = data.label(i) > 0 ? 1 : 0;
            drawn.add(data.points()[i].position, side);
            positives += side;
        }
        if (positives > 0 && positives < drawn.size()) {
            return drawn;
        }
    }
}

Resampled resampledLines(const Scene& scene, Monitor& monitor) {
    constexpr double mostPasses = 200;
    Unreported quiet(std::as_const(monitor));
    const Kernel linear = parseKernel("linear");
    Resampled result{.cost = resamplingCost(scene, linear, quiet)};
    Learner perceptron = parseLearner("perceptron");
    perceptron.set("max_steps", mostPasses * static_cast<double>(scene.data.size()));
    Learner svm = parseLearner("svm");
    svm.set("C", result.cost);
    for (std::size_t k = 0; k < resampleCount; ++k) {
        const Dataset drawn = resampleOf(scene.data, k);
        addToBundle(result.perceptron, {drawn, linear, perceptron}, quiet);
        addToBundle(result.svm, {drawn, linear, svm}, quiet);
    }
    return result;
}

double angleSpread(std::span<const LinearRule> lines) {
    Vec2 mean;
    for (const LinearRule& line : lines) {
        mean = mean + (1 / length(line.w)) * line.w;
    }
    if (!lines.empty() && mean == Vec2{}) {
        mean = lines.front().w;
    }
    double squares = 0;
    for (const LinearRule& line : lines) {
        const double angle = std::atan2(mean.x1 * line.w.x2 - mean.x2 * line.w.x1, dot(mean, line.w));
        squares += angle * angle / static_cast<double>(lines.size());
    }
    return std::sqrt(squares) * 180 / std::numbers::pi;
}

} // namespace kernelscope
