#include "ui/views/canvas/overlay_painter.h"

#include "core/learners/model_name.h"
#include "core/text/number_text.h"
#include "core/text/translation.h"
#include "ui/paint/markers.h"
#include "ui/paint/strokes.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/canvas/item_marks.h"
#include "ui/views/canvas/narration.h"

namespace kernelscope {

namespace {

constexpr std::size_t mostSlackLabels = 6;

} // namespace

void OverlayPainter::stroke(Vec2 from, Vec2 to, const QPen& pen, bool arrow) {
    if (const QLineF line = drawable(viewport_, from, to); !line.isNull()) {
        strokes_.push_back({line, pen, arrow});
    }
}

void OverlayPainter::strokeAcross(Vec2 through, Vec2 along, const QPen& pen) {
    const Vec2 far =
        ((length(through - viewport_.box.centre) + 2 * length(viewport_.box.half)) / length(along)) * along;
    stroke(through - far, through + far, pen);
}

void OverlayPainter::keyIfDrawn(std::size_t count, const QPen& pen, const QString& text) {
    const auto isVisible = [this](const Stroke& each) {
        constexpr int places = 50;
        for (int k = 0; k <= places && each.line.length() > 1; ++k) {
            if (isInView(viewport_, each.line.pointAt(static_cast<double>(k) / places))) {
                return true;
            }
        }
        return false;
    };
    if (std::ranges::any_of(std::span(strokes_).subspan(count), isVisible)) {
        keys.push_back({pen, text});
    }
}

void OverlayPainter::caption(const Formula& formula, Vec2 at, const QColor& colour, double clearance) {
    if (const QPointF anchor = toPoint(viewport_.toPixel(at)); isInView(viewport_, anchor)) {
        captions.push_back({formula, anchor, colour, clearance});
    }
}

bool OverlayPainter::captionByAny(const Formula& formula, const std::vector<QPointF>& places,
                                  const QColor& colour) {
    std::vector<QPointF> shown;
    std::ranges::copy_if(places, std::back_inserter(shown),
                         [this](QPointF at) { return isInView(viewport_, at); });
    if (!shown.empty()) {
        captions.push_back({formula, shown.front(), colour, 6, {shown.begin() + 1, shown.end()}});
    }
    return !shown.empty();
}

// On the part of a stroke that is in view, or else among the notes.
void OverlayPainter::captionAlong(const Formula& formula, Segment stroke, const QColor& colour) {
    const auto at = [&](double share) {
        return toPoint(viewport_.toPixel(stroke.from + share * (stroke.to - stroke.from)));
    };
    if (!captionByAny(formula, {at(0.5), at(0.3), at(0.7)}, colour) &&
        !captionByAny(formula, {at(0.1), at(0)}, colour)) {
        notes << tr("Out of view: %1.").arg(toQString(plainText(formula)));
    }
}

// The line runs on beyond the view, so places are tried from its upper end inwards.
void OverlayPainter::captionNearTop(const Formula& formula, QLineF line, const QColor& colour) {
    const QRectF inner = QRectF(0, 0, viewport_.width, viewport_.height).adjusted(20, 20, -20, -20);
    std::vector<QPointF> places;
    for (int share = 10; share <= 90; share += 4) {
        const QPointF at = line.pointAt((line.y1() < line.y2() ? share : 100 - share) / 100.0);
        if (inner.contains(at)) {
            places.push_back(at);
        }
    }
    captionByAny(formula, places, colour);
}

void OverlayPainter::addOverlays(const Frame& frame, bool isOneOfTwo) {
    const Overlays& wanted = frame.request.overlays;
    addPins(frame);
    for (std::size_t k = 0; k < frame.picture.zeroRules.size(); ++k) {
        caption(math::var(k == 0 ? "f" : "g") + math::op("=") + math::text("0"),
                frame.request.viewport.toPlane(frame.picture.zeroRules[k]),
                k == 0 ? theme_.accent : theme_.green, 2);
    }
    if (frame.now && frame.now->network) {
        addUnits(*frame.now->network);
    }
    addSlideOverlays(frame);
    if (frame.run().rules.task == Task::Regression) {
        addResiduals(frame);
        notes << (wanted.bump
                      ? QStringList{tr("Each thin line is one point's term of f, up to the 60 largest.")}
                      : QStringList());
        return;
    }
    if (!frame.run().rules.classifies() && (wanted.hulls || wanted.width || wanted.slack)) {
        notes << tr("Slack, the margin and the hulls belong to a classifier.");
        return;
    }
    if (frame.run().scene.data.hasManyClasses() && (wanted.hulls || wanted.width || wanted.slack)) {
        notes << tr("These overlays belong to one pair of classes. Pick one under the canvas.");
        return;
    }
    if (wanted.hulls || frame.hulls) {
        addHulls(frame);
    }
    if (wanted.width && frame.now) {
        addWidth(frame);
    }
    if (wanted.slack && frame.now && (!isOneOfTwo || frame.run().rules.hasMargins)) {
        addSlack(frame);
    }
    if (wanted.bump) {
        addBump(frame);
    }
}

void OverlayPainter::addItemOverlays(const Frame& frame, bool withHints) {
    if (!frame.placement) {
        return;
    }
    notes << placementNotes(frame, withHints);
    if (frame.placement->kind == Placement::Kind::Fit) {
        addResiduals(frame);
    }
}

void OverlayPainter::addUnits(const Network& network) {
    std::vector<std::pair<HiddenUnit, std::size_t>> units;
    units.reserve(network.size());
    for (std::size_t j = 0; j < network.size(); ++j) {
        units.emplace_back(network.unit(j), j);
    }
    addUnitLines(units, tr("a hidden unit is 0"));
}

// A unit's line is where it changes sign. Its name stands near one end, since the points are in the middle.
void OverlayPainter::addUnitLines(const std::vector<std::pair<HiddenUnit, std::size_t>>& units,
                                  const QString& key) {
    constexpr std::size_t mostNamed = 6;
    const bool few = units.size() <= mostNamed;
    const QPen pen(few ? theme_.green : theme::translucent(theme_.green, 150), few ? 1.8 : 1);
    const std::size_t first = strokes_.size();
    for (const auto& [unit, index] : units) {
        if (length(unit.u) < leastMagnitude) {
            continue;
        }
        const Vec2 centre = viewport_.box.centre;
        const std::size_t count = strokes_.size();
        strokeAcross(centre - ((dot(unit.u, centre) + unit.c) / dot(unit.u, unit.u)) * unit.u,
                     {-unit.u.x2, unit.u.x1}, pen);
        if (few && strokes_.size() > count) {
            captionNearTop(math::var("h").sub(math::pointNumber(index)), strokes_.back().line, theme_.green);
        }
    }
    keyIfDrawn(first, pen, key);
}

// Only what a point is outside the tube counts, so only that is drawn.
void OverlayPainter::addResiduals(const Frame& frame) {
    const std::vector<Point>& points =
        (frame.placement ? frame.placement->data : frame.run().scene.data).points();
    if (!frame.now || points.size() > 2000) {
        return;
    }
    const QPen pen(theme_.green, points.size() > 100 ? 1 : 1.8, Qt::SolidLine, Qt::FlatCap);
    const std::size_t count = strokes_.size();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 x = points[i].position;
        stroke(x,
               {x.x1,
                std::clamp(x.x2, frame.now->f[i] - frame.now->tube(), frame.now->f[i] + frame.now->tube())},
               pen);
    }
    keyIfDrawn(count, pen, frame.now->tube() > 0 ? tr("residual beyond the tube") : tr("residual"));
}

void OverlayPainter::addSlack(const Frame& frame) {
    using namespace math;
    if (!frame.run().rules.hasMargins) {
        notes << tr("Slack belongs to the SVM: choose it to see the sticks.");
        return;
    }
    const QPen pen(theme_.green, frame.slacks.size() > 100 ? 1 : 2.2, Qt::SolidLine, Qt::FlatCap);
    const std::size_t count = strokes_.size();
    std::size_t stranded = 0;
    for (const Slack& slack : frame.slacks) {
        const Vec2 x = frame.run().scene.data.points()[slack.point].position;
        stranded += slack.foot ? 0 : 1;
        stroke(x, slack.foot.value_or(x), pen);
        if (frame.slacks.size() <= mostSlackLabels) {
            captionAlong(var("ξ").sub(pointNumber(slack.point)) + op("=") + number(slack.amount),
                         {x, slack.foot.value_or(x)}, theme_.green);
        }
    }
    keyIfDrawn(count, pen, tr("slack, to the point's own margin"));
    if (frame.slacks.empty()) {
        notes << (frame.run().scene.learner.has("C") ? tr("No point has slack. Lower C to see some.")
                                                     : tr("No point has slack."));
    } else if (stranded > 0) {
        notes << tr("No stick for %1: f levels off before the margin.")
                     .arg(toQString(countText(stranded, translated("point"), translated("points"))));
    }
}

void OverlayPainter::addWidth(const Frame& frame) {
    using namespace math;
    const Snapshot& now = *frame.now;
    if (!now.weights) {
        notes << tr("This learner has no margin to measure.");
        return;
    }
    if (!now.weights->expansion.isPlainLinear()) {
        notes << tr("The margin's width lies in feature space: see 3-D, or choose Linear.");
        return;
    }
    if (!now.margin) {
        notes << tr("There is no margin to measure at this step.");
        return;
    }
    const std::vector<double> weights = weightVector(now);
    const Vec2 w{weights[0], weights[1]};
    const auto onBoundary = [&](Vec2 x) { return x - (now.at(x) / dot(w, w)) * w; };
    const QPen pen(theme_.accent, 2);
    if (!frame.run().rules.hasMargins) {
        const auto nearest =
            std::ranges::min_element(now.f, {}, [](double f) { return std::abs(f); }) - now.f.begin();
        const Vec2 x = frame.run().scene.data.points()[static_cast<std::size_t>(nearest)].position;
        stroke(x, onBoundary(x), pen, true);
        captionAlong(say(tr("margin ")) + number(*now.margin), {x, onBoundary(x)}, theme_.accent);
        return;
    }
    // Off to one side, since the support vectors and the bridge are in the middle.
    const Vec2 aside =
        (0.55 * std::min(viewport_.box.half.x1, viewport_.box.half.x2) / length(w)) * Vec2{-w.x2, w.x1};
    const Vec2 middle = onBoundary(viewport_.box.centre + aside);
    for (const double side : {-1, 1}) {
        stroke(middle, middle + (side / dot(w, w)) * w, pen, true);
    }
    captionAlong(say(tr("width ")) + text("2/‖") + vec("w") + text("‖") + op("=") + number(2 * *now.margin),
                 {middle, middle + (1 / dot(w, w)) * w}, theme_.accent);
}

void OverlayPainter::addHulls(const Frame& frame) {
    const Run& run = frame.run();
    if (!run.set->kernel->isPlainLinear() || run.rules.bias != BiasMode::Free || !frame.hulls) {
        notes << tr("The hulls explain the linear SVM with a free bias: choose that to see them.");
        return;
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const QColor colour = theme_.classColour(run.scene.data.classOfSign(side == 0 ? -1 : 1));
        if (frame.fullHulls) {
            areas_.push_back({drawable(viewport_, frame.fullHulls->corners[side]), colour, true});
        }
        areas_.push_back({drawable(viewport_, frame.hulls->corners[side]), colour});
    }
    if (frame.fullHulls) {
        keys.push_back({QPen(theme_.ghost, 1), tr("full hulls")});
    }
    if (const auto& bridge = frame.hulls->bridge) {
        const QPen pen(theme_.accent, 3.2, Qt::SolidLine, Qt::RoundCap);
        const std::size_t count = strokes_.size();
        stroke(bridge->from, bridge->to, pen);
        // Among many points its length goes into the legend, where there is
        // room.
        const bool isCrowded = run.scene.data.size() > 20;
        QString key = run.hullCap ? tr("bridge between the hulls reduced by 2/(νn)") : tr("shortest bridge");
        if (isCrowded) {
            key = tr("%1: %2 long").arg(key, toQString(decimalText(bridge->length())));
        } else {
            captionAlong(say(tr("bridge ")) + math::number(bridge->length()), *bridge, theme_.accent);
        }
        keyIfDrawn(count, pen, key);
    } else if (run.verdict.outcome != Outcome::NeedsData) {
        notes << (run.hullCap ? tr("The reduced hulls meet, so there is no bridge. Raise ν to shrink them.")
                              : tr("The hulls meet, so there is no bridge and no hard margin."));
    }
}

void OverlayPainter::addPins(const Frame& frame) {
    for (std::size_t k = 0; k < frame.request.pins.size(); ++k) {
        const Pin& pin = frame.request.pins[k];
        const QPen pen = pinPen(theme_, pin.slot);
        const QString letter = QChar(static_cast<char16_t>(u'A' + pin.slot));
        const std::vector<Polyline>* boundary =
            k < frame.picture.pinned.size() ? &frame.picture.pinned[k] : nullptr;
        QString state;
        if (!pin.run) {
            state = tr(": training…");
        } else if (const Outcome outcome = pin.run->verdict.outcome;
                   outcome != Outcome::Converged && outcome != Outcome::Provisional) {
            state = ": " + toQString(outcomeName(outcome)).replace('_', ' ');
        } else if (boundary != nullptr && boundary->empty()) {
            state = tr(": no boundary in view");
        }
        const QString name =
            toQString(pin.kernel == frame.run().scene.kernel ? learnerName(pin.learner) : modelName(pin));
        keys.push_back({pen, letter + "  " + (name.size() > 72 ? name.left(71) + "…" : name) + state});
        if (boundary != nullptr && !boundary->empty()) {
            const Polyline& longest = *std::ranges::max_element(*boundary, {}, &Polyline::size);
            std::vector<QPointF> places;
            for (const double share :
                 {0.2 + 0.2 * static_cast<double>(pin.slot), 0.15, 0.35, 0.55, 0.75, 0.9}) {
                const auto along = static_cast<std::size_t>(share * static_cast<double>(longest.size() - 1));
                places.push_back(toPoint(viewport_.toPixel(frame.request.viewport.toPlane(longest[along]))));
            }
            captionByAny(math::vec(letter.toStdString()), places, pen.color());
        }
    }
}

void OverlayPainter::addBump(const Frame& frame) {
    if (!frame.run().scene.learner.type().usesKernel) {
        notes << tr("A bump is a kernel's, and this learner uses none.");
        return;
    }
    const auto index =
        frame.request.bumpPoint ? frame.run().scene.data.indexOf(*frame.request.bumpPoint) : std::nullopt;
    if (!index) {
        notes << tr("Select a point to see its bump.");
        return;
    }
    const QString name = toQString(subscriptText(std::to_string(*index + 1)));
    const bool isPositive = !frame.run().set->hasItems() && frame.run().set->kernel->traits().radial;
    notes << (frame.request.overlays.bare ? tr("The shading is k(x%1, ·).")
                                          : tr("The shading is k(x%1, ·), not f."))
                 .arg(name);
    if (!isPositive) {
        notes << tr("Violet is positive, green negative.");
    }
}

void OverlayPainter::addProbe(Vec2 x, const Frame* frame) {
    using namespace math;
    if (const QPointF at = toPoint(viewport_.toPixel(x)); isInView(viewport_, at)) {
        probe_ = at;
        Formula reading = say(tr("probe"));
        if (frame != nullptr && frame->now) {
            for (const std::size_t i : frame->run().story->atProbe(*frame->now, x).points) {
                stroke(x, frame->run().set->places[i], QPen(theme_.accent, 1.8));
            }
            if (const auto model = linearModelOf(*frame); model && frame->request.overlays.distance) {
                addDistance(x, *model);
            }
            const double f = frame->now->at(x);
            reading = var("f") + op("=") + number(f);
            reading += frame->run().rules.givesProbability()
                           ? text(",  ") + var("P") + op("=") + decimal(probabilityOf(f))
                           : Formula();
        }
        caption(reading, x, theme_.accent, 15);
    } else {
        notes << tr("The probe is out of view.");
    }
}

void OverlayPainter::addWitness(const RunSpectrum& found) {
    using namespace math;
    const std::vector<Point>& points = found.run->scene.data.points();
    discValues_ = found.spectrum.witness;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Pixel p = viewport_.toPixel(points[i].position);
        discs_.emplace_back(std::clamp(p.x, -1e3, 1e5), std::clamp(p.y, -1e3, 1e5));
        if (points.size() <= 8 && labels != PointLabels::None) {
            caption(var("v").sub(pointNumber(i)) + op("=") + number(discValues_[i]), points[i].position,
                    theme_.ink, 3 * markerRadius(points.size()) + 10);
        }
    }
    labelsPoints = true;
    notes << tr("The circles show the eigenvector v that breaks Mercer's condition.");
}

void OverlayPainter::addTrial(Segment line, const Dataset& data, const Frame* frame, Narration& narration) {
    const Vec2 along = line.to - line.from;
    const std::size_t count = strokes_.size();
    strokeAcross(line.from, along, QPen(theme_.accent, line_style::boundaryWidth));
    if (strokes_.size() > count) {
        boundaries.push_back(strokes_.back().line);
    }
    handles_ = {toPoint(viewport_.toPixel(line.from)), toPoint(viewport_.toPixel(line.to))};
    keys.push_back({QPen(theme_.accent, line_style::boundaryWidth), tr("your line")});
    narration = {};
    if (frame != nullptr && !frame->run().rules.classifies()) {
        narration.headline = tr("A line of your own needs a classifier to compare with.");
        return;
    }
    if (data.hasManyClasses()) {
        narration.headline = tr("A line has two sides: pick a pair of classes under the canvas.");
        return;
    }
    if (frame == nullptr || !frame->hulls || frame->hulls->corners[0].empty() ||
        frame->hulls->corners[1].empty()) {
        narration.headline = tr("Add a point of each class, then drag the line between them.");
        return;
    }
    const LineScore score = scoreLine(data, line);
    const std::optional<Segment>& bridge = frame->hulls->bridge;
    const QString best = bridge ? toQString(handText(bridge->length() / 2)) : QString();
    if (score.errors > 0 || !bridge) {
        narration.headline =
            tr("Your line gets %1 wrong, so it has no margin.")
                .arg(toQString(countText(score.errors, translated("point"), translated("points"))));
        narration.detail =
            bridge ? tr("Drag it, or its handles, until it separates the classes. The widest margin is %1.")
                         .arg(best)
                   : tr("No line separates these points: their convex hulls meet.");
        return;
    }
    const Vec2 across = (score.distance / length(along)) * Vec2{-along.x2, along.x1};
    for (const double side : {-1, 1}) {
        strokeAcross(line.from + side * across, along,
                     QPen(theme_.classColour(data.classOfSign(side * score.side)), line_style::marginWidth,
                          Qt::DashLine));
    }
    // The widest margin must read 100%, although round-off may leave it just short.
    constexpr double percentSlack = 1e-6;
    const int percent =
        static_cast<int>(std::min(100.0, 200 * score.distance / bridge->length() + percentSlack));
    narration.headline = tr("Your margin is %1, which is %2% of the widest.")
                             .arg(toQString(handText(score.distance)))
                             .arg(percent);
    narration.detail = tr("The widest margin of any line is %1. Point %2 is nearest to yours.")
                           .arg(best)
                           .arg(score.nearest + 1);
    if (percent >= 98) {
        const Vec2 way = bridge->to - bridge->from;
        strokeAcross(bridge->middle(), {-way.x2, way.x1}, QPen(theme_.ink, 1.4));
        keys.push_back({QPen(theme_.ink, 1.4), tr("the optimum")});
    }
}

std::vector<QLineF> OverlayPainter::lines() const {
    std::vector<QLineF> all(strokes_.size());
    std::ranges::transform(strokes_, all.begin(), &Stroke::line);
    for (const auto& [outline, colour, isFaint] : areas_) {
        for (qsizetype k = 0; k < outline.size(); ++k) {
            all.emplace_back(outline[k], outline[(k + 1) % outline.size()]);
        }
    }
    return all;
}

std::vector<QPointF> OverlayPainter::marks() const {
    std::vector<QPointF> all = handles_;
    for (const std::optional<QPointF>& mark : {probe_, origin_}) {
        if (mark) {
            all.push_back(*mark);
        }
    }
    return all;
}

void OverlayPainter::paint(QPainter& painter) const {
    for (const auto& [outline, colour, isFaint] : areas_) {
        painter.setPen(isFaint ? QPen(theme::translucent(colour, 150), 1) : QPen(colour, 1.8));
        painter.setBrush(theme::translucent(colour, isFaint ? 14 : 55));
        painter.drawPolygon(outline);
    }
    if (!discs_.empty()) {
        paintSignedDiscs(painter, theme_, discs_, discValues_, 3 * markerRadius(discs_.size()) + 4);
    }
    for (const Stroke& each : strokes_) {
        if (each.arrow) {
            paintArrow(painter, each.line, each.pen.color(), each.pen.widthF());
        } else {
            painter.setPen(each.pen);
            painter.drawLine(each.line);
        }
    }
    if (origin_) {
        painter.setPen(QPen(theme_.ink, 2));
        painter.setBrush(theme_.paper);
        painter.drawEllipse(*origin_, 4.5, 4.5);
    }
    painter.setPen(QPen(theme_.accent, 2.5));
    painter.setBrush(theme_.paper);
    for (const QPointF handle : handles_) {
        if (isInView(viewport_, handle)) {
            painter.drawEllipse(handle, 8, 8);
        }
    }
    if (probe_) {
        painter.drawEllipse(*probe_, 7, 7);
        painter.drawLines(
            {QLineF(-13, 0, 13, 0).translated(*probe_), QLineF(0, -13, 0, 13).translated(*probe_)});
    }
}

} // namespace kernelscope
