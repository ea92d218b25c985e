#pragma once

#include "core/learners/scene.h"

namespace kernelscope {

/// "SVM, C = 10", or "SVM, hard margin": with the first number, and each parameter that is not at its
/// default.
std::string learnerName(const Learner& learner);
/// "Gaussian kernel"
std::string kernelTitle(const CatalogEntry& type);
/// "Gaussian kernel, σ = 0.7", and likewise for the parts of a composite kernel.
std::string kernelName(const Kernel& kernel);
/// Both, unless the learner uses no kernel.
std::string modelName(const ModelChoice& model);

} // namespace kernelscope
