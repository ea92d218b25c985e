#include "core/model/training_set.h"

#include "core/kernels/functions.h"

namespace kernelscope {
namespace {

// A round number near the middle of data that lies far from 0, so that subtracting it is exact.
double roundCentre(double centre, double half) {
    if (std::abs(centre) <= half) {
        return 0;
    }
    const double unit = half > 0 ? std::ldexp(1.0, std::ilogb(half) - 1) : 0;
    return unit > 0 && std::abs(centre) < 0x1p52 * unit ? std::round(centre / unit) * unit : centre;
}

} // namespace

TrainingSet::TrainingSet(const Dataset& data, const Kernel& chosenKernel, const Rules& learnerRules,
                         std::optional<Vec2> givenOrigin)
    : rules(learnerRules), hasOneFeature(rules.seesOnlyX1() || data.isOnLine()),
      kernel(chosenKernel.function()),
      trainedKernel(rules.bias == BiasMode::Absorbed ? sumKernel(kernel, constantKernel(1)) : kernel),
      origin(givenOrigin.value_or(Vec2{})), places(data.positions()), points(places),
      labels(points.size(), 1) {
    for (std::size_t i = 0; i < size(); ++i) {
        if (rules.classifies()) {
            labels[i] = data.label(i);
        } else if (rules.task == Task::Regression) {
            labels[i] = places[i].x2;
        }
        points[i] = rules.input(places[i]);
    }
    const bool linear = kernel->traits().dotPolynomial.size() == 2;
    if (!givenOrigin && linear && rules.bias == BiasMode::Free && rules.task != Task::Novelty) {
        const Box box = boundingBox(points);
        origin = {roundCentre(box.centre.x1, box.half.x1), roundCentre(box.centre.x2, box.half.x2)};
    }
    for (Vec2& x : points) {
        x = x - origin;
    }
    matrix = kernelMatrix(trainedKernel, points);
}

std::vector<Feature> TrainingSet::explicitFeatures() const {
    return definiteness() == Definiteness::Unknown ? std::vector<Feature>() : featureMap(*trainedKernel);
}

std::vector<double> TrainingSet::pointWeights(const std::vector<double>& variables) const {
    std::vector<double> weights(variables.begin(), variables.begin() + std::ssize(labels));
    for (std::size_t i = size(); i < variables.size(); ++i) {
        weights[i - size()] += variables[i];
    }
    return weights;
}

std::optional<std::pair<std::size_t, std::size_t>> TrainingSet::opposedStack() const {
    const std::vector<std::size_t> first = firstAtSamePlace(points);
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (labels[first[i]] != labels[i]) {
            return std::pair(first[i], i);
        }
    }
    return std::nullopt;
}

} // namespace kernelscope
