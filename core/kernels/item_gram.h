#pragma once

#include "core/kernels/item_kernel.h"

#include <atomic>
#include <mutex>
#include <unordered_map>

namespace kernelscope {

/// The values of one catalog kernel among some items, all in memory.
///
/// Matrices that are still in use lend each other their values. So a fold, a pair of classes or another C
/// costs no kernel value, and an edit of one item costs one row. The values are the same however they were
/// come by.
class ItemGram {
public:
    using Pointer = std::shared_ptr<const ItemGram>;

    /// A matrix that has these items, and perhaps more. Kernels with the same `name` must have the same
    /// values. Throws InputError if the work is past the limit.
    static Pointer covering(Items items, const std::string& name, const ItemKernelPointer& kernel,
                            Monitor& monitor);

    ItemGram(Items items, std::string name, ItemKernelPointer kernel);

    std::size_t size() const { return items_.size(); }
    /// Items are told apart by their address.
    std::optional<std::size_t> indexOf(const Item& item) const;
    const double* row(std::size_t index) const;
    /// The rows for which the kernel was asked, in place of another matrix.
    std::size_t freshRows() const { return freshRows_; }
    /// Whether no eigenvalue is negative by more than round-off, among the items with these indices.
    bool isSemidefinite(std::span<const std::size_t> indices, const Monitor& monitor) const;

private:
    /// The live matrix of this name that has most of the items, and how many it has.
    static std::pair<Pointer, std::size_t> bestLender(Items items, const std::string& name);
    /// Copies what the lender knows, and returns the indices of the other items.
    std::vector<std::size_t> borrow(const ItemGram* lender);
    void compute(const std::vector<std::size_t>& fresh, Monitor& monitor);
    void mirror(const std::vector<std::size_t>& fresh);
    bool hasCholeskyFactor(std::span<const std::size_t> indices, const Monitor& monitor) const;

    struct Release {
        void operator()(double* values) const { ::operator delete(values); }
    };

    std::vector<ItemPointer> items_;
    std::string name_;
    ItemKernelPointer kernel_;
    std::unordered_map<const Item*, std::size_t> indices_;
    // Not a vector: pages that no row has used yet must stay untouched.
    std::unique_ptr<double, Release> values_;
    std::size_t freshRows_ = 0;
    /// Among many vectors, a row is found only when it is first asked for. Otherwise these are empty.
    std::unique_ptr<const ItemColumns> onDemand_;
    mutable std::vector<std::once_flag> rowsFound_;
    mutable std::atomic<bool> isKnownSemidefinite_ = false;
};

} // namespace kernelscope
