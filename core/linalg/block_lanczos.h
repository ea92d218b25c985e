#pragma once

#include "core/base/monitor.h"

#include <optional>
#include <span>
#include <vector>

namespace kernelscope {

/// The `count` largest eigenvalues of a positive semidefinite matrix with these padded rows, largest first.
/// Each is right to five digits at the very least, or to `noiseShare` of the largest. Nothing where that
/// cannot be had for much less work than all of them take.
std::optional<std::vector<double>> leadingEigenvalues(std::span<const double* const> rows, std::size_t count,
                                                      double noiseShare, const Monitor& monitor);

} // namespace kernelscope
