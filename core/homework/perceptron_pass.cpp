#include "core/homework/perceptron_pass.h"

#include "core/learners/kernel_history.h"
#include "core/training/train.h"

#include <algorithm>

namespace kernelscope {

PerceptronPass::PerceptronPass(const Scene& scene) : run(train(scene)) {
    const auto& history = dynamic_cast<const KernelHistory&>(*run.history);
    for (std::size_t step = 1; step <= history.size(); ++step) {
        const Step taken = history.steps.step(step);
        scores.push_back(taken.score);
        isMistake.push_back(taken.isUpdate());
    }
}

std::size_t PerceptronPass::mistakes() const {
    return static_cast<std::size_t>(std::ranges::count(isMistake, true));
}

} // namespace kernelscope
