#include "core/analysis/probe.h"

#include <algorithm>

namespace kernelscope {

ProbeReading probeAt(const Weights& weights, Vec2 x) {
    weights.requireSum();
    const TrainingSet& set = *weights.set;
    ProbeReading reading{{}, weights.expansion.bias(), weights.expansion(x)};
    for (std::size_t i = 0; i < set.size(); ++i) {
        if (weights.coef[i] != 0) {
            reading.parts.push_back(
                {i, weights.coef[i], (*set.kernel)(set.input(set.places[i]), set.input(x))});
        }
    }
    return reading;
}

ProbeReading probeAt(const Snapshot& snapshot, const ItemPointer& x) {
    const Weights& weights = *snapshot.weights;
    ProbeReading reading{{}, weights.expansion.bias(), snapshot.of({.item = x})};
    std::vector<std::size_t> support;
    for (std::size_t i = 0; i < weights.coef.size(); ++i) {
        if (weights.coef[i] != 0) {
            support.push_back(i);
        }
    }
    const std::vector<double> values = weights.set->itemValues->among(support)->against(x);
    for (std::size_t k = 0; k < support.size(); ++k) {
        reading.parts.push_back({support[k], weights.coef[support[k]], values[k]});
    }
    return reading;
}

Vec2 defaultProbe(const Dataset& data) {
    const Box box = boundingBox(data.positions());
    const auto rounded = [](double centre, double offset) {
        const double digits = std::pow(
            10, -std::floor(std::log10(std::clamp(std::abs(offset), leastMagnitude, greatestMagnitude))));
        return offset == 0 ? centre : std::round((centre + offset) * digits) / digits;
    };
    return {rounded(box.centre.x1, box.half.x1 / 2), rounded(box.centre.x2, -box.half.x2 / 2)};
}

} // namespace kernelscope
