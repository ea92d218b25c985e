#pragma once

#include "core/model/decision_function.h"
#include "core/model/training_set.h"

namespace kernelscope {

/// f(x) is the mean label of the k points whose images are nearest to φ(x). Of points that are equally far,
/// up to round-off, the earliest count.
class NearestNeighbours final : public DecisionFunction {
public:
    /// The set has at least k points, and its kernel is positive semidefinite.
    NearestNeighbours(SetPointer set, std::size_t k);

    double operator()(Vec2 x) const override { return meanLabel(set_->input(x), everyone_); }
    Detail detail() const override;
    std::vector<double> onGrid(const Grid& grid, const Monitor& monitor) const override;
    bool isConstant() const override { return k_ == set_->size(); }

    /// The nearest first.
    std::vector<std::size_t> neighboursOf(Vec2 x) const;
    /// ‖φ(x) − φ(xᵢ)‖² = k(x, x) − 2k(x, xᵢ) + k(xᵢ, xᵢ)
    double squaredDistance(Vec2 x, std::size_t point) const;

private:
    using Candidates = std::span<const std::size_t>;
    /// Some rows and columns of a grid. The ends are excluded.
    struct Block {
        std::size_t left;
        std::size_t top;
        std::size_t right;
        std::size_t bottom;
    };

    /// A number for each candidate that orders them as their distance does. It lasts until the thread's next
    /// call.
    std::span<const double> remoteness(Vec2 x, Candidates candidates) const;
    double kthLeast(std::span<const double> values) const;
    template <class Visitor>
    void forEachNeighbour(Vec2 x, Candidates candidates, Visitor visit) const;
    double meanLabel(Vec2 x, Candidates candidates) const;
    void fill(const Grid& grid, Block block, Candidates candidates, std::span<double> values) const;

    SetPointer set_;
    std::size_t k_;
    /// The kernel keeps the order of distances in the plane. Those tell points apart that are too far for a
    /// Gaussian's values to differ.
    bool keepsOrder_;
    PointColumns places_;
    std::vector<std::size_t> everyone_;
};

} // namespace kernelscope
