#pragma once

#include "core/kernels/item_kernel.h"

namespace kernelscope {

/// Features are told apart by a 64-bit hash of what they consist of. This adds one more part to such a hash,
/// with the finishing steps of SplitMix64.
inline std::uint64_t hashed(std::uint64_t sofar, std::uint64_t part) {
    std::uint64_t bits = (sofar ^ part) + 0x9E3779B97F4A7C15U + (part << 32U);
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// A kernel that counts features: k(x, z) = Σ weight·count(x)·count(z). All three are whole numbers, so the
/// values are exact up to 2⁵³.
class CountingKernel : public ItemKernel {
public:
    struct Count {
        std::uint64_t feature;
        double count = 1;
        double weight = 1; ///< the same wherever the feature occurs
    };

    /// Appends the item's features. One may be listed several times.
    virtual void count(const Item& x, std::vector<Count>& counts) const = 0;
    /// The most entries that `count` appends, found without counting.
    virtual double mostCounts(const Item& x) const = 0;
    /// The parts that are hashed for each of them.
    virtual double partsPerCount() const { return 3; }

    std::unique_ptr<const ItemColumns> columns(Items items) const override;
    double load(const Item& x) const override;
    double seconds(Items items) const override;
};

} // namespace kernelscope
