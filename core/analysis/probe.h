#pragma once

#include "core/model/snapshot.h"

namespace kernelscope {

/// f at one place, taken apart: Σ coefᵢ k(xᵢ, x) + b.
struct ProbeReading {
    struct Part {
        std::size_t point;
        double coef;
        double kernel;

        double value() const { return coef * kernel; }
    };

    std::vector<Part> parts; ///< one for each point with α > 0, in the points' order
    double bias = 0;
    double f = 0;
};

ProbeReading probeAt(const Weights& weights, Vec2 x);
/// The same for an item. The snapshot must have weights.
ProbeReading probeAt(const Snapshot& snapshot, const ItemPointer& x);

/// A round place among the points, off their centre, for a probe that nobody has placed.
Vec2 defaultProbe(const Dataset& data);

} // namespace kernelscope
