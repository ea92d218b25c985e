#pragma once

#include "core/solver/recording.h"
#include "core/solver/working_set.h"

#include <array>

namespace kernelscope {

/// Sequential minimal optimisation (Platt 1998), with second-order selection of the pair (Fan, Chen and
/// Lin 2005). Without the equality constraint a step moves the one variable that violates most.
/// Ties, up to round-off, go to the lowest index.
template <class Real>
class Smo {
public:
    /// Steps are added to `recording` unless it is null.
    Smo(WorkingSet<Real>& set, Recording* recording) : set_(set), recording_(recording) {}

    /// Takes up to `count` steps, until the violation is at most `goal`.
    Ending advance(std::size_t count, double goal, Precision precision);
    std::size_t steps() const { return steps_; }

private:
    /// β[place] += sign·t, for one or two places.
    struct Move {
        std::array<std::size_t, 2> places{};
        std::array<double, 2> signs{};
        std::size_t count = 0;
        double slope = 0;
        double curvature = 0;
        double curvatureFloor = 0;
    };

    Move choosePair();
    Move chooseSingle();
    double curvatureFloor(std::size_t place) const;
    Ending take(const Move& move);

    WorkingSet<Real>& set_;
    Recording* recording_;
    Precision precision_ = Precision::Double;
    simd::Extremes extremes_{};
    simd::Array<Real> gains_;
    std::size_t steps_ = 0;
};

} // namespace kernelscope
