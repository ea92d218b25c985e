#include "core/simd/simd.h"

#include <algorithm>
#include <limits>
#include <numbers>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/kernel_rows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kernelscope::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Capped so that a vector divides the padding.
using Doubles = hn::CappedTag<double, 8>;
constexpr Doubles d;
using Floats = hn::CappedTag<float, 16>;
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

template <class D, class Real = hn::TFromD<D>>
HWY_INLINE hn::Vec<D> sumOfGaussians(D tag, const Coordinates<Real>& points,
                                     std::span<const GaussianTerm<Real>> terms, Real gamma, std::size_t i) {
    auto sum = hn::Zero(tag);
    for (const GaussianTerm<Real>& term : terms) {
        const auto squared = squaredDistance(tag, {points.x1, points.x2, term.x1, term.x2}, i);
        sum = hn::MulAdd(decay(tag, hn::Mul(squared, hn::Set(tag, -gamma * std::numbers::log2e_v<Real>))),
                         hn::Set(tag, term.coef), sum);
    }
    return sum;
}

void addGaussians(const Coordinates<double> points, std::span<const GaussianTerm<double>> terms, double gamma,
                  Row out) {
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(d)) {
        hn::StoreU(hn::Add(hn::LoadU(d, &out[i]), sumOfGaussians(d, points, terms, gamma, i)), d, &out[i]);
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

void floatGaussianRow(const Coordinates<float> points, float gamma, std::span<float> out) {
    for (std::size_t i = 0; i < out.size(); i += hn::Lanes(f)) {
        hn::StoreU(decay(f, hn::Mul(squaredDistance(f, points, i),
                                    hn::Set(f, -gamma * std::numbers::log2e_v<float>))),
                   f, &out[i]);
    }
}

void roughGaussianRow(const Coordinates<float> points, float gamma, Row out) {
    const auto fill = [=](std::size_t start, std::span<float> values) HWY_ATTR {
        floatGaussianRow({points.x1 + start, points.x2 + start, points.from1, points.from2}, gamma, values);
    };
    throughFloats(out, fill, [](hn::Vec<Doubles> value, double* to) HWY_ATTR { hn::StoreU(value, d, to); });
}

void addRoughGaussians(const Coordinates<float> points, std::span<const GaussianTerm<float>> terms,
                       float gamma, Row out) {
    const auto fill = [=](std::size_t start, std::span<float> values) HWY_ATTR {
        for (std::size_t k = 0; k < values.size(); k += hn::Lanes(f)) {
            hn::Store(sumOfGaussians(f, points, terms, gamma, start + k), f, &values[k]);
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

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(gaussianRow);
HWY_EXPORT(roughGaussianRow);
HWY_EXPORT(floatGaussianRow);
HWY_EXPORT(addGaussians);
HWY_EXPORT(addRoughGaussians);
HWY_EXPORT(laplacianRow);
HWY_EXPORT(polynomialRow);
HWY_EXPORT(tanhInPlace);
HWY_EXPORT(addWave);

void gaussianRow(const Coordinates<double>& points, double gamma, Row out) {
    HWY_DYNAMIC_DISPATCH(gaussianRow)(points, gamma, out);
}

void roughGaussianRow(const Coordinates<float>& points, float gamma, Row out) {
    HWY_DYNAMIC_DISPATCH(roughGaussianRow)(points, gamma, out);
}

void roughGaussianRow(const Coordinates<float>& points, float gamma, std::span<float> out) {
    HWY_DYNAMIC_DISPATCH(floatGaussianRow)(points, gamma, out);
}

void addGaussians(const Coordinates<double>& points, std::span<const GaussianTerm<double>> terms,
                  double gamma, Row out) {
    HWY_DYNAMIC_DISPATCH(addGaussians)(points, terms, gamma, out);
}

void addRoughGaussians(const Coordinates<float>& points, std::span<const GaussianTerm<float>> terms,
                       float gamma, Row out) {
    HWY_DYNAMIC_DISPATCH(addRoughGaussians)(points, terms, gamma, out);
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

} // namespace kernelscope::simd
#endif
