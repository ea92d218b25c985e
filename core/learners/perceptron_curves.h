#pragma once

#include "core/base/vec3.h"
#include "core/model/snapshot.h"

#include <variant>

namespace kernelscope {

// How a recorded run got to its answer. Long runs are sampled; every sample is exact.

struct SolverSample {
    std::size_t step = 0;
    double dual = 0;
    /// Absent for an indefinite kernel, and under a hard margin until the classes are separated.
    std::optional<double> primal;
    double violation = 0; ///< after the step
};

SolverSample solverSample(const Run& run, const Snapshot& snapshot);
/// Every step of a short run; of a long one the first few dozen, then evenly to the last.
std::vector<SolverSample> solverCurve(const Run& run, const Monitor& monitor);

/// Novikoff's theorem: at most (R/γ)² updates.
struct UpdateBound {
    double radius = 0; ///< R
    double margin = 0; ///< γ

    double updates() const { return radius * radius / (margin * margin); }
};

enum class NoBound { NotSeparable, Indefinite, TooThin };

struct PerceptronCurves {
    struct Pass {
        std::size_t firstStep;
        std::size_t lastStep;
        std::size_t mistakes;
    };
    struct Weights {
        std::size_t step;
        Vec3 value; ///< w₁, w₂, b
    };

    std::vector<std::size_t> updateSteps; ///< the first few hundred, or an even sample of them
    std::vector<Pass> passes;             ///< the last may be unfinished
    std::variant<UpdateBound, NoBound> bound;
    /// For the linear kernel: the start, and after each of the first `mostPathUpdates` updates.
    std::vector<Weights> path;

    static constexpr std::size_t mostPathUpdates = 2000;
};

PerceptronCurves perceptronCurves(const Run& run, Monitor& monitor);

} // namespace kernelscope
