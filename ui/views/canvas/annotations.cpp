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

// How far a marker reaches, with its ring or its cross.
double reachOf(const Marker& marker, double radius) {
    if (marker.wrong) {
        return 2.2 * radius;
    }
    return marker.support != Support::None ? ringRadius(radius) : 1.2 * radius;
}

std::size_t neighboursOf(QPointF place, const ShownPoints& points) {
    return static_cast<std::size_t>(std::ranges::count_if(
        points.markers, [place](const Marker& other) { return QLineF(place, other.centre).length() < 70; }));
}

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
                const QLineF piece(shownAt(line[i - 1]), shownAt(line[i]));
                if (lines == &picture.boundary) {
                    placer.avoidBoundary(piece);
                } else {
                    placer.avoidLine(piece);
                }
            }
        }
    }
}

bool isCurrent(const Frame* frame, const ShownPoints::Shown& point) {
    return frame != nullptr && frame->showsStep() &&
           std::ranges::count(frame->story.currentPoints, point.known) > 0;
}

Formula nameOf(const ShownPoints::Shown& point, const Frame* frame, PointLabels kind) {
    if (kind == PointLabels::Names || !point.known || !frame->now) {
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
    : theme_(theme), isSmall_(std::min(viewport.width, viewport.height) < 330),
      haloRadius_(ringRadius(points.radius) + 6) {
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
    if (!few && !namesItems && halos_.empty() && arrows_.empty() && overlays.captions.empty() &&
        overlays.folds.empty()) {
        return;
    }

    LabelPlacer placer({viewport.width, viewport.height});
    for (const QRectF& rect : covered) {
        placer.avoid(rect);
    }
    for (std::size_t k = 0; k < points.markers.size() && points.markers.size() <= 600; ++k) {
        placer.avoidPoint(points.markers[k].centre, points.radius, reachOf(points.markers[k], points.radius));
    }
    for (const QPointF mark : overlays.marks()) {
        placer.avoidPoint(mark, 6, 10);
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
    for (const QLineF& line : overlays.boundaries) {
        placer.avoidBoundary(line);
    }

    const int captionSize = isSmall_ ? 17 : 19;
    std::vector<Wanted> wanted(overlays.captions.size());
    std::ranges::transform(overlays.captions, wanted.begin(),
                           [captionSize](const Caption& caption) { return Wanted{caption, captionSize}; });
    for (const Arrow& arrow : arrows_) {
        for (const double along : {0.6, 0.25, 0.1}) {
            if (isInView(viewport, arrow.line.pointAt(along))) {
                wanted.push_back({{arrow.name, arrow.line.pointAt(along), arrow.colour}, captionSize});
                if (isInView(viewport, arrow.line.p2())) {
                    wanted.back().otherAnchors = {arrow.line.pointAt(0.85), arrow.line.pointAt(0.35)};
                }
                break;
            }
        }
    }
    // Beside more than a few items, there is no room for each one's α too.
    if (!overlays.folds.empty()) {
        std::ranges::move(foldLabels(points, overlays.folds), std::back_inserter(wanted));
    } else if (overlays.labels != PointLabels::None && !overlays.labelsPoints &&
               (!data.hasItems() || !few || points.shown.size() <= 8)) {
        std::ranges::move(pointLabels(points, frame, overlays.labels), std::back_inserter(wanted));
    }
    if (namesItems && overlays.labels != PointLabels::None) {
        addItemLabels(data, points, frame, placer);
    }
    std::vector<Formula*> formulas(wanted.size());
    std::ranges::transform(wanted, formulas.begin(), [](Wanted& label) { return &label.formula; });
    unifyNumbers(formulas);
    for (const Wanted& label : wanted) {
        addLabel(label, placer);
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

// The points of the step come first, and then those with the least room around them.
std::vector<Annotations::Wanted> Annotations::pointLabels(const ShownPoints& points, const Frame* frame,
                                                          PointLabels kind) const {
    const bool few = points.shown.size() <= fewPoints;
    const int size = points.shown.size() > 8 ? 16 : (isSmall_ ? 17 : 21);
    std::vector<std::size_t> named;
    for (std::size_t k = 0; k < points.shown.size(); ++k) {
        if (points.markers[k].fill != Fill::Faded && (few || isCurrent(frame, points.shown[k]))) {
            named.push_back(k);
        }
    }
    std::ranges::stable_sort(named, std::greater(), [&](std::size_t k) {
        return std::pair(isCurrent(frame, points.shown[k]),
                         few ? neighboursOf(points.markers[k].centre, points) : 0);
    });
    std::vector<Wanted> wanted;
    wanted.reserve(named.size());
    for (std::size_t s = 0; few && s < points.stacks.size(); ++s) {
        const ShownPoints::Stack& stack = points.stacks[s];
        wanted.push_back({{words(translated("%1 stacked", std::to_string(stack.size()))),
                           points.markers[stack.front()].centre, theme_.ink, ringRadius(points.radius) + 2},
                          17});
    }
    for (const std::size_t k : named) {
        const bool current = isCurrent(frame, points.shown[k]);
        wanted.push_back({{nameOf(points.shown[k], frame, kind), points.markers[k].centre,
                           current ? theme_.accent : theme_.ink,
                           current ? haloRadius_ + 1 : reachOf(points.markers[k], points.radius) + 2},
                          size});
    }
    return wanted;
}

std::vector<Annotations::Wanted> Annotations::foldLabels(const ShownPoints& points,
                                                         const std::vector<std::size_t>& folds) const {
    std::vector<std::pair<std::size_t, std::size_t>> byCrowd;
    for (std::size_t k = 0; k < points.shown.size(); ++k) {
        if (points.shown[k].index < folds.size()) {
            byCrowd.emplace_back(neighboursOf(points.markers[k].centre, points), k);
        }
    }
    std::ranges::sort(byCrowd, std::greater());
    std::vector<Wanted> wanted;
    wanted.reserve(byCrowd.size());
    for (const auto& [crowd, k] : byCrowd) {
        const std::size_t fold = folds[points.shown[k].index];
        wanted.push_back({{words(std::to_string(fold + 1)), points.markers[k].centre, theme_.ink,
                           reachOf(points.markers[k], points.radius) + 1},
                          points.shown.size() <= fewPoints ? 21 : 16,
                          true});
    }
    return wanted;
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
            addLabel({{words(text.empty() ? translated("(empty)") : text), marker.centre,
                       theme_.classText(marker.classIndex), clearance},
                      few && !isSmall_ ? 28 : 17},
                     placer);
        } else if (const auto place = placer.place(marker.centre, clearance, {side, side})) {
            graphs_.push_back({item, *place, theme_.classText(marker.classIndex)});
        }
    }
}

void Annotations::addLabel(const Wanted& wanted, LabelPlacer& placer) {
    const Typeset typeset(wanted.formula, wanted.size);
    std::vector anchors{wanted.anchor};
    anchors.insert(anchors.end(), wanted.otherAnchors.begin(), wanted.otherAnchors.end());
    const QSizeF size = wanted.isDigit ? QSizeF(typeset.size().width() + 1, 0.85 * wanted.size)
                                       : typeset.size() + QSizeF(6, 0);
    if (const auto place = placer.place(anchors, wanted.clearance, size)) {
        labels_.push_back({wanted.formula, typeset, *place, wanted.colour});
    }
}

void Annotations::paintUnderPoints(QPainter& painter) const {
    for (const QPointF centre : halos_) {
        painter.setPen(QPen(theme_.accent, 2));
        painter.setBrush(theme::translucent(theme_.accent, 50));
        painter.drawEllipse(centre, haloRadius_, haloRadius_);
    }
}

void Annotations::paintOverPoints(QPainter& painter, bool isInHall) const {
    for (const Arrow& arrow : arrows_) {
        paintArrow(painter, arrow.line, arrow.colour, arrow.width);
    }
    for (const GraphLabel& label : graphs_) {
        if (const std::optional<QLineF>& leader = label.place.leader) {
            painter.setPen(QPen(theme_.muted, 1));
            painter.drawLine(*leader);
        }
        paintPlate(painter, theme_, label.place.rect, QPen(theme_.rule));
        GraphDrawing drawing(label.item->graph(), label.place.rect);
        if (isInHall) {
            drawing.titles.resize(drawing.centres.size());
        }
        drawing.paint(painter, theme_, label.colour);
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
        const QSizeF half = label.typeset.size() / 2;
        label.typeset.paint(painter, label.place.rect.center() - QPointF(half.width(), half.height()),
                            label.colour);
    }
}

} // namespace kernelscope
