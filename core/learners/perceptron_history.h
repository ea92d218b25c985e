#pragma once

#include "core/learners/kernel_history.h"

namespace kernelscope {

/// Each step presents one point, and changes the model only if that was a mistake.
class PerceptronHistory final : public KernelHistory {
public:
    using KernelHistory::KernelHistory;

    std::size_t updatesUpTo(std::size_t step) const override { return steps.changesUpTo(step); }
    std::size_t passLength() const override { return set->size(); }
    /// The pass that a step belongs to, from 1.
    std::size_t passOf(std::size_t step) const { return step == 0 ? 1 : (step - 1) / passLength() + 1; }

    bool startsAtZero() const { return startWeights == Vec2{} && givenOffset == 0; }

    double rate = 1; ///< what a mistake adds to α
    bool converged = false;
};

} // namespace kernelscope
