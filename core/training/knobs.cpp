#include "core/training/knobs.h"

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

const Parameter& Knob::parameter() const {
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

double Knob::valueIn(const Scene& scene) const {
    if (!leaf) {
        return scene.learner.at(index);
    }
    const Kernel& part = *leavesOf(scene.kernel)[*leaf];
    return part.base ? part.base->at(index) : part.constant;
}

void Knob::set(Scene& scene, double value) const {
    if (!leaf) {
        scene.learner.set(index, value);
    } else if (Kernel& part = *leavesOf(scene.kernel)[*leaf]; part.base) {
        part.base->set(index, value);
    } else {
        part.constant = value;
    }
}

std::vector<double> Knob::grid(std::size_t count) const {
    const Parameter& own = parameter();
    std::vector<double> values(count);
    for (std::size_t k = 0; k < count; ++k) {
        values[k] = own.sliderValue(static_cast<double>(k) / static_cast<double>(count - 1));
    }
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

std::vector<Knob> kernelKnobs(const Kernel& kernel) {
    std::vector<Knob> knobs;
    const std::vector<const Kernel*> leaves = leavesOf(kernel);
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        const std::optional<BaseKernel>& base = leaves[leaf]->base;
        for (std::size_t index = 0; index < (base ? base->entry().parameters.size() : 1); ++index) {
            knobs.push_back({leaf, base ? &base->entry() : nullptr, index});
        }
    }
    return knobs;
}

std::vector<Knob> tunableKnobs(const Scene& scene) {
    std::vector<Knob> knobs(scene.learner.entry().parameters.size());
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        knobs[index] = {std::nullopt, &scene.learner.entry(), index};
    }
    std::ranges::copy(kernelKnobs(scene.kernel), std::back_inserter(knobs));
    std::erase_if(knobs, [](const Knob& knob) {
        return knob.parameter().scale == Parameter::Scale::NoSlider || knob.parameter().key == "seed";
    });
    return knobs;
}

} // namespace kernelscope
