#include "core/kernels/functions.h"

#include "core/base/limits.h"

#include <algorithm>

namespace kernelscope {
namespace {

std::optional<double> constantOf(const KernelFunction& kernel) {
    const std::vector<double>& polynomial = kernel.traits().dotPolynomial;
    return polynomial.size() == 1 ? std::optional(polynomial.front()) : std::nullopt;
}

class Constant final : public KernelFunction {
public:
    explicit Constant(double value)
        : KernelFunction({.dotPolynomial = {value}, .separable = true}), value_(value) {}

    double operator()(Vec2 /*x*/, Vec2 /*z*/) const override { return value_; }
    void row(Vec2 /*x*/, const PointColumns& /*points*/, Precision /*precision*/,
             simd::Row out) const override {
        std::ranges::fill(out, value_);
    }
    double size(Vec2 /*x*/) const override { return std::sqrt(value_); }
    void addOnGrid(const Expansion& terms, double weight, const Grid& /*grid*/, std::span<double> values,
                   const Monitor& /*monitor*/) const override {
        AccurateSum total;
        for (const double coef : terms.coef) {
            total.add(coef, weight * value_);
        }
        for (double& value : values) {
            value += total.value();
        }
    }

private:
    double value_;
};

/// Two kernels joined entry by entry.
template <class Operation>
class Joined : public KernelFunction {
public:
    Joined(KernelPointer a, KernelPointer b, KernelTraits traits)
        : KernelFunction(std::move(traits)), a_(std::move(a)), b_(std::move(b)) {}

    double operator()(Vec2 x, Vec2 z) const override { return Operation()(a()(x, z), b()(x, z)); }
    void row(Vec2 x, const PointColumns& points, Precision precision, simd::Row out) const override {
        a().row(x, points, precision, out);
        if (const auto constant = constantOf(b())) {
            std::ranges::transform(out, out.begin(), [c = *constant](double k) { return Operation()(k, c); });
            return;
        }
        std::vector<double> other(out.size());
        b().row(x, points, precision, other);
        std::ranges::transform(out, other, out.begin(), Operation());
    }
    double detail(double reach) const override { return std::min(a().detail(reach), b().detail(reach)); }

protected:
    const KernelFunction& a() const { return *a_; }
    const KernelFunction& b() const { return *b_; }

private:
    KernelPointer a_;
    KernelPointer b_;
};

class Sum final : public Joined<std::plus<>> {
public:
    using Joined::Joined;

    double size(Vec2 x) const override { return length({a().size(x), b().size(x)}); }
    void addOnGrid(const Expansion& terms, double weight, const Grid& grid, std::span<double> values,
                   const Monitor& monitor) const override {
        a().addOnGrid(terms, weight, grid, values, monitor);
        b().addOnGrid(terms, weight, grid, values, monitor);
    }
};

class Product final : public Joined<std::multiplies<>> {
public:
    using Joined::Joined;

    double size(Vec2 x) const override { return a().size(x) * b().size(x); }
    void addOnGrid(const Expansion& terms, double weight, const Grid& grid, std::span<double> values,
                   const Monitor& monitor) const override {
        if (const auto constant = constantOf(b())) {
            a().addOnGrid(terms, weight * *constant, grid, values, monitor);
        } else {
            KernelFunction::addOnGrid(terms, weight, grid, values, monitor);
        }
    }
};

class Exp final : public KernelFunction {
public:
    Exp(KernelPointer inner, KernelTraits traits)
        : KernelFunction(std::move(traits)), inner_(std::move(inner)) {}

    double operator()(Vec2 x, Vec2 z) const override { return std::exp((*inner_)(x, z)); }
    void row(Vec2 x, const PointColumns& points, Precision /*precision*/, simd::Row out) const override {
        inner_->row(x, points, Precision::Double, out);
        std::ranges::transform(out, out.begin(), [](double k) { return std::exp(k); });
    }
    // s(x)·s(z) ≤ (s(x)² + s(z)²) / 2
    double size(Vec2 x) const override { return std::exp(wholePower(inner_->size(x), 2) / 2); }
    // exp turns a bump of height h into one that is √h times narrower.
    double detail(double reach) const override {
        return std::min(inner_->detail(reach), 1.0) / std::max(1.0, inner_->size({}));
    }

private:
    KernelPointer inner_;
};

class Normalized final : public KernelFunction {
public:
    explicit Normalized(KernelPointer inner)
        : KernelFunction({.definiteness = inner->traits().definiteness,
                          .radial = inner->traits().radial,
                          .kinked = inner->traits().kinked}),
          inner_(std::move(inner)) {}

    double operator()(Vec2 x, Vec2 z) const override { return (*inner_)(x, z) * (scale(x) * scale(z)); }
    void row(Vec2 x, const PointColumns& points, Precision precision, simd::Row out) const override {
        inner_->row(x, points, precision, out);
        const double own = scale(x);
        for (std::size_t i = 0; i < out.size(); ++i) {
            out[i] *= own * scale(points[i]);
        }
    }
    double size(Vec2 x) const override { return inner_->size(x) * scale(x); }
    double detail(double reach) const override { return inner_->detail(reach); }

private:
    // Not a number where k(x, x) is negative or has overflowed, so that the caller sees it.
    double scale(Vec2 x) const {
        const double own = (*inner_)(x, x);
        if (own == 0) {
            return 0;
        }
        return std::isfinite(own) ? 1 / std::sqrt(own) : std::nan("");
    }

    KernelPointer inner_;
};

KernelTraits joinedTraits(const KernelTraits& a, const KernelTraits& b) {
    const bool known = a.definiteness != Definiteness::Unknown && b.definiteness != Definiteness::Unknown;
    return {.definiteness = known ? std::max(a.definiteness, b.definiteness) : Definiteness::Unknown,
            .radial = (a.radial && (b.radial || b.dotPolynomial.size() == 1)) ||
                      (b.radial && a.dotPolynomial.size() == 1),
            .kinked = a.kinked || b.kinked};
}

} // namespace

KernelPointer constantKernel(double value) {
    return std::make_shared<Constant>(value);
}

KernelPointer sumKernel(KernelPointer a, KernelPointer b) {
    KernelTraits traits = joinedTraits(a->traits(), b->traits());
    traits.separable = a->traits().separable && b->traits().separable;
    const std::vector<double>& p = a->traits().dotPolynomial;
    const std::vector<double>& q = b->traits().dotPolynomial;
    if (!p.empty() && !q.empty()) {
        traits.dotPolynomial = p;
        traits.dotPolynomial.resize(std::max(p.size(), q.size()));
        std::ranges::transform(q, traits.dotPolynomial, traits.dotPolynomial.begin(), std::plus());
    }
    return std::make_shared<Sum>(std::move(a), std::move(b), std::move(traits));
}

KernelPointer productKernel(KernelPointer a, KernelPointer b) {
    if (constantOf(*a)) {
        std::swap(a, b);
    }
    if (constantOf(*b) == 0.0) {
        return b;
    }
    KernelTraits traits = joinedTraits(a->traits(), b->traits());
    traits.separable = a->traits().separable && constantOf(*b);
    // A strict kernel times another is strict only if the other has no zero on its diagonal (Schur).
    if (traits.definiteness == Definiteness::Strict && (*a)({}, {}) * (*b)({}, {}) == 0) {
        traits.definiteness = Definiteness::Semidefinite;
    }
    const std::vector<double>& p = a->traits().dotPolynomial;
    const std::vector<double>& q = b->traits().dotPolynomial;
    if (!p.empty() && !q.empty() && p.size() + q.size() - 2 <= limits::degree) {
        traits.dotPolynomial.resize(p.size() + q.size() - 1);
        for (std::size_t i = 0; i < p.size(); ++i) {
            for (std::size_t j = 0; j < q.size(); ++j) {
                traits.dotPolynomial[i + j] += p[i] * q[j];
            }
        }
    }
    return std::make_shared<Product>(std::move(a), std::move(b), std::move(traits));
}

KernelPointer expKernel(KernelPointer inner) {
    if (const auto constant = constantOf(*inner)) {
        return constantKernel(std::exp(*constant));
    }
    const KernelTraits& given = inner->traits();
    KernelTraits traits{.definiteness = given.definiteness, .radial = given.radial, .kinked = given.kinked};
    // With a term in x·z, the series of exp holds every monomial.
    if (given.definiteness == Definiteness::Semidefinite && !given.dotPolynomial.empty() &&
        given.dotPolynomial[1] > 0) {
        traits.definiteness = Definiteness::Strict;
    }
    return std::make_shared<Exp>(std::move(inner), std::move(traits));
}

KernelPointer normalizedKernel(KernelPointer inner) {
    return std::make_shared<Normalized>(std::move(inner));
}

} // namespace kernelscope
