#pragma once

#include "core/data/dataset.h"
#include "core/kernels/feature_map.h"
#include "core/kernels/item_matrix.h"
#include "core/kernels/kernel.h"
#include "core/kernels/kernel_matrix.h"
#include "core/model/rules.h"

namespace kernelscope {

/// Data as a learner sees it.
struct TrainingSet {
    /// With no origin given, the points are centred where that changes nothing but the round-off.
    TrainingSet(const Dataset& data, const Kernel& chosenKernel, const Rules& learnerRules,
                std::optional<Vec2> givenOrigin = std::nullopt);

    /// A set of items has no `matrix` until this has been called, since its values may take a while. Throws
    /// InputError as `itemMatrix` does.
    void findItemValues(const Dataset& data, const Kernel& chosenKernel, Monitor& monitor);

    std::size_t size() const { return labels.size(); }
    /// The kernel sees items, and not places of the plane. Then `kernel` and `trainedKernel` are null.
    bool hasItems() const { return kernel == nullptr; }
    Definiteness definiteness() const {
        return hasItems() ? itemDefiniteness : kernel->traits().definiteness;
    }
    /// The kernel is x·z on points of the plane, so that w lies in that plane.
    bool isPlainLinear() const { return !hasItems() && kernel->isPlainLinear(); }
    /// k(xᵢ, xⱼ) as by hand, whatever the learner adds or centres.
    double kernelAt(std::size_t i, std::size_t j) const;
    /// What a model is asked about for point i.
    Point pointAt(std::size_t i) const {
        return {.position = places[i], .item = hasItems() ? items[i] : nullptr};
    }
    /// For each point, the first that the kernel cannot tell from it. That may be itself.
    std::vector<std::size_t> firstAlike() const;
    /// For each point, the sum of its variables. Variable i belongs to point i mod n.
    std::vector<double> pointWeights(const std::vector<double>& variables) const;
    /// The first two points of different classes that share a place, or that the kernel cannot tell apart.
    std::optional<std::pair<std::size_t, std::size_t>> opposedStack() const;

    /// The features of `trainedKernel` if that is a semidefinite polynomial, and otherwise none.
    std::vector<Feature> explicitFeatures() const;
    /// What the kernel sees of a place.
    Vec2 input(Vec2 x) const { return {x.x1, hasOneFeature ? 0 : x.x2}; }

    Rules rules;
    bool hasOneFeature; ///< the kernel sees only x₁, or the points lie on a line
    KernelPointer kernel;
    KernelPointer trainedKernel; ///< k + 1 with an absorbed bias, otherwise k
    Vec2 origin;
    std::vector<Vec2> places;   ///< as on the canvas
    std::vector<Vec2> points;   ///< what the kernel sees of them, relative to `origin`
    std::vector<double> labels; ///< ±1, a regression's targets, or else 1
    std::shared_ptr<const KernelMatrix>
        matrix; ///< of `trainedKernel`; a value is computed when it is asked for

    std::vector<ItemPointer> items; ///< these four are for a set of items
    ItemMatrixPointer itemValues;   ///< of k itself
    Definiteness itemDefiniteness = Definiteness::Semidefinite;
    bool hasLinearVectors = false; ///< the kernel is x·z, so that w has an entry for each feature
};

using SetPointer = std::shared_ptr<const TrainingSet>;

/// The kernel is applied to places of the plane: those of points, or the means of Gaussians.
inline bool seesPlaces(const Kernel& kernel, const Dataset& data) {
    return data.liesInPlane() && kernel.itemKind() == ItemKind::Point;
}

} // namespace kernelscope
