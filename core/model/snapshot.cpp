#include "core/model/snapshot.h"

#include "core/base/error.h"
#include "core/kernels/real_features.h"

namespace kernelscope {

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
    for (const Vec2 x : set.places) {
        monitor.throwIfCancelled();
        snapshot.f.push_back(snapshot.at(x));
    }
    snapshot.markErrors(set);
    return snapshot;
}

std::vector<double> weightVector(const Snapshot& snapshot) {
    constexpr std::size_t mostFeatures = 45; // degree 8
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
