#pragma once

#include "core/learners/run.h"

#include <vector>

namespace kernelscope {

/// What a perceptron's run did at each of its steps.
struct PerceptronPass {
    explicit PerceptronPass(const Scene& scene);

    std::size_t mistakes() const;

    Run run;
    std::vector<double> scores;
    std::vector<bool> isMistake;
};

} // namespace kernelscope
