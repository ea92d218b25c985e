#pragma once

#include "core/learners/run.h"

namespace kernelscope {

/// The same scene always gives the same steps. Throws only Cancelled.
Run train(const Scene& scene, Monitor& monitor);
Run train(const Scene& scene);

/// A quick, unrecorded solve for a scene that differs from `before` in the place of one point, or in the
/// learner's numbers. Empty where the learner or the change does not allow it.
std::optional<Run> follow(const Run& before, const Scene& scene, Monitor& monitor);
/// `follow` where there is a run to start from and it works, and otherwise `train`.
Run followOrTrain(const Run* before, const Scene& scene, Monitor& monitor);

/// The model so far of a run that is still going.
Run unfinishedRun(const Scene& scene, const Progress& progress);

} // namespace kernelscope
