#pragma once

#include "core/learners/run.h"

namespace kernelscope {

/// The loss along the straight line between the weights of two models. t is 0 at the first and 1 at the
/// second.
class LossSlice {
public:
    /// Whether the run's loss is one that can be sliced: a network's, or ½‖w‖² + C Σ loss.
    static bool exists(const Run& run, const Snapshot& snapshot);

    /// Both snapshots are of this run's points and learner.
    LossSlice(const Run& run, Snapshot from, Snapshot to);

    double operator()(double t) const;
    ModelPointer modelAt(double t) const;
    /// The hard margin allows no violation, so its slice takes a finite C that has the same optimum.
    std::optional<double> standInCost() const { return standInCost_; }

private:
    std::vector<double> thetaAt(double t) const;

    SetPointer set_;
    Snapshot from_;
    Snapshot to_;
    std::optional<NetworkLoss> networkLoss_;
    Caps costs_;
    std::optional<double> standInCost_;
};

} // namespace kernelscope
