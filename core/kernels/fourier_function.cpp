#include "core/base/random.h"
#include "core/kernels/functions.h"

#include <algorithm>
#include <complex>

namespace kernelscope {

// Random Fourier features (Rahimi and Recht 2007): the Gaussian is the mean of cos(ω·(x − z)) over
// ω ~ N(0, I/σ²), and this kernel takes that mean over a seeded sample.

namespace {

class Fourier final : public KernelFunction {
public:
    explicit Fourier(std::vector<Vec2> frequencies) : KernelFunction({.waves = std::move(frequencies)}) {
        for (const Vec2 frequency : waves()) {
            fastest_ = std::max(fastest_, length(frequency));
        }
    }

    double operator()(Vec2 x, Vec2 z) const override {
        AccurateSum sum;
        for (const Vec2 frequency : waves()) {
            sum.add(std::cos(dot(frequency, x - z)));
        }
        return sum.value() / count();
    }

    void row(Vec2 x, const PointColumns& points, Precision /*precision*/, simd::Row out) const override {
        std::ranges::fill(out, 0);
        for (const Vec2 frequency : waves()) {
            simd::addWave(points.from(x), {frequency.x1, frequency.x2, 1 / count(), 0}, out);
        }
    }

    void addTerms(std::span<const Term> terms, const PointColumns& points, Precision /*precision*/,
                  simd::Row out) const override {
        for (std::size_t m = 0; !terms.empty() && m < waves().size(); ++m) {
            simd::addWave(points.from(terms.front().centre), combined(terms, waves()[m]), out);
        }
    }

    void addOnGrid(const Expansion& expansion, double weight, const Grid& grid, std::span<double> values,
                   const Monitor& monitor) const override {
        const std::vector<Term> terms = expansion.terms(weight);
        std::vector<Vec2> nodes(values.size());
        for (std::size_t k = 0; k < nodes.size(); ++k) {
            nodes[k] = grid.node(k % grid.stride(), k / grid.stride());
        }
        const PointColumns columns(nodes);
        for (std::size_t m = 0; !terms.empty() && m < waves().size(); ++m) {
            monitor.throwIfCancelled();
            simd::addWave(columns.from(terms.front().centre), combined(terms, waves()[m]), values);
        }
    }

    // |k| ≤ 1, but the caller must see it when a phase overflows.
    double size(Vec2 x) const override { return std::isfinite(4 * fastest_ * length(x)) ? 1 : infinity; }
    double detail(double /*reach*/) const override { return 2 / fastest_; }

private:
    const std::vector<Vec2>& waves() const { return traits().waves; }
    double count() const { return static_cast<double>(waves().size()); }

    // Waves of one frequency add up to one wave. Its phase is counted from the first centre.
    simd::Wave combined(std::span<const Term> terms, Vec2 frequency) const {
        std::complex<double> sum;
        for (const Term& term : terms) {
            sum += term.coef * std::polar(1.0, dot(frequency, terms.front().centre - term.centre));
        }
        return {frequency.x1, frequency.x2, std::abs(sum) / count(), std::arg(sum)};
    }

    double fastest_ = 0;
};

} // namespace

KernelPointer fourierKernel(double sigma, std::size_t waves, std::uint64_t seed) {
    Random random(seed);
    std::vector<Vec2> frequencies(waves);
    for (Vec2& frequency : frequencies) {
        frequency = {random.normal() / sigma, random.normal() / sigma};
    }
    return std::make_shared<Fourier>(std::move(frequencies));
}

} // namespace kernelscope
