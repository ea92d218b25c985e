#include "core/simd/pixels.h"

#include <algorithm>
#include <cstring>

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

void cover(const WideSegment segment, Coverage& coverage) {
    constexpr hn::CappedTag<float, Coverage::blockWidth> block;
    constexpr hn::RebindToSigned<decltype(block)> wholes;
    constexpr hn::Rebind<std::uint8_t, decltype(block)> bytes;
    const auto [x0, y0, dx, dy, reach] = segment;
    // A millionth of a pixel cannot show, and keeps a dot or a level line from dividing by 0.
    const float perLengthSquared = 1 / std::max(dx * dx + dy * dy, 1e-12F);
    const float perRise = 1 / std::max(dy, 1e-6F);
    const auto firstAbove = [](float bound) { return bound < 0 ? 0 : static_cast<int>(bound) + 1; };
    const auto isEmpty = [](const std::uint8_t* amounts) {
        std::uint64_t all = 0;
        std::memcpy(&all, amounts, sizeof all);
        return all == 0;
    };
    const auto one = hn::Set(block, 1);
    const int endRow = std::min(coverage.height, firstAbove(y0 + dy + reach));
    for (int y = firstAbove(y0 - reach); y < endRow; ++y) {
        const float py = static_cast<float>(y) - y0;
        const float enter = dx * std::clamp((py - reach) * perRise, 0.0F, 1.0F);
        const float leave = dx * std::clamp((py + reach) * perRise, 0.0F, 1.0F);
        const int end = std::min(coverage.width, firstAbove(x0 + std::max(enter, leave) + reach));
        const int first = firstAbove(x0 + std::min(enter, leave) - reach);
        for (int x = first - first % Coverage::blockWidth; x < end; x += Coverage::blockWidth) {
            std::uint8_t* amounts = coverage.amounts.data() + std::ptrdiff_t{y} * coverage.width + x;
            const bool wasEmpty = isEmpty(amounts);
            for (std::size_t k = 0; k < Coverage::blockWidth; k += hn::Lanes(block)) {
                const auto px = hn::Add(hn::Iota(block, 0),
                                        hn::Set(block, static_cast<float>(x) + static_cast<float>(k) - x0));
                const auto along = hn::MulAdd(px, hn::Set(block, dx * perLengthSquared),
                                              hn::Set(block, py * dy * perLengthSquared));
                const auto t = hn::Min(hn::Max(along, hn::Zero(block)), one);
                const auto across = hn::NegMulAdd(t, hn::Set(block, dx), px);
                const auto down = hn::NegMulAdd(t, hn::Set(block, dy), hn::Set(block, py));
                const auto share =
                    hn::Sub(hn::Set(block, reach), hn::Sqrt(hn::MulAdd(across, across, hn::Mul(down, down))));
                const auto amount = hn::ConvertTo(wholes, hn::Mul(hn::Min(share, one), hn::Set(block, 255)));
                hn::StoreU(hn::Max(hn::DemoteTo(bytes, amount), hn::LoadU(bytes, amounts + k)), bytes,
                           amounts + k);
            }
            if (wasEmpty && !isEmpty(amounts)) {
                coverage.blocks.push_back({x, y});
            }
        }
    }
}

// Two channels share a multiplication, each in its own half of a lane.
HWY_INLINE void inkBlock(const std::uint8_t* amounts, std::uint32_t colour, std::uint32_t* pixels) {
    constexpr hn::CappedTag<std::uint32_t, Coverage::blockWidth> u;
    constexpr hn::Rebind<std::uint8_t, decltype(u)> bytes;
    const auto evenBytes = hn::Set(u, 0x00FF00FFU);
    for (std::size_t k = 0; k < Coverage::blockWidth; k += hn::Lanes(u)) {
        const auto amount = hn::PromoteTo(u, hn::LoadU(bytes, amounts + k));
        const auto weight = hn::Add(amount, hn::ShiftRight<7>(amount));
        const auto mixed = [&](auto over, auto under) HWY_ATTR {
            return hn::Add(hn::Mul(hn::And(over, evenBytes), weight),
                           hn::Mul(hn::And(under, evenBytes), hn::Sub(hn::Set(u, 256), weight)));
        };
        const auto old = hn::LoadU(u, pixels + k);
        const auto even = hn::ShiftRight<8>(mixed(hn::Set(u, colour), old));
        const auto odd = mixed(hn::Set(u, colour >> 8U), hn::ShiftRight<8>(old));
        hn::StoreU(hn::Or(hn::And(even, evenBytes), hn::AndNot(evenBytes, odd)), u, pixels + k);
    }
}

void ink(Coverage& coverage, std::uint32_t colour, std::uint32_t* pixels, int width) {
    for (const auto& [x, y] : coverage.blocks) {
        std::uint8_t* amounts = coverage.amounts.data() + std::ptrdiff_t{y} * coverage.width + x;
        std::uint32_t* block = pixels + std::ptrdiff_t{y} * width + x;
        if (x + Coverage::blockWidth <= width) {
            inkBlock(amounts, colour, block);
        } else if (x < width) {
            std::array<std::uint32_t, Coverage::blockWidth> last{};
            std::copy_n(block, width - x, last.begin());
            inkBlock(amounts, colour, last.data());
            std::copy_n(last.begin(), width - x, block);
        }
        std::fill_n(amounts, Coverage::blockWidth, 0);
    }
    coverage.blocks.clear();
}

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(shadeBlend);
HWY_EXPORT(cover);
HWY_EXPORT(ink);

void ink(Coverage& coverage, std::uint32_t colour, std::uint32_t* pixels, int width) {
    HWY_DYNAMIC_DISPATCH(ink)(coverage, colour, pixels, width);
}

void cover(const WideSegment& segment, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(cover)(segment, coverage);
}

void shadeBlend(const Blend& blend, const Tint& base, const Tint& negative, const Tint& positive,
                std::span<std::uint32_t> out) {
    HWY_DYNAMIC_DISPATCH(shadeBlend)(blend, base, negative, positive, out);
}

} // namespace kernelscope::simd
#endif
