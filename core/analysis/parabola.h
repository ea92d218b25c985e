#pragma once

#include "core/analysis/linear_rule.h"
#include "core/data/dataset.h"

#include <optional>
#include <vector>

namespace kernelscope {

inline constexpr std::size_t mostLiftedPoints = 2000;

/// The points' x₁ lifted to (x, x²), and the hard-margin SVM there.
struct ParabolaLift {
    std::vector<Vec2> lifted;
    std::optional<LinearRule> line;
    Outcome outcome = Outcome::NeedsData;
    std::vector<double> cuts; ///< the x at which the line meets the parabola, from the left
};

ParabolaLift liftToParabola(const Dataset& data, Monitor& monitor);

} // namespace kernelscope
