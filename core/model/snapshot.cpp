#include "core/model/snapshot.h"

#include "core/kernels/real_features.h"

#include <algorithm>

namespace kernelscope {
namespace {

// ‖w‖² for the kernel that was trained with. The features give it without cancellation.
double trainedNormSquared(const Run& run, const Iterate& iterate) {
    const std::vector<Feature> features = featureMap(*run.set.trainedKernel);
    AccurateSum sum;
    if (features.empty()) {
        for (std::size_t i = 0; i < iterate.coef.size(); ++i) {
            if (iterate.coef[i] != 0) {
                sum.add(iterate.coef[i], iterate.scores[i]);
            }
        }
        return sum.value();
    }
    const std::vector<AccurateSum> sums =
        moments(features, PointColumns(run.set.points), run.set.pointWeights(iterate.coef));
    for (std::size_t k = 0; k < features.size(); ++k) {
        sum.add(features[k].weight * sums[k].value(), sums[k].value());
    }
    return sum.value();
}

// ‖w‖² without the absorbed bias.
double normSquared(const Snapshot& snapshot, double offset) {
    const KernelExpansion& model = snapshot.model;
    AccurateSum sum;
    for (std::size_t k = 0; k < model.features().size(); ++k) {
        sum.add(model.features()[k].weight * model.featureMoments()[k], model.featureMoments()[k]);
    }
    for (std::size_t i = 0; model.features().empty() && i < snapshot.f.size(); ++i) {
        if (snapshot.coef[i] != 0) {
            sum.add(snapshot.coef[i], snapshot.f[i] - offset);
        }
    }
    return sum.snapped();
}

// Any multiple of (w, b) bounds the optimum from above. Beside the model itself, try the one that just lifts
// every uncapped point out of the margin: under a large C that saves paying for round-off.
std::optional<double> relativeGap(const Run& run, const Snapshot& snapshot, double dual, double squaredNorm) {
    double least = 1;
    for (std::size_t i = 0; i < run.set.size(); ++i) {
        if (snapshot.alpha(i) < run.rules.cost) {
            least = std::min(least, run.set.labels[i] * snapshot.f[i]);
        }
    }
    const auto primal = [&](double divisor) {
        double slack = 0;
        for (std::size_t i = 0; i < run.set.size(); ++i) {
            slack += std::max(0.0, divisor - run.set.labels[i] * snapshot.f[i]);
        }
        return squaredNorm / (2 * divisor * divisor) + (slack > 0 ? run.rules.cost * slack / divisor : 0);
    };
    const double best = least > 0 ? std::min(primal(1), primal(least)) : primal(1);
    if (best == infinity) {
        return 1;
    }
    return best > 0 ? std::optional(std::max(0.0, (best - dual) / best)) : std::nullopt;
}

double linearPart(const Run& run, const Iterate& iterate) {
    AccurateSum sum;
    for (std::size_t i = 0; i < iterate.coef.size(); ++i) {
        if (iterate.coef[i] != 0) {
            sum.add(iterate.coef[i], run.set.dual.target[i]);
        }
    }
    return sum.value();
}

// A solve that stopped at a tolerance leaves its free support vectors that far from their places.
void countViolators(const Run& run, Snapshot& snapshot) {
    const bool solved = snapshot.step == run.steps.size() && run.rules.solvesProgram();
    const double unit = run.rules.task == Task::Novelty ? run.scale : 1;
    const double noise = 16 * ScoreBound::of(snapshot.iterate.coef, *run.set.dual.matrix).scoreNoise();
    snapshot.tolerance =
        std::max({noise, 1e-9 * unit,
                  solved ? std::min(kktViolation(run.set.dual, snapshot.iterate), 1e-2 * unit) : 0});
    snapshot.tube = run.rules.tube;
    for (std::size_t i = 0; i < run.set.size(); ++i) {
        const double y = run.set.labels[i];
        const double f = snapshot.f[i];
        const double excess = run.rules.task == Task::Regression ? std::abs(y - f) - snapshot.tube
                                                                 : (run.rules.classifies() ? 1 - y * f : -f);
        const bool violates = run.rules.solvesProgram() && excess > snapshot.tolerance;
        snapshot.violators += violates ? 1 : 0;
        snapshot.wrong.push_back(run.rules.classifies() ? run.rules.isMistake(y, f)
                                                        : violates && run.rules.task == Task::Novelty);
        snapshot.errors += snapshot.wrong.back() ? 1 : 0;
    }
}

Iterate iterateAt(const Run& run, std::size_t step, const Monitor& monitor) {
    Iterate iterate = step >= run.steps.size() ? run.last : Iterate{run.steps.coefAfter(step), {}};
    if (iterate.scores.empty()) {
        iterate.scores = run.set.dual.matrix->times(iterate.coef, Precision::Double, monitor);
    }
    return iterate;
}

} // namespace

double offsetOf(const Run& run, const Iterate& iterate) {
    if (run.givenOffset) {
        return *run.givenOffset;
    }
    if (run.rules.bias == BiasMode::Free) {
        const double offset = equalityMultiplier(run.set.dual, iterate);
        return std::abs(offset) <= ScoreBound::of(iterate.coef, *run.set.dual.matrix).scoreNoise() ? 0
                                                                                                   : offset;
    }
    AccurateSum sum;
    for (std::size_t i = 0; run.rules.bias == BiasMode::Absorbed && i < iterate.coef.size(); ++i) {
        sum.add(iterate.coef[i]);
    }
    return snapToZero(sum.value(), sum.magnitude() / 4);
}

double dualObjective(const Run& run, const Iterate& iterate) {
    return linearPart(run, iterate) - trainedNormSquared(run, iterate) / 2;
}

KernelExpansion modelOf(const Run& run, const Iterate& iterate) {
    KernelExpansion model(run.set.kernel, run.set.points, run.set.pointWeights(iterate.coef),
                          offsetOf(run, iterate), run.set.origin);
    if (run.rules.task == Task::Regression) {
        model.ignoreSecondAxis();
    }
    return model;
}

Iterate startOf(const Run& run, const Monitor& monitor) {
    Iterate start{run.steps.coefAfter(0), {}};
    start.scores = run.set.dual.matrix->times(start.coef, Precision::Double, monitor);
    return start;
}

void moveWeights(const Run& run, std::vector<double> coef, Iterate& iterate, const Monitor& monitor) {
    std::vector<double> moved(coef.size());
    std::ranges::transform(coef, iterate.coef, moved.begin(), std::minus());
    std::ranges::transform(iterate.scores, run.set.dual.matrix->times(moved, Precision::Double, monitor),
                           iterate.scores.begin(), std::plus());
    iterate.coef = std::move(coef);
}

void applyStep(const Run& run, const Step& step, Iterate& iterate) {
    if (step.isUpdate()) {
        std::vector<double> coef = iterate.coef;
        for (const Change& change : step.changes) {
            coef[change.point] = change.coef;
        }
        moveWeights(run, std::move(coef), iterate, {});
    }
}

Snapshot snapshotAt(const Run& run, std::size_t step, const Monitor& monitor) {
    if (!run.stages.empty()) {
        return snapshotAt(stageAt(run, step), step, monitor);
    }
    const TrainingSet& set = run.set;
    const Iterate iterate = iterateAt(run, step, monitor);
    const double offset = offsetOf(run, iterate);
    Snapshot snapshot{.step = std::min(step, run.steps.size()),
                      .model = modelOf(run, iterate),
                      .coef = set.pointWeights(iterate.coef),
                      .iterate = iterate,
                      .f = iterate.scores};
    snapshot.f.resize(set.size());
    if (snapshot.step == run.steps.size() && run.verdict.outcome == Outcome::NoBoundary) {
        snapshot.model.flatten(snapshot.model(run.scene.data.points().front().position));
    }

    const double scoreBound = ScoreBound::of(iterate.coef, *set.dual.matrix).total;
    const double unscored = run.rules.bias == BiasMode::Free ? offset : 0;
    double leastMargin = infinity;
    for (std::size_t i = 0; i < set.size(); ++i) {
        double& f = snapshot.f[i];
        f += unscored;
        // Near 0 the model decides, so that the marks agree with the picture.
        if (snapshot.model.isConstant() ||
            std::abs(f) <= 4 * roundOff(scoreBound * set.dual.matrix->sizes()[i] + std::abs(offset))) {
            monitor.throwIfCancelled();
            f = snapshot.model(run.scene.data.points()[i].position);
        }
        snapshot.supportVectors += snapshot.coef[i] != 0 ? 1 : 0;
        leastMargin = std::min(leastMargin, set.labels[i] * f);
    }

    countViolators(run, snapshot);
    const bool hasGeometry = set.definiteness() != Definiteness::Unknown;
    snapshot.squaredNorm = snapshot.model.isConstant() ? 0 : normSquared(snapshot, offset);
    const double street = run.rules.method == Method::Svm ? 1 : leastMargin;
    if (hasGeometry && snapshot.squaredNorm > 0 && street > 0 && run.rules.classifies()) {
        snapshot.margin = street / std::sqrt(snapshot.squaredNorm);
    }
    if (run.rules.solvesProgram() && (run.verdict.outcome != Outcome::Provisional || run.steps.size() > 0)) {
        const double trained = trainedNormSquared(run, iterate);
        snapshot.objective = linearPart(run, iterate) - trained / 2;
        if (hasGeometry && run.rules.method == Method::Svm) {
            snapshot.gap = relativeGap(run, snapshot, *snapshot.objective, trained);
        } else if (hasGeometry) {
            const double gap = std::max(0.0, dualityGap(set.dual, iterate));
            snapshot.gap =
                gap == 0 ? 0
                         : gap / std::max(std::abs(*snapshot.objective), std::abs(*snapshot.objective + gap));
        }
    }
    return snapshot;
}

std::vector<double> weightVector(const KernelExpansion& model) {
    constexpr std::size_t mostFeatures = 45; // degree 8
    return RealFeatures(model.kernel()).size() <= mostFeatures ? model.weights() : std::vector<double>();
}

} // namespace kernelscope
