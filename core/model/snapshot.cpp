#include "core/model/snapshot.h"

#include "core/base/error.h"
#include "core/kernels/real_features.h"

namespace kernelscope {

namespace {

/// w = Σ coefᵢxᵢ
std::vector<double> weightsOfVectors(const Weights& weights) {
    const std::vector<ItemPointer>& items = weights.set->items;
    std::vector<AccurateSum> sums(items.front()->vector().size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        for (std::size_t k = 0; weights.coef[i] != 0 && k < sums.size(); ++k) {
            sums[k].add(weights.coef[i], items[i]->vector()[k]);
        }
    }
    std::vector<double> w(sums.size());
    std::ranges::transform(sums, w.begin(), &AccurateSum::snappedTightly);
    return w;
}

} // namespace

void Weights::requireSum() const {
    if (whyNoSum != nullptr) {
        throw InputError(whyNoSum);
    }
}

void Snapshot::markErrors(const TrainingSet& set) {
    wrong.assign(set.size(), false);
    errors = 0;
    for (std::size_t i = 0; i < set.size(); ++i) {
        const bool outlier = set.rules.task == Task::Novelty && f[i] < -tolerance;
        wrong[i] = outlier || (set.rules.classifies() && set.rules.isMistake(set.labels[i], f[i]));
        errors += wrong[i] ? 1 : 0;
    }
}

Snapshot snapshotOf(std::size_t step, ModelPointer model, const TrainingSet& set, const Monitor& monitor) {
    Snapshot snapshot{step, std::move(model)};
    for (std::size_t i = 0; i < set.size(); ++i) {
        monitor.throwIfCancelled();
        snapshot.f.push_back(snapshot.of(set.pointAt(i)));
    }
    snapshot.markErrors(set);
    return snapshot;
}

std::vector<double> weightVector(const Snapshot& snapshot) {
    constexpr std::size_t mostFeatures = 45; // degree 8
    if (snapshot.weights && snapshot.weights->set->hasItems()) {
        return snapshot.weights->set->hasLinearVectors ? weightsOfVectors(*snapshot.weights)
                                                       : std::vector<double>();
    }
    if (!snapshot.weights || RealFeatures(snapshot.weights->expansion.kernel()).size() > mostFeatures) {
        return {};
    }
    return snapshot.weights->expansion.weights();
}

NamedWeights namedWeights(const Snapshot& snapshot) {
    const std::vector<double> all = weightVector(snapshot);
    NamedWeights named;
    if (all.empty()) {
        return named;
    }
    if (snapshot.weights->set->hasItems()) {
        for (std::size_t k = 0; k < all.size(); ++k) {
            named.names.push_back(math::var("x").sub(math::pointNumber(k)));
        }
        return {all, named.names};
    }
    const RealFeatures features(snapshot.weights->expansion.kernel());
    for (std::size_t k = 0; k < all.size(); ++k) {
        if (!snapshot.weights->set->hasOneFeature || features.needsOnlyX1(k)) {
            named.w.push_back(all[k]);
            named.names.push_back(features.name(k));
        }
    }
    return named;
}

} // namespace kernelscope
