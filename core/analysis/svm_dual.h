#pragma once

#include "core/learners/program_history.h"
#include "core/learners/run.h"

#include <optional>
#include <span>
#include <vector>

namespace kernelscope {

// The SVM's dual: maximise Q = Σα − ½‖w‖² over 0 ≤ α ≤ C.

/// The run's steps, if a solver took them on one quadratic program. Otherwise null.
const ProgramHistory* programHistoryOf(const Run& run);

/// The run has a model, and its dual is that one, with a C that does not depend on the answer.
bool hasSvmDual(const Run& run);

/// ½‖w‖² + Σ Cξ of the model with these y·f. Under a hard margin the model is first scaled until no point has
/// slack, and the value is infinite if a point is on the wrong side. Slack up to `tolerance` is round-off.
double primalObjective(double squaredNorm, std::span<const double> labels, std::span<const double> margins,
                       Caps caps, double tolerance = 0);

/// Q along the ray t·α*, where α* is the optimum.
struct DualRay {
    double alphaSum = 0;
    double squaredNorm = 0; ///< ‖w‖² at t = 1, with b² if the bias is absorbed
    double primal = 0;
    double reach = infinity; ///< the t at which the first α meets its C
    /// There are two points and they share one α, so that Q = 2α − ½α²d².
    bool isPair = false;

    double at(double t) const { return t * alphaSum - t * t * squaredNorm / 2; }
    /// 0 where only round-off is left.
    double gapAt(double t) const;
    double pairAlpha() const { return alphaSum / 2; }
    /// d, in feature space.
    double pairDistance() const { return std::sqrt(squaredNorm) / pairAlpha(); }
};

/// The run must have an SVM's dual.
DualRay dualRay(const Run& run, const Monitor& monitor);

/// A point on the chart of α against y·f.
struct KktPlace {
    double margin = 0; ///< y·f
    double alpha = 0;
    bool violates = false;
};

/// The snapshot must have a `Dual`.
std::vector<KktPlace> kktPlaces(const TrainingSet& set, const Snapshot& snapshot);

} // namespace kernelscope
