#include "ui/panels/kernel_profile.h"

#include "core/text/number_text.h"
#include "ui/theme.h"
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
    constexpr int samples = 90;
    const KernelPointer own = kernel.function();
    const KernelPointer limit = kernel.base->type().limit(*kernel.base);
    const double reach = 4 * limit->detail(0);
    const auto curve = [reach](Series::Style style, const QColor& colour, const auto& function) {
        Series series{style, colour};
        for (int k = -samples / 2; k <= samples / 2; ++k) {
            series.points << QPointF(2 * reach * k / samples, function(Vec2{2 * reach * k / samples, 0}));
        }
        return series;
    };
    drawing_ = {.x = {{-reach, reach}}, .y = {{-1.1, 1.1}}};
    const std::vector<Vec2>& waves = own->traits().waves;
    for (const Vec2 wave : std::span(waves).first(std::min<std::size_t>(waves.size(), 4))) {
        drawing_.series.push_back(
            curve(Series::Style::Line, theme::rule, [wave](Vec2 z) { return std::cos(dot(wave, z)); }));
    }
    drawing_.series.push_back(
        curve(Series::Style::Dashed, theme::green, [&limit](Vec2 z) { return (*limit)({}, z); }));
    drawing_.series.push_back(
        curve(Series::Style::Line, theme::accent, [&own](Vec2 z) { return (*own)({}, z); }));
    double worst = 0;
    for (qsizetype k = 0; k <= samples; ++k) {
        worst = std::max(
            worst, std::abs(drawing_.series.back().points[k].y() - drawing_.series.end()[-2].points[k].y()));
    }
    setAccessibleName(
        tr("Within %1 of the Gaussian (dashed)").arg(toQString(decimalText(roundedToDigits(worst, 2)))));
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
