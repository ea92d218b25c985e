#pragma once

#include "core/simd/simd.h"

// The solver's inner loops, in double and in single precision. They round after every operation, in a fixed
// order, so every processor gives the same bits.

namespace kernelscope::simd {

/// The residuals, with masks that are 0 where a variable may move that way and ∓∞ where it may not.
template <class Real>
struct Residuals {
    std::span<Real> values;
    const Real* riseMask;
    const Real* fallMask;
};

struct Extremes {
    double highest; ///< among the variables that may rise
    double lowest;  ///< among those that may fall
};

/// What SMO knows of the first variable of a pair.
template <class Real>
struct PairStart {
    double residual;
    double diagonal;
    double curvatureFloor;
    const Real* row;
};

template <class Real>
struct ResidualLoops {
    Extremes (*extremes)(const Residuals<Real>& residuals);
    /// residuals −= weightA·rowA + weightB·rowB, and their new extremes, in one pass.
    Extremes (*subtractRows)(const Residuals<Real>& residuals, const Real* rowA, double weightA,
                             const Real* rowB, double weightB);
    /// The first index with a mask of 0 and sign·value ≥ threshold, or the length if there is none.
    std::size_t (*firstReaching)(std::span<const Real> values, const Real* mask, double sign,
                                 double threshold);
    /// Writes (residual difference)² / curvature for each partner that may fall, and returns the largest.
    double (*pairGains)(const Residuals<Real>& residuals, const Real* diagonal, const PairStart<Real>& first,
                        Real* gains);
};

/// Those for this processor.
template <class Real>
ResidualLoops<Real> residualLoops();

} // namespace kernelscope::simd
