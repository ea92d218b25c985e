#include "core/kernels/kernel_matrix.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <numeric>

namespace kernelscope {
namespace {

class PointMatrix final : public KernelMatrix {
public:
    PointMatrix(KernelPointer kernel, std::span<const Vec2> points)
        : kernel_(std::move(kernel)), points_(points), plain_(points.size() <= reproducibleSize) {
        std::vector<double> diagonal(points.size());
        std::vector<double> sizes(points.size());
        for (std::size_t i = 0; i < points.size(); ++i) {
            diagonal[i] = (*kernel_)(points[i], points[i]);
            sizes[i] = kernel_->size(points[i]);
        }
        setDiagonal(std::move(diagonal), std::move(sizes));
    }

    PointMatrix(const PointMatrix& whole, std::span<const std::size_t> indices)
        : kernel_(whole.kernel_), plain_(whole.plain_) {
        std::vector<Vec2> points(indices.size());
        std::ranges::transform(indices, points.begin(), [&whole](std::size_t i) { return whole.points_[i]; });
        points_ = PointColumns(points);
        copyDiagonal(whole, indices);
    }

    std::size_t rankBound() const override {
        const std::size_t features = featureMap(*kernel_).size() + 2 * kernel_->traits().waves.size();
        return features == 0 ? size() : features;
    }

    double at(std::size_t i, std::size_t j) const override { return (*kernel_)(points_[i], points_[j]); }

    void row(std::size_t i, Precision precision, simd::Row out) const override {
        if (!plain_) {
            kernel_->row(points_[i], points_, precision, out);
            return;
        }
        for (std::size_t j = 0; j < out.size(); ++j) {
            out[j] = j < size() ? at(i, j) : 0;
        }
    }

    bool floatRow(std::size_t i, std::span<float> out) const override {
        return !plain_ && kernel_->floatRow(points_[i], points_, out);
    }

    std::shared_ptr<const KernelMatrix> subset(std::span<const std::size_t> indices) const override {
        return std::make_shared<PointMatrix>(*this, indices);
    }

    std::vector<double> times(std::span<const double> coef, Precision precision,
                              const Monitor& monitor) const override {
        if (plain_) {
            return timesAccurately(coef);
        }
        const std::vector<Feature> features = featureMap(*kernel_);
        return features.empty() ? timesByRows(coef, precision, monitor) : timesByFeatures(coef, features);
    }

private:
    std::vector<double> timesAccurately(std::span<const double> coef) const {
        std::vector<double> result(size());
        for (std::size_t i = 0; i < size(); ++i) {
            AccurateSum sum;
            for (std::size_t j = 0; j < size(); ++j) {
                if (coef[j] != 0) {
                    sum.add(coef[j], at(i, j));
                }
            }
            result[i] = sum.value();
        }
        return result;
    }

    // K·coef = Φ(Φᵀcoef) costs one pass over the points.
    std::vector<double> timesByFeatures(std::span<const double> coef,
                                        std::span<const Feature> features) const {
        const std::vector<AccurateSum> sums = moments(features, points_, coef);
        Polynomial2 polynomial(features.front().monomial.degree());
        for (std::size_t k = 0; k < features.size(); ++k) {
            polynomial[features[k].monomial] = features[k].weight * sums[k].value();
        }
        std::vector<double> result(size());
        for (std::size_t i = 0; i < size(); ++i) {
            result[i] = polynomial(points_[i]);
        }
        return result;
    }

    std::vector<double> timesByRows(std::span<const double> coef, Precision precision,
                                    const Monitor& monitor) const {
        std::vector<Term> terms;
        for (std::size_t j = 0; j < size(); ++j) {
            if (coef[j] != 0) {
                terms.push_back({points_[j], coef[j]});
            }
        }
        const auto add = [&](std::size_t first, std::size_t end, simd::Row sum) {
            constexpr std::size_t block = 32;
            for (std::size_t start = first; start < end; start += block) {
                monitor.throwIfCancelled();
                kernel_->addTerms(std::span(terms).subspan(start, std::min(block, end - start)), points_,
                                  precision, sum);
            }
        };
        const std::size_t work = terms.size() * size() / (precision == Precision::Rough ? 2 : 1);
        std::vector<double> result = sumOnAllCores(terms.size(), paddedSize(), work, add);
        result.resize(size());
        return result;
    }

    KernelPointer kernel_;
    PointColumns points_;
    bool plain_;
};

class DoubledMatrix final : public KernelMatrix {
public:
    explicit DoubledMatrix(std::shared_ptr<const KernelMatrix> half) : half_(std::move(half)) {
        std::vector<std::size_t> twice(2 * half_->size());
        std::iota(twice.begin(), twice.end(), 0);
        copyDiagonal(*half_, folded(twice));
    }

    std::size_t rankBound() const override { return half_->rankBound(); }

    double at(std::size_t i, std::size_t j) const override { return half_->at(fold(i), fold(j)); }

    void row(std::size_t i, Precision precision, simd::Row out) const override {
        half_->row(fold(i), precision, out.first(half_->paddedSize()));
        repeatHalf(out);
    }

    bool floatRow(std::size_t i, std::span<float> out) const override {
        const bool isFaster = half_->floatRow(fold(i), out.first(half_->paddedSize()));
        repeatHalf(out);
        return isFaster;
    }

    std::shared_ptr<const KernelMatrix> subset(std::span<const std::size_t> indices) const override {
        return half_->subset(folded(indices));
    }

    std::vector<double> times(std::span<const double> coef, Precision precision,
                              const Monitor& monitor) const override {
        const std::size_t n = half_->size();
        std::vector<double> sums(n);
        std::ranges::transform(coef.first(n), coef.subspan(n), sums.begin(), std::plus());
        std::vector<double> result = half_->times(sums, precision, monitor);
        result.resize(2 * n);
        std::ranges::copy(std::span(result).first(n), std::span(result).subspan(n).begin());
        return result;
    }

private:
    template <class Real>
    void repeatHalf(std::span<Real> row) const {
        std::ranges::copy(row.first(half_->size()), row.subspan(half_->size()).begin());
        std::ranges::fill(row.subspan(size()), 0);
    }

    std::size_t fold(std::size_t i) const { return i < half_->size() ? i : i - half_->size(); }

    std::vector<std::size_t> folded(std::span<const std::size_t> indices) const {
        std::vector<std::size_t> result(indices.size());
        std::ranges::transform(indices, result.begin(), [this](std::size_t i) { return fold(i); });
        return result;
    }

    std::shared_ptr<const KernelMatrix> half_;
};

} // namespace

void KernelMatrix::setDiagonal(std::vector<double> diagonal, std::vector<double> sizes) {
    sizes_ = std::move(sizes);
    diagonal_ = std::move(diagonal);
    diagonal_.resize(simd::padded(sizes_.size()));
}

void KernelMatrix::copyDiagonal(const KernelMatrix& whole, std::span<const std::size_t> indices) {
    diagonal_.resize(simd::padded(indices.size()));
    sizes_.resize(indices.size());
    for (std::size_t k = 0; k < indices.size(); ++k) {
        diagonal_[k] = whole.diagonal_[indices[k]];
        sizes_[k] = whole.sizes_[indices[k]];
    }
}

std::shared_ptr<const KernelMatrix> kernelMatrix(KernelPointer kernel, std::span<const Vec2> points) {
    return std::make_shared<PointMatrix>(std::move(kernel), points);
}

std::shared_ptr<const KernelMatrix> doubled(std::shared_ptr<const KernelMatrix> matrix) {
    return std::make_shared<DoubledMatrix>(std::move(matrix));
}

} // namespace kernelscope
