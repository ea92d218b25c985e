#pragma once

#include "core/kernels/feature_map.h"

#include <optional>

namespace kernelscope {

/// A φ of finitely many real coordinates, with k(x, z) = φ(x)·φ(z): a polynomial kernel's monomials, or the
/// Fourier kernel's cosines and sines. Empty for any other kernel, an indefinite polynomial included.
class RealFeatures {
public:
    explicit RealFeatures(const KernelFunction& kernel);

    std::size_t size() const { return monomials_.size() + 2 * waves_.size(); }
    bool empty() const { return size() == 0; }
    double operator()(std::size_t index, Vec2 x) const;
    std::vector<double> at(Vec2 x) const;
    Formula name(std::size_t index) const;
    std::vector<Formula> names() const;
    /// False for a monomial with x₂ in it, which is 0 for points that have one feature.
    bool needsOnlyX1(std::size_t index) const {
        return !waves_.empty() || monomials_[index].monomial.power2 == 0;
    }
    /// Where this monomial is among the features.
    std::optional<std::size_t> find(Monomial monomial) const;

private:
    std::vector<Feature> monomials_;
    std::vector<Vec2> waves_;
};

} // namespace kernelscope
