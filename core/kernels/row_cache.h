#pragma once

#include "core/kernels/kernel_matrix.h"

#include <cstdint>

namespace kernelscope {

/// Recently used rows of a kernel matrix, in bounded memory.
template <class Real>
class RowCache {
public:
    /// A row stays valid while this many further rows are asked for.
    static constexpr std::size_t guaranteedRows = 4;

    /// Forgets all rows, and keeps up to `capacity` values from now on. The matrix must outlive its use here.
    void reset(const KernelMatrix& matrix, Precision precision, std::size_t capacity);
    const Real* row(std::size_t index);

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Slot {
        std::uint32_t owner = none;
        std::size_t lastUse = 0;
    };

    struct Release {
        void operator()(Real* values) const { simd::LineAllocator<Real>().deallocate(values, 0); }
    };

    std::uint32_t vacate();

    const KernelMatrix* matrix_ = nullptr;
    Precision precision_ = Precision::Double;
    // Not a vector: pages that no row has used yet must stay untouched.
    std::unique_ptr<Real, Release> values_;
    std::size_t allocated_ = 0;
    std::vector<std::uint32_t> slotOf_;
    std::vector<Slot> slots_;
    std::size_t hand_ = 0;
    std::size_t uses_ = 0;
};

} // namespace kernelscope
