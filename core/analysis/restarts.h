#pragma once

#include "core/learners/run.h"

namespace kernelscope {

/// Where one start of a learner ended.
struct Restart {
    enum class Measure { Loss, Objective, Errors };

    std::size_t seed = 0;
    Outcome outcome = Outcome::Converged;
    Snapshot last; ///< with f and `wrong` in the order of the scene's points, and without weights
    Measure measure = Measure::Errors; ///< the first of these that the learner has
    double value = 0;                  ///< of that measure
    std::optional<StepChart> chart;    ///< the first of its curves
};

/// The scene with another start: this seed for a learner that starts at random, and for any other the points
/// in the order that this seed shuffles them into.
Scene restarted(Scene scene, std::size_t seed);

/// Trains the seeds from 1 to `count` on all cores. `visit` gets each start that has a model, from any
/// thread.
void trainRestarts(const Scene& scene, std::size_t count, const Monitor& monitor,
                   const std::function<void(Restart)>& visit);

/// Whether all gave the points the same f, to the digits that are shown, or as nearly as the learner's `tol`
/// lets them.
bool endAlike(std::span<const Restart* const> restarts, const Learner& learner);

} // namespace kernelscope
