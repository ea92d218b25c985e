#include "core/analysis/taylor.h"

#include "core/kernels/functions.h"
#include "core/solver/solver.h"

#include <algorithm>
#include <utility>

namespace kernelscope {

namespace {

class TruncatedGaussian final : public KernelFunction {
public:
    TruncatedGaussian(double sigma, std::size_t terms) : KernelFunction({}), sigma_(sigma), terms_(terms) {}

    double operator()(Vec2 x, Vec2 z) const override {
        const double variance = sigma_ * sigma_;
        const double product = dot(x, z) / variance;
        double term = std::exp(-(dot(x, x) + dot(z, z)) / (2 * variance));
        double sum = 0;
        for (std::size_t m = 1; m <= terms_ && term != 0; ++m) {
            sum += term;
            term *= product / static_cast<double>(m);
        }
        return sum;
    }

    void row(Vec2 x, const PointColumns& points, Precision /*precision*/, simd::Row out) const override {
        for (std::size_t i = 0; i < out.size(); ++i) {
            out[i] = i < points.size() ? (*this)(x, points[i]) : 0;
        }
    }

    double size(Vec2 x) const override { return std::sqrt((*this)(x, x)); }
    double detail(double /*reach*/) const override { return sigma_; }

private:
    double sigma_;
    std::size_t terms_;
};

} // namespace

double taylorFeature(std::size_t m, double x, double sigma) {
    const double scaled = x / sigma;
    double value = std::exp(-scaled * scaled / 2);
    for (std::size_t k = 1; k <= m; ++k) {
        value *= scaled / std::sqrt(static_cast<double>(k));
    }
    return value;
}

KernelPointer truncatedGaussian(double sigma, std::size_t terms) {
    return std::make_shared<TruncatedGaussian>(sigma, terms);
}

std::optional<KernelExpansion> svmUnder(const KernelPointer& kernel, const ProgramHistory& svm,
                                        Monitor& monitor) {
    constexpr double solved = 1e-3;
    const TrainingSet& set = *svm.set;
    const KernelPointer trained =
        set.rules.bias == BiasMode::Absorbed ? sumKernel(kernel, constantKernel(1)) : kernel;
    BoxProgram program = svm.program;
    program.matrix = kernelMatrix(trained, set.points);
    Unreported quiet(std::as_const(monitor));
    const Solution solution = solve(program, {}, {}, nullptr, quiet);
    if (solution.ending != Ending::Optimal || !(solution.violation <= solved)) {
        return std::nullopt;
    }
    KernelExpansion model(trained, set.points, solution.iterate.coef,
                          program.fixesSum ? equalityMultiplier(program, solution.iterate) : 0);
    if (set.hasOneFeature) {
        model.ignoreSecondAxis();
    }
    return model;
}

} // namespace kernelscope
