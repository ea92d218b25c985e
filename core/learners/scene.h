#pragma once

#include "core/data/examples.h"
#include "core/kernels/gram_matrix.h"
#include "core/kernels/kernel.h"
#include "core/learners/catalog.h"

namespace kernelscope {

/// All that decides a run, as one plain value.
struct Scene {
    Dataset data;
    Kernel kernel = parseKernel("gaussian(sigma=1)");
    Learner learner = parseLearner("svm(C=1)");

    Rules rules() const { return learner.type().rules(learner); }

    bool operator==(const Scene&) const = default;
};

/// The example's points, with the kernel and the learner that suit them.
Scene exampleScene(const Example& example);

/// K as by hand: of the scene's own kernel and coordinates, whatever the learner adds or centres.
/// Throws InputError as `GramMatrix` does.
std::shared_ptr<const KernelMatrix> sceneMatrix(const Scene& scene);

} // namespace kernelscope
