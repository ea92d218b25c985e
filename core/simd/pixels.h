#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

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

/// A straight piece of a wide line, from (x, y) to (x + dx, y + dy), where pixels have their centres at whole
/// numbers.
struct WideSegment {
    float x;
    float y;
    float dx;
    float dy;    ///< not negative
    float reach; ///< a pixel is covered by this less its distance from the segment, up to 1
};

/// How far each pixel is covered, out of 255. A row is made of whole blocks.
struct Coverage {
    static constexpr int blockWidth = 8;

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> amounts;
    std::vector<std::array<int, 2>> blocks; ///< the first column and the row of each that is not all 0
};

/// Raises the coverage to what the segment gives, so that joints are not darker.
void cover(const WideSegment& segment, Coverage& coverage);

/// Mixes an opaque colour into rows of `width` pixels, as far as each is covered. It leaves the coverage
/// empty.
void ink(Coverage& coverage, std::uint32_t colour, std::uint32_t* pixels, int width);

} // namespace kernelscope::simd
