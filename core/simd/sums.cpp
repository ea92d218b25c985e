#include "core/simd/simd.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/sums.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kernelscope::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Capped so that two vectors divide the padding.
using Doubles = hn::CappedTag<double, 8>;
constexpr Doubles d;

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

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(dot);
HWY_EXPORT(addToFourRows);
HWY_EXPORT(addRows);

Sum dot(std::span<const double> a, const double* b) {
    return HWY_DYNAMIC_DISPATCH(dot)(a, b);
}

void addToFourRows(std::span<const SharedRow> rows, std::array<double*, 4> out, std::size_t length) {
    HWY_DYNAMIC_DISPATCH(addToFourRows)(rows, out, length);
}

void addRows(std::span<const double* const> rows, const double* weights, Row out) {
    HWY_DYNAMIC_DISPATCH(addRows)(rows, weights, out);
}

} // namespace kernelscope::simd
#endif
