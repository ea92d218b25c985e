#pragma once

#include "core/learners/program_history.h"
#include "core/model/kernel_expansion.h"

#include <optional>

namespace kernelscope {

// The Gaussian kernel is exp(−‖x‖²/2σ²)·exp(−‖z‖²/2σ²)·exp(x·z/σ²). The Taylor series of the last factor
// gives its features.

inline constexpr std::size_t mostTaylorTerms = 40;
inline constexpr std::size_t mostTaylorPoints = 500;

/// φₘ(x) = xᵐ exp(−x²/2σ²) / (σᵐ √m!), for x on a line.
double taylorFeature(std::size_t m, double x, double sigma);

/// The kernel with the powers 0 to `terms` − 1 of that series.
KernelPointer truncatedGaussian(double sigma, std::size_t terms);

/// The optimum of this SVM's dual under another kernel. Absent if there is none, or a double cannot find it.
std::optional<KernelExpansion> svmUnder(const KernelPointer& kernel, const ProgramHistory& svm,
                                        Monitor& monitor);

} // namespace kernelscope
