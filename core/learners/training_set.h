#pragma once

#include "core/learners/rules.h"
#include "core/scene.h"
#include "core/solver/box_program.h"

namespace kernelscope {

/// Two-class data as a learner sees it.
struct TrainingSet {
    /// With no origin given, the points are centred where that changes nothing but the round-off.
    TrainingSet(const Scene& scene, const Rules& rules, std::optional<Vec2> givenOrigin = std::nullopt);

    std::size_t size() const { return labels.size(); }
    Definiteness definiteness() const { return kernel->traits().definiteness; }
    /// The first two points of different classes that share a place.
    std::optional<std::pair<std::size_t, std::size_t>> opposedStack() const;

    KernelPointer kernel;
    KernelPointer trainedKernel; ///< k + 1 with an absorbed bias, otherwise k
    Vec2 origin;
    std::vector<Vec2> points; ///< relative to `origin`
    std::vector<double> labels;
    BoxProgram dual; ///< the SVM's; its matrix is that of `trainedKernel`
};

} // namespace kernelscope
