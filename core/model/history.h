#pragma once

#include "core/model/snapshot.h"

namespace kernelscope {

/// What a learner did: a number of steps, and the model after any of them. Step 0 is the start.
/// It never changes once training has ended, so threads may share it.
class History {
public:
    virtual ~History() = default;

    /// The number of steps. A closed form has none.
    virtual std::size_t size() const = 0;
    /// `step` is at most `size()`.
    virtual Snapshot after(std::size_t step, const Monitor& monitor) const = 0;

    /// How many of the steps up to this one changed the model.
    virtual std::size_t updatesUpTo(std::size_t step) const { return step; }
    /// The steps in a pass, for a learner that is shown one point a step. It is 0 for any other.
    virtual std::size_t passLength() const { return 0; }
    /// The kernel at this step, for a learner that changes it.
    virtual std::optional<Kernel> kernelAt(std::size_t /*step*/) const { return std::nullopt; }

    /// The step that made update number `count`, or else the last step.
    std::size_t stepOfUpdate(std::size_t count) const;
    /// The first later step that changed the model, or else the last step.
    std::size_t nextUpdate(std::size_t step) const { return stepOfUpdate(updatesUpTo(step) + 1); }
    /// The last earlier step that changed the model, or else 0.
    std::size_t previousUpdate(std::size_t step) const {
        return step == 0 ? 0 : stepOfUpdate(updatesUpTo(step - 1));
    }
};

} // namespace kernelscope
