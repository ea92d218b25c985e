#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace kernelscope::simd {

struct Blend {
    std::array<const float*, 4> rows;
    std::array<double, 4> weights;
};

/// How far below white each of red, green and blue goes, out of 255.
using Tint = std::array<float, 3>;

/// Opaque ARGB pixels: for v = Σ weightₖ·rowₖᵢ, white less |v|/√(1 + v²) of the tint for v's sign.
/// The length of `out` is one that `padded` returned.
void shadeBlend(const Blend& blend, const Tint& negative, const Tint& positive, std::span<std::uint32_t> out);

/// Adds 255 − 2·luma to each channel of opaque ARGB pixels, and lifts black to a dark slate.
void invertBrightness(std::span<std::uint32_t> pixels);

} // namespace kernelscope::simd
