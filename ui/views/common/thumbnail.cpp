#include "ui/views/common/thumbnail.h"

#include "core/base/random.h"
#include "ui/paint/strokes.h"

namespace kernelscope {

Thumbnail::Thumbnail(const Run& run, const Snapshot& snapshot, const Theme& theme, int side,
                     const Monitor& monitor) {
    // Lines and markers are as on a canvas this many pixels wide.
    constexpr double layoutSide = 110;
    constexpr std::size_t mostMarkers = 200;
    const Dataset& data = run.scene.data;
    FieldRequest request{.viewport = Camera::fitting(data.positions()).viewport(side, side),
                         .pixelRatio = side / layoutSide,
                         .theme = &theme};
    describeModel(request, run, snapshot);
    request.margins = request.givesProbability = false;
    image_ = drawField(request, monitor).image;

    QPainter painter(&image_);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius =
        request.pixelRatio * std::clamp(13 / std::sqrt(static_cast<double>(data.size())), 1.6, 6.5);
    for (const std::size_t i : fixedSample(data.size(), mostMarkers)) {
        const Point& point = data.points()[i];
        paintShape(painter, theme, toPoint(request.viewport.toPixel(point.position)), point.classIndex,
                   radius, run.rules.classifies() ? Fill::Solid : Fill::Neutral);
    }
}

void Thumbnail::paint(ViewPainter& out, const QRectF& area, bool isCurrent) const {
    QPainter& painter = out.painter();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, image_);
    painter.setPen(isCurrent ? QPen(out.theme().accent, 3) : QPen(out.theme().track, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area);
}

} // namespace kernelscope
