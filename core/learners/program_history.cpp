#include "core/learners/program_history.h"

#include <algorithm>

namespace kernelscope {

namespace {

// ‖w‖² for the kernel that was trained with. The features give it without cancellation.
double trainedNormSquared(const TrainingSet& set, const Iterate& iterate) {
    const std::vector<Feature> features =
        set.hasItems() ? std::vector<Feature>() : featureMap(*set.trainedKernel);
    AccurateSum sum;
    if (features.empty()) {
        for (std::size_t i = 0; i < iterate.coef.size(); ++i) {
            if (iterate.coef[i] != 0) {
                sum.add(iterate.coef[i], iterate.scores[i]);
            }
        }
        return sum.value();
    }
    if (iterate.exact) {
        for (std::size_t k = 0; k < features.size(); ++k) {
            sum.add(features[k].weight * iterate.exact->moments[k], iterate.exact->moments[k]);
        }
        return sum.value();
    }
    const std::vector<AccurateSum> sums =
        moments(features, PointColumns(set.points), set.pointWeights(iterate.coef));
    for (std::size_t k = 0; k < features.size(); ++k) {
        sum.add(features[k].weight * sums[k].value(), sums[k].value());
    }
    return sum.value();
}

// Any multiple of (w, b) bounds the optimum from above. Beside the model itself, try the one that just lifts
// every uncapped point out of the margin: under a large C that saves paying for round-off.
std::optional<double> relativeGap(const TrainingSet& set, const Snapshot& snapshot, Caps caps, double dual,
                                  double squaredNorm) {
    double least = 1;
    for (std::size_t i = 0; i < set.size(); ++i) {
        if (!caps.isReachedBy(snapshot.weights->coef[i])) {
            least = std::min(least, set.labels[i] * snapshot.f[i]);
        }
    }
    const auto primal = [&](double divisor) {
        double price = 0;
        for (std::size_t i = 0; i < set.size(); ++i) {
            const double slack = divisor - set.labels[i] * snapshot.f[i];
            price += slack > 0 ? caps.of(set.labels[i]) * slack : 0;
        }
        return squaredNorm / (2 * divisor * divisor) + price / divisor;
    };
    const double best = least > 0 ? std::min(primal(1), primal(least)) : primal(1);
    if (best == infinity) {
        return 1;
    }
    return best > 0 ? std::optional(std::max(0.0, (best - dual) / best)) : std::nullopt;
}

double linearPart(const BoxProgram& program, const Iterate& iterate) {
    AccurateSum sum;
    for (std::size_t i = 0; i < iterate.coef.size(); ++i) {
        if (iterate.coef[i] != 0) {
            sum.add(iterate.coef[i], program.target[i]);
        }
    }
    return sum.value();
}

} // namespace

double ProgramHistory::offsetOf(const Iterate& iterate) const {
    if (!program.fixesSum) {
        return KernelHistory::offsetOf(iterate);
    }
    const double offset = equalityMultiplier(program, iterate);
    return std::abs(offset) <= ScoreBound::of(iterate, *matrix).scoreNoise() ? 0 : offset;
}

double ProgramHistory::dualObjective(const Iterate& iterate) const {
    return linearPart(program, iterate) - trainedNormSquared(*set, iterate) / 2;
}

void ProgramHistory::rescale(double factor) {
    for (std::vector<double>* values : {&last.coef, &last.scores, &program.lower, &program.upper}) {
        std::ranges::transform(*values, values->begin(), [factor](double value) { return factor * value; });
    }
    if (last.exact) {
        std::ranges::transform(last.exact->moments, last.exact->moments.begin(),
                               [factor](double moment) { return factor * moment; });
        last.exact->magnitude *= factor;
    }
    program.sum *= factor;
    steps.rescale(factor);
    scale = factor;
}

std::size_t ProgramHistory::countViolators(const Snapshot& snapshot) const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < set->size(); ++i) {
        double excess = -snapshot.f[i];
        if (set->rules.task == Task::Regression) {
            excess = std::abs(set->labels[i] - snapshot.f[i]) - tube;
        } else if (set->rules.classifies()) {
            excess = 1 - set->labels[i] * snapshot.f[i];
        }
        count += excess > snapshot.tolerance ? 1 : 0;
    }
    return count;
}

Snapshot ProgramHistory::after(std::size_t step, const Monitor& monitor) const {
    // An exact solve leaves a free support vector closer than this to its margin.
    constexpr double leastTolerance = 1e-9;
    // A solve that stopped early leaves it as far off as the KKT violation, which is excused up to here.
    constexpr double mostTolerance = 1e-2;

    const auto dual = std::make_shared<Dual>(Dual{iterateAfter(step, monitor), caps(), tube});
    const Iterate& iterate = dual->iterate;
    Snapshot snapshot = snapshotOf(step, iterate, monitor);
    snapshot.dual = dual;
    dual->violation = kktViolation(program, iterate);
    dual->isBiasPinned = fixesMultipliers(program, iterate);
    const double unit = set->rules.task == Task::Novelty ? scale : 1;
    snapshot.tolerance =
        std::max({scoreSafety * ScoreBound::of(iterate, *matrix).scoreNoise(), leastTolerance * unit,
                  step == size() ? std::min(dual->violation, mostTolerance * unit) : 0});
    snapshot.markErrors(*set);
    dual->violators = countViolators(snapshot);
    if (isProvisional) {
        return snapshot;
    }

    const double trained = trainedNormSquared(*set, iterate);
    const double objective = linearPart(program, iterate) - trained / 2;
    dual->objective = objective;
    if (set->definiteness() == Definiteness::Unknown) {
        return snapshot;
    }
    if (set->rules.hasMargins) {
        dual->gap = relativeGap(*set, snapshot, dual->caps, objective, trained);
    } else {
        const double gap = std::max(0.0, dualityGap(program, iterate));
        dual->gap = gap == 0 ? 0 : gap / std::max(std::abs(objective), std::abs(objective + gap));
    }
    return snapshot;
}

} // namespace kernelscope
