#include "core/base/numerics.h"
#include "core/kernels/item_functions.h"

namespace kernelscope {

namespace {

class PrecomputedKernel final : public PairwiseKernel {
public:
    double between(const Item& x, const Item& z, const Monitor& /*monitor*/) const override {
        if (const std::optional<std::size_t> column = z.gramRow().column) {
            return x.gramRow().values[*column];
        }
        const std::optional<std::size_t> column = x.gramRow().column;
        return column ? z.gramRow().values[*column] : std::nan("");
    }

    // The matrix may be indefinite, and then its diagonal bounds nothing.
    double size(const Item& x, double /*ownValue*/) const override {
        return std::sqrt(largestAbsolute(x.gramRow().values));
    }
};

} // namespace

ItemKernelPointer precomputedKernel() {
    return std::make_shared<PrecomputedKernel>();
}

} // namespace kernelscope
