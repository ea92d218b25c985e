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
    const KernelCurve curve(kernel, {}, std::nullopt);
    drawing_ = curve.drawing;
    setAccessibleName(curve.closeness);
    update();
}

void KernelProfile::paintEvent(QPaintEvent* /*event*/) {
    Page page(*this);
    drawing_.frame = rect().adjusted(-8, 0, 4, -17);
    chart_.paint(page, drawing_);
    page.painter().setPen(theme::muted);
    page.painter().setFont(theme::textFont(12));
    page.painter().drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, accessibleName());
}

} // namespace kernelscope
