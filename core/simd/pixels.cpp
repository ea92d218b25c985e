#include "core/simd/pixels.h"

#include <algorithm>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/pixels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kernelscope::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Capped so that a vector divides the padding.
using Floats = hn::CappedTag<float, 16>;
constexpr Floats f;

void shadeBlend(const Blend blend, const Tint base, const Tint negative, const Tint positive,
                std::span<std::uint32_t> out) {
    constexpr hn::RebindToUnsigned<Floats> u;
    const auto weight = [&blend](std::size_t k) { return static_cast<float>(blend.weights[k]); };
    const std::array weights{weight(0), weight(1), weight(2), weight(3)};
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(f)) {
        auto v = hn::Zero(f);
        for (std::size_t k = 0; k < 4; ++k) {
            v = hn::MulAdd(hn::LoadU(f, blend.rows[k] + i), hn::Set(f, weights[k]), v);
        }
        if (blend.byTanh) {
            // tanh v = s/√(1 + s²) for s = sinh v, and three terms of its series are right to a level of
            // colour.
            const auto squared = hn::Min(hn::Mul(v, v), hn::Set(f, 64));
            v = hn::Mul(hn::CopySign(hn::Min(hn::Abs(v), hn::Set(f, 8)), v),
                        hn::MulAdd(hn::MulAdd(squared, hn::Set(f, 1.0F / 120), hn::Set(f, 1.0F / 6)), squared,
                                   hn::Set(f, 1)));
        }
        const auto least =
            hn::Min(hn::Mul(hn::Abs(v), hn::Set(f, 1000 * blend.leastShare)), hn::Set(f, blend.leastShare));
        const auto depth = hn::Max(
            least, hn::Mul(hn::Abs(v), hn::ApproximateReciprocalSqrt(hn::MulAdd(v, v, hn::Set(f, 1)))));
        auto pixel = hn::Set(u, 0xFF);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const auto tint = hn::IfThenElse(hn::Gt(v, hn::Zero(f)), hn::Set(f, positive[channel]),
                                             hn::Set(f, negative[channel]));
            // Beside 2²³ a float has no fraction, so its low bits are the rounded value.
            const auto level =
                hn::BitCast(u, hn::NegMulAdd(depth, tint, hn::Set(f, 0x1p23F + base[channel])));
            pixel = hn::Or(hn::ShiftLeft<8>(pixel), hn::And(level, hn::Set(u, 0xFF)));
        }
        hn::StoreU(pixel, u, &out[i]);
    }
}

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(shadeBlend);

void shadeBlend(const Blend& blend, const Tint& base, const Tint& negative, const Tint& positive,
                std::span<std::uint32_t> out) {
    HWY_DYNAMIC_DISPATCH(shadeBlend)(blend, base, negative, positive, out);
}

} // namespace kernelscope::simd
#endif
