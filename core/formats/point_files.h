#pragma once

#include "core/data/dataset.h"

namespace kernelscope {

// These throw InputError for items that the format cannot hold.

/// With a header. It reads back as the same points, classes and names, and no cell is a spreadsheet's
/// formula.
std::string pointsAsCsv(const Dataset& data);

/// LIBSVM's labels are numbers: classes that are not get 1, 2, … in their order.
std::string pointsAsLibsvm(const Dataset& data);
/// For a regression the label is the target, x₂, and x₁ is the only feature.
std::string targetsAsLibsvm(const Dataset& data);

} // namespace kernelscope
