#include "core/analysis/probe.h"

#include <algorithm>

namespace kernelscope {

ProbeReading probeAt(const Run& run, const Snapshot& snapshot, Vec2 x) {
    ProbeReading reading{{}, snapshot.model.bias(), snapshot.model(x)};
    for (std::size_t i = 0; i < snapshot.coef.size(); ++i) {
        if (snapshot.coef[i] != 0) {
            reading.parts.push_back({i, snapshot.coef[i],
                                     (*run.set.kernel)(run.rules.input(run.scene.data.points()[i].position),
                                                       run.rules.input(x))});
        }
    }
    return reading;
}

Vec2 defaultProbe(const Dataset& data) {
    const Box box = boundingBox(data.positions());
    const auto rounded = [](double centre, double offset) {
        const double digits =
            std::pow(10, -std::floor(std::log10(std::clamp(std::abs(offset), 1e-100, 1e100))));
        return offset == 0 ? centre : std::round((centre + offset) * digits) / digits;
    };
    return {rounded(box.centre.x1, box.half.x1 / 2), rounded(box.centre.x2, -box.half.x2 / 2)};
}

} // namespace kernelscope
