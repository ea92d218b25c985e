#include "core/text/number_text.h"
#include "ui/paint/strokes.h"
#include "ui/style/typeset.h"
#include "ui/views/canvas/overlay_painter.h"

#include <numbers>

namespace kernelscope {

// The overlays that make the canvas the picture of one claim.

namespace {

Vec2 turnedLeft(Vec2 way) {
    return {-way.x2, way.x1};
}

Vec2 unitAlong(Vec2 way) {
    return (1 / length(way)) * way;
}

double pixelsAlong(const Viewport& viewport, Vec2 way) {
    const Vec2 unit = viewport.unitsPerPixel();
    return length({way.x1 / unit.x1, way.x2 / unit.x2});
}

} // namespace

std::optional<OverlayPainter::LinearModel> OverlayPainter::linearModelOf(const Frame& frame) {
    if (!frame.now || !isLineInPlane(frame.run()) || frame.now->model->isConstant()) {
        return std::nullopt;
    }
    const std::vector<double> w = weightVector(*frame.now);
    if (w.size() < 2 || !(length({w[0], w[1]}) > 0)) {
        return std::nullopt;
    }
    return LinearModel{*frame.now, {w[0], w[1]}};
}

void OverlayPainter::addModelFreeOverlays(const Frame& frame, const Dataset& data) {
    constexpr std::size_t mostNumbered = 200;
    const Overlays& wanted = frame.request.overlays;
    labels = wanted.labels;
    if (wanted.origin && data.liesInPlane() && isInView(viewport_, Vec2{})) {
        origin_ = toPoint(viewport_.toPixel({}));
        caption(say(tr("origin")), {}, theme_.ink, 10);
    } else if (wanted.origin && data.liesInPlane()) {
        notes << tr("The origin is out of view.");
    }
    if (frame.folds.size() > mostNumbered) {
        notes << tr("Folds are written beside up to %1 points.").arg(mostNumbered);
    } else if (!frame.folds.empty() && frame.folds.size() == data.size()) {
        folds = frame.folds;
        notes << tr("Each number is the point's fold, of %1.").arg(std::min(shownFolds, folds.size()));
    }
}

void OverlayPainter::addSlideOverlays(const Frame& frame) {
    const Overlays& wanted = frame.request.overlays;
    if (wanted.theorem) {
        addTheorem(frame);
    }
    if (wanted.units) {
        addTanhUnits(frame);
    }
    if (!isLineInPlane(frame.run()) && (wanted.arrow || wanted.distance || wanted.rescale)) {
        notes << tr("w lies in this plane only for two classes and the linear kernel.");
    }
    const std::optional<LinearModel> model = linearModelOf(frame);
    if (!model) {
        return;
    }
    if (frame.run().rules.task == Task::Components) {
        addPrincipalAxis(frame, *model);
    }
    if (wanted.arrow && frame.story.arrows.empty()) {
        addArrow(frame, *model);
    }
    if (wanted.rescale) {
        addRescaled(*model, *wanted.rescale);
    }
}

// A w that would be a speck, or leave the picture, is shown by its direction and called that.
void OverlayPainter::addArrow(const Frame& frame, const LinearModel& model) {
    const double room = std::min(viewport_.width, viewport_.height);
    const Vec2 aside = (-0.3 * room / pixelsAlong(viewport_, turnedLeft(model.w))) * turnedLeft(model.w);
    const bool fromOrigin = frame.run().rules.bias != BiasMode::Free && isInView(viewport_, Vec2{});
    Vec2 start = model.footOf(viewport_.box.centre + aside);
    if (fromOrigin) {
        start = {};
    } else if (!isInView(viewport_, start)) {
        start = model.footOf(viewport_.box.centre);
    }
    const double pixels = pixelsAlong(viewport_, model.w);
    const bool isWhole = pixels >= 16 && isInView(viewport_, start + model.w);
    const Vec2 end = start + (isWhole ? 1 : 0.18 * room / pixels) * model.w;
    stroke(start, end, QPen(theme_.ink, 2.4), true);
    captionAlong(isWhole ? math::vec("w") : say(tr("along ")) + math::vec("w"),
                 {start + 0.3 * (end - start), end}, theme_.ink);
}

// With w and b multiplied by c, the new f is ±1 where the old one is ±1/c.
void OverlayPainter::addRescaled(const LinearModel& model, double factor) {
    using namespace math;
    const QPen pen(theme_.green, 2);
    const std::size_t first = strokes_.size();
    for (const double side : {1, -1}) {
        const std::size_t count = strokes_.size();
        strokeAcross(model.footOf(viewport_.box.centre, side / factor), turnedLeft(model.w), pen);
        if (strokes_.size() > count) {
            captionNearTop((factor == 1 ? Formula() : text(decimalText(factor))) + var("f") + op("=") +
                               text(side > 0 ? "1" : "−1"),
                           strokes_.back().line, theme_.green);
        }
    }
    keyIfDrawn(first, pen, tr("f = ±1 with w and b times %1").arg(toQString(decimalText(factor))));
}

// A principal axis runs through the mean of the points.
void OverlayPainter::addPrincipalAxis(const Frame& frame, const LinearModel& model) {
    const QPen pen(theme_.highlight, line_style::boundaryWidth);
    const std::size_t count = strokes_.size();
    strokeAcross(spreadOf(frame.run().set->places).mean, model.w, pen);
    keyIfDrawn(count, pen, tr("principal axis"));
}

void OverlayPainter::addDistance(Vec2 x, const LinearModel& model) {
    using namespace math;
    const Vec2 foot = model.footOf(x);
    stroke(x, foot, QPen(theme_.accent, 2.4));
    boundaries.push_back(drawable(viewport_, x, foot));
    if (const double pixels = pixelsAlong(viewport_, x - foot); pixels > 24) {
        const Vec2 up = (9 / pixels) * (x - foot);
        const QPen thin(theme_.accent, 1.2);
        stroke(foot + up, foot + up + turnedLeft(up), thin);
        stroke(foot + up + turnedLeft(up), foot + turnedLeft(up), thin);
    }
    captionAlong(var("f") + text("/‖") + vec("w") + text("‖") + op("=") +
                     number(model.now.at(x) / length(model.w)),
                 {x, foot}, theme_.accent);
}

void OverlayPainter::addTheorem(const Frame& frame) {
    using namespace math;
    if (!frame.best) {
        notes << (suitsTheorem(frame.run())
                      ? tr("No separating line through the origin was found, so there is no u.")
                      : tr("The theorem is drawn for the linear kernel without a bias."));
        return;
    }
    const Vec2 u = frame.best->u;
    const std::vector<Vec2>& places = frame.run().set->places;
    const Vec2 farthest = std::ranges::max(places, {}, [](Vec2 x) { return length(x); });
    const Vec2 nearest = std::ranges::min(places, {}, [u](Vec2 x) { return std::abs(dot(u, x)); });
    const double radius = length(farthest);

    const QPen faint(theme_.muted, 1.3);
    constexpr int pieces = 120;
    const auto onCircle = [radius](double piece) {
        const double angle = 2 * std::numbers::pi * piece / pieces;
        return radius * Vec2{std::cos(angle), std::sin(angle)};
    };
    for (int k = 0; k < pieces; ++k) {
        stroke(onCircle(k), onCircle(k + 1), faint);
    }
    // The radius is drawn where it meets neither u nor the line at right angles to it.
    const Vec2 rim = radius * unitAlong(-1 * u - 1.2 * turnedLeft(u));
    stroke({}, rim, faint, true);
    captionAlong(var("R") + op("=") + number(radius), {0.4 * rim, rim}, theme_.muted);

    const QPen line(theme_.green, 1.3);
    std::size_t count = strokes_.size();
    strokeAcross({}, turnedLeft(u), line);
    keyIfDrawn(count, line, tr("the best line, u·x = 0"));
    const Vec2 foot = nearest - dot(u, nearest) * u;
    stroke(nearest, foot, QPen(theme_.green, 2.4));
    captionAlong(var("γ") + op("=") + number(frame.best->margin), {nearest, foot}, theme_.green);

    if (const std::optional<LinearModel> model = linearModelOf(frame)) {
        const Vec2 shadow = dot(model->w, u) * u;
        const QPen wide(theme::translucent(theme_.accent, 110), 7, Qt::SolidLine, Qt::FlatCap);
        count = strokes_.size();
        stroke({}, shadow, wide);
        keyIfDrawn(count, wide, tr("the shadow of w on u"));
        stroke(model->w, shadow, QPen(theme_.accent, 1.5, Qt::DotLine));
        captionAlong(vec("w") + text("·") + vec("u") + op("=") + number(dot(model->w, u)),
                     {0.6 * shadow, shadow}, theme_.accent);
    }
    stroke({}, u, QPen(theme_.green, 2.8), true);
    captionAlong(vec("u"), {0.3 * u, u}, theme_.green);
}

void OverlayPainter::addTanhUnits(const Frame& frame) {
    constexpr std::size_t mostLines = 200;
    const Run& run = frame.run();
    const std::optional<BaseKernel>& kernel = run.scene.kernel.base;
    if (!hasTanhUnits(run) || !kernel) {
        notes << tr("Only the tanh kernel has a line for each support vector.");
        return;
    }
    const Weights* weights = frame.weights();
    std::vector<std::pair<HiddenUnit, std::size_t>> units;
    for (std::size_t i = 0; weights != nullptr && i < weights->coef.size(); ++i) {
        if (weights->coef[i] != 0) {
            units.emplace_back(
                HiddenUnit{kernel->number("beta1") * run.set->places[i], kernel->number("beta2")}, i);
        }
    }
    if (units.size() > mostLines) {
        notes << tr("Only the first %1 support vectors have their lines drawn.").arg(mostLines);
        units.resize(mostLines);
    }
    addUnitLines(units, tr("β₁ xᵢ·x + β₂ = 0, for each support vector"));
}

} // namespace kernelscope
