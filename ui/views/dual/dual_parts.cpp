#include "ui/views/dual/dual_parts.h"

#include "core/analysis/svm_dual.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace kernelscope {

ContentPointer whyNoSvmDual(const Frame& frame) {
    if (!frame.now) {
        return noModel(frame.run());
    }
    if (!hasSvmDual(frame.run()) || !frame.now->dual) {
        return whyUnavailable(QCoreApplication::translate("ViewContent", "This view belongs to the SVM."),
                              QCoreApplication::translate(
                                  "ViewContent", "It shows the dual with 0 ≤ α ≤ C. Choose that learner."));
    }
    return nullptr;
}

ContentPointer noConvexDual() {
    return whyUnavailable(
        QCoreApplication::translate("ViewContent", "This view needs a valid kernel."),
        QCoreApplication::translate("ViewContent",
                                    "With an indefinite one there is no ‖w‖, and the dual is not concave."));
}

Formula alphaName(std::size_t variable, std::size_t points) {
    const Formula plain = math::var("α").sub(math::pointNumber(variable % points));
    return variable < points ? plain : plain.sup(math::text("∗"));
}

QColor outsideShade(const Theme& theme) {
    return theme::translucent(theme.ink, 26);
}

void paintAlphaBox(ViewPainter& out, const ChartDrawing& chart, Vec2 caps) {
    // A wall beyond the chart is drawn just outside it.
    const auto within = [](double value, Interval range) {
        const double spare = 0.05 * (range.high - range.low);
        return std::clamp(value, range.low - spare, range.high + spare);
    };
    const auto corner = [&](Vec2 x) {
        return chart.toPage({within(x.x1, chart.x.range), within(x.x2, chart.y.range)});
    };
    const QRectF box = QRectF(corner({}), corner(caps)).normalized();
    QPainterPath outside;
    outside.addRect(chart.plot());
    outside.addRect(box & chart.plot());
    QPainter& painter = out.painter();
    painter.save();
    painter.setClipRect(chart.plot(), Qt::IntersectClip);
    painter.fillPath(outside, outsideShade(out.theme()));
    painter.setPen(QPen(out.theme().muted, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    painter.restore();
}

} // namespace kernelscope
