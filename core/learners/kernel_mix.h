#pragma once

#include "core/learners/program_history.h"
#include "core/learners/run.h"

namespace kernelscope {

/// One step of kernel learning: a weighted sum of the kernels, and the SVM that is best for it.
struct KernelMix {
    std::vector<double> weights;
    Kernel kernel;
    std::shared_ptr<const ProgramHistory> svm; ///< without its steps

    double objective() const { return svm->dualObjective(svm->last); }
};

/// Gives the run a history whose steps are these mixes, from step 0 on, and its story.
void adoptMixes(Run& run, std::vector<KernelMix> mixes);

} // namespace kernelscope
