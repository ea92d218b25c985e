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

void shadeBlend(const Blend blend, const Tint negative, const Tint positive, std::span<std::uint32_t> out) {
    constexpr hn::RebindToUnsigned<Floats> u;
    const auto weight = [&blend](std::size_t k) { return static_cast<float>(blend.weights[k]); };
    const std::array weights{weight(0), weight(1), weight(2), weight(3)};
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(f)) {
        auto v = hn::Zero(f);
        for (std::size_t k = 0; k < 4; ++k) {
            v = hn::MulAdd(hn::LoadU(f, blend.rows[k] + i), hn::Set(f, weights[k]), v);
        }
        const auto depth =
            hn::Mul(hn::Abs(v), hn::ApproximateReciprocalSqrt(hn::MulAdd(v, v, hn::Set(f, 1))));
        auto pixel = hn::Set(u, 0xFF);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const auto tint = hn::IfThenElse(hn::Gt(v, hn::Zero(f)), hn::Set(f, positive[channel]),
                                             hn::Set(f, negative[channel]));
            // Beside 2²³ a float has no fraction, so its low bits are the rounded value.
            const auto level = hn::BitCast(u, hn::NegMulAdd(depth, tint, hn::Set(f, 0x1p23F + 255)));
            pixel = hn::Or(hn::ShiftLeft<8>(pixel), hn::And(level, hn::Set(u, 0xFF)));
        }
        hn::StoreU(pixel, u, &out[i]);
    }
}

using Pixels = hn::RebindToSigned<Floats>;
constexpr Pixels px;

HWY_INLINE hn::Vec<Pixels> shiftedChannel(hn::Vec<Pixels> channel, hn::Vec<Pixels> shift, int black) {
    const auto level = hn::Max(hn::Add(channel, shift), hn::Zero(px));
    return hn::Min(hn::Add(hn::Sub(level, hn::ShiftRight<4>(level)), hn::Set(px, black)), hn::Set(px, 255));
}

HWY_INLINE void invertAt(std::uint32_t* at) {
    const auto full = hn::Set(px, 255);
    const auto pixel = hn::LoadU(px, reinterpret_cast<const std::int32_t*>(at));
    const auto red = hn::And(hn::ShiftRight<16>(pixel), full);
    const auto green = hn::And(hn::ShiftRight<8>(pixel), full);
    const auto blue = hn::And(pixel, full);
    // The luma is (5·red + 9·green + 2·blue)/16.
    const auto sum = hn::Add(hn::Add(hn::ShiftLeft<2>(red), red),
                             hn::Add(hn::Add(hn::ShiftLeft<3>(green), green), hn::Add(blue, blue)));
    const auto shift = hn::Sub(full, hn::ShiftRight<3>(sum));
    const auto high = hn::Or(hn::ShiftLeft<24>(full), hn::ShiftLeft<16>(shiftedChannel(red, shift, 15)));
    const auto low =
        hn::Or(hn::ShiftLeft<8>(shiftedChannel(green, shift, 18)), shiftedChannel(blue, shift, 24));
    hn::StoreU(hn::Or(high, low), px, reinterpret_cast<std::int32_t*>(at));
}

void invertBrightness(std::span<std::uint32_t> pixels) {
    std::size_t i = 0;
    for (; i + hn::Lanes(px) <= pixels.size(); i += hn::Lanes(px)) {
        invertAt(&pixels[i]);
    }
    std::array<std::uint32_t, 16> rest{};
    std::ranges::copy(pixels.subspan(i), rest.begin());
    invertAt(rest.data());
    std::ranges::copy(std::span(rest).first(pixels.size() - i), pixels.subspan(i).begin());
}

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(shadeBlend);
HWY_EXPORT(invertBrightness);

void shadeBlend(const Blend& blend, const Tint& negative, const Tint& positive,
                std::span<std::uint32_t> out) {
    HWY_DYNAMIC_DISPATCH(shadeBlend)(blend, negative, positive, out);
}

void invertBrightness(std::span<std::uint32_t> pixels) {
    HWY_DYNAMIC_DISPATCH(invertBrightness)(pixels);
}

} // namespace kernelscope::simd
#endif
