#include "core/kernels/point_columns.h"

#include "core/base/numerics.h"

#include <algorithm>

namespace kernelscope {

PointColumns::PointColumns(std::span<const Vec2> points)
    : size_(points.size()), x1_(simd::padded(size_)), x2_(x1_.size()), rough1_(x1_.size()),
      rough2_(x1_.size()) {
    const Box box = boundingBox(points);
    centre_ = box.centre;
    radius_ = std::max({box.half.x1, box.half.x2, leastDivisor});
    const double scale = 1 / radius_;
    for (std::size_t i = 0; i < x1_.size(); ++i) {
        const Vec2 x = points[std::min(i, size_ - 1)];
        x1_[i] = x.x1;
        x2_[i] = x.x2;
        rough1_[i] = static_cast<float>(scale * (x.x1 - centre_.x1));
        rough2_[i] = static_cast<float>(scale * (x.x2 - centre_.x2));
    }
}

simd::Coordinates<float> PointColumns::roughlyFrom(Vec2 x) const {
    const Vec2 scaled = (1 / radius_) * (x - centre_);
    return {rough1_.data(), rough2_.data(), static_cast<float>(scaled.x1), static_cast<float>(scaled.x2)};
}

} // namespace kernelscope
