#include "core/kernels/item_functions.h"

#include <numeric>

namespace kernelscope {

namespace {

class VectorColumns final : public ItemColumns {
public:
    VectorColumns(const KernelFunction& plane, Items items) : plane_(plane) {
        const std::size_t features = items.empty() ? 0 : items.front()->vector().size();
        entries_.resize(simd::padded(items.size()) * features);
        for (std::size_t j = 0; j < items.size(); ++j) {
            const std::size_t place = j % simd::vectorsInABlock;
            const std::vector<double>& z = items[j]->vector();
            for (std::size_t k = 0; k < features; ++k) {
                entries_[(j - place) * features + k * simd::vectorsInABlock + place] = z[k];
            }
        }
    }

    void row(const Item& x, std::span<double> out, const Monitor& /*monitor*/) const override {
        thread_local std::vector<double> sums;
        sums.resize(simd::padded(out.size()));
        (plane_.traits().radial ? simd::squaredDistances : simd::dotProducts)({entries_.data(), x.vector()},
                                                                              sums);
        std::copy_n(sums.begin(), out.size(), out.begin());
        plane_.applyProfile(out);
    }

private:
    const KernelFunction& plane_;
    simd::Array<double> entries_;
};

class VectorKernel final : public ItemKernel {
public:
    explicit VectorKernel(KernelPointer plane) : plane_(std::move(plane)) {}

    std::unique_ptr<const ItemColumns> columns(Items items) const override {
        return std::make_unique<VectorColumns>(*plane_, items);
    }
    double own(const ItemPointer& x, const Monitor& /*monitor*/) const override {
        double value = plane_->traits().radial ? 0 : squaredLength(*x);
        plane_->applyProfile({&value, 1});
        return value;
    }
    double size(const Item& x, double /*ownValue*/) const override {
        return plane_->size({std::sqrt(squaredLength(x)), 0});
    }

private:
    static double squaredLength(const Item& x) {
        return std::inner_product(x.vector().begin(), x.vector().end(), x.vector().begin(), 0.0);
    }

    KernelPointer plane_;
};

} // namespace

ItemKernelPointer vectorKernel(KernelPointer plane) {
    return std::make_shared<VectorKernel>(std::move(plane));
}

} // namespace kernelscope
