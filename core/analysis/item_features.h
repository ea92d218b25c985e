#pragma once

#include "core/kernels/item_kernel.h"
#include "core/learners/run.h"

#include <unordered_map>

namespace kernelscope {

/// The features of a kernel on strings or graphs, written out to explain its values.
class ItemFeatures {
public:
    /// A feature's value in each of two vectors.
    struct Term {
        std::string name;
        double first = 0;
        double second = 0;
    };

    struct Entry {
        std::string name;
        double value = 0;
        double magnitude = 0; ///< of the terms that were added up, by which round-off is told from a weight
    };
    /// A vector of feature space, by feature.
    using Vector = std::unordered_map<std::uint64_t, Entry>;

    /// A dot product of an item's φ with a vector, taken apart.
    struct Product {
        std::vector<Term> terms; ///< those that are not 0, the largest first
        std::vector<double>
            shares; ///< of each letter or node. An occurrence's share is split evenly among its parts
    };

    ItemFeatures(const Kernel& kernel, const Dataset& data);

    /// φ(x) as occurrences. Nothing if there are too many to list, or for `exp` or a product of two kernels.
    std::optional<std::vector<Occurrence>> of(const Item& x) const;
    /// w = Σ coefᵢφ(xᵢ). Nothing as above.
    std::optional<Vector> weights(const Weights& weights, const Monitor& monitor) const;

    static void add(Vector& vector, const std::vector<Occurrence>& occurrences, double factor);
    static Product product(const Item& x, const std::vector<Occurrence>& occurrences, const Vector& vector);

private:
    Kernel::Kind kind_;
    double constant_;
    ItemKernelPointer base_;
    std::vector<ItemFeatures> operands_;
};

} // namespace kernelscope
