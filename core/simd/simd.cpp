#include "core/simd/simd.h"

#include "core/numerics.h"

#include <algorithm>
#include <array>
#include <numbers>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kernelscope::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Capped so that two vectors of doubles, or one of floats, divide the padding.
using Doubles = hn::CappedTag<double, 8>;
using Floats = hn::CappedTag<float, 16>;
constexpr Doubles d;
constexpr Floats f;

// The Taylor series of 2^r: (ln 2)^k / k!.
template <class Real>
constexpr std::array<Real, 13> powerSeries = [] {
    std::array<Real, 13> series{};
    long double term = 1;
    for (std::size_t k = 0; k < series.size(); ++k) {
        series[k] = static_cast<Real>(term);
        term *= std::numbers::ln2_v<long double> / static_cast<long double>(k + 1);
    }
    return series;
}();

// 2^t for t ≤ 0, and 0 where that would be a denormal number. Highway's Exp also handles positive and
// denormal results, and takes about twice as long.
template <class D, class V>
HWY_INLINE V decay(D tag, V t) {
    using Real = hn::TFromD<D>;
    constexpr hn::RebindToUnsigned<D> bits;
    constexpr int mantissaBits = std::numeric_limits<Real>::digits - 1;
    constexpr int bias = std::numeric_limits<Real>::max_exponent - 1;
    // Adding this rounds t to a whole number n, and leaves the exponent field of 2^n in the lowest bits.
    const V rounder = hn::Set(tag, static_cast<Real>((std::uint64_t{3} << (mantissaBits - 1)) + bias));
    const V rounded = hn::Add(t, rounder);
    const V r = hn::Sub(t, hn::Sub(rounded, rounder));
    const V r2 = hn::Mul(r, r);
    const V r4 = hn::Mul(r2, r2);
    const auto term = [tag](std::size_t k) HWY_ATTR { return hn::Set(tag, powerSeries<Real>[k]); };
    const auto pair = [&](std::size_t k) HWY_ATTR { return hn::MulAdd(term(k + 1), r, term(k)); };
    V tail = hn::MulAdd(pair(5), r4, hn::MulAdd(pair(3), r2, pair(1)));
    if constexpr (std::is_same_v<Real, double>) {
        tail = hn::MulAdd(hn::MulAdd(pair(11), r4, hn::MulAdd(pair(9), r2, pair(7))), hn::Mul(r4, r2), tail);
    }
    const V scale = hn::BitCast(tag, hn::ShiftLeft<mantissaBits>(hn::BitCast(bits, rounded)));
    return hn::IfThenElseZero(hn::Gt(t, hn::Set(tag, Real{10 - bias})),
                              hn::MulAdd(hn::Mul(r, scale), tail, scale));
}

template <class D>
HWY_INLINE hn::Vec<D> squaredDistance(D tag, const Coordinates<hn::TFromD<D>>& points, std::size_t i) {
    const auto along1 = hn::Sub(hn::LoadU(tag, points.x1 + i), hn::Set(tag, points.from1));
    const auto along2 = hn::Sub(hn::LoadU(tag, points.x2 + i), hn::Set(tag, points.from2));
    return hn::MulAdd(along1, along1, hn::Mul(along2, along2));
}

void gaussianRow(const Coordinates<double> points, double gamma, Row out) {
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(d)) {
        hn::StoreU(decay(d, hn::Mul(squaredDistance(d, points, i), hn::Set(d, -gamma * std::numbers::log2e))),
                   d, &out[i]);
    }
}

// Works through `out` in stretches that stay in the first cache: `fill` writes floats, `store` widens them.
template <class Fill, class Store>
HWY_INLINE void throughFloats(Row out, Fill fill, Store store) {
    constexpr hn::Rebind<float, Doubles> narrow;
    alignas(64) std::array<float, 256> values; // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (std::size_t start = 0; start < out.size(); start += values.size()) {
        const std::size_t count = std::min(values.size(), out.size() - start);
        fill(start, std::span(values).first(count));
        for (std::size_t k = 0; k < count; k += hn::Lanes(d)) {
            store(hn::PromoteTo(d, hn::Load(narrow, &values[k])), &out[start + k]);
        }
    }
}

HWY_INLINE hn::Vec<Floats> roughGaussian(const Coordinates<float>& points, float gamma, std::size_t i) {
    return decay(f,
                 hn::Mul(squaredDistance(f, points, i), hn::Set(f, -gamma * std::numbers::log2e_v<float>)));
}

void roughGaussianRow(const Coordinates<float> points, float gamma, Row out) {
    const auto fill = [=](std::size_t start, std::span<float> values) HWY_ATTR {
        for (std::size_t k = 0; k < values.size(); k += hn::Lanes(f)) {
            hn::Store(roughGaussian(points, gamma, start + k), f, &values[k]);
        }
    };
    throughFloats(out, fill, [](hn::Vec<Doubles> value, double* to) HWY_ATTR { hn::StoreU(value, d, to); });
}

void addRoughGaussians(std::span<const RoughTerm> terms, float gamma, Row out) {
    const auto fill = [=](std::size_t start, std::span<float> values) HWY_ATTR {
        std::ranges::fill(values, 0.0F);
        for (const RoughTerm term : terms) {
            for (std::size_t k = 0; k < values.size(); k += hn::Lanes(f)) {
                hn::Store(hn::MulAdd(roughGaussian(term.points, gamma, start + k), hn::Set(f, term.coef),
                                     hn::Load(f, &values[k])),
                          f, &values[k]);
            }
        }
    };
    throughFloats(out, fill, [](hn::Vec<Doubles> value, double* to) HWY_ATTR {
        hn::StoreU(hn::Add(value, hn::LoadU(d, to)), d, to);
    });
}

void laplacianRow(const Coordinates<double> points, double rate, Row out) {
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(d)) {
        hn::StoreU(decay(d, hn::Mul(hn::Sqrt(squaredDistance(d, points, i)),
                                    hn::Set(d, -rate * std::numbers::log2e))),
                   d, &out[i]);
    }
}

void polynomialRow(const Coordinates<double> points, double scale, double offset, int degree, Row out) {
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(d)) {
        const auto first = hn::Mul(hn::LoadU(d, points.x1 + i), hn::Set(d, scale * points.from1));
        const auto sum = hn::MulAdd(hn::LoadU(d, points.x2 + i), hn::Set(d, scale * points.from2), first);
        const auto base = hn::Add(sum, hn::Set(d, offset));
        auto power = base;
        for (int k = 1; k < degree; ++k) {
            power = hn::Mul(power, base);
        }
        hn::StoreU(power, d, &out[i]);
    }
}

void tanhInPlace(Row values) {
    for (std::size_t i = 0; i < values.size(); i += hn::Lanes(d)) {
        hn::StoreU(hn::Tanh(d, hn::LoadU(d, &values[i])), d, &values[i]);
    }
}

// Counted in turns, a phase of any size comes down to Highway's range by one exact subtraction.
void addWave(const Coordinates<double> points, const Wave wave, Row out) {
    constexpr double turn = 2 * std::numbers::pi;
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(d)) {
        const auto along1 = hn::Sub(hn::LoadU(d, points.x1 + i), hn::Set(d, points.from1));
        const auto along2 = hn::Sub(hn::LoadU(d, points.x2 + i), hn::Set(d, points.from2));
        const auto turns =
            hn::MulAdd(along1, hn::Set(d, wave.frequency1 / turn),
                       hn::MulAdd(along2, hn::Set(d, wave.frequency2 / turn), hn::Set(d, wave.phase / turn)));
        const auto cosine = hn::Cos(d, hn::Mul(hn::Sub(turns, hn::Round(turns)), hn::Set(d, turn)));
        hn::StoreU(hn::MulAdd(cosine, hn::Set(d, wave.amplitude), hn::LoadU(d, &out[i])), d, &out[i]);
    }
}

Sum dot(std::span<const double> a, const double* b) {
    auto sum = hn::Zero(d);
    auto magnitude = hn::Zero(d);
    for (std::size_t i = 0; i < a.size(); i += hn::Lanes(d)) {
        const auto product = hn::Mul(hn::LoadU(d, &a[i]), hn::LoadU(d, b + i));
        sum = hn::Add(sum, product);
        magnitude = hn::Add(magnitude, hn::Abs(product));
    }
    return {hn::GetLane(hn::SumOfLanes(d, sum)), hn::GetLane(hn::SumOfLanes(d, magnitude))};
}

// Eight running sums keep the multipliers busy; with fewer, each would wait for its last result.
void addToFourRows(std::span<const SharedRow> rows, std::array<double*, 4> out, std::size_t length) {
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t i = 0; i < length; i += 2 * lanes) {
        const auto at = [&](std::size_t r, std::size_t half) { return out[r] + i + half * lanes; };
        auto a0 = hn::LoadU(d, at(0, 0)), a1 = hn::LoadU(d, at(0, 1)), b0 = hn::LoadU(d, at(1, 0)),
             b1 = hn::LoadU(d, at(1, 1));
        auto c0 = hn::LoadU(d, at(2, 0)), c1 = hn::LoadU(d, at(2, 1)), d0 = hn::LoadU(d, at(3, 0)),
             d1 = hn::LoadU(d, at(3, 1));
        for (const SharedRow& row : rows) {
            const auto left = hn::LoadU(d, row.values + i);
            const auto right = hn::LoadU(d, row.values + i + lanes);
            const auto add = [&](std::size_t r, hn::Vec<Doubles>& first, hn::Vec<Doubles>& second) HWY_ATTR {
                first = hn::MulAdd(left, hn::Set(d, row.weights[r]), first);
                second = hn::MulAdd(right, hn::Set(d, row.weights[r]), second);
            };
            add(0, a0, a1);
            add(1, b0, b1);
            add(2, c0, c1);
            add(3, d0, d1);
        }
        const auto store = [&](std::size_t r, hn::Vec<Doubles> first, hn::Vec<Doubles> second) HWY_ATTR {
            hn::StoreU(first, d, at(r, 0));
            hn::StoreU(second, d, at(r, 1));
        };
        store(0, a0, a1);
        store(1, b0, b1);
        store(2, c0, c1);
        store(3, d0, d1);
    }
}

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

HWY_INLINE hn::Vec<Doubles> scaled(const double* row, double weight) {
    return hn::Mul(hn::LoadU(d, row), hn::Set(d, weight));
}

void addRows(std::span<const double* const> rows, const double* weights, Row out) {
    std::size_t k = 0;
    for (; k + 4 <= rows.size(); k += 4) {
        const std::array row{rows[k], rows[k + 1], rows[k + 2], rows[k + 3]};
        const std::array weight{weights[k], weights[k + 1], weights[k + 2], weights[k + 3]};
        for (std::size_t i = 0; i < out.size(); i += hn::Lanes(d)) {
            const auto front = hn::Add(scaled(row[0] + i, weight[0]), scaled(row[1] + i, weight[1]));
            const auto back = hn::Add(scaled(row[2] + i, weight[2]), scaled(row[3] + i, weight[3]));
            hn::StoreU(hn::Add(hn::LoadU(d, &out[i]), hn::Add(front, back)), d, &out[i]);
        }
    }
    for (; k < rows.size(); ++k) {
        const double* row = rows[k];
        const double weight = weights[k];
        for (std::size_t i = 0; i < out.size(); i += hn::Lanes(d)) {
            hn::StoreU(hn::Add(hn::LoadU(d, &out[i]), scaled(row + i, weight)), d, &out[i]);
        }
    }
}

HWY_INLINE Extremes reduce(hn::Vec<Doubles> highest, hn::Vec<Doubles> lowest) {
    return {hn::GetLane(hn::MaxOfLanes(d, highest)), hn::GetLane(hn::MinOfLanes(d, lowest))};
}

Extremes extremes(const Residuals residuals) {
    auto highest = hn::Set(d, -infinity);
    auto lowest = hn::Set(d, infinity);
    for (std::size_t i = 0; i < residuals.values.size(); i += hn::Lanes(d)) {
        const auto value = hn::LoadU(d, &residuals.values[i]);
        highest = hn::Max(highest, hn::Add(value, hn::LoadU(d, residuals.riseMask + i)));
        lowest = hn::Min(lowest, hn::Add(value, hn::LoadU(d, residuals.fallMask + i)));
    }
    return reduce(highest, lowest);
}

Extremes subtractRows(const Residuals residuals, const double* rowA, double weightA, const double* rowB,
                      double weightB) {
    auto highest = hn::Set(d, -infinity);
    auto lowest = hn::Set(d, infinity);
    for (std::size_t i = 0; i < residuals.values.size(); i += hn::Lanes(d)) {
        const auto change = hn::Add(scaled(rowA + i, weightA), scaled(rowB + i, weightB));
        const auto value = hn::Sub(hn::LoadU(d, &residuals.values[i]), change);
        hn::StoreU(value, d, &residuals.values[i]);
        highest = hn::Max(highest, hn::Add(value, hn::LoadU(d, residuals.riseMask + i)));
        lowest = hn::Min(lowest, hn::Add(value, hn::LoadU(d, residuals.fallMask + i)));
    }
    return reduce(highest, lowest);
}

std::size_t firstReaching(std::span<const double> values, const double* mask, double sign, double threshold) {
    for (std::size_t i = 0; i < values.size(); i += hn::Lanes(d)) {
        const auto value = hn::Sub(scaled(&values[i], sign), hn::Abs(hn::LoadU(d, mask + i)));
        const auto reached = hn::Ge(value, hn::Set(d, threshold));
        if (!hn::AllFalse(d, reached)) {
            return i + static_cast<std::size_t>(hn::FindFirstTrue(d, reached));
        }
    }
    return values.size();
}

double pairGains(const Residuals residuals, const double* diagonal, const PairStart first, double* gains) {
    auto best = hn::Zero(d);
    for (std::size_t i = 0; i < residuals.values.size(); i += hn::Lanes(d)) {
        const auto partner =
            hn::Add(hn::LoadU(d, &residuals.values[i]), hn::LoadU(d, residuals.fallMask + i));
        const auto slope = hn::Max(hn::Sub(hn::Set(d, first.residual), partner), hn::Zero(d));
        const auto diagonals = hn::Add(hn::LoadU(d, diagonal + i), hn::Set(d, first.diagonal));
        const auto curvature =
            hn::Max(hn::Sub(diagonals, scaled(first.row + i, 2)), hn::Set(d, first.curvatureFloor));
        const auto gain = hn::Div(hn::Mul(slope, slope), curvature);
        hn::StoreU(gain, d, gains + i);
        best = hn::Max(best, gain);
    }
    return hn::GetLane(hn::MaxOfLanes(d, best));
}

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(gaussianRow);
HWY_EXPORT(roughGaussianRow);
HWY_EXPORT(addRoughGaussians);
HWY_EXPORT(laplacianRow);
HWY_EXPORT(polynomialRow);
HWY_EXPORT(tanhInPlace);
HWY_EXPORT(addWave);
HWY_EXPORT(dot);
HWY_EXPORT(addToFourRows);
HWY_EXPORT(shadeBlend);
HWY_EXPORT(invertBrightness);
HWY_EXPORT(addRows);
HWY_EXPORT(extremes);
HWY_EXPORT(subtractRows);
HWY_EXPORT(firstReaching);
HWY_EXPORT(pairGains);

void gaussianRow(const Coordinates<double>& points, double gamma, Row out) {
    HWY_DYNAMIC_DISPATCH(gaussianRow)(points, gamma, out);
}

void roughGaussianRow(const Coordinates<float>& points, float gamma, Row out) {
    HWY_DYNAMIC_DISPATCH(roughGaussianRow)(points, gamma, out);
}

void addRoughGaussians(std::span<const RoughTerm> terms, float gamma, Row out) {
    HWY_DYNAMIC_DISPATCH(addRoughGaussians)(terms, gamma, out);
}

void laplacianRow(const Coordinates<double>& points, double rate, Row out) {
    HWY_DYNAMIC_DISPATCH(laplacianRow)(points, rate, out);
}

void polynomialRow(const Coordinates<double>& points, double scale, double offset, int degree, Row out) {
    HWY_DYNAMIC_DISPATCH(polynomialRow)(points, scale, offset, degree, out);
}

void tanhInPlace(Row values) {
    HWY_DYNAMIC_DISPATCH(tanhInPlace)(values);
}

void addWave(const Coordinates<double>& points, const Wave& wave, Row out) {
    HWY_DYNAMIC_DISPATCH(addWave)(points, wave, out);
}

Sum dot(std::span<const double> a, const double* b) {
    return HWY_DYNAMIC_DISPATCH(dot)(a, b);
}

void addToFourRows(std::span<const SharedRow> rows, std::array<double*, 4> out, std::size_t length) {
    HWY_DYNAMIC_DISPATCH(addToFourRows)(rows, out, length);
}

void shadeBlend(const Blend& blend, const Tint& negative, const Tint& positive,
                std::span<std::uint32_t> out) {
    HWY_DYNAMIC_DISPATCH(shadeBlend)(blend, negative, positive, out);
}

void invertBrightness(std::span<std::uint32_t> pixels) {
    HWY_DYNAMIC_DISPATCH(invertBrightness)(pixels);
}

void addRows(std::span<const double* const> rows, const double* weights, Row out) {
    HWY_DYNAMIC_DISPATCH(addRows)(rows, weights, out);
}

Extremes extremes(const Residuals& residuals) {
    return HWY_DYNAMIC_DISPATCH(extremes)(residuals);
}

Extremes subtractRows(const Residuals& residuals, const double* rowA, double weightA, const double* rowB,
                      double weightB) {
    return HWY_DYNAMIC_DISPATCH(subtractRows)(residuals, rowA, weightA, rowB, weightB);
}

std::size_t firstReaching(std::span<const double> values, const double* mask, double sign, double threshold) {
    return HWY_DYNAMIC_DISPATCH(firstReaching)(values, mask, sign, threshold);
}

double pairGains(const Residuals& residuals, const double* diagonal, const PairStart& first, double* gains) {
    return HWY_DYNAMIC_DISPATCH(pairGains)(residuals, diagonal, first, gains);
}

} // namespace kernelscope::simd
#endif
