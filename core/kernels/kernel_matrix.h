#pragma once

#include "core/kernels/feature_map.h"

namespace kernelscope {

/// Kernel values by index. Learners see nothing else of the points.
class KernelMatrix {
public:
    virtual ~KernelMatrix() = default;

    std::size_t size() const { return sizes_.size(); }
    std::size_t paddedSize() const { return diagonal_.size(); }
    /// Kᵢᵢ, padded.
    const std::vector<double>& diagonal() const { return diagonal_; }
    /// sᵢ with |Kᵢⱼ| ≤ sᵢsⱼ.
    const std::vector<double>& sizes() const { return sizes_; }

    virtual std::size_t rankBound() const = 0;
    virtual double at(std::size_t i, std::size_t j) const = 0;
    /// `out` has the padded size.
    virtual void row(std::size_t i, Precision precision, simd::Row out) const = 0;
    /// As `KernelFunction::floatRow`. If one row has a faster way, so have all, and those of every subset.
    virtual bool floatRow(std::size_t /*i*/, std::span<float> /*out*/) const { return false; }
    /// The matrix among these points only.
    virtual std::shared_ptr<const KernelMatrix> subset(std::span<const std::size_t> indices) const = 0;
    /// K·coef, from scratch.
    virtual std::vector<double> times(std::span<const double> coef, Precision precision,
                                      const Monitor& monitor) const = 0;

protected:
    void setDiagonal(std::vector<double> diagonal, std::vector<double> sizes);
    void copyDiagonal(const KernelMatrix& whole, std::span<const std::size_t> indices);

private:
    std::vector<double> diagonal_;
    std::vector<double> sizes_;
};

/// Up to this many points, kernel values come from plain arithmetic, so that the steps are the same
/// everywhere.
inline constexpr std::size_t reproducibleSize = 100;

std::shared_ptr<const KernelMatrix> kernelMatrix(KernelPointer kernel, std::span<const Vec2> points);

/// [K K; K K], for programs with two variables a point. Each value is computed once.
std::shared_ptr<const KernelMatrix> doubled(std::shared_ptr<const KernelMatrix> matrix);

} // namespace kernelscope
