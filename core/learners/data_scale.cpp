#include "core/learners/data_scale.h"

#include "core/base/limits.h"

#include <algorithm>
#include <cmath>

namespace kernelscope {
namespace {

bool isAutoWidth(const BaseKernel& base) {
    return base.has("sigma") && base.number("sigma") == Parameter::keywordValue;
}

bool hasAutoWidth(const Kernel& kernel) {
    return (kernel.base && isAutoWidth(*kernel.base)) || std::ranges::any_of(kernel.operands, hasAutoWidth);
}

void replaceAutoWidths(Kernel& kernel, const Scene& scene) {
    if (kernel.base && isAutoWidth(*kernel.base)) {
        kernel.base->set("sigma", autoWidth(scene));
    }
    for (Kernel& operand : kernel.operands) {
        replaceAutoWidths(operand, scene);
    }
}

void restoreAutoWidths(Kernel& kernel, double width) {
    // A width that was saved and read again, or scaled there and back, differs by less than this share.
    constexpr double sameWidth = 1e-9;
    if (kernel.base && kernel.base->has("sigma") &&
        std::abs(kernel.base->number("sigma") - width) <= sameWidth * width) {
        kernel.base->set("sigma", Parameter::keywordValue);
    }
    for (Kernel& operand : kernel.operands) {
        restoreAutoWidths(operand, width);
    }
}

// Sliders keep their usual ranges for points of about unit size, and otherwise move by a power of ten.
double sliderUnit(double spread) {
    const bool isUsual = (spread > 0.2 && spread < 5) || !(spread > 1e-30 && spread < 1e30);
    return isUsual ? 1 : std::pow(10, std::round(std::log10(spread)));
}

/// Of the two axes. For vectors the first stands for all features, and a distribution adds its own spread.
Vec2 deviationOf(const Scene& scene) {
    const Dataset& data = scene.data;
    if (seesPlaces(scene.kernel, data)) {
        return spreadOf(data.positions()).deviation;
    }
    double total = length(spreadOf(data.positions()).deviation);
    for (const Spread spread :
         data.kind() == ItemKind::Vector ? data.featureSpreads() : std::vector<Spread>()) {
        total = std::hypot(total, spread.deviation);
    }
    for (std::size_t i = 0; data.kind() == ItemKind::Gaussian && i < data.size(); ++i) {
        const Gaussian& own = data.points()[i].item->gaussian();
        total = std::hypot(total, std::sqrt((own.var1 + own.var2) / static_cast<double>(data.size())));
    }
    return {total, 0};
}

double widthFor(const Scene& scene, Vec2 deviation) {
    const double width =
        std::hypot(deviation.x1, scene.rules().task == Task::Regression ? 0 : deviation.x2) / std::sqrt(2.0);
    return width > 0 ? std::clamp(width, leastMagnitude, greatestMagnitude) : 1;
}

} // namespace

double autoWidth(const Scene& scene) {
    return widthFor(scene, deviationOf(scene));
}

Kernel tableKernel(ItemKind kind) {
    return kind == ItemKind::Point ? parseKernel("gaussian(sigma=auto)") : usualKernel(kind);
}

Scene withFittedWidths(Scene scene) {
    replaceAutoWidths(scene.kernel, scene);
    return scene;
}

void fitWidths(Comparison& comparison, std::optional<ClassPair> pair) {
    const auto fit = [&](Kernel& kernel, const Learner& learner) {
        if (hasAutoWidth(kernel)) {
            const Dataset& data = comparison.scene.data;
            kernel = withFittedWidths({pair ? data.pairOnly(*pair) : data, kernel, learner}).kernel;
        }
    };
    fit(comparison.scene.kernel, comparison.scene.learner);
    if (comparison.beside) {
        fit(comparison.beside->kernel, comparison.beside->learner);
    }
}

void releaseWidths(Comparison& comparison) {
    restoreAutoWidths(comparison.scene.kernel, autoWidth(comparison.scene));
    if (comparison.beside) {
        restoreAutoWidths(comparison.beside->kernel, autoWidth(comparison.sceneOf(1)));
    }
}

void suitWidth(Scene& scene) {
    if (scene.kernel.base && dataScaleOf(scene).length != 1 && widthFarOff(scene)) {
        scene.kernel.base->set("sigma", Parameter::keywordValue);
    }
}

std::optional<double> widthFarOff(const Scene& scene) {
    const std::optional<BaseKernel>& base = scene.kernel.base;
    if (!base || !base->has("sigma") || !scene.learner.type().usesKernel) {
        return std::nullopt;
    }
    // Six widths away a Gaussian has fallen to 1e-8, and at a sixth of a width it has hardly begun to fall.
    constexpr double factor = 6;
    const double ratio = base->number("sigma") / autoWidth(scene);
    return ratio > factor || ratio < 1 / factor ? std::optional(base->number("sigma")) : std::nullopt;
}

DataScale dataScaleOf(const Scene& scene) {
    // A few points that were clicked close together say nothing about the units.
    const Vec2 deviation = deviationOf(scene);
    const bool isClicked =
        scene.data.axisNames()[0].empty() && scene.data.size() < 6 && length(deviation) < 5;
    return isClicked ? DataScale()
                     : DataScale{sliderUnit(widthFor(scene, deviation)), sliderUnit(deviation.x2)};
}

bool isSaturated(const TrainingSet& set) {
    if (set.hasItems()) {
        return false;
    }
    const KernelFunction& kernel = *set.kernel;
    const Vec2 first = set.points.front();
    const double value = kernel(first, first);
    const auto isLevel = [&](Vec2 x) {
        return std::max(std::abs(kernel(first, x) - value), std::abs(kernel(x, x) - value)) <=
               roundOff(std::abs(value));
    };
    return featureMap(kernel).empty() && std::ranges::count(set.points, first) < std::ssize(set.points) &&
           std::ranges::all_of(set.points, isLevel);
}

} // namespace kernelscope
