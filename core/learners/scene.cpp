#include "core/learners/scene.h"

#include <algorithm>

namespace kernelscope {

Scene exampleScene(const Example& example) {
    const ExampleType& type = example.type();
    return {type.generate(example), parseKernel(type.kernel), parseLearner(type.learner)};
}

std::shared_ptr<const KernelMatrix> sceneMatrix(const Scene& scene) {
    std::vector<Vec2> inputs = scene.data.positions();
    std::ranges::transform(inputs, inputs.begin(),
                           [rules = scene.rules()](Vec2 x) { return rules.input(x); });
    auto matrix = kernelMatrix(scene.kernel.function(), inputs);
    checkStorable(*matrix);
    return matrix;
}

} // namespace kernelscope
