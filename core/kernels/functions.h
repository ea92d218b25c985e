#pragma once

#include "core/kernels/kernel_function.h"

namespace kernelscope {

/// (gamma·x·z + offset)^degree
KernelPointer polynomialKernel(int degree, double offset, double gamma);
/// exp(−‖x − z‖² / 2σ²)
KernelPointer gaussianKernel(double sigma);
/// exp(−‖x − z‖ / σ)
KernelPointer laplacianKernel(double sigma);
/// tanh(slope·x·z + offset)
KernelPointer tanhKernel(double slope, double offset);
/// The mean of cos(ω·(x − z)) over seeded ω ~ N(0, I/σ²). More waves keep the earlier ones.
KernelPointer fourierKernel(double sigma, std::size_t waves, std::uint64_t seed);

// The closure rules, all entry by entry.
KernelPointer constantKernel(double value);
KernelPointer sumKernel(KernelPointer a, KernelPointer b);
KernelPointer productKernel(KernelPointer a, KernelPointer b);
KernelPointer expKernel(KernelPointer inner);
/// g(x) k(x, z) g(z) with g = k(x, x)^−½, and 0 where k(x, x) = 0.
KernelPointer normalizedKernel(KernelPointer inner);

} // namespace kernelscope
