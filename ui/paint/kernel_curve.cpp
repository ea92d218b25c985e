#include "ui/paint/kernel_curve.h"

#include "core/text/number_text.h"
#include "ui/style/theme.h"

#include <QCoreApplication>

namespace kernelscope {

KernelCurve::KernelCurve(const Kernel& kernel, Vec2 x, std::optional<double> reach, const Theme& theme) {
    constexpr int samples = 180;
    const KernelPointer own = kernel.function();
    const KernelPointer limit = kernel.base && kernel.base->type().limit != nullptr
                                    ? kernel.base->type().limit(*kernel.base)
                                    : nullptr;
    const double half = reach.value_or(limit ? 4 * limit->detail(0) : 1);
    const auto add = [&](Series::Style style, const QColor& colour, const auto& function) {
        Series& series = drawing.series.emplace_back(Series{style, colour});
        for (int k = -samples / 2; k <= samples / 2; ++k) {
            if (const double value = function(x + Vec2{2 * half * k / samples, 0});
                std::abs(value) < greatestMagnitude) {
                series.points << QPointF(2 * half * k / samples, value);
            }
        }
    };
    const std::vector<Vec2>& waves = own->traits().waves;
    for (const Vec2 wave : std::span(waves).first(std::min<std::size_t>(waves.size(), 4))) {
        add(Series::Style::Line, theme.rule, [wave, x](Vec2 z) { return std::cos(dot(wave, z - x)); });
    }
    if (limit) {
        add(Series::Style::Dashed, theme.green, [&limit, x](Vec2 z) { return (*limit)(x, z); });
    }
    add(Series::Style::Line, theme.accent, [&own, x](Vec2 z) { return (*own)(x, z); });
    drawing.x = {{-half, half}};
    drawing.y = limit ? ChartAxis{{-1.1, 1.1}} : ChartAxis::fitting(drawing.series, ChartAxis::Scale::Real);
    if (limit) {
        double worst = 0;
        for (const QPointF point : drawing.series.back().points) {
            worst = std::max(worst, std::abs(point.y() - (*limit)(x, x + Vec2{point.x(), 0})));
        }
        closeness = QCoreApplication::translate("KernelCurve", "Within %1 of the Gaussian (dashed)")
                        .arg(toQString(decimalText(roundedToDigits(worst, 2))));
    }
}

} // namespace kernelscope
