#pragma once

#include "core/kernels/kernel.h"
#include "ui/paint/chart.h"

#include <QWidget>

namespace kernelscope {

/// A kernel that approximates another, beside that one: k(0, z) as z moves along the first axis.
class KernelProfile : public QWidget {
    Q_OBJECT

public:
    KernelProfile();

    /// Hidden for a kernel that approximates nothing.
    void showKernel(const Kernel& kernel);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kernel kernel_;
    Chart chart_;
};

} // namespace kernelscope
