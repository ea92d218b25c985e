#pragma once

#include "core/learners/catalog.h"
#include "core/learners/program_learner.h"

namespace kernelscope {

LearnerType svmType();

inline constexpr Rules svmRules{.weights = WeightKind::AlphaTimesY, .hasMargins = true, .loss = Loss::Hinge};

/// Trains an SVM with the run's `C`. Returns the history that it gave the run, or null if there is no model.
ProgramPointer solveSvm(Run& run, Monitor& monitor);

/// scikit-learn's SVC or NuSVC.
Estimator classifierEstimator(const Run& run, const std::string& name, const std::string& arguments);

} // namespace kernelscope
