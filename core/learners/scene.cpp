#include "core/learners/scene.h"

#include <algorithm>

namespace kernelscope {

Scene exampleScene(const Example& example) {
    const ExampleType& type = example.type();
    return {type.generate(example), parseKernel(type.kernel), parseLearner(type.learner)};
}

SetPointer trainingSetOf(const Scene& scene, Monitor& monitor) {
    auto set = std::make_shared<TrainingSet>(scene.data, scene.kernel, scene.rules());
    if (set->hasItems()) {
        set->findItemValues(scene.data, scene.kernel, monitor);
    }
    return set;
}

void suitKernels(Comparison& comparison) {
    const auto suit = [kind = comparison.scene.data.kind()](Kernel& kernel) {
        kernel = kernel.fits(kind) ? kernel : usualKernel(kind);
    };
    suit(comparison.scene.kernel);
    if (comparison.beside) {
        suit(comparison.beside->kernel);
    }
}

std::shared_ptr<const KernelMatrix> sceneMatrix(const Scene& scene) {
    if (!seesPlaces(scene.kernel, scene.data)) {
        Monitor unwatched;
        ItemMatrixPointer values = itemMatrix(scene.kernel, scene.data, unwatched);
        checkStorable(*values);
        return values;
    }
    std::vector<Vec2> inputs = scene.data.positions();
    std::ranges::transform(inputs, inputs.begin(),
                           [rules = scene.rules()](Vec2 x) { return rules.input(x); });
    auto matrix = kernelMatrix(scene.kernel.function(), inputs);
    checkStorable(*matrix);
    return matrix;
}

} // namespace kernelscope
