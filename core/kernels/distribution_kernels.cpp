#include "core/base/error.h"
#include "core/base/numerics.h"
#include "core/kernels/item_functions.h"
#include "core/text/translation.h"

#include <numbers>

namespace kernelscope {

namespace {

/// The distribution of x − z for independent x ~ p and z ~ q, with `blur` added to each variance.
Gaussian differenceOf(const Gaussian& p, const Gaussian& q, double blur) {
    return {p.mean - q.mean, (p.var1 + q.var1) + blur, (p.var2 + q.var2) + blur, p.cov + q.cov};
}

/// μᵀΣ⁻¹μ
double squaredDistanceOfMean(const Gaussian& g) {
    const auto [a, b] = g.mean;
    return std::max(0.0, (g.var2 * (a * a) - 2 * g.cov * (a * b) + g.var1 * (b * b)) / g.determinant());
}

/// Both kernels are g(p)·g(q)·exp(−rate·μᵀΣ⁻¹μ)/√det Σ, for the mean and the covariance of a blurred
/// difference.
class DistributionKernel : public ItemKernel {
public:
    DistributionKernel(double blur, double rate) : blur_(blur), rate_(rate) {}

    std::unique_ptr<const ItemColumns> columns(Items items) const final {
        return std::make_unique<Columns>(*this, items);
    }

protected:
    /// g(p)
    virtual double factorOf(const Gaussian& p) const = 0;

private:
    class Columns final : public ItemColumns {
    public:
        Columns(const DistributionKernel& kernel, Items items) : kernel_(kernel) {
            for (const ItemPointer& item : items) {
                gaussians_.push_back(item->gaussian());
                factors_.push_back(kernel.factorOf(item->gaussian()));
            }
        }

        void row(const Item& x, std::span<double> out, const Monitor& /*monitor*/) const override {
            const Gaussian& own = x.gaussian();
            const double factor = kernel_.factorOf(own);
            for (std::size_t j = 0; j < out.size(); ++j) {
                const Gaussian gap = differenceOf(own, gaussians_[j], kernel_.blur_);
                out[j] = (factor * factors_[j]) / std::sqrt(gap.determinant()) *
                         std::exp(-kernel_.rate_ * squaredDistanceOfMean(gap));
            }
        }

    private:
        const DistributionKernel& kernel_;
        std::vector<Gaussian> gaussians_;
        std::vector<double> factors_;
    };

    double blur_;
    double rate_;
};

/// ∫ p^ρ q^ρ (Jebara, Kondor and Howard 2004).
class ProbabilityProduct final : public DistributionKernel {
public:
    explicit ProbabilityProduct(double rho)
        : DistributionKernel(0, rho / 2), rho_(rho),
          constant_(std::sqrt(std::pow(2 * std::numbers::pi, 1 - 2 * rho) / rho)) {}

    void check(Items items) const override {
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (const Gaussian& own = items[i]->gaussian();
                !(own.determinant() > roundOff(own.var1 * own.var2))) {
                throw InputError(translated("item %1 is flat, so it has no density for the kernel product. "
                                            "Widen it, or choose the kernel embedding.",
                                            std::to_string(i + 1)));
            }
        }
    }

private:
    double factorOf(const Gaussian& p) const override {
        return constant_ * std::pow(p.determinant(), (1 - rho_) / 2);
    }

    double rho_;
    double constant_;
};

/// The mean of the Gaussian kernel over both distributions.
class MeanEmbedding final : public DistributionKernel {
public:
    explicit MeanEmbedding(double sigma) : DistributionKernel(sigma * sigma, 0.5), sigma_(sigma) {}

private:
    double factorOf(const Gaussian& /*p*/) const override { return sigma_; }

    double sigma_;
};

} // namespace

ItemKernelPointer probabilityProductKernel(double rho) {
    return std::make_shared<ProbabilityProduct>(rho);
}

ItemKernelPointer meanEmbeddingKernel(double sigma) {
    return std::make_shared<MeanEmbedding>(sigma);
}

} // namespace kernelscope
