#pragma once

#include "core/learners/catalog.h"

namespace kernelscope {

LearnerType svmType();

/// scikit-learn's SVC or NuSVC.
Estimator classifierEstimator(const Run& run, const std::string& name, const std::string& arguments);

} // namespace kernelscope
