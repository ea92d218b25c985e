#pragma once

#include "core/learners/kernel_history.h"

#include <algorithm>

namespace kernelscope {

/// The steps of a learner that solves a quadratic program. Its snapshots have a `Dual`.
class ProgramHistory final : public KernelHistory {
public:
    ProgramHistory(SetPointer points, BoxProgram given)
        : KernelHistory(std::move(points), given.matrix), program(std::move(given)) {}

    Snapshot after(std::size_t step, const Monitor& monitor) const override;
    double offsetOf(const Iterate& iterate) const override;

    double dualObjective(const Iterate& iterate) const;
    /// The most that the first α can be: C, or what a ν formulation or a class's weight has made of it.
    double cap() const { return std::max(program.upper.front(), -program.lower.front()); }
    Caps caps() const { return {std::ranges::max(program.upper), -std::ranges::min(program.lower)}; }
    /// Multiplies every weight and its cap, for a learner that is solved at another scale than it is shown.
    void rescale(double factor);

    BoxProgram program;
    double tube = 0; ///< ε, which a ν-SVR learns
    std::optional<double> nu;
    double scale = 1;           ///< of the weights, against those that the solver worked with
    bool capsAreGiven = false;  ///< they would be the same with fewer points
    bool isOneOfMany = false;   ///< other weights give the same f, and the last ones are those of least norm
    bool isProvisional = false; ///< it is too rough for its objective to be shown

private:
    std::size_t countViolators(const Snapshot& snapshot) const;
};

} // namespace kernelscope
