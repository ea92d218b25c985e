#pragma once

#include "core/kernels/kernel.h"
#include "ui/paint/chart.h"
#include "ui/style/theme.h"

namespace kernelscope {

/// k(x, z) as z moves along x₁ through x. A kernel of waves also gets its first waves, and the Gaussian that
/// it tends to.
struct KernelCurve {
    /// To `reach` on both sides, or with none, as far as that Gaussian matters.
    KernelCurve(const Kernel& kernel, Vec2 x, std::optional<double> reach, const Theme& theme);

    ChartDrawing drawing;
    QString closeness; ///< to the Gaussian, in words; empty for other kernels
};

} // namespace kernelscope
