#pragma once

#include "core/kernels/item_kernel.h"
#include "core/kernels/kernel_function.h"

namespace kernelscope {

// docs/items.md defines each of these.

ItemKernelPointer spectrumKernel(std::size_t length);
/// `alphabet` holds the letters of the data, and `letters` is at least as many.
ItemKernelPointer mismatchKernel(std::size_t length, std::size_t mismatches, std::size_t letters,
                                 std::u32string alphabet);
ItemKernelPointer subsequenceKernel(std::size_t length, double decay);
/// The different letters of some strings, in ascending order.
std::u32string alphabetOf(Items strings);

ItemKernelPointer walkKernel(std::size_t length);
ItemKernelPointer shortestPathKernel();
ItemKernelPointer weisfeilerLehmanKernel(std::size_t rounds);
/// Each node's colour in each round from 0 to `rounds`, as a hash that means the same in every graph.
std::vector<std::vector<std::uint64_t>> weisfeilerLehmanColours(const Graph& graph, std::size_t rounds);

ItemKernelPointer probabilityProductKernel(double rho);
ItemKernelPointer meanEmbeddingKernel(double sigma);

/// The values are those that the items hold.
ItemKernelPointer precomputedKernel();

/// A kernel of the plane on vectors of any length. It must depend on x·z alone or, if it is radial, on ‖x −
/// z‖ alone.
ItemKernelPointer vectorKernel(KernelPointer plane);

} // namespace kernelscope
