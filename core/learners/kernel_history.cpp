#include "core/learners/kernel_history.h"

#include "core/kernels/functions.h"
#include "core/model/item_models.h"
#include "core/text/translation.h"

#include <algorithm>

namespace kernelscope {

namespace {

// ‖w‖² without the absorbed bias.
double normSquared(const Weights& weights, const std::vector<double>& f, double offset) {
    const KernelExpansion& model = weights.expansion;
    AccurateSum sum;
    for (std::size_t k = 0; k < model.features().size(); ++k) {
        sum.add(model.features()[k].weight * model.featureMoments()[k], model.featureMoments()[k]);
    }
    for (std::size_t i = 0; model.features().empty() && i < f.size(); ++i) {
        if (weights.coef[i] != 0) {
            sum.add(weights.coef[i], f[i] - offset);
        }
    }
    return sum.snapped();
}

std::vector<double> alphasOf(const Step& step, const Iterate& iterate) {
    std::vector<double> alphas(step.points.size());
    std::ranges::transform(step.points, alphas.begin(),
                           [&iterate](std::size_t i) { return std::abs(iterate.coef[i]); });
    return alphas;
}

} // namespace

double KernelHistory::offsetOf(const Iterate& iterate) const {
    if (set->rules.bias != BiasMode::Absorbed) {
        return givenOffset;
    }
    if (iterate.exact) {
        // The absorbed bias is the last feature, the constant one.
        return iterate.exact->moments.back();
    }
    AccurateSum sum;
    sum.add(givenOffset);
    for (const double coef : iterate.coef) {
        sum.add(coef);
    }
    return sum.snappedTightly();
}

KernelExpansion KernelHistory::expansionOf(const Iterate& iterate) const {
    if (set->hasItems()) {
        return {constantKernel(0), {}, {}, offsetOf(iterate)};
    }
    KernelExpansion expansion(set->kernel, set->points, set->pointWeights(iterate.coef), offsetOf(iterate),
                              set->origin);
    if (iterate.exact) {
        expansion.setMoments(iterate.exact->moments);
    } else if (startWeights != Vec2{}) {
        expansion.addWeights(startWeights);
    }
    if (set->hasOneFeature) {
        expansion.ignoreSecondAxis();
    }
    return expansion;
}

Iterate KernelHistory::iterateAfter(std::size_t step, const Monitor& monitor) const {
    Iterate iterate = step >= size() ? last : Iterate{steps.coefAfter(step), {}};
    if (iterate.scores.empty()) {
        iterate.scores = matrix->times(iterate.coef, Precision::Double, monitor);
    }
    return iterate;
}

void KernelHistory::moveWeights(std::vector<double> coef, Iterate& iterate, const Monitor& monitor) const {
    std::vector<double> moved(coef.size());
    std::ranges::transform(coef, iterate.coef, moved.begin(), std::minus());
    std::ranges::transform(iterate.scores, matrix->times(moved, Precision::Double, monitor),
                           iterate.scores.begin(), std::plus());
    iterate.coef = std::move(coef);
}

void KernelHistory::replay(std::size_t lastStep, const std::function<void(const Replayed&)>& visit) const {
    Iterate iterate = iterateAfter(0, {});
    double bias = givenOffset;
    for (std::size_t number = 1; number <= lastStep; ++number) {
        const Step step = steps.step(number);
        std::vector<double> before = alphasOf(step, iterate);
        if (number == size() && !last.scores.empty()) {
            iterate = last;
        } else if (step.isUpdate()) {
            std::vector<double> coef = iterate.coef;
            for (const Change& change : step.changes) {
                coef[change.point] = change.coef;
            }
            moveWeights(std::move(coef), iterate, {});
        }
        if (step.isUpdate()) {
            bias = set->origin == Vec2{} ? offsetOf(iterate) : expansionOf(iterate).bias();
        }
        visit({step, std::move(before), alphasOf(step, iterate), bias, iterate});
    }
}

Snapshot KernelHistory::after(std::size_t step, const Monitor& monitor) const {
    return snapshotOf(step, iterateAfter(step, monitor), monitor);
}

const char* KernelHistory::whyNoSum(const Iterate& iterate, std::span<const double> f) const {
    // A sum with a larger error than this share of f would show as a wrong picture.
    constexpr double visibleError = 1e-3;
    if (startWeights != Vec2{}) {
        return translated("this view takes f apart into one term for each point, and the starting weights "
                          "belong to none. Start from w = 0.");
    }

    if (iterate.exact &&
        ScoreBound::of(iterate.coef, *matrix).scoreNoise() > visibleError * largestAbsolute(f)) {
        return translated("this view takes f apart into one term for each point, and here those cancel in "
                          "more digits than a double has. Standardise the axes.");
    }
    return nullptr;
}

// Where the terms cancel at every item, w is 0, and only round-off would be left to draw.
ModelPointer KernelHistory::itemModel(const Iterate& iterate, bool isFlat) const {
    const double offset = offsetOf(iterate);
    const double absorbed = set->rules.bias == BiasMode::Absorbed ? offset - givenOffset : 0;
    const double scoreBound = ScoreBound::of(iterate, *matrix).total;
    bool cancels = set->definiteness() != Definiteness::Unknown;
    for (std::size_t i = 0; cancels && i < set->size(); ++i) {
        cancels = snapToZero(iterate.scores[i] - absorbed, scoreBound * matrix->sizes()[i]) == 0;
    }
    return std::make_shared<ItemExpansion>(
        *set->itemValues, isFlat || cancels ? std::vector<double>() : set->pointWeights(iterate.coef),
        offset);
}

Snapshot KernelHistory::snapshotOf(std::size_t step, const Iterate& iterate, const Monitor& monitor) const {
    const auto weights =
        std::make_shared<Weights>(Weights{expansionOf(iterate), set, set->pointWeights(iterate.coef)});
    const bool isFlat = endsFlat && step == size();
    if (isFlat && !set->hasItems()) {
        weights->expansion.flatten(weights->expansion(set->places.front()));
    }
    Snapshot snapshot{.step = step,
                      .model = set->hasItems() ? itemModel(iterate, isFlat)
                                               : ModelPointer(weights, &weights->expansion),
                      .f = iterate.scores,
                      .weights = weights};
    const DecisionFunction& model = *snapshot.model;
    snapshot.f.resize(set->size());

    const double offset = offsetOf(iterate);
    const double scoreBound = ScoreBound::of(iterate, *matrix).total;
    const double unscored = set->rules.bias == BiasMode::Free ? offset : givenOffset;
    // The scores and the model round differently, by up to this multiple of the round-off of either.
    constexpr double nearZero = 4;
    double leastMargin = infinity;
    for (std::size_t i = 0; i < set->size(); ++i) {
        double& f = snapshot.f[i];
        const double start = dot(startWeights, set->points[i]);
        f += unscored + start;
        const double magnitude =
            scoreBound * (iterate.exact ? 1 : matrix->sizes()[i]) + std::abs(offset) + std::abs(start);
        // Near 0 the model decides, so that the marks agree with the picture.
        if (model.isConstant() || std::abs(f) <= nearZero * roundOff(magnitude)) {
            monitor.throwIfCancelled();
            f = model.at(set->pointAt(i));
        }
        weights->supportVectors += weights->coef[i] != 0 ? 1 : 0;
        leastMargin = std::min(leastMargin, set->labels[i] * f);
    }
    snapshot.markErrors(*set);
    weights->whyNoSum = whyNoSum(iterate, snapshot.f);

    weights->squaredNorm = model.isConstant() ? 0 : normSquared(*weights, snapshot.f, offset);
    const double street = set->rules.hasMargins ? 1 : leastMargin;
    if (set->definiteness() != Definiteness::Unknown && weights->squaredNorm > 0 && street > 0 &&
        set->rules.classifies()) {
        snapshot.margin = street / std::sqrt(weights->squaredNorm);
    }
    return snapshot;
}

} // namespace kernelscope
