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

    /// How many eigenvalues follow the last of `values` and were not worked out. None of them is negative.
    std::size_t omitted = 0;

    std::size_t size() const { return values.size() + omitted; }
    std::size_t rank() const;
    std::size_t negatives() const;
};

/// `noiseScale` is the size of whatever was subtracted from the entries, times n.
Spectrum spectrumOf(GramMatrix gram, const Monitor& monitor, double noiseScale = 0);
/// Of the centred matrix for kernel PCA. Throws InputError as `GramMatrix` does.
Spectrum spectrumOf(const Scene& scene, const Monitor& monitor);

/// The most eigenvalues that a picture shows of many points.
inline constexpr std::size_t drawnEigenvalues = 120;

/// The same, but of many points and a valid kernel it may hold only one more than are drawn.
Spectrum spectrumToDraw(const Scene& scene, const Monitor& monitor);

} // namespace kernelscope
