#include "core/simd/simd.h"

#include <algorithm>
#include <cstdint>
#include <numbers>
#include <numeric>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/network_pass.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kernelscope::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Point i goes into running sum i mod 8, whatever the width of a vector, so every processor adds alike.
constexpr std::size_t runningSums = 8;
using Doubles = hn::CappedTag<double, runningSums>;
constexpr Doubles d;
using Vector = hn::Vec<Doubles>;

// 1/(k + 2)!, the series of (eʳ − 1 − r)/r².
constexpr std::array<double, 12> expSeries = [] {
    std::array<double, 12> series{};
    double factorial = 1;
    for (std::size_t k = 0; k < series.size(); ++k) {
        factorial *= static_cast<double>(k + 2);
        series[k] = 1 / factorial;
    }
    return series;
}();

HWY_INLINE Vector timesPlus(Vector a, Vector b, Vector c) {
    return hn::Add(hn::Mul(a, b), c);
}

// tanh|a| = −e/(e + 2) for e = exp(−2|a|) − 1, to a few units in the last place. Highway's own Tanh fuses
// products where the processor can, so its last bit varies. There are three stages, each of which is done for
// all units before the next, because the processor overlaps short chains of operations far better than one
// long one.

/// exp(−2|a|) = power·exp(r), for a power of two and a small r.
struct Reduced {
    Vector power;
    Vector r;
};

HWY_INLINE Reduced reduce(Vector a) {
    constexpr hn::RebindToUnsigned<Doubles> bits;
    // Beyond this, tanh rounds to 1.
    constexpr double saturated = 20;
    // The first part of ln 2 has so few bits that its whole multiples are exact.
    constexpr double ln2High = 0x1.62e42feep-1;
    constexpr double ln2Low = 0x1.a39ef35793c76p-33;
    // Adding this rounds to a whole number n, and leaves the exponent field of 2ⁿ in the lowest bits.
    const Vector rounder = hn::Set(d, 0x1.8p52 + 1023);

    const Vector t = hn::Mul(hn::Min(hn::Abs(a), hn::Set(d, saturated)), hn::Set(d, -2));
    const Vector rounded = timesPlus(t, hn::Set(d, std::numbers::log2e), rounder);
    const Vector n = hn::Sub(rounded, rounder);
    return {hn::BitCast(d, hn::ShiftLeft<52>(hn::BitCast(bits, rounded))),
            timesPlus(n, hn::Set(d, -ln2Low), timesPlus(n, hn::Set(d, -ln2High), t))};
}

HWY_INLINE Vector expMinusOne(Vector power, Vector r) {
    const Vector r2 = hn::Mul(r, r);
    const Vector r4 = hn::Mul(r2, r2);
    const auto fourTerms = [&](std::size_t k) HWY_ATTR {
        return timesPlus(timesPlus(hn::Set(d, expSeries[k + 3]), r, hn::Set(d, expSeries[k + 2])), r2,
                         timesPlus(hn::Set(d, expSeries[k + 1]), r, hn::Set(d, expSeries[k])));
    };
    const Vector series = timesPlus(timesPlus(fourTerms(8), r4, fourTerms(4)), r4, fourTerms(0));
    return timesPlus(power, timesPlus(series, r2, r), hn::Sub(power, hn::Set(d, 1)));
}

HWY_INLINE Vector tanhFrom(Vector e, Vector a) {
    return hn::CopySign(hn::Div(e, hn::Add(e, hn::Set(d, 2))), a);
}

double networkGradient(const Batch batch, std::span<const double> theta, std::span<double> gradient) {
    using Sums = std::array<double, runningSums>;
    const std::size_t units = theta.size() / weightsPerUnit;
    // There is a set of sums for each weight, and a last one for the squares.
    alignas(64) std::array<Sums, weightsPerUnit * mostUnits + 2> sums;
    alignas(64) std::array<Sums, mostUnits> inputs;
    alignas(64) std::array<Sums, mostUnits> powers;
    // This holds each stage's result in turn, and at last the units' responses.
    alignas(64) std::array<Sums, mostUnits> hidden;
    std::fill_n(sums.begin(), theta.size() + 1, Sums{});

    for (std::size_t i = 0; i < batch.x1.size(); i += hn::Lanes(d)) {
        const auto addTo = [&sums, lane = i % runningSums](std::size_t k, Vector term) HWY_ATTR {
            hn::Store(hn::Add(hn::Load(d, &sums[k][lane]), term), d, &sums[k][lane]);
        };
        const Vector x1 = hn::LoadU(d, &batch.x1[i]);
        const Vector x2 = hn::LoadU(d, batch.x2 + i);
        for (std::size_t j = 0; j < units; ++j) {
            const double* unit = &theta[weightsPerUnit * j];
            const Vector a = hn::Add(timesPlus(hn::Set(d, unit[0]), x1, hn::Mul(hn::Set(d, unit[1]), x2)),
                                     hn::Set(d, unit[2]));
            const Reduced reduced = reduce(a);
            hn::Store(a, d, inputs[j].data());
            hn::Store(reduced.power, d, powers[j].data());
            hn::Store(reduced.r, d, hidden[j].data());
        }
        for (std::size_t j = 0; j < units; ++j) {
            hn::Store(expMinusOne(hn::Load(d, powers[j].data()), hn::Load(d, hidden[j].data())), d,
                      hidden[j].data());
        }
        Vector f = hn::Set(d, theta.back());
        for (std::size_t j = 0; j < units; ++j) {
            const Vector h = tanhFrom(hn::Load(d, hidden[j].data()), hn::Load(d, inputs[j].data()));
            hn::Store(h, d, hidden[j].data());
            f = timesPlus(hn::Set(d, theta[weightsPerUnit * j + 3]), h, f);
        }
        const Vector residual =
            hn::Mul(hn::Sub(f, hn::LoadU(d, batch.y + i)), hn::LoadU(d, batch.present + i));
        for (std::size_t j = 0; j < units; ++j) {
            const Vector h = hn::Load(d, hidden[j].data());
            const Vector back = hn::Mul(hn::Mul(residual, hn::Set(d, theta[weightsPerUnit * j + 3])),
                                        hn::Sub(hn::Set(d, 1), hn::Mul(h, h)));
            addTo(weightsPerUnit * j, hn::Mul(back, x1));
            addTo(weightsPerUnit * j + 1, hn::Mul(back, x2));
            addTo(weightsPerUnit * j + 2, back);
            addTo(weightsPerUnit * j + 3, hn::Mul(residual, h));
        }
        addTo(weightsPerUnit * units, residual);
        addTo(theta.size(), hn::Mul(residual, residual));
    }
    const auto total = [&sums](std::size_t k) {
        return std::accumulate(sums[k].begin(), sums[k].end(), 0.0);
    };
    for (std::size_t k = 0; k < theta.size(); ++k) {
        gradient[k] = total(k);
    }
    return total(theta.size()) / 2;
}

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(networkGradient);

double networkGradient(const Batch& batch, std::span<const double> theta, std::span<double> gradient) {
    return HWY_DYNAMIC_DISPATCH(networkGradient)(batch, theta, gradient);
}

} // namespace kernelscope::simd
#endif
