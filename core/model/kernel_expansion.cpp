#include "core/model/kernel_expansion.h"

#include "core/kernels/functions.h"
#include "core/kernels/kernel_matrix.h"
#include "core/kernels/real_features.h"

#include <algorithm>
#include <array>

namespace kernelscope {

KernelExpansion::KernelExpansion() : kernel_(constantKernel(0)) {}

KernelExpansion::KernelExpansion(KernelPointer kernel, std::span<const Vec2> points,
                                 std::span<const double> coef, double offset, Vec2 origin)
    : kernel_(std::move(kernel)), offset_(offset), origin_(origin), features_(featureMap(*kernel_)) {
    std::vector<Vec2> centres;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (coef[i] != 0) {
            centres.push_back(points[i]);
            terms_.coef.push_back(coef[i]);
            scoreBound_ += std::abs(coef[i]) * kernel_->size(points[i]);
            reach_ = std::max(reach_, length(points[i]));
        }
    }
    terms_.centres = PointColumns(centres);
    terms_.coef.resize(terms_.centres.paddedSize());
    if (features_.empty()) {
        constant_ = vanishesEverywhere();
        level_ = offset_;
        return;
    }
    for (const AccurateSum& sum : moments(features_, terms_.centres, terms_.coef)) {
        moments_.push_back(sum.snappedTightly());
    }
    multiplyOut();
}

void KernelExpansion::setMoments(std::span<const double> exact) {
    std::copy_n(exact.begin(), moments_.size(), moments_.begin());
    hasOwnMoments_ = true;
    multiplyOut();
}

void KernelExpansion::addWeights(Vec2 w) {
    std::vector<AccurateSum> sums = moments(features_, terms_.centres, terms_.coef);
    sums[0].add(w.x1);
    sums[1].add(w.x2);
    setMoments(std::array{sums[0].snapped(), sums[1].snapped()});
}

void KernelExpansion::multiplyOut() {
    Polynomial2 polynomial(features_.front().monomial.degree());
    constant_ = true;
    for (std::size_t k = 0; k < features_.size(); ++k) {
        polynomial[features_[k].monomial] = features_[k].weight * moments_[k];
        constant_ = constant_ && (moments_[k] == 0 || features_[k].monomial.degree() == 0);
    }
    polynomial[{}] = snapToZero(polynomial[{}] + offset_, std::abs(polynomial[{}]) + std::abs(offset_));
    level_ = polynomial[{}];
    polynomial_ = std::move(polynomial);
}

void KernelExpansion::flatten(double level) {
    constant_ = true;
    level_ = level;
    polynomial_.reset();
    for (std::size_t k = 0; k < features_.size(); ++k) {
        moments_[k] = features_[k].monomial.degree() == 0 ? moments_[k] : 0;
    }
}

// For a semidefinite kernel the centres alone would tell. An indefinite one is also tried beside them.
bool KernelExpansion::vanishesEverywhere() const {
    for (std::size_t i = 0; i < centreCount(); ++i) {
        for (const Vec2 shift : {Vec2{}, reach_ * Vec2{0.318, 0.577}}) {
            const simd::Sum sum = kernelSum(terms_.centres[i] + shift);
            if (snapToZero(sum.value, sum.magnitude) != 0) {
                return false;
            }
        }
    }
    return true;
}

simd::Sum KernelExpansion::kernelSum(Vec2 relative) const {
    if (centreCount() <= reproducibleSize / 8) {
        AccurateSum sum;
        for (std::size_t i = 0; i < centreCount(); ++i) {
            sum.add(terms_.coef[i], (*kernel_)(terms_.centres[i], relative));
        }
        return {sum.value(), sum.magnitude()};
    }
    thread_local std::vector<double> row;
    row.resize(terms_.coef.size());
    kernel_->row(relative, terms_.centres, Precision::Double, row);
    return simd::dot(terms_.coef, row.data());
}

double KernelExpansion::operator()(Vec2 x) const {
    x.x2 *= secondAxis_;
    if (constant_) {
        return level_;
    }
    if (polynomial_) {
        // Multiplied out, a high power loses its small values; the kernel sum keeps them.
        const double value = (*polynomial_)(x - origin_);
        if (std::abs(value) > noiseAt(x)) {
            return value;
        }
        if (hasOwnMoments_) {
            return 0;
        }
    }
    const simd::Sum sum = kernelSum(x - origin_);
    return snapToZero(sum.value + offset_, sum.magnitude + std::abs(offset_));
}

std::vector<double> KernelExpansion::onGrid(const Grid& grid, const Monitor& monitor) const {
    if (secondAxis_ == 0 && (grid.rows > 1 || grid.first.x2 != 0)) {
        const std::vector<double> row = onGrid({{grid.first.x1, 0}, grid.step, grid.columns, 1}, monitor);
        std::vector<double> rows;
        for (std::size_t r = 0; r < grid.rows; ++r) {
            rows.insert(rows.end(), row.begin(), row.end());
        }
        return rows;
    }
    Grid relative = grid;
    relative.first = grid.first - origin_;
    std::vector<double> values(grid.rows * grid.stride(), constant_ ? level_ : offset_);
    if (polynomial_) {
        for (std::size_t r = 0; r < grid.rows; ++r) {
            for (std::size_t c = 0; c < grid.columns; ++c) {
                values[r * grid.stride() + c] = (*polynomial_)(relative.node(c, r));
            }
        }
    } else if (!constant_) {
        kernel_->addOnGrid(terms_, 1, relative, values, monitor);
    }
    return values;
}

double KernelExpansion::noiseAt(Vec2 x) const {
    double magnitude = hasOwnMoments_ ? 0 : scoreBound_ * kernel_->size(x - origin_);
    for (std::size_t k = 0; hasOwnMoments_ && k < features_.size(); ++k) {
        magnitude += std::abs(features_[k].weight * moments_[k] * features_[k].monomial(x - origin_));
    }
    return 2 * roundOff(magnitude + std::abs(offset_));
}

Detail KernelExpansion::detail() const {
    Detail detail{kernel_->detail(reach_),
                  kernel_->traits().separable ? 0 : static_cast<double>(centreCount()), !features_.empty()};
    for (std::size_t i = 0; kernel_->traits().kinked && i < centreCount(); ++i) {
        detail.corners.push_back(centre(i));
    }
    return detail;
}

double KernelExpansion::bias() const {
    AccurateSum sum;
    sum.add(offset_);
    for (std::size_t k = 0; k < features_.size(); ++k) {
        if (features_[k].monomial.degree() == 1) {
            sum.add(-features_[k].weight * moments_[k], features_[k].monomial(origin_));
        }
    }
    return sum.snapped();
}

std::vector<double> KernelExpansion::weights() const {
    const RealFeatures real(*kernel_);
    std::vector<double> w(real.size());
    for (std::size_t k = 0; k < w.size(); ++k) {
        AccurateSum sum;
        for (std::size_t i = 0; features_.empty() && !constant_ && i < centreCount(); ++i) {
            sum.add(terms_.coef[i], real(k, centre(i)));
        }
        w[k] = features_.empty() ? sum.snapped() : std::sqrt(features_[k].weight) * moments_[k];
    }
    return w;
}

std::vector<Term> KernelExpansion::terms() const {
    std::vector<Term> all = terms_.terms(1);
    for (Term& term : all) {
        term.centre = term.centre + origin_;
    }
    return all;
}

} // namespace kernelscope
