#include "core/analysis/svm_dual.h"

#include <algorithm>
#include <numeric>

namespace kernelscope {

const ProgramHistory* programHistoryOf(const Run& run) {
    return dynamic_cast<const ProgramHistory*>(run.history.get());
}

bool hasSvmDual(const Run& run) {
    const ProgramHistory* history = programHistoryOf(run);
    return run.hasModel() && run.rules.classifies() && run.rules.loss == Loss::Hinge &&
           (history != nullptr ? !history->nu : run.history->kernelAt(0).has_value());
}

double primalObjective(double squaredNorm, std::span<const double> labels, std::span<const double> margins,
                       Caps caps, double tolerance) {
    if (caps.positive == infinity) {
        const double least = std::ranges::min(margins);
        return least > 0 ? squaredNorm / (2 * least * least) : infinity;
    }
    double price = 0;
    for (std::size_t i = 0; i < margins.size(); ++i) {
        price += 1 - margins[i] > tolerance ? caps.of(labels[i]) * (1 - margins[i]) : 0;
    }
    return squaredNorm / 2 + price;
}

double DualRay::gapAt(double t) const {
    constexpr double solved = 1e-6;
    const double excess = primal - at(t);
    return excess <= solved * primal ? 0 : excess;
}

DualRay dualRay(const Run& run, const Monitor& monitor) {
    const Snapshot last = lastSnapshot(run, monitor);
    const Dual& dual = *last.dual;
    const std::vector<double>& coef = dual.iterate.coef;
    DualRay ray{.isPair = coef.size() == 2 && run.rules.bias == BiasMode::Free};
    std::vector<double> margins(coef.size());
    for (std::size_t i = 0; i < coef.size(); ++i) {
        margins[i] = run.set->labels[i] * last.f[i];
        ray.alphaSum += std::abs(coef[i]);
        if (coef[i] != 0) {
            ray.reach = std::min(ray.reach, dual.caps.of(coef[i]) / std::abs(coef[i]));
        }
    }
    const double bias = run.rules.bias == BiasMode::Absorbed ? std::reduce(coef.begin(), coef.end()) : 0;
    ray.squaredNorm = std::max(0.0, last.weights->squaredNorm) + bias * bias;
    ray.primal = primalObjective(ray.squaredNorm, run.set->labels, margins, dual.caps,
                                 dual.violation <= 1e-6 ? last.tolerance : 0);
    return ray;
}

std::vector<KktPlace> kktPlaces(const TrainingSet& set, const Snapshot& snapshot) {
    std::vector<KktPlace> places;
    places.reserve(set.size());
    for (std::size_t i = 0; i < set.size(); ++i) {
        const double margin = set.labels[i] * snapshot.f[i];
        const double alpha = snapshot.weights->alpha(i);
        const bool mayRise = alpha < snapshot.dual->caps.of(set.labels[i]);
        places.push_back(
            {margin, alpha,
             (mayRise && margin < 1 - snapshot.tolerance) || (alpha > 0 && margin > 1 + snapshot.tolerance)});
    }
    return places;
}

} // namespace kernelscope
