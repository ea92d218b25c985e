#include "core/training/scene_parameter.h"

#include "core/learners/data_scale.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

template <class Tree>
void collectLeaves(Tree& kernel, std::vector<Tree*>& leaves) {
    if (kernel.operands.empty()) {
        leaves.push_back(&kernel);
    }
    for (Tree& operand : kernel.operands) {
        collectLeaves(operand, leaves);
    }
}

template <class Tree>
std::vector<Tree*> leavesOf(Tree& kernel) {
    std::vector<Tree*> leaves;
    collectLeaves(kernel, leaves);
    return leaves;
}

} // namespace

const Parameter& SceneParameter::parameter() const {
    static const Parameter constant{
        .key = "number",
        .symbol = "a",
        .title = translated("number"),
        .help = translated("A factor weighs the kernel that it multiplies. It must not be negative."),
        .allowed = {0, 1e100},
        .scale = Parameter::Scale::Logarithmic,
        .slider = {0.01, 100}};
    return entry != nullptr ? entry->parameters[index] : constant;
}

Parameter SceneParameter::scaledIn(const Scene& scene) const {
    return parameter().scaledTo(dataScaleOf(scene));
}

double SceneParameter::valueIn(const Scene& scene) const {
    if (!leaf) {
        return scene.learner.at(index);
    }
    const Kernel& part = *leavesOf(scene.kernel)[*leaf];
    return part.base ? part.base->at(index) : part.constant;
}

void SceneParameter::set(Scene& scene, double value) const {
    if (!leaf) {
        scene.learner.set(index, value);
    } else if (Kernel& part = *leavesOf(scene.kernel)[*leaf]; part.base) {
        part.base->set(index, value);
    } else {
        part.constant = value;
    }
}

std::vector<double> SceneParameter::grid(const Scene& scene, std::size_t count) const {
    const Parameter own = scaledIn(scene);
    std::vector<double> values(count);
    for (std::size_t k = 0; k < count; ++k) {
        values[k] = own.sliderValue(static_cast<double>(k) / static_cast<double>(count - 1));
    }
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

SceneParameter learnerParameter(const Learner& learner, std::string_view key) {
    const std::vector<Parameter>& all = learner.entry().parameters;
    return {std::nullopt, &learner.entry(),
            static_cast<std::size_t>(std::ranges::find(all, key, &Parameter::key) - all.begin())};
}

std::vector<SceneParameter> kernelParameters(const Kernel& kernel) {
    std::vector<SceneParameter> tunables;
    const std::vector<const Kernel*> leaves = leavesOf(kernel);
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        const std::optional<BaseKernel>& base = leaves[leaf]->base;
        for (std::size_t index = 0; index < (base ? base->entry().parameters.size() : 1); ++index) {
            tunables.push_back({leaf, base ? &base->entry() : nullptr, index});
        }
    }
    return tunables;
}

std::vector<SceneParameter> tunableParameters(const Scene& scene) {
    std::vector<SceneParameter> tunables(scene.learner.entry().parameters.size());
    for (std::size_t index = 0; index < tunables.size(); ++index) {
        tunables[index] = {std::nullopt, &scene.learner.entry(), index};
    }
    if (scene.learner.type().usesKernel) {
        std::ranges::copy(kernelParameters(scene.kernel), std::back_inserter(tunables));
    }
    std::erase_if(tunables, [](const SceneParameter& tunable) {
        // Saved maps and sweeps know a slider by its number, which an optional one must not shift.
        const Parameter& parameter = tunable.parameter();
        return parameter.scale == Parameter::Scale::NoSlider || parameter.key == "seed" || parameter.optional;
    });
    return tunables;
}

} // namespace kernelscope
