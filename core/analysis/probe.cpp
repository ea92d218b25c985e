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
