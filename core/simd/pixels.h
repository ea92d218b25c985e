#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace kernelscope::simd {

struct Blend {
    std::array<const float*, 4> rows;
    std::array<double, 4> weights;
    bool byTanh = false;  ///< the share of the tint is tanh|v|
    float leastShare = 0; ///< of the tint, wherever |v| is over a thousandth
};

/// Red, green and blue out of 255, or a difference of two such colours.
using Tint = std::array<float, 3>;

/// Opaque ARGB pixels: for v = Σ weightₖ·rowₖᵢ, `base` less |v|/√(1 + v²) of the tint for v's sign.
/// The length of `out` is one that `padded` returned.
void shadeBlend(const Blend& blend, const Tint& base, const Tint& negative, const Tint& positive,
                std::span<std::uint32_t> out);

} // namespace kernelscope::simd
