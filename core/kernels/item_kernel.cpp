#include "core/kernels/item_kernel.h"

namespace kernelscope {

namespace {

class PairwiseColumns final : public ItemColumns {
public:
    PairwiseColumns(const PairwiseKernel& kernel, Items items)
        : kernel_(kernel), items_(items.begin(), items.end()) {}

    void row(const Item& x, std::span<double> out, const Monitor& monitor) const override {
        for (std::size_t j = 0; j < out.size(); ++j) {
            out[j] = kernel_.between(x, *items_[j], monitor);
        }
    }

private:
    const PairwiseKernel& kernel_;
    std::vector<ItemPointer> items_;
};

} // namespace

double ItemKernel::own(const ItemPointer& x, const Monitor& monitor) const {
    double value = 0;
    columns({&x, 1})->row(*x, {&value, 1}, monitor);
    return value;
}

std::unique_ptr<const ItemColumns> PairwiseKernel::columns(Items items) const {
    return std::make_unique<PairwiseColumns>(*this, items);
}

} // namespace kernelscope
