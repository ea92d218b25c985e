#pragma once

#include "core/data/dataset.h"
#include "core/kernels/feature_map.h"
#include "core/kernels/kernel.h"
#include "core/kernels/kernel_matrix.h"
#include "core/model/rules.h"

namespace kernelscope {

/// Data as a learner sees it.
struct TrainingSet {
    /// With no origin given, the points are centred where that changes nothing but the round-off.
    TrainingSet(const Dataset& data, const Kernel& chosenKernel, const Rules& learnerRules,
                std::optional<Vec2> givenOrigin = std::nullopt);

    std::size_t size() const { return labels.size(); }
    Definiteness definiteness() const { return kernel->traits().definiteness; }
    /// For each point, the sum of its variables. Variable i belongs to point i mod n.
    std::vector<double> pointWeights(const std::vector<double>& variables) const;
    /// The first two points of different classes that share a place.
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
};

using SetPointer = std::shared_ptr<const TrainingSet>;

} // namespace kernelscope
