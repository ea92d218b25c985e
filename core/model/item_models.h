#pragma once

#include "core/kernels/item_matrix.h"
#include "core/model/decision_function.h"

namespace kernelscope {

/// A model of items. It has no value at a place of the plane, and throws InputError if it is asked for one.
class ItemFunction : public DecisionFunction {
public:
    double operator()(Vec2 x) const final;
    Detail detail() const final { return {}; }
};

/// f(x) = Σ coefᵢ k(xᵢ, x) + b
class ItemExpansion final : public ItemFunction {
public:
    ItemExpansion(const ItemMatrix& matrix, std::span<const double> coef, double bias);

    double at(const Point& point) const override;
    bool isConstant() const override { return coef_.empty(); }

private:
    ItemMatrixPointer supportVectors_;
    std::vector<double> coef_;
    double bias_;
};

/// As `NearestNeighbours`: the mean label of the k items whose images are nearest to φ(x).
class NearestItems final : public ItemFunction {
public:
    NearestItems(ItemMatrixPointer matrix, std::vector<double> labels, std::size_t k)
        : matrix_(std::move(matrix)), labels_(std::move(labels)), k_(k) {}

    double at(const Point& point) const override;
    bool isConstant() const override { return k_ == labels_.size(); }
    /// In the order of the items.
    std::vector<std::size_t> neighboursOf(const ItemPointer& x) const;

private:
    ItemMatrixPointer matrix_;
    std::vector<double> labels_;
    std::size_t k_;
};

} // namespace kernelscope
