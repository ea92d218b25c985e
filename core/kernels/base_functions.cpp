#include "core/kernels/functions.h"

#include "core/base/parallel.h"
#include "core/kernels/feature_map.h"

#include <algorithm>
#include <array>

namespace kernelscope {
namespace {

// scale·x·z + offset. It is exactly 0 where it would be 0 by hand, as for (0.1, 0.3)·(0.9, −0.3).
double affineDot(Vec2 x, Vec2 z, double scale, double offset) {
    const double magnitude =
        std::abs(scale) * (std::abs(x.x1 * z.x1) + std::abs(x.x2 * z.x2)) + std::abs(offset);
    return snapToZero(scale * dot(x, z) + offset, magnitude / 2);
}

class Polynomial final : public KernelFunction {
public:
    Polynomial(int degree, double offset, double gamma)
        : KernelFunction({.definiteness = offset >= 0 ? Definiteness::Semidefinite : Definiteness::Unknown,
                          .dotPolynomial = expanded(degree, offset, gamma)}),
          degree_(degree), offset_(offset), gamma_(gamma) {}

    double operator()(Vec2 x, Vec2 z) const override {
        return wholePower(affineDot(x, z, gamma_, offset_), degree_);
    }
    void row(Vec2 x, const PointColumns& points, Precision /*precision*/, simd::Row out) const override {
        simd::polynomialRow(points.from(x), gamma_, offset_, degree_, out);
    }
    double size(Vec2 x) const override {
        return wholePower(std::sqrt(gamma_ * dot(x, x) + std::abs(offset_)), degree_);
    }

private:
    static std::vector<double> expanded(int degree, double offset, double gamma) {
        std::vector<double> coefficients;
        for (int d = 0; d <= degree; ++d) {
            coefficients.push_back(binomial(degree, d) * wholePower(gamma, d) *
                                   wholePower(offset, degree - d));
        }
        return coefficients;
    }

    int degree_;
    double offset_;
    double gamma_;
};

class GaussianKernel final : public KernelFunction {
public:
    explicit GaussianKernel(double sigma)
        : KernelFunction({.definiteness = Definiteness::Strict, .radial = true, .separable = true}),
          sigma_(sigma), gamma_(1 / (2 * sigma * sigma)) {}

    double operator()(Vec2 x, Vec2 z) const override { return std::exp(-gamma_ * dot(x - z, x - z)); }

    void applyProfile(std::span<double> values) const override {
        std::ranges::transform(values, values.begin(),
                               [this](double square) { return std::exp(-gamma_ * square); });
    }

    void row(Vec2 x, const PointColumns& points, Precision precision, simd::Row out) const override {
        if (mayBeRough(points, precision)) {
            simd::roughGaussianRow(points.roughlyFrom(x), roughGamma(points), out);
        } else {
            simd::gaussianRow(points.from(x), gamma_, out);
        }
    }

    bool floatRow(Vec2 x, const PointColumns& points, std::span<float> out) const override {
        if (!mayBeRough(points, Precision::Rough)) {
            return false;
        }
        simd::roughGaussianRow(points.roughlyFrom(x), roughGamma(points), out);
        return true;
    }

    void addTerms(std::span<const Term> terms, const PointColumns& points, Precision precision,
                  simd::Row out) const override {
        if (!mayBeRough(points, precision)) {
            std::vector<simd::GaussianTerm<double>> exact(terms.size());
            std::ranges::transform(terms, exact.begin(), [](const Term& term) {
                return simd::GaussianTerm<double>{term.centre.x1, term.centre.x2, term.coef};
            });
            simd::addGaussians(points.from({}), exact, gamma_, out);
            return;
        }
        std::vector<simd::GaussianTerm<float>> rough(terms.size());
        std::ranges::transform(terms, rough.begin(), [&points](const Term& term) {
            const simd::Coordinates<float> centre = points.roughlyFrom(term.centre);
            return simd::GaussianTerm<float>{centre.from1, centre.from2, static_cast<float>(term.coef)};
        });
        simd::addRoughGaussians(points.roughlyFrom(points[0]), rough, roughGamma(points), out);
    }

    double size(Vec2 /*x*/) const override { return 1; }
    double detail(double /*reach*/) const override { return sigma_; }

    // The Gaussian is a product of one factor for each axis, so the grid is Ey·diag(coef)·Exᵀ.
    void addOnGrid(const Expansion& terms, double weight, const Grid& grid, std::span<double> values,
                   const Monitor& monitor) const override {
        const auto add = [&](std::size_t first, std::size_t end, simd::Row sum) {
            addSomeOnGrid(terms, {first, end}, weight, grid, sum, monitor);
        };
        // A node of such a product costs about a twentieth of a kernel value.
        const std::size_t work = terms.centres.size() * values.size() / 20;
        std::ranges::transform(values, sumOnAllCores(terms.centres.size(), values.size(), work, add),
                               values.begin(), std::plus());
    }

private:
    void addSomeOnGrid(const Expansion& terms, std::pair<std::size_t, std::size_t> range, double weight,
                       const Grid& grid, std::span<double> values, const Monitor& monitor) const {
        constexpr std::size_t block = 16;
        const PointColumns across = axis(grid.first.x1, grid.step.x1, grid.columns);
        const PointColumns down = axis(grid.first.x2, grid.step.x2, grid.rows);
        simd::Array<double> acrossFactors(block * across.paddedSize());
        std::vector<double> downFactors(block * down.paddedSize());
        std::vector<double> spareRow(grid.stride());
        std::array<simd::SharedRow, block> rows{};
        for (std::size_t start = range.first; start < range.second; start += block) {
            monitor.throwIfCancelled();
            const std::size_t count = std::min(block, range.second - start);
            for (std::size_t k = 0; k < count; ++k) {
                const Vec2 centre = terms.centres[start + k];
                simd::gaussianRow(across.from({centre.x1, 0}), gamma_,
                                  {&acrossFactors[k * across.paddedSize()], across.paddedSize()});
                simd::gaussianRow(down.from({centre.x2, 0}), gamma_,
                                  {&downFactors[k * down.paddedSize()], down.paddedSize()});
            }
            for (std::size_t r = 0; r < grid.rows; r += 4) {
                std::size_t used = 0;
                for (std::size_t k = 0; k < count; ++k) {
                    const double coef = weight * terms.coef[start + k];
                    const double* factor = &downFactors[k * down.paddedSize() + r];
                    rows[used] = {&acrossFactors[k * across.paddedSize()],
                                  {coef * factor[0], coef * factor[1], coef * factor[2], coef * factor[3]}};
                    used += factor[0] + factor[1] + factor[2] + factor[3] != 0 ? 1 : 0;
                }
                const auto out = [&](std::size_t row) {
                    return row < grid.rows ? &values[row * grid.stride()] : spareRow.data();
                };
                simd::addToFourRows({rows.data(), used}, {out(r), out(r + 1), out(r + 2), out(r + 3)},
                                    grid.stride());
            }
        }
    }

    // A float holds a coordinate to 6e-8 of the radius, which must stay small beside σ.
    bool mayBeRough(const PointColumns& points, Precision precision) const {
        return precision == Precision::Rough && points.radius() <= 30 * sigma_;
    }
    float roughGamma(const PointColumns& points) const {
        return static_cast<float>(gamma_ * points.radius() * points.radius());
    }

    static PointColumns axis(double first, double step, std::size_t count) {
        std::vector<Vec2> nodes(count);
        for (std::size_t i = 0; i < count; ++i) {
            nodes[i].x1 = first + static_cast<double>(i) * step;
        }
        return PointColumns(nodes);
    }

    double sigma_;
    double gamma_;
};

class Laplacian final : public KernelFunction {
public:
    explicit Laplacian(double sigma)
        : KernelFunction({.definiteness = Definiteness::Strict, .radial = true, .kinked = true}),
          sigma_(sigma) {}

    double operator()(Vec2 x, Vec2 z) const override { return std::exp(-length(x - z) / sigma_); }
    void row(Vec2 x, const PointColumns& points, Precision /*precision*/, simd::Row out) const override {
        simd::laplacianRow(points.from(x), 1 / sigma_, out);
    }
    double size(Vec2 /*x*/) const override { return 1; }
    double detail(double /*reach*/) const override { return sigma_; }

private:
    double sigma_;
};

class Tanh final : public KernelFunction {
public:
    Tanh(double slope, double offset)
        : KernelFunction({.definiteness = Definiteness::Unknown}), slope_(slope), offset_(offset) {}

    double operator()(Vec2 x, Vec2 z) const override { return std::tanh(affineDot(x, z, slope_, offset_)); }
    void row(Vec2 x, const PointColumns& points, Precision /*precision*/, simd::Row out) const override {
        simd::polynomialRow(points.from(x), slope_, offset_, 1, out);
        simd::tanhInPlace(out);
    }
    // |tanh| ≤ 1, but the caller must see it when the argument overflows.
    double size(Vec2 x) const override {
        const double argument = std::abs(slope_) * dot(x, x) + std::abs(offset_);
        return std::isfinite(argument) ? 1 : argument;
    }
    double detail(double reach) const override { return 1 / (std::abs(slope_) * reach); }

private:
    double slope_;
    double offset_;
};

} // namespace

KernelPointer polynomialKernel(int degree, double offset, double gamma) {
    return std::make_shared<Polynomial>(degree, offset, gamma);
}

KernelPointer gaussianKernel(double sigma) {
    return std::make_shared<GaussianKernel>(sigma);
}

KernelPointer laplacianKernel(double sigma) {
    return std::make_shared<Laplacian>(sigma);
}

KernelPointer tanhKernel(double slope, double offset) {
    return std::make_shared<Tanh>(slope, offset);
}

} // namespace kernelscope
