#include "ui/homework/practice_canvas.h"

#include "ui/paint/markers.h"
#include "ui/paint/page.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/views/canvas/annotations.h"
#include "ui/views/canvas/legend.h"
#include "ui/views/canvas/overlay_painter.h"
#include "ui/views/common/shown_points.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace kernelscope {

namespace {

constexpr int practiceLegendHeight = 46;

Dataset pointsOnSheet(const Worksheet& sheet) {
    if (sheet.usesClasses) {
        return sheet.scene.data;
    }
    Dataset unlabelled(std::vector<std::string>(1));
    for (const Vec2 position : sheet.scene.data.positions()) {
        unlabelled.add(position, 0);
    }
    return unlabelled;
}

// The origin is in view, so that coordinates can be counted off.
Camera cameraOnSheet(const Worksheet& sheet) {
    std::vector<Vec2> places = sheet.scene.data.positions();
    places.push_back({});
    places.push_back(sheet.probe.value_or(Vec2{}));
    const Box box = boundingBox(places);
    return {{box.centre, {std::max(box.half.x1 + 1.4, 2.9), std::max(box.half.x2 + 1.4, 2.9)}}};
}

double litRadius(const ShownPoints& points) {
    return ringRadius(points.radius) + 6;
}

OverlayPainter practiceCaptions(const ShownPoints& points, const std::vector<std::size_t>& lit,
                                std::optional<Vec2> probe, const Viewport& viewport, const Theme& theme) {
    OverlayPainter overlays(viewport, theme);
    overlays.labels = PointLabels::None;
    if (probe) {
        overlays.addProbe(*probe, nullptr);
        for (Caption& caption : overlays.captions) {
            caption.formula = math::vec("z");
        }
    }
    overlays.captions.reserve(overlays.captions.size() + points.shown.size());
    for (std::size_t k = 0; k < points.shown.size(); ++k) {
        const Marker& marker = points.markers[k];
        const bool isLit = std::ranges::count(lit, points.shown[k].index) > 0;
        const double ringed =
            marker.support != Support::None ? ringRadius(points.radius) : 1.2 * points.radius;
        const double reach = marker.wrong ? 2.2 * points.radius : ringed;
        overlays.captions.push_back({math::pointNumber(points.shown[k].index), marker.centre,
                                     isLit ? theme.accent : theme.ink,
                                     (isLit ? litRadius(points) : reach) + 2});
    }
    return overlays;
}

} // namespace

PracticeCanvas::PracticeCanvas() {
    setAccessibleName(tr("The exercise's points"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 220);
}

void PracticeCanvas::showSheet(const Worksheet& sheet) {
    data_ = pointsOnSheet(sheet);
    probe_ = sheet.probe;
    camera_ = cameraOnSheet(sheet);
    hideWorking();
}

void PracticeCanvas::showStep(const WorkingStep& step, const RunPointer& run) {
    lit_ = step.points;
    run_ = step.modelStep && run && run->hasModel() ? run : nullptr;
    step_ = step.modelStep.value_or(0);
    requestFrame();
}

void PracticeCanvas::hideWorking() {
    showStep({}, nullptr);
}

QRect PracticeCanvas::plot() const {
    return {44, 16, std::max(width() - 62, 16), std::max(height() - 40 - practiceLegendHeight, 16)};
}

Viewport PracticeCanvas::viewport() const {
    return camera_.viewport(plot().width(), plot().height());
}

void PracticeCanvas::requestFrame() {
    update();
    if (!run_ || !isVisible()) {
        runner_.cancel();
        frame_.reset();
        return;
    }
    FrameRequest request{run_, std::min(step_, run_->stepCount())};
    const Viewport shown = viewport();
    request.pixelRatio = devicePixelRatio();
    request.viewport = {shown.box, qRound(shown.width * request.pixelRatio),
                        qRound(shown.height * request.pixelRatio)};
    request.theme = &theme::applied();
    runner_.submit(
        [this, request, previous = frame_](LatestJobRunner::Job& job) {
            job.post([this, frame = makeFrame(request, previous, job)] {
                frame_ = frame;
                update();
            });
        },
        LatestJobRunner::Urgency::Replace);
}

void PracticeCanvas::resizeEvent(QResizeEvent* /*event*/) {
    requestFrame();
}

void PracticeCanvas::showEvent(QShowEvent* /*event*/) {
    requestFrame();
}

// Until a new size has its frame, the last one is moved to where it belongs.
void PracticeCanvas::paintField(QPainter& painter) const {
    if (frame_) {
        const Box& box = frame_->request.viewport.box;
        const Pixel low = viewport().toPixel(box.centre - box.half);
        const Pixel high = viewport().toPixel(box.centre + box.half);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(QRectF(QPointF(low.x, high.y), QPointF(high.x, low.y)).toRect(),
                          frame_->picture.image);
    }
}

void PracticeCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = theme::applied();
    Page page(*this, theme);
    page.painter().fillRect(rect(), theme.paper);
    const ShownPoints points(data_, frame_.get(), viewport());
    const OverlayPainter overlays = practiceCaptions(points, lit_, probe_, viewport(), theme);
    const Annotations annotations(data_, points, frame_.get(), viewport(), {}, overlays, theme);
    const auto paintPoints = [&](QPainter& painter) {
        painter.setPen(QPen(theme.accent, 2));
        painter.setBrush(theme::translucent(theme.accent, 50));
        for (std::size_t k = 0; k < points.shown.size(); ++k) {
            if (std::ranges::count(lit_, points.shown[k].index) > 0) {
                painter.drawEllipse(points.markers[k].centre, litRadius(points), litRadius(points));
            }
        }
        overlays.paint(painter);
        paintMarkers(painter, theme, points.markers, points.radius);
        annotations.paintOverPoints(painter, false);
    };
    axes_.paint(page, {.page = size(),
                       .plot = plot(),
                       .viewport = viewport(),
                       .underGrid = [this](QPainter& painter) { paintField(painter); },
                       .overGrid = paintPoints,
                       .hasUnitGrid = true});

    writing_.clear();
    for (const Annotations::Label& label : annotations.labels()) {
        writing_ << toQString(plainText(label.formula));
    }
    if (data_.hasLabels()) {
        Legend legend(data_, frame_.get(), points, {}, theme);
        const double used = legend.arrange(width() - 6).width();
        page.painter().setRenderHint(QPainter::Antialiasing);
        legend.paint(page.painter(),
                     QRectF(std::round((width() - used) / 2), height() - practiceLegendHeight, used,
                            practiceLegendHeight),
                     false);
        writing_ << legend.entries();
    }
}

} // namespace kernelscope
