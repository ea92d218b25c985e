#pragma once

#include "core/model/rules.h"
#include "core/learners/scene.h"
#include "core/solver/box_program.h"

namespace kernelscope {

/// Data as a learner sees it.
struct TrainingSet {
    /// With no origin given, the points are centred where that changes nothing but the round-off.
    TrainingSet(const Scene& scene, const Rules& rules, std::optional<Vec2> givenOrigin = std::nullopt);

    std::size_t size() const { return labels.size(); }
    Definiteness definiteness() const { return kernel->traits().definiteness; }
    /// For each point, the sum of its variables.
    std::vector<double> pointWeights(const std::vector<double>& variables) const;
    /// The first two points of different classes that share a place.
    std::optional<std::pair<std::size_t, std::size_t>> opposedStack() const;

    KernelPointer kernel;
    KernelPointer trainedKernel; ///< k + 1 with an absorbed bias, otherwise k
    Vec2 origin;
    std::vector<Vec2> points;                   ///< relative to `origin`
    std::vector<double> labels;                 ///< ±1, a regression's targets, or else 1
    std::shared_ptr<const KernelMatrix> matrix; ///< of `trainedKernel`
    BoxProgram dual; ///< the learner's own, or else the SVM's. Variable i belongs to point i mod n
};

} // namespace kernelscope
