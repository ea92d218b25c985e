#pragma once

#include "core/analysis/linear_rule.h"
#include "core/model/kernel_expansion.h"
#include "core/model/training_set.h"

#include <optional>

namespace kernelscope {

inline constexpr std::size_t mostBasisPoints = 1000;

/// Ridge regression without any unpenalised function, and with 1 and x (Schölkopf, Herbrich and Smola 2001).
struct BasisFits {
    KernelExpansion plain; ///< (K + nλI)c = y
    KernelExpansion rest;  ///< the kernels' part of the other fit: (K + nλI)c + d₀ + d₁x = y, Σc = Σcx = 0
    LinearRule trend;      ///< its d₀ + d₁x

    double withBasis(double x) const { return rest({x, 0}) + trend({x, 0}); }
};

/// The set is a regression's, with two different x at least. Absent where the equations are too nearly
/// singular.
std::optional<BasisFits> basisFits(const TrainingSet& set, double lambda, const Monitor& monitor);

} // namespace kernelscope
