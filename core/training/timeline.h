#pragma once

#include "core/learners/run.h"

namespace kernelscope {

/// The steps of runs that are played together. A run that has ended stays at its last step.
struct Timeline {
    std::vector<RunPointer> runs; ///< any of them may be null

    std::size_t lastStep() const;
    /// The last step of a run that has passes, and their length. Both are 0 if none has.
    std::size_t lastStepInPasses() const;
    std::size_t passLength() const;
    /// The nearest step at which any of the models changed, or else the end.
    std::size_t nextUpdate(std::size_t step) const;
    std::size_t previousUpdate(std::size_t step) const;
    /// Every such step, or nothing if there are more than `most`.
    std::vector<std::size_t> updates(std::size_t most) const;
};

} // namespace kernelscope
