#include "core/base/numerics.h"
#include "core/kernels/item_matrix.h"

namespace kernelscope {

namespace {

/// The closure rules of `combined_functions.cpp`, on matrices.
class CombinedMatrix final : public ItemMatrix {
public:
    CombinedMatrix(Kernel::Kind kind, std::vector<ItemMatrixPointer> operands, double constant,
                   std::size_t count)
        : kind_(kind), operands_(std::move(operands)), constant_(constant) {
        std::vector<double> diagonal(count);
        std::vector<double> sizes(count);
        for (std::size_t i = 0; i < count; ++i) {
            scales_.push_back(kind == Kernel::Kind::Normalize ? scaleFor(operands_.front()->diagonal()[i])
                                                              : 1);
            diagonal[i] = joined([i](const ItemMatrix& operand) { return operand.diagonal()[i]; }) *
                          (scales_[i] * scales_[i]);
            sizes[i] = sizeOf(i) * scales_[i];
        }
        setDiagonal(std::move(diagonal), std::move(sizes));
    }

    std::size_t rankBound() const override {
        std::size_t bound = operands_.empty() || kind_ == Kernel::Kind::Product ? 1 : 0;
        for (const ItemMatrixPointer& operand : operands_) {
            bound = std::min(size(), kind_ == Kernel::Kind::Product ? bound * operand->rankBound()
                                                                    : bound + operand->rankBound());
        }
        return kind_ == Kernel::Kind::Exp ? size() : bound;
    }

    double at(std::size_t i, std::size_t j) const override {
        return joined([i, j](const ItemMatrix& operand) { return operand.at(i, j); }) *
               (scales_[i] * scales_[j]);
    }

    void row(std::size_t i, Precision precision, simd::Row out) const override {
        const auto rowOf = [&](const ItemMatrix& operand) {
            std::vector<double> values(paddedSize());
            operand.row(i, precision, values);
            return values;
        };
        joinRows(rowOf, scales_[i], out.first(size()));
        std::ranges::fill(out.subspan(size()), 0);
    }

    std::vector<double> against(const ItemPointer& x) const override {
        std::vector<double> values(size());
        joinRows([&x](const ItemMatrix& operand) { return operand.against(x); }, scaleOf(x), values);
        return values;
    }

    double own(const ItemPointer& x) const override {
        return joined([&x](const ItemMatrix& operand) { return operand.own(x); }) * wholePower(scaleOf(x), 2);
    }

    ItemMatrixPointer among(std::span<const std::size_t> indices) const override {
        std::vector<ItemMatrixPointer> parts(operands_.size());
        std::ranges::transform(operands_, parts.begin(),
                               [indices](const auto& operand) { return operand->among(indices); });
        return combinedMatrix(kind_, std::move(parts), constant_, indices.size());
    }

    bool isSemidefinite(const Monitor& monitor) const override {
        return std::ranges::all_of(
            operands_, [&monitor](const auto& operand) { return operand->isSemidefinite(monitor); });
    }

    std::size_t freshRows() const override {
        std::size_t most = 0;
        for (const ItemMatrixPointer& operand : operands_) {
            most = std::max(most, operand->freshRows());
        }
        return most;
    }

private:
    // Not a number where k(x, x) is negative or has overflowed, so that the caller sees it.
    static double scaleFor(double own) {
        if (own == 0) {
            return 0;
        }
        return std::isfinite(own) ? 1 / std::sqrt(own) : std::nan("");
    }

    double scaleOf(const ItemPointer& x) const {
        return kind_ == Kernel::Kind::Normalize ? scaleFor(operands_.front()->own(x)) : 1;
    }
    double start() const { return kind_ == Kernel::Kind::Product ? 1 : constant_; }

    double folded(double sofar, double value) const {
        if (kind_ == Kernel::Kind::Exp) {
            return std::exp(value);
        }
        return kind_ == Kernel::Kind::Product ? sofar * value : sofar + value;
    }

    /// One entry from those of the operands, before any normalising.
    template <class EntryOf>
    double joined(const EntryOf& entryOf) const {
        double value = start();
        for (const ItemMatrixPointer& operand : operands_) {
            value = folded(value, entryOf(*operand));
        }
        return value;
    }

    template <class RowOf>
    void joinRows(const RowOf& rowOf, double scale, std::span<double> out) const {
        std::ranges::fill(out, start());
        for (const ItemMatrixPointer& operand : operands_) {
            std::ranges::transform(out, rowOf(*operand), out.begin(),
                                   [this](double sofar, double value) { return folded(sofar, value); });
        }
        if (kind_ == Kernel::Kind::Normalize) {
            std::ranges::transform(out, scales_, out.begin(),
                                   [scale](double value, double other) { return value * (scale * other); });
        }
    }

    // The squares of the sizes follow the same rules as the entries.
    double sizeOf(std::size_t i) const {
        return std::sqrt(
            joined([i](const ItemMatrix& operand) { return wholePower(operand.sizes()[i], 2); }));
    }

    Kernel::Kind kind_;
    std::vector<ItemMatrixPointer> operands_;
    double constant_;
    std::vector<double> scales_; ///< 1/√k(x, x) under normalize, and otherwise 1
};

} // namespace

ItemMatrixPointer combinedMatrix(Kernel::Kind kind, std::vector<ItemMatrixPointer> operands, double constant,
                                 std::size_t size) {
    const std::size_t count = operands.empty() ? size : operands.front()->size();
    return std::make_shared<CombinedMatrix>(kind, std::move(operands), constant, count);
}

} // namespace kernelscope
