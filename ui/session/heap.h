#pragma once

// The GNU C library gives each thread a heap of its own, which keeps the most that the thread has ever
// needed. With a worker for each view, that adds up to several times what is in use. Elsewhere these do
// nothing.

namespace kernelscope {

/// Call it before any thread starts.
void shareOneHeap();
/// Hands the heap's unused pages back to the system.
void trimHeap();

} // namespace kernelscope
