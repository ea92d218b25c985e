#pragma once

#include "core/learners/program_history.h"
#include "core/learners/run.h"

namespace kernelscope {

/// f at a point, as the model that is trained without that point has it. It starts from the solution on all
/// points, and so has work to do only for support vectors.
class LeaveOneOut {
public:
    /// The run must outlive this.
    explicit LeaveOneOut(const Run& whole);

    /// Nothing where only a fresh training can tell: for other learners, for one that stops at a tolerance,
    /// and where round-off or a tie could decide.
    std::optional<double> valueAt(std::size_t point, Monitor& monitor) const;

private:
    const Run& whole_;
    const ProgramHistory* history_ = nullptr; ///< null if the solution is of no use
};

} // namespace kernelscope
