#pragma once

#include "core/learners/run.h"

namespace kernelscope {

// The span of the points' images in feature space. These throw InputError for a kernel that may have no
// feature space, or past `mostSpanPoints`.

inline constexpr std::size_t mostSpanPoints = 200;

/// K̃⁻¹1, the α that would put every point on its margin. Empty if K̃ has no inverse.
std::vector<double> invertedDual(const Run& run);

/// A model with a part added that is orthogonal to every φ(xᵢ), as in the proof of the representer theorem.
struct Perturbed {
    KernelExpansion part; ///< g
    KernelExpansion sum;  ///< f + t·g
    double partNorm = 0;  ///< ‖g‖²
    double sumNorm = 0;   ///< ‖w + t·g‖², from all its terms and not by Pythagoras
};

/// g is what the span leaves of k(a, ·) − k(b, ·), for the middles a and b of the right and the top side of
/// the points' box. Nothing if that is no more than round-off. The snapshot must have weights.
std::optional<Perturbed> perturb(const Run& run, const Snapshot& snapshot, double amount);

} // namespace kernelscope
