#include "core/analysis/cover.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/kernels/feature_map.h"
#include "core/learners/separability.h"
#include "core/model/training_set.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

bool separates(const Scene& scene, BiasMode bias, Monitor& monitor) {
    monitor.throwIfCancelled();
    return separability(TrainingSet(scene.data, scene.kernel, {.bias = bias}), monitor) ==
           Separability::Separable;
}

// A labelling that fails on the first points fails on all, so only the others are extended.
std::size_t countExtensions(const Scene& begun, std::span<const Vec2> rest, BiasMode bias, Monitor& monitor) {
    if (!separates(begun, bias, monitor)) {
        return 0;
    }
    std::size_t count = rest.empty() ? 1 : 0;
    for (ClassIndex label = 0; label < 2 && !rest.empty(); ++label) {
        Scene longer = begun;
        longer.data.add(rest.front(), label);
        count += countExtensions(longer, rest.subspan(1), bias, monitor);
    }
    return count;
}

} // namespace

double coverCount(std::size_t points, std::size_t dimension) {
    double sum = 0;
    double term = 1;
    for (std::size_t k = 0; k < std::min(dimension, points); ++k) {
        sum += term;
        term = term * static_cast<double>(points - 1 - k) / static_cast<double>(k + 1);
    }
    return 2 * sum;
}

std::optional<std::size_t> featureDimension(const Scene& scene) {
    if (!seesPlaces(scene.kernel, scene.data)) {
        return std::nullopt;
    }
    const std::vector<Feature> features = featureMap(*scene.kernel.function());
    if (features.empty()) {
        return std::nullopt;
    }
    return features.size() +
           (scene.rules().bias != BiasMode::None && features.back().monomial.degree() > 0 ? 1 : 0);
}

std::size_t separableLabellings(const Scene& scene, Monitor& monitor) {
    const std::vector<Vec2> points = scene.data.positions();
    if (points.empty() || points.size() > mostCountedPoints) {
        throw InputError(translated("all labellings are tried only for 1 to %1.",
                                    countText(mostCountedPoints, translated("point"), translated("points"))));
    }
    std::size_t count = 0;
    for (ClassIndex label = 0; label < 2; ++label) {
        Scene first{{}, scene.kernel};
        first.data.add(points.front(), label);
        count += countExtensions(first, std::span(points).subspan(1), scene.rules().bias, monitor);
    }
    return count;
}

// For each labelling, bisection finds how many of the first points are still separable.
std::vector<double> separableShares(std::span<const Vec2> points, const Kernel& kernel, std::size_t trials,
                                    Monitor& monitor) {
    std::vector<double> shares(points.size());
    std::vector<ClassIndex> labels(points.size());
    Scene scene{{}, kernel};
    Random random(1);
    for (std::size_t trial = 0; trial < trials; ++trial) {
        std::ranges::generate(labels, [&random] { return static_cast<ClassIndex>(random.below(2)); });
        std::size_t works = 0;
        for (std::size_t fails = points.size() + 1; fails - works > 1;) {
            const std::size_t count = (works + fails) / 2;
            scene.data = {};
            for (std::size_t i = 0; i < count; ++i) {
                scene.data.add(points[i], labels[i]);
            }
            (separates(scene, BiasMode::None, monitor) ? works : fails) = count;
        }
        std::for_each_n(shares.begin(), works, [](double& share) { ++share; });
    }
    std::ranges::for_each(shares, [trials](double& share) { share /= static_cast<double>(trials); });
    return shares;
}

} // namespace kernelscope
