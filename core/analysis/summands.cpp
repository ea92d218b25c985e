#include "core/analysis/summands.h"

#include <algorithm>

namespace kernelscope {

std::vector<ModelPointer> summandsOf(const Run& run, const Weights& weights) {
    const TrainingSet& set = *run.set;
    std::vector<Vec2> inputs(set.size());
    std::ranges::transform(set.places, inputs.begin(), [&set](Vec2 x) { return set.input(x); });
    const std::vector<Kernel> terms = run.scene.kernel.terms();
    std::vector<ModelPointer> parts;
    parts.reserve(terms.size());
    for (const Kernel& term : terms) {
        auto part = std::make_shared<KernelExpansion>(term.function(), inputs, weights.coef, 0);
        if (set.hasOneFeature) {
            part->ignoreSecondAxis();
        }
        parts.push_back(std::move(part));
    }
    return parts;
}

} // namespace kernelscope
