#pragma once

#include "core/data/examples.h"
#include "core/kernels/gram_matrix.h"
#include "core/kernels/kernel.h"
#include "core/learners/catalog.h"
#include "core/model/training_set.h"

namespace kernelscope {

/// All that decides a run, as one plain value.
struct Scene {
    Dataset data;
    Kernel kernel = parseKernel("gaussian(sigma=1)");
    Learner learner = parseLearner("svm(C=1)");

    Rules rules() const { return learner.type().rules(learner); }

    bool operator==(const Scene&) const = default;
};

/// A kernel and a learner, for points that are kept elsewhere.
struct ModelChoice {
    Kernel kernel;
    Learner learner;

    Scene on(const Dataset& data) const { return {data, kernel, learner}; }
    /// Short, and with every parameter that is not at its default.
    std::string briefText() const {
        if (!learner.type().usesKernel) {
            return learner.briefText();
        }
        return learner.briefText() + ", " + (kernel.base ? kernel.base->briefText() : kernel.text());
    }
    bool operator==(const ModelChoice&) const = default;
};

inline constexpr std::size_t mostPanes = 2;

/// A scene, and perhaps a second model on the same points. Each is shown in a pane of its own.
struct Comparison {
    Scene scene;
    std::optional<ModelChoice> beside;

    std::size_t paneCount() const { return beside ? 2 : 1; }
    Scene sceneOf(std::size_t pane) const { return beside && pane > 0 ? beside->on(scene.data) : scene; }
    bool operator==(const Comparison&) const = default;
};

/// The example's points, with the kernel and the learner that suit them.
Scene exampleScene(const Example& example);

/// With its kernel values, where those are of items. Throws InputError as `itemMatrix` does.
SetPointer trainingSetOf(const Scene& scene, Monitor& monitor);

/// Gives each pane whose kernel does not fit the data the usual one for them.
void suitKernels(Comparison& comparison);

/// K as by hand: of the scene's own kernel and coordinates, whatever the learner adds or centres.
/// Throws InputError as `GramMatrix` does.
std::shared_ptr<const KernelMatrix> sceneMatrix(const Scene& scene);

} // namespace kernelscope
