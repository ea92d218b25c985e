#pragma once

#include "core/data/dataset.h"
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

} // namespace kernelscope
