#include "core/simd/residuals.h"

#include "core/base/numerics.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/residuals.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kernelscope::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Capped so that a vector divides the padding.
template <class Real>
using Reals = hn::CappedTag<Real, 64 / sizeof(Real)>;

template <class Real>
HWY_INLINE hn::Vec<Reals<Real>> all(double value) {
    return hn::Set(Reals<Real>(), static_cast<Real>(value));
}

template <class Real>
HWY_INLINE hn::Vec<Reals<Real>> load(const Real* values) {
    return hn::LoadU(Reals<Real>(), values);
}

// `valueAt` gives the residuals from an index on.
template <class Real, class ValueAt>
HWY_INLINE Extremes extremesOf(const Residuals<Real> residuals, ValueAt valueAt) {
    constexpr Reals<Real> d;
    auto highest = all<Real>(-infinity);
    auto lowest = all<Real>(infinity);
    for (std::size_t i = 0; i < residuals.values.size(); i += hn::Lanes(d)) {
        const auto value = valueAt(i);
        highest = hn::Max(highest, hn::Add(value, load(residuals.riseMask + i)));
        lowest = hn::Min(lowest, hn::Add(value, load(residuals.fallMask + i)));
    }
    return {hn::GetLane(hn::MaxOfLanes(d, highest)), hn::GetLane(hn::MinOfLanes(d, lowest))};
}

template <class Real>
Extremes extremes(const Residuals<Real>& residuals) {
    return extremesOf(residuals, [values = residuals.values.data()](std::size_t i)
                                     HWY_ATTR { return load(values + i); });
}

template <class Real>
Extremes subtractRows(const Residuals<Real>& residuals, const Real* rowA, double weightA, const Real* rowB,
                      double weightB) {
    return extremesOf(residuals, [=, values = residuals.values.data()](std::size_t i) HWY_ATTR {
        const auto change =
            hn::Add(hn::Mul(load(rowA + i), all<Real>(weightA)), hn::Mul(load(rowB + i), all<Real>(weightB)));
        const auto value = hn::Sub(load(values + i), change);
        hn::StoreU(value, Reals<Real>(), values + i);
        return value;
    });
}

template <class Real>
std::size_t firstReaching(std::span<const Real> values, const Real* mask, double sign, double threshold) {
    constexpr Reals<Real> d;
    for (std::size_t i = 0; i < values.size(); i += hn::Lanes(d)) {
        const auto value = hn::Sub(hn::Mul(load(&values[i]), all<Real>(sign)), hn::Abs(load(mask + i)));
        const auto reached = hn::Ge(value, all<Real>(threshold));
        if (!hn::AllFalse(d, reached)) {
            return i + static_cast<std::size_t>(hn::FindFirstTrue(d, reached));
        }
    }
    return values.size();
}

template <class Real>
double pairGains(const Residuals<Real>& given, const Real* diagonal, const PairStart<Real>& start,
                 Real* gains) {
    // These copies cannot change with a store, so they stay in registers.
    const Residuals<Real> residuals = given;
    const PairStart<Real> first = start;
    constexpr Reals<Real> d;
    auto best = hn::Zero(d);
    for (std::size_t i = 0; i < residuals.values.size(); i += hn::Lanes(d)) {
        const auto partner = hn::Add(load(&residuals.values[i]), load(residuals.fallMask + i));
        const auto slope = hn::Max(hn::Sub(all<Real>(first.residual), partner), hn::Zero(d));
        const auto diagonals = hn::Add(load(diagonal + i), all<Real>(first.diagonal));
        const auto curvature = hn::Max(hn::Sub(diagonals, hn::Mul(load(first.row + i), all<Real>(2))),
                                       all<Real>(first.curvatureFloor));
        const auto gain = hn::Div(hn::Mul(slope, slope), curvature);
        hn::StoreU(gain, d, gains + i);
        best = hn::Max(best, gain);
    }
    return hn::GetLane(hn::MaxOfLanes(d, best));
}

/// Highway exports only plain functions, so one of those hands out the templates' instances.
template <class Real>
ResidualLoops<Real> loopsFor() {
    return {extremes<Real>, subtractRows<Real>, firstReaching<Real>, pairGains<Real>};
}

std::pair<ResidualLoops<double>, ResidualLoops<float>> loops() {
    return {loopsFor<double>(), loopsFor<float>()};
}

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(loops);

template <class Real>
ResidualLoops<Real> residualLoops() {
    return std::get<ResidualLoops<Real>>(HWY_DYNAMIC_DISPATCH(loops)());
}

template ResidualLoops<double> residualLoops();
template ResidualLoops<float> residualLoops();

} // namespace kernelscope::simd
#endif
