#include "ui/views/canvas/annotations.h"

#include "core/base/random.h"
#include "core/text/translation.h"
#include "ui/paint/item_glyphs.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"

#include <algorithm>

namespace kernelscope {
namespace {

using namespace math;

constexpr std::size_t fewPoints = 20;

void avoidLines(LabelPlacer& placer, const Frame& frame, const Viewport& viewport) {
    const auto shownAt = [&](Pixel p) {
        const Pixel here = viewport.toPixel(frame.request.viewport.toPlane(p));
        return QPointF(here.x, here.y);
    };
    const FieldPicture& picture = frame.picture;
    std::vector all{&picture.boundary, &picture.margins, &picture.ghost, &picture.levels, &picture.touches};
    for (const std::vector<Polyline>& pinned : picture.pinned) {
        all.push_back(&pinned);
    }
    for (const auto* lines : all) {
        for (const Polyline& line : *lines) {
            for (std::size_t i = 1; i < line.size(); ++i) {
                placer.avoidLine({shownAt(line[i - 1]), shownAt(line[i])});
            }
        }
    }
}

bool isCurrent(const Frame* frame, const ShownPoints::Shown& point) {
    return frame != nullptr && frame->showsStep() &&
           std::ranges::count(frame->story.currentPoints, point.known) > 0;
}

Formula nameOf(const ShownPoints::Shown& point, const Frame* frame) {
    if (!point.known || !frame->now) {
        return vec("x").sub(pointNumber(point.index));
    }
    const Rules& rules = frame->run().rules;
    if (rules.task == Task::Components || !frame->now->weights) {
        return var("f").sub(pointNumber(*point.known)) + op("=") + number(frame->now->f[*point.known]);
    }
    return (rules.showsAlpha() ? var("α") : text("coef")).sub(pointNumber(*point.known)) + op("=") +
           number(frame->now->weights->shown(*point.known));
}

} // namespace

Annotations::Annotations(const Dataset& data, const ShownPoints& points, const Frame* frame,
                         const Viewport& viewport, const std::vector<QRectF>& covered,
                         const OverlayPainter& overlays, const Theme& theme)
    : theme_(theme), haloRadius_(ringRadius(points.radius) + 6) {
    for (std::size_t k = 0; k < points.shown.size(); ++k) {
        if (isCurrent(frame, points.shown[k])) {
            halos_.push_back(points.markers[k].centre);
        }
    }
    if (frame != nullptr) {
        addWeightArrows(*frame, viewport);
    }
    const bool few = points.shown.size() <= fewPoints;
    const bool namesItems = data.kind() == ItemKind::String || data.kind() == ItemKind::Graph;
    if (!few && !namesItems && halos_.empty() && arrows_.empty() && overlays.captions.empty()) {
        return;
    }

    LabelPlacer placer({viewport.width, viewport.height});
    for (const QRectF& rect : covered) {
        placer.avoid(rect);
    }
    const QPointF half(points.radius, points.radius);
    for (std::size_t k = 0; k < points.markers.size() && points.markers.size() <= 600; ++k) {
        placer.avoid({points.markers[k].centre - half, points.markers[k].centre + half});
    }
    if (frame != nullptr) {
        avoidLines(placer, *frame, viewport);
    }
    for (const Arrow& arrow : arrows_) {
        placer.avoidLine(arrow.line);
    }
    for (const QLineF& line : overlays.lines()) {
        placer.avoidLine(line);
    }
    for (const Caption& caption : overlays.captions) {
        addLabel(caption.formula, 19, caption.anchor, caption.clearance, caption.colour, placer);
    }
    if (namesItems) {
        addItemLabels(data, points, frame, placer);
    }
    // Beside more than a few items, there is no room for each one's α too.
    if (!overlays.labelsPoints && (!data.hasItems() || !few || points.shown.size() <= 8)) {
        addLabels(points, frame, placer);
    }
    for (const Arrow& arrow : arrows_) {
        for (const double along : {0.5, 0.25, 0.1}) {
            if (isInView(viewport, arrow.line.pointAt(along))) {
                addLabel(arrow.name, 19, arrow.line.pointAt(along), 6, arrow.colour, placer);
                break;
            }
        }
    }
}

// A change that lies along the old or the new w is drawn wide, so that it shows beneath it.
void Annotations::addWeightArrows(const Frame& frame, const Viewport& viewport) {
    for (const WeightArrow& given : frame.story.arrows) {
        Arrow arrow{drawable(viewport, given.from, given.to), theme_.ink, 2.4, given.name};
        if (given.role == WeightArrow::Role::Before) {
            arrow = {arrow.line, theme_.muted, 1.6, given.name};
        } else if (given.role == WeightArrow::Role::Change) {
            arrow = {arrow.line, theme_.accent, given.from == Vec2{} || given.to == Vec2{} ? 5 : 2.4,
                     given.name};
        }
        if (given.from != given.to && arrow.line.length() > 1) {
            arrows_.push_back(arrow);
        }
    }
}

void Annotations::addLabels(const ShownPoints& points, const Frame* frame, LabelPlacer& placer) {
    const bool few = points.shown.size() <= fewPoints;
    const int size = points.shown.size() <= 8 ? 21 : 16;
    const double clearance = ringRadius(points.radius) + 2;
    std::vector<bool> done(points.shown.size());
    for (const bool current : {true, false}) {
        for (std::size_t k = 0; k < points.shown.size() && (few || current); ++k) {
            if (!done[k] && points.markers[k].fill == Fill::Solid &&
                (!current || isCurrent(frame, points.shown[k]))) {
                addLabel(nameOf(points.shown[k], frame), size, points.markers[k].centre,
                         current ? haloRadius_ + 1 : clearance, current ? theme_.accent : theme_.ink, placer);
                done[k] = true;
            }
        }
        for (std::size_t s = 0; few && current && s < points.stacks.size(); ++s) {
            const ShownPoints::Stack& stack = points.stacks[s];
            addLabel(words(translated("%1 stacked", std::to_string(stack.size()))), 17,
                     points.markers[stack.front()].centre, clearance, theme_.ink, placer);
        }
    }
}

void Annotations::addItemLabels(const Dataset& data, const ShownPoints& points, const Frame* frame,
                                LabelPlacer& placer) {
    constexpr std::size_t mostLetters = 18;
    const bool few = points.shown.size() <= 8;
    const double clearance = ringRadius(points.radius) + 2;
    // The items of the step on show come first.
    std::vector<std::size_t> named;
    for (std::size_t k = 0; k < points.shown.size() && named.size() < 2; ++k) {
        if (isCurrent(frame, points.shown[k])) {
            named.push_back(k);
        }
    }
    for (const std::size_t k : fixedSample(points.shown.size(), fewPoints)) {
        if (std::ranges::count(named, k) == 0) {
            named.push_back(k);
        }
    }
    for (const std::size_t k : named) {
        const ItemPointer& item = data.points()[points.shown[k].index].item;
        const Marker& marker = points.markers[k];
        const double side = few ? 84 : 54;
        if (data.kind() == ItemKind::String) {
            const std::string text = itemText(*item, mostLetters);
            addLabel(words(text.empty() ? translated("(empty)") : text), few ? 28 : 17, marker.centre,
                     clearance, theme_.classText(marker.classIndex), placer);
        } else if (const auto place = placer.place(marker.centre, clearance, {side, side})) {
            graphs_.push_back({item, *place, theme_.classText(marker.classIndex)});
        }
    }
}

void Annotations::addLabel(const Formula& formula, int size, QPointF anchor, double clearance,
                           const QColor& colour, LabelPlacer& placer) {
    const Typeset typeset(formula, size);
    if (const auto place = placer.place(anchor, clearance, typeset.size() + QSizeF(6, 0))) {
        labels_.push_back({formula, typeset, *place, colour});
    }
}

void Annotations::paintUnderPoints(QPainter& painter) const {
    for (const QPointF centre : halos_) {
        painter.setPen(QPen(theme_.accent, 2));
        painter.setBrush(theme::translucent(theme_.accent, 50));
        painter.drawEllipse(centre, haloRadius_, haloRadius_);
    }
}

void Annotations::paintOverPoints(QPainter& painter) const {
    for (const Arrow& arrow : arrows_) {
        paintArrow(painter, arrow.line, arrow.colour, arrow.width);
    }
    for (const GraphLabel& label : graphs_) {
        if (const std::optional<QLineF>& leader = label.place.leader) {
            painter.setPen(QPen(theme_.muted, 1));
            painter.drawLine(*leader);
        }
        paintPlate(painter, theme_, label.place.rect, QPen(theme_.rule));
        GraphDrawing(label.item->graph(), label.place.rect).paint(painter, theme_, label.colour);
    }
    painter.setPen(QPen(theme_.muted, 1));
    for (const Label& label : labels_) {
        if (label.place.leader) {
            painter.drawLine(*label.place.leader);
        }
    }
    for (const Label& label : labels_) {
        if (label.place.overLine) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme_.paper);
            painter.drawRoundedRect(label.place.rect, 4, 4);
        }
        label.typeset.paint(painter, label.place.rect.topLeft() + QPointF(3, 0), label.colour);
    }
}

} // namespace kernelscope
