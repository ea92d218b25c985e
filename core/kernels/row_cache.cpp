#include "core/kernels/row_cache.h"

#include <algorithm>
#include <cassert>

namespace kernelscope {

template <class Real>
void RowCache<Real>::reset(const KernelMatrix& matrix, Precision precision, std::size_t capacity) {
    matrix_ = &matrix;
    precision_ = precision;
    const std::size_t length = std::max<std::size_t>(matrix.paddedSize(), 1);
    const std::size_t count = std::min(matrix.size(), std::max(capacity / length, 4 * guaranteedRows));
    if (count * length > allocated_) {
        allocated_ = count * length;
        values_.reset(simd::LineAllocator<Real>().allocate(allocated_));
    }
    slotOf_.assign(matrix.size(), none);
    slots_.assign(count, {});
    hand_ = 0;
}

template <class Real>
const Real* RowCache<Real>::row(std::size_t index) {
    const std::size_t length = matrix_->paddedSize();
    std::uint32_t& slot = slotOf_[index];
    if (slot == none) {
        slot = vacate();
        slots_[slot].owner = static_cast<std::uint32_t>(index);
        const std::span<Real> out(values_.get() + slot * length, length);
        if constexpr (std::is_same_v<Real, float>) {
            [[maybe_unused]] const bool isFilled = matrix_->floatRow(index, out);
            assert(isFilled);
        } else {
            matrix_->row(index, precision_, out);
        }
    }
    slots_[slot].lastUse = ++uses_;
    return values_.get() + slot * length;
}

// The next slot in turn that has rested while half as many rows were asked for as there are slots.
template <class Real>
std::uint32_t RowCache<Real>::vacate() {
    for (;; hand_ = (hand_ + 1) % slots_.size()) {
        const Slot& slot = slots_[hand_];
        if (slot.owner == none) {
            break;
        }
        if (uses_ - slot.lastUse >= slots_.size() / 2 && slots_.back().owner != none) {
            slotOf_[slot.owner] = none;
            break;
        }
    }
    return static_cast<std::uint32_t>(hand_);
}

template class RowCache<double>;
template class RowCache<float>;

} // namespace kernelscope
