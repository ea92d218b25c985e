#include "ui/views/canvas/canvas_keys.h"

#include "core/text/number_text.h"
#include "ui/paint/axes.h"
#include "ui/paint/strokes.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace kernelscope {

std::optional<Vec2> CanvasKeys::cursor() const {
    return shown_ ? std::optional(place()) : std::nullopt;
}

Vec2 CanvasKeys::place() const {
    const Dataset& data = context_.document.scene().data;
    const std::optional<PointId> id = context_.selection.point();
    const Vec2 alone = free_.value_or(Vec2{});
    if (const auto index = id ? data.indexOf(*id) : std::nullopt) {
        return data.points()[*index].position;
    }
    const Segment line = context_.views.trial().value_or(Segment{alone, alone});
    return std::array{alone, context_.views.probe().value_or(alone), line.from,
                      line.to}[static_cast<std::size_t>(grip_)];
}

bool CanvasKeys::press(const QKeyEvent& event, const Viewport& viewport, bool probeShown) {
    const QPointF way = arrowDirection(event);
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    const Vec2 grid = gridStep(viewport);
    const auto along = [way, grid](double share) {
        return Vec2{share * way.x() * grid.x1, -share * way.y() * grid.x2};
    };
    if (!way.isNull() && event.modifiers().testFlag(Qt::AltModifier)) {
        context_.pan(along(1));
        return true;
    }
    // Items that have no place to move to can only be selected.
    if (!context_.document.scene().data.liesInPlane()) {
        if (event.key() == Qt::Key_N) {
            gripNext(shifted ? -1 : 1, false);
        }
        return event.key() == Qt::Key_N;
    }
    if (!free_ || !isInView(viewport, *free_)) {
        free_ = Pointer{{viewport.width / 2.0, viewport.height / 2.0}, viewport, false, true}.placed();
    }
    grip_ = (grip_ == Grip::Probe ? probeShown : context_.views.trial().has_value()) ? grip_ : Grip::Nothing;
    if (!way.isNull() && event.modifiers().testFlag(Qt::ControlModifier)) {
        move(along(shifted ? 0.02 : 0.2));
    } else if (event.key() == Qt::Key_N) {
        gripNext(shifted ? -1 : 1, probeShown);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        click(viewport, shifted);
    } else {
        return false;
    }
    shown_ = true;
    if (!isInView(viewport, place())) {
        context_.pan(place() - viewport.box.centre);
    }
    return true;
}

void CanvasKeys::release() {
    if (std::exchange(moving_, false)) {
        context_.document.endGesture();
    }
}

// Sums are rounded as they would be typed: 0.3, not 0.30000000000000004.
void CanvasKeys::move(Vec2 by) {
    const auto sum = [](double from, double step) {
        return step == 0 ? from : roundedToDigits(snapToZero(from + step, 64 * std::abs(step)), 13);
    };
    const Vec2 to{sum(place().x1, by.x1), sum(place().x2, by.x2)};
    const std::optional<PointId> id = context_.selection.point();
    const std::optional<Segment> line = context_.views.trial();
    if (const auto index = id ? context_.document.scene().data.indexOf(*id) : std::nullopt) {
        if (!std::exchange(moving_, true)) {
            context_.document.beginGesture();
        }
        context_.document.edit(tr("Move Point"), [to, i = *index](Scene& scene) { scene.data.move(i, to); });
    } else if (grip_ == Grip::Probe) {
        context_.views.setProbe(to);
    } else if (grip_ != Grip::Nothing && line && to != line->from && to != line->to) {
        context_.views.setTrial(grip_ == Grip::LineStart ? Segment{to, line->to} : Segment{line->from, to});
    }
    free_ = to;
}

// Round and round: nothing, the probe, the ends of the line, and each point.
void CanvasKeys::gripNext(int direction, bool probeShown) {
    std::vector grips{Grip::Nothing};
    if (probeShown) {
        grips.push_back(Grip::Probe);
    }
    if (context_.views.trial()) {
        grips.insert(grips.end(), {Grip::LineStart, Grip::LineEnd});
    }
    const Dataset& data = context_.document.scene().data;
    const std::optional<PointId> id = context_.selection.point();
    const auto index = id ? data.indexOf(*id) : std::nullopt;
    const std::size_t count = grips.size() + data.size();
    const std::size_t now = index ? grips.size() + *index
                                  : static_cast<std::size_t>(std::ranges::find(grips, grip_) - grips.begin());
    const std::size_t next = (now + (direction > 0 ? 1 : count - 1)) % count;
    grip_ = next < grips.size() ? grips[next] : Grip::Nothing;
    context_.selection.select(next < grips.size() ? std::nullopt
                                                  : std::optional(data.points()[next - grips.size()].id));
}

// Enter lets go of what is held, and otherwise does what a click would. A stray one only shows the cursor.
void CanvasKeys::click(const Viewport& viewport, bool secondary) {
    if (!shown_) {
        return;
    }
    const bool holds = context_.selection.point() || grip_ != Grip::Nothing;
    free_ = place();
    grip_ = Grip::Nothing;
    context_.selection.select(std::nullopt);
    if (!holds) {
        const Pointer pointer{toPoint(viewport.toPixel(place())), viewport, secondary};
        beginStroke(context_, pointer)->release(pointer);
    }
}

} // namespace kernelscope
