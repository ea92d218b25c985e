#include "core/model/training_set.h"

#include "core/kernels/functions.h"
#include <numeric>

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
    : rules(learnerRules),
      hasOneFeature(seesPlaces(chosenKernel, data) && (rules.seesOnlyX1() || data.isOnLine())),
      kernel(seesPlaces(chosenKernel, data) ? chosenKernel.function() : nullptr),
      trainedKernel(kernel && rules.bias == BiasMode::Absorbed ? sumKernel(kernel, constantKernel(1))
                                                               : kernel),
      origin(givenOrigin.value_or(Vec2{})), places(data.positions()), points(places),
      labels(points.size(), 1) {
    for (std::size_t i = 0; i < size(); ++i) {
        if (rules.classifies()) {
            labels[i] = data.label(i);
        } else if (rules.task == Task::Regression) {
            labels[i] = hasItems() ? data.targetOf(data.points()[i]) : places[i].x2;
        }
        points[i] = rules.input(places[i]);
    }
    if (hasItems()) {
        items = data.items();
        return;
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

void TrainingSet::findItemValues(const Dataset& data, const Kernel& chosenKernel, Monitor& monitor) {
    itemValues = itemMatrix(chosenKernel, data, monitor);
    matrix =
        rules.bias == BiasMode::Absorbed ? combinedMatrix(Kernel::Kind::Sum, {itemValues}, 1) : itemValues;
    if (data.kind() == ItemKind::Vector) {
        itemDefiniteness = chosenKernel.function()->traits().definiteness;
        hasLinearVectors = chosenKernel.function()->isPlainLinear();
    } else if (!itemValues->isSemidefinite(monitor)) {
        itemDefiniteness = Definiteness::Unknown;
    }
}

double TrainingSet::kernelAt(std::size_t i, std::size_t j) const {
    return hasItems() ? itemValues->at(i, j) : (*kernel)(input(places[i]), input(places[j]));
}

// Vectors are alike if they are equal. Other items may differ and still have the same image: Kᵢᵢ = Kᵢⱼ = Kⱼⱼ.
std::vector<std::size_t> TrainingSet::firstAlike() const {
    if (!hasItems()) {
        return firstAtSamePlace(points);
    }
    std::vector<std::size_t> first(size());
    std::iota(first.begin(), first.end(), 0);
    if (size() > 0 && items.front()->kind() == ItemKind::Vector) {
        std::vector<std::size_t> order = first;
        std::ranges::stable_sort(order, {},
                                 [this](std::size_t i) -> const auto& { return items[i]->vector(); });
        for (std::size_t k = 1; k < size(); ++k) {
            if (items[order[k]]->vector() == items[order[k - 1]]->vector()) {
                first[order[k]] = first[order[k - 1]];
            }
        }
        return first;
    }
    const std::vector<double>& own = itemValues->diagonal();
    std::vector<double> row(own.size());
    for (std::size_t i = 0; itemDefiniteness != Definiteness::Unknown && i < size(); ++i) {
        itemValues->row(i, Precision::Double, row);
        for (std::size_t j = 0; j < i && first[i] == i; ++j) {
            first[i] = row[j] == own[i] && own[j] == own[i] ? first[j] : i;
        }
    }
    return first;
}

std::vector<Feature> TrainingSet::explicitFeatures() const {
    return hasItems() || definiteness() == Definiteness::Unknown ? std::vector<Feature>()
                                                                 : featureMap(*trainedKernel);
}

std::vector<double> TrainingSet::pointWeights(const std::vector<double>& variables) const {
    std::vector<double> weights(variables.begin(), variables.begin() + std::ssize(labels));
    for (std::size_t i = size(); i < variables.size(); ++i) {
        weights[i - size()] += variables[i];
    }
    return weights;
}

std::optional<std::pair<std::size_t, std::size_t>> TrainingSet::opposedStack() const {
    const std::vector<std::size_t> first = firstAlike();
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (labels[first[i]] != labels[i]) {
            return std::pair(first[i], i);
        }
    }
    return std::nullopt;
}

} // namespace kernelscope
