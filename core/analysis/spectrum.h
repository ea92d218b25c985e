#pragma once

#include "core/learners/scene.h"

namespace kernelscope {

/// The eigenvalues of a Gram matrix.
struct Spectrum {
    /// Largest first. One that round-off cannot tell from 0 is exactly 0, so a negative one is real.
    std::vector<double> values;
    /// The unit eigenvector v of the least eigenvalue, if that is negative: vᵀKv < 0 refutes Mercer's
    /// condition. Its largest entry is positive.
    std::vector<double> witness;

    std::size_t rank() const;
    std::size_t negatives() const;
};

/// `noiseScale` is the size of whatever was subtracted from the entries, times n.
Spectrum spectrumOf(GramMatrix gram, const Monitor& monitor, double noiseScale = 0);
/// Of the centred matrix for kernel PCA. Throws InputError as `GramMatrix` does.
Spectrum spectrumOf(const Scene& scene, const Monitor& monitor);

} // namespace kernelscope
