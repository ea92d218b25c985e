#pragma once

#include "core/learners/program_history.h"

#include <array>
#include <optional>

namespace kernelscope {

/// One step of SMO in the plane of its two multipliers.
struct PairStep {
    std::array<std::size_t, 2> variables{};
    Vec2 caps; ///< the far corner of the box, which may be infinite
    Vec2 before;
    Vec2 after;
    Vec2 direction; ///< of the line that keeps the equality constraint: ±1 on each axis
    /// The best place on that line, were there no box. Absent where the objective rises along it for ever.
    std::optional<Vec2> unclipped;
    bool isClipped = false;
};

/// Step number `step` must be one that moves a pair.
PairStep pairStep(const ProgramHistory& history, std::size_t step, const Monitor& monitor);

} // namespace kernelscope
