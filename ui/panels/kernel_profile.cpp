#include "ui/panels/kernel_profile.h"

#include "ui/paint/kernel_curve.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace kernelscope {

KernelProfile::KernelProfile() {
    setFixedHeight(112);
    setTip(this, tr("The kernel against the distance between two points (solid), the Gaussian that it tends "
                    "to (dashed), and its first waves (pale)."));
}

void KernelProfile::showKernel(const Kernel& kernel) {
    setVisible(kernel.base && kernel.base->type().limit != nullptr);
    if (!kernel.base || isHidden()) {
        return;
    }
    kernel_ = kernel;
    setAccessibleName(KernelCurve(kernel, {}, std::nullopt, theme::applied()).closeness);
    update();
}

void KernelProfile::paintEvent(QPaintEvent* /*event*/) {
    Page page(*this, theme::applied());
    ChartDrawing drawing = KernelCurve(kernel_, {}, std::nullopt, page.theme()).drawing;
    drawing.frame = rect().adjusted(-8, 0, 4, -17);
    chart_.paint(page, drawing);
    page.painter().setPen(page.theme().muted);
    page.painter().setFont(theme::textFont(12));
    page.painter().drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, accessibleName());
}

} // namespace kernelscope
