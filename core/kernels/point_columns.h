#pragma once

#include "core/base/vec2.h"
#include "core/simd/simd.h"

#include <span>
#include <vector>

namespace kernelscope {

/// Points as separate, padded arrays of x₁ and x₂, for rows of kernel values. The padding repeats a point.
class PointColumns {
public:
    PointColumns() = default;
    explicit PointColumns(std::span<const Vec2> points);

    std::size_t size() const { return size_; }
    std::size_t paddedSize() const { return x1_.size(); }
    Vec2 operator[](std::size_t index) const { return {x1_[index], x2_[index]}; }
    simd::Coordinates<double> from(Vec2 x) const { return {x1_.data(), x2_.data(), x.x1, x.x2}; }

    /// The same in single precision, centred and in units of `radius()`.
    simd::Coordinates<float> roughlyFrom(Vec2 x) const;
    double radius() const { return radius_; }

private:
    std::size_t size_ = 0;
    simd::Array<double> x1_;
    simd::Array<double> x2_;
    simd::Array<float> rough1_;
    simd::Array<float> rough2_;
    Vec2 centre_;
    double radius_ = 1;
};

} // namespace kernelscope
