#pragma once

#include "core/linalg/wide.h"
#include "core/solver/wide_solver.h"

namespace kernelscope {

/// The monomials of a point, without their weights.
WideVector wideMonomials(std::span<const Feature> features, Vec2 x);

/// For each feature, the largest absolute value of its monomial at any point.
std::vector<double> monomialReach(const FeatureProblem& problem);

/// Rounds a solution to doubles. The scores come from the `moments`, in which nothing is left to cancel.
Iterate roundedIterate(const FeatureProblem& problem, std::vector<double> coef, const WideVector& moments);

} // namespace kernelscope
