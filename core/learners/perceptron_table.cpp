#include "core/learners/perceptron_table.h"

#include "core/learners/kernel_story.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

namespace kernelscope {

LinearWeights::LinearWeights(const PerceptronHistory& history, std::size_t step) : history_(history) {
    sums_[0].add(history.startWeights.x1);
    sums_[1].add(history.startWeights.x2);
    sums_[2].add(history.givenOffset);
    const std::vector<double> coef = history.steps.coefAfter(step);
    for (std::size_t point = 0; point < coef.size(); ++point) {
        if (coef[point] != 0) {
            add(point, coef[point]);
        }
    }
}

void LinearWeights::add(std::size_t point, double coef) {
    const TrainingSet& set = *history_.set;
    sums_[0].add(coef, set.points[point].x1);
    sums_[1].add(coef, set.points[point].x2);
    sums_[2].add(set.rules.bias == BiasMode::Absorbed ? coef : 0);
}

Formula coordinatesOf(const TrainingSet& set, Vec2 x) {
    return set.hasOneFeature ? math::decimal(x.x1) : math::coordinates(x);
}

StepTable perceptronTable(const PerceptronHistory& history, std::size_t lastStep) {
    using namespace math;
    constexpr std::size_t mostRows = 48;
    const TrainingSet& set = *history.set;
    StepTable table{{words(translated("step")), vec("x"), var("y"), words(translated("score")),
                     words(translated("new ")) + vec("w"), var("b")},
                    {}};
    const std::size_t skipped = lastStep - std::min(lastStep, mostRows);
    LinearWeights weights(history, skipped);
    for (std::size_t number = skipped + 1; number <= lastStep; ++number) {
        const Step step = history.steps.step(number);
        const std::size_t point = step.points.front();
        if (step.isUpdate()) {
            weights.update(point);
        }
        table.rows.push_back({{text(countText(number)), coordinatesOf(set, set.places[point]),
                               text(signedOne(set.labels[point])), decimal(step.score),
                               coordinatesOf(set, weights.w()), decimal(weights.b())},
                              step.isUpdate()});
    }
    return table;
}

} // namespace kernelscope
