#pragma once

#include "core/base/monitor.h"
#include "core/data/item.h"

#include <functional>
#include <span>

namespace kernelscope {

using Items = std::span<const ItemPointer>;

/// Some items, prepared so that a kernel's values between them and any other item are quick to find. Threads
/// may share it.
class ItemColumns {
public:
    virtual ~ItemColumns() = default;
    /// k(x, zⱼ) for as many of the items as `out` has room for. A value does not depend on which items are
    /// with it.
    virtual void row(const Item& x, std::span<double> out, const Monitor& monitor) const = 0;
};

/// One place in an item where a feature occurs. φ(x) at that feature is the sum of the values of its
/// occurrences.
struct Occurrence {
    std::uint64_t feature = 0;
    std::string name; ///< of the feature, for people
    double value = 1;
    std::vector<std::uint32_t> parts; ///< the letters or the nodes that make it up, by index
};

/// A kernel of the catalog, on items of one kind. The closure rules are applied to its matrices.
class ItemKernel {
public:
    virtual ~ItemKernel() = default;

    /// The kernel must outlive the result.
    virtual std::unique_ptr<const ItemColumns> columns(Items items) const = 0;
    /// k(x, x)
    virtual double own(const ItemPointer& x, const Monitor& monitor) const;
    /// An s with |k(x, z)| ≤ s(x)·s(z), given k(x, x).
    virtual double size(const Item& /*x*/, double ownValue) const { return std::sqrt(ownValue); }
    /// The share of the memory for one `ItemColumns` that this item takes.
    virtual double load(const Item& /*x*/) const { return 0; }
    /// An estimate, from the items alone, of the time for their Gram matrix. It is the same on every machine.
    virtual double seconds(Items /*items*/) const { return 0; }
    /// Throws InputError, naming the item, if the kernel has no value for one.
    virtual void check(Items /*items*/) const {}
    /// Every occurrence of a feature in x. Nothing if φ has no list of features, or there are over `most`.
    virtual std::optional<std::vector<Occurrence>> occurrences(const Item& /*x*/,
                                                               std::size_t /*most*/) const {
        return std::nullopt;
    }
};

using ItemKernelPointer = std::shared_ptr<const ItemKernel>;

/// A kernel whose values are found one pair at a time.
class PairwiseKernel : public ItemKernel {
public:
    std::unique_ptr<const ItemColumns> columns(Items items) const override;
    virtual double between(const Item& x, const Item& z, const Monitor& monitor) const = 0;
};

} // namespace kernelscope
