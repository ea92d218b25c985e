#pragma once

#include "core/learners/scene.h"

namespace kernelscope {

enum class Naming {
    Brief, ///< the first number, and each parameter that is not at its default
    Full,  ///< for a reader who cannot know the defaults: also each number that the window shows at first
           ///< sight
};

/// "SVM, C = 10", or "SVM, hard margin".
std::string learnerName(const Learner& learner, Naming naming = Naming::Brief);
/// "Gaussian kernel"
std::string kernelTitle(const CatalogEntry& type);
/// "Gaussian kernel, σ = 0.7", and likewise for the parts of a composite kernel.
std::string kernelName(const Kernel& kernel, Naming naming = Naming::Brief);
/// Both, unless the learner uses no kernel.
std::string modelName(const ModelChoice& model, Naming naming = Naming::Brief);

} // namespace kernelscope
