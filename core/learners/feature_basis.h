#pragma once

#include "core/model/training_set.h"

#include <Eigen/Core>

namespace kernelscope {

// Some questions depend only on which functions the features span, and not on the data's units.

/// The set has explicit features, or a few dozen that are the entries of its vectors.
bool hasScaledFeatures(const TrainingSet& set);

/// A row for each point, with entries up to 1, and columns that span the same functions as the explicit
/// features and a free bias. `hasScaledFeatures` must hold.
Eigen::MatrixXd scaledFeatures(const TrainingSet& set);

/// Orthonormal columns that span the same space as these. Those that depend on others up to round-off are
/// dropped.
Eigen::MatrixXd columnBasis(const Eigen::MatrixXd& columns);

} // namespace kernelscope
