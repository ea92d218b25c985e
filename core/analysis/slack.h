#pragma once

#include "core/learners/run.h"

namespace kernelscope {

/// A point that violates its margin by ξ = 1 − y·f.
struct Slack {
    std::size_t point = 0;
    double amount = 0;
    /// Where y·f = 1 is reached by climbing f from the point: for the linear kernel, ξ/‖w‖ away along w.
    /// Absent if f levels off first.
    std::optional<Vec2> foot;
};

std::vector<Slack> slacksOf(const Run& run, const Snapshot& snapshot, const Monitor& monitor);

} // namespace kernelscope
