#include "core/simd/simd.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/vector_rows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kernelscope::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Capped so that four vectors divide a block.
using Doubles = hn::CappedTag<double, 4>;
constexpr Doubles d;

template <bool IsDistance>
HWY_INLINE hn::Vec<Doubles> withTerm(hn::Vec<Doubles> sum, hn::Vec<Doubles> own, const double* others) {
    const auto other = hn::LoadU(d, others);
    const auto gap = hn::Sub(own, other);
    return hn::Add(sum, IsDistance ? hn::Mul(gap, gap) : hn::Mul(own, other));
}

// Each lane adds its terms in the order of the features. Four sums at a time keep the adder busy.
template <bool IsDistance>
HWY_INLINE void sumOverFeatures(const VectorBlocks& vectors, Row out) {
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t i = 0; i < out.size(); i += 4 * lanes) {
        const std::size_t place = i % vectorsInABlock;
        const double* entries = vectors.entries + (i - place) * vectors.from.size() + place;
        auto first = hn::Zero(d);
        auto second = first;
        auto third = first;
        auto fourth = first;
        for (const double entry : vectors.from) {
            const auto own = hn::Set(d, entry);
            first = withTerm<IsDistance>(first, own, entries);
            second = withTerm<IsDistance>(second, own, entries + lanes);
            third = withTerm<IsDistance>(third, own, entries + 2 * lanes);
            fourth = withTerm<IsDistance>(fourth, own, entries + 3 * lanes);
            entries += vectorsInABlock;
        }
        hn::StoreU(first, d, &out[i]);
        hn::StoreU(second, d, &out[i + lanes]);
        hn::StoreU(third, d, &out[i + 2 * lanes]);
        hn::StoreU(fourth, d, &out[i + 3 * lanes]);
    }
}

void dotProducts(const VectorBlocks& vectors, Row out) {
    sumOverFeatures<false>(vectors, out);
}

void squaredDistances(const VectorBlocks& vectors, Row out) {
    sumOverFeatures<true>(vectors, out);
}

} // namespace kernelscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kernelscope::simd {

HWY_EXPORT(dotProducts);
HWY_EXPORT(squaredDistances);

void dotProducts(const VectorBlocks& vectors, Row out) {
    HWY_DYNAMIC_DISPATCH(dotProducts)(vectors, out);
}

void squaredDistances(const VectorBlocks& vectors, Row out) {
    HWY_DYNAMIC_DISPATCH(squaredDistances)(vectors, out);
}

} // namespace kernelscope::simd
#endif
