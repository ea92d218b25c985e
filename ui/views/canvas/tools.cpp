#include "ui/views/canvas/tools.h"

#include "core/base/random.h"
#include "core/geometry/polyline.h"
#include "core/text/number_text.h"
#include "ui/paint/axes.h"
#include "ui/paint/item_glyphs.h"
#include "ui/paint/markers.h"
#include "ui/views/canvas/item_marks.h"

#include <QCoreApplication>

namespace kernelscope {
namespace {

// A hand is never quite still during a click.
constexpr double dragThreshold = 4;

// The double that the decimal multiple of `step` would be typed as: 0.3, not 0.30000000000000004.
double roundTo(double value, double step) {
    const double multiple = std::round(value / step) * step;
    return roundedToDigits(multiple, 14);
}

ClassIndex classFor(const ToolContext& context, const Pointer& pointer) {
    return pointer.secondary ? context.selection.otherClass() : context.selection.drawingClass();
}

Pointer keptInside(Pointer pointer) {
    pointer.position = {std::clamp<double>(pointer.position.x(), 0, pointer.viewport.width),
                        std::clamp<double>(pointer.position.y(), 0, pointer.viewport.height)};
    return pointer;
}

/// A click, until the pointer has moved far enough to be a drag.
class ClickOrDrag : public Stroke {
public:
    ClickOrDrag(const ToolContext& context, const Pointer& start) : context_(context), start_(start) {}

    void move(const Pointer& pointer) final {
        dragging_ = dragging_ || QLineF(start_.position, pointer.position).length() >= dragThreshold;
        if (dragging_) {
            drag(pointer);
        }
    }
    void release(const Pointer& /*pointer*/) final {
        if (!dragging_) {
            click();
        }
    }

protected:
    virtual void click() = 0;
    virtual void drag(const Pointer& pointer) = 0;
    const ToolContext& context() const { return context_; }
    const Pointer& start() const { return start_; }

private:
    const ToolContext& context_;
    Pointer start_;
    bool dragging_ = false;
};

class OnEmptySpace final : public ClickOrDrag {
    Q_DECLARE_TR_FUNCTIONS(OnEmptySpace)

public:
    using ClickOrDrag::ClickOrDrag;

private:
    void click() override {
        context().selection.select(std::nullopt);
        context().document.edit(tr("Add Point"), [this](Scene& scene) {
            if (scene.data.kind() == ItemKind::Gaussian) {
                const double variance =
                    roundedToDigits(wholePower(30 * start().viewport.unitsPerPixel().x1, 2), 1);
                context().selection.select(scene.data.addItem(
                    makeItem(Gaussian{start().placed(), variance, variance}), classFor(context(), start())));
            } else if (!scene.data.hasItems()) {
                scene.data.add(start().placed(), classFor(context(), start()));
            }
        });
    }
    void drag(const Pointer& pointer) override { context().pan(start().onCamera() - pointer.onCamera()); }
};

class OnPoint final : public ClickOrDrag {
    Q_DECLARE_TR_FUNCTIONS(OnPoint)

public:
    OnPoint(const ToolContext& context, const Pointer& start, const Point& point)
        : ClickOrDrag(context, start), id_(point.id), grip_(point.position - start.onPlane()) {
        context.selection.select(id_);
    }

private:
    void click() override {
        if (start().secondary) {
            context().document.edit(tr("Remove Point"), [this](Scene& scene) { scene.data.remove(id_); });
        }
    }
    // An item's place follows from the model, so a drag on it moves the whole picture.
    void drag(const Pointer& pointer) override {
        if (!context().document.scene().data.liesInPlane()) {
            context().pan(start().onCamera() - pointer.onCamera());
            return;
        }
        context().document.edit(tr("Move Point"), [&](Scene& scene) {
            if (const auto index = scene.data.indexOf(id_)) {
                scene.data.move(*index, keptInside(pointer).placed(grip_));
            }
        });
    }

    PointId id_;
    Vec2 grip_;
};

/// One half axis of a Gaussian's ellipse follows the pointer, and the other keeps its length.
class ShapeEllipse final : public Stroke {
    Q_DECLARE_TR_FUNCTIONS(ShapeEllipse)

public:
    ShapeEllipse(const ToolContext& context, const Point& point, std::size_t handle)
        : context_(context), id_(point.id), mean_(point.position),
          other_(length(point.item->gaussian().axes()[1 - handle])) {}

    void move(const Pointer& pointer) override {
        // Five digits keep an ellipse that is up to this many times as long as wide from going flat.
        constexpr double mostRatio = 50;
        const Vec2 axis = keptInside(pointer).placed() - mean_;
        if (length(axis) < dragThreshold * pointer.viewport.unitsPerPixel().x1) {
            return;
        }
        Gaussian shape = Gaussian::withAxes(
            mean_, axis, std::clamp(other_, length(axis) / mostRatio, length(axis) * mostRatio));
        shape.cov = snapToZero(shape.cov, shape.var1 + shape.var2);
        for (double* value : {&shape.var1, &shape.var2, &shape.cov}) {
            *value = roundedToDigits(*value, 5);
        }
        context_.document.edit(tr("Shape Ellipse"), [&](Scene& scene) {
            if (const auto index = scene.data.indexOf(id_)) {
                scene.data.setItem(*index, shape);
            }
        });
    }

private:
    const ToolContext& context_;
    PointId id_;
    Vec2 mean_;
    double other_;
};

std::optional<std::size_t> outlineUnder(const Dataset& data, const Pointer& pointer) {
    const Pixel here{pointer.position.x(), pointer.position.y()};
    std::optional<std::size_t> nearest;
    double least = 5;
    for (std::size_t i = 0; i < data.size(); ++i) {
        const QPolygonF outline = outlineOf(data.points()[i].item->gaussian(), pointer.viewport);
        for (qsizetype k = 0; k < outline.size(); ++k) {
            const QPointF to = outline[(k + 1) % outline.size()];
            if (const double away =
                    distanceToSegment(here, {outline[k].x(), outline[k].y()}, {to.x(), to.y()});
                away < least) {
                least = away;
                nearest = i;
            }
        }
    }
    return nearest;
}

class Spray final : public Stroke {
    Q_DECLARE_TR_FUNCTIONS(Spray)

public:
    Spray(const ToolContext& context, const Pointer& start)
        : context_(context), random_(context.document.scene().data.size()) {
        drop(start);
    }

    void move(const Pointer& pointer) override {
        if (QLineF(lastDrop_, pointer.position).length() >= brushRadius / 2) {
            drop(pointer);
        }
    }
    void hold(const Pointer& pointer) override { drop(pointer); }

private:
    void drop(Pointer pointer) {
        lastDrop_ = pointer.position;
        if (!QRectF(0, 0, pointer.viewport.width, pointer.viewport.height).contains(pointer.position)) {
            return;
        }
        const double radius = brushRadius * std::sqrt(random_.uniform());
        pointer.position += QLineF::fromPolar(radius, random_.uniform(0, 360)).p2();
        context_.document.edit(tr("Spray Points"), [&](Scene& scene) {
            scene.data.add(pointer.placed(), classFor(context_, pointer));
        });
    }

    const ToolContext& context_;
    Random random_;
    QPointF lastDrop_;
};

class PlaceProbe final : public Stroke {
public:
    PlaceProbe(const ToolContext& context, const Pointer& start) : context_(context) { move(start); }

    void move(const Pointer& pointer) override { context_.views.setProbe(keptInside(pointer).placed()); }

private:
    const ToolContext& context_;
};

class MoveTrial final : public Stroke {
public:
    MoveTrial(const ToolContext& context, const Pointer& start, Segment line, TrialGrip grip)
        : context_(context), start_(start.onPlane()), line_(line), grip_(grip) {}

    void move(const Pointer& pointer) override {
        const Pointer inside = keptInside(pointer);
        const Vec2 shift = inside.onPlane() - start_;
        Segment moved{line_.from + shift, line_.to + shift};
        if (grip_ != TrialGrip::Line) {
            moved = grip_ == TrialGrip::From ? Segment{inside.placed(), line_.to}
                                             : Segment{line_.from, inside.placed()};
        }
        if (moved.from != moved.to) {
            context_.views.setTrial(moved);
        }
    }

private:
    const ToolContext& context_;
    Vec2 start_;
    Segment line_;
    TrialGrip grip_;
};

class Erase final : public Stroke {
    Q_DECLARE_TR_FUNCTIONS(Erase)

public:
    Erase(const ToolContext& context, const Pointer& start)
        : context_(context), last_{start.position.x(), start.position.y()} {
        move(start);
    }

    void move(const Pointer& pointer) override {
        const Pixel here{pointer.position.x(), pointer.position.y()};
        context_.document.edit(tr("Erase Points"), [&](Scene& scene) {
            scene.data.removeIf([&](const Point& point) {
                return distanceToSegment(pointer.viewport.toPixel(point.position), last_, here) <=
                       brushRadius;
            });
        });
        last_ = here;
    }

private:
    const ToolContext& context_;
    Pixel last_;
};

} // namespace

Vec2 Pointer::placed(Vec2 offset) const {
    const auto decimalBelow = [](double size) { return std::pow(10, std::floor(std::log10(size))); };
    const Vec2 unit = viewport.unitsPerPixel();
    const Vec2 step = snapping ? gridStep(viewport) : Vec2{decimalBelow(unit.x1), decimalBelow(unit.x2)};
    const Vec2 x = onPlane() + offset;
    // The pull reaches 12 pixels, and never more than an eighth of the way to the next whole number.
    const Vec2 whole{std::round(x.x1) + 0.0, std::round(x.x2) + 0.0};
    const auto isPulled = [](double by, double pixel) { return std::abs(by) <= std::min(12 * pixel, 0.125); };
    if (isMagnetic && !snapping && isPulled(x.x1 - whole.x1, unit.x1) && isPulled(x.x2 - whole.x2, unit.x2) &&
        std::min(viewport.box.half.x1, viewport.box.half.x2) >= 0.75) {
        return whole;
    }
    return {roundTo(x.x1, step.x1), roundTo(x.x2, step.x2)};
}

std::optional<std::size_t> pointUnder(const Dataset& data, const Pointer& pointer) {
    std::optional<std::size_t> nearest;
    double least = data.form().imageWidth > 0 ? imageSide / 2 : markerRadius(data.size()) + 3;
    const double mouse = pointer.viewport.toPlane({pointer.position.x(), 0}).x1;
    const double reach = 2 * least * pointer.viewport.unitsPerPixel().x1;
    for (std::size_t i = 0; i < data.size(); ++i) {
        if (std::abs(data.points()[i].position.x1 - mouse) > reach) {
            continue;
        }
        const double away = distance(pointer.viewport.toPixel(data.points()[i].position),
                                     {pointer.position.x(), pointer.position.y()});
        if (away <= least) {
            least = away;
            nearest = i;
        }
    }
    // Among more ellipses than this, some outline is nearly everywhere.
    constexpr std::size_t mostOutlines = 60;
    return !nearest && data.kind() == ItemKind::Gaussian && data.size() <= mostOutlines
               ? outlineUnder(data, pointer)
               : nearest;
}

std::optional<std::size_t> handleUnder(const ToolContext& context, const Pointer& pointer) {
    const Dataset& data = context.document.scene().data;
    const std::optional<std::size_t> index = Focus{context.selection.point()}.indexIn(data);
    for (std::size_t handle = 0; index && data.kind() == ItemKind::Gaussian && handle < 2; ++handle) {
        if (QLineF(handlesOf(data.points()[*index].item->gaussian(), pointer.viewport)[handle],
                   pointer.position)
                .length() <= 9) {
            return handle;
        }
    }
    return std::nullopt;
}

std::optional<TrialGrip> gripOnTrial(const ViewState& views, const Pointer& pointer) {
    const std::optional<Segment> line = views.trial();
    if (!line) {
        return std::nullopt;
    }
    const Pixel here{pointer.position.x(), pointer.position.y()};
    const Pixel from = pointer.viewport.toPixel(line->from);
    const Pixel to = pointer.viewport.toPixel(line->to);
    if (std::min(distance(here, from), distance(here, to)) <= 12) {
        return distance(here, from) < distance(here, to) ? TrialGrip::From : TrialGrip::To;
    }
    const double away = signedDistance({{from.x, from.y}, {to.x, to.y}}, {here.x, here.y});
    return std::abs(away) <= 7 ? std::optional(TrialGrip::Line) : std::nullopt;
}

std::unique_ptr<Stroke> beginStroke(const ToolContext& context, const Pointer& pointer) {
    const std::optional<Segment> line = context.views.trial();
    if (const auto grip = gripOnTrial(context.views, pointer); grip && line) {
        return std::make_unique<MoveTrial>(context, pointer, *line, *grip);
    }

    if (const std::optional<Vec2> probe = context.shownProbe();
        probe && !pointUnder(context.document.scene().data, pointer) &&
        distance(pointer.viewport.toPixel(*probe), {pointer.position.x(), pointer.position.y()}) <= 12) {
        return std::make_unique<PlaceProbe>(context, pointer);
    }
    const Dataset& data = context.shownData();
    const std::optional<std::size_t> selected = Focus{context.selection.point()}.indexIn(data);
    if (const auto handle = handleUnder(context, pointer); handle && selected) {
        return std::make_unique<ShapeEllipse>(context, data.points()[*selected], *handle);
    }
    switch (context.selection.tool()) {
    case ToolKind::Probe:
        return std::make_unique<PlaceProbe>(context, pointer);
    case ToolKind::Spray:
        return std::make_unique<Spray>(context, pointer);
    case ToolKind::Erase:
        return std::make_unique<Erase>(context, pointer);
    case ToolKind::Point:
        break;
    }
    if (const auto index = pointUnder(data, pointer)) {
        return std::make_unique<OnPoint>(context, pointer, data.points()[*index]);
    }
    return std::make_unique<OnEmptySpace>(context, pointer);
}

} // namespace kernelscope
